/** The keypad in the phone's storage. Each begun hand has its own key, so that two tabs keep each other's. */
import { isEmpty, newDraft, slotOrder, withoutLast } from "./draft.js";
import { DEPTH } from "./history.js";
import { nextOwnHand } from "./order.js";
import { begunDrafts, open } from "./position.js";

/** @typedef {{get(name: string): any, set(name: string, value: unknown): void, delete(name: string): void, list(start: string): any[]}} Storage */

/** A page that opens goes back to a hand that was half entered, or else on to the next. @param {Storage} storage @param {KnownGame} game @returns {Keypad} */
export function loadKeypad(storage, game) {
  const stored = storage.get("keypad");
  const { draft, recap: _recap, ...kept } = stored?.position ?? { mode: storage.get("mode") ?? "cards" };
  /** @type {Draft[]} */
  const parked = storage.list("draft:");
  const begun = parked.find(({ cell }) => cell === (stored ? draft?.cell : storage.get("at")));
  const cell = game.scorecard.cells.get(begun?.cell ?? "");
  const position = open(
    { ...kept, parked, draft: null },
    game,
    cell ?? nextOwnHand(game, parked),
    cell && begun?.opened,
  );
  if (kept.proposal && game.scorecard.cells.get(draft.cell)?.entry.hand === draft.seen)
    Object.assign(position, open(position, game, game.scorecard.cells.get(draft.cell)), { proposal: kept.proposal });
  if (stored) return { position, past: stored.past, future: stored.future };
  return { position, past: pastOfRelease1(storage.get("history") ?? [], position, game), future: [] };
}

/** @param {Storage} storage @param {Keypad} before @param {Keypad} keypad */
export function saveKeypad(storage, before, { position, past, future }) {
  const [were, drafts] = [begunDrafts(before.position), begunDrafts(position)];
  for (const draft of drafts) if (!were.includes(draft)) storage.set(`draft:${draft.cell}`, draft);
  for (const { cell } of were) if (!drafts.some((draft) => draft.cell === cell)) storage.delete(`draft:${cell}`);
  storage.set("keypad", { position, past, future });
}

/**
 * Release 1 kept changes and not taps. Each becomes one tap, and so does each card of the hand that is open.
 * @param {Change[]} history @param {Position} position @param {KnownGame} game @returns {Undoable[]}
 */
function pastOfRelease1(history, position, game) {
  const table = game.scorecard.state.scoring;
  /** @type {Undoable[]} */
  const cards = [];
  let { draft } = position;
  while (draft?.seen === null && !isEmpty(draft)) {
    draft = withoutLast(draft, slotOrder(table));
    cards.unshift({ position: { ...position, draft } });
  }
  if (draft?.touched) {
    draft = newDraft(draft.cell, draft.seen, position.mode, table);
    cards.push({ position: { ...position, draft } });
  }
  const changes = history.map(({ cell, before, after }) => {
    if (before.hand === null && after.hand !== null) draft = newDraft(cell, null, position.mode, table);
    const out = cell.endsWith(":out");
    const change = out
      ? { cell, before: { ...before, nobody: false }, after: { ...after, nobody: !after.player } }
      : { cell, before, after };
    return { position: { ...position, draft: before.hand === null ? draft : null }, changes: [change] };
  });
  return [...changes, ...cards].slice(-DEPTH);
}
