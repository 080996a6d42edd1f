/** The keypad in the phone's storage. Each begun hand has its own key, so that two tabs keep each other's. */

import type { Unchecked } from "../types.ts";
import { isEmpty, newDraft, slotOrder, withoutLast } from "./draft.ts";
import { UNDO_DEPTH } from "./history.ts";
import { nextOwnHand } from "./order.ts";
import { begunDrafts, openHand } from "./position.ts";
import type { Change, Draft, Keypad, KnownGame, Position, Undoable } from "./types.ts";

export interface Storage {
  get(name: string): Unchecked;
  set(name: string, value: unknown): void;
  delete(name: string): void;
  list(start: string): Unchecked[];
}

/** Restores the keypad as the page opens: on a hand that was half entered, or else on any that is due. */
export function loadKeypad(storage: Storage, game: KnownGame): Keypad {
  const stored = storage.get("keypad");
  const { draft, recap: _recap, ...kept } = stored?.position ?? { mode: storage.get("mode") ?? "cards" };
  const parked: Draft[] = storage.list("draft:");
  const begun = parked.find(({ cell }) => cell === (stored ? draft?.cell : storage.get("at")));
  const cell = game.scorecard.cells.get(begun?.cell ?? "");
  const position = openHand(
    { ...kept, parked, draft: null },
    game,
    cell ?? (game.scorecard.byTotals ? undefined : nextOwnHand(game, parked)),
    cell && begun?.opened,
  );
  if (kept.proposal && game.scorecard.cells.get(draft.cell)?.entry.hand === draft.seen)
    Object.assign(position, openHand(position, game, game.scorecard.cells.get(draft.cell)), {
      proposal: kept.proposal,
    });
  if (stored) return { position, past: stored.past, future: stored.future };
  return { position, past: pastOfRelease1(storage.get("history") ?? [], position, game), future: [] };
}

/** Stores the keypad, writing only the drafts that have changed since `before`. */
export function saveKeypad(storage: Storage, before: Keypad, { position, past, future }: Keypad) {
  const [were, drafts] = [begunDrafts(before.position), begunDrafts(position)];
  for (const draft of drafts) if (!were.includes(draft)) storage.set(`draft:${draft.cell}`, draft);
  for (const { cell } of were) if (!drafts.some((draft) => draft.cell === cell)) storage.delete(`draft:${cell}`);
  storage.set("keypad", { position, past, future });
}

/** Turns release 1's list of changes into Undo's taps: one for each change, and for each card of the open hand. */
function pastOfRelease1(history: Change[], position: Position, game: KnownGame): Undoable[] {
  const { scoring } = game.scorecard.state;
  const cards: Undoable[] = [];
  let { draft } = position;
  while (draft?.seen === null && !isEmpty(draft)) {
    draft = withoutLast(draft, slotOrder(scoring));
    cards.unshift({ position: { ...position, draft } });
  }
  if (draft?.touched) {
    draft = newDraft(draft.cell, draft.seen, position.mode, scoring);
    cards.push({ position: { ...position, draft } });
  }
  const changes = history.map(({ cell, before, after }) => {
    if (before.hand === null && after.hand !== null) draft = newDraft(cell, null, position.mode, scoring);
    const out = cell.endsWith(":out");
    const change = out
      ? { cell, before: { ...before, nobody: false }, after: { ...after, nobody: !after.player } }
      : { cell, before, after };
    return { position: { ...position, draft: before.hand === null ? draft : null }, changes: [change] };
  });
  return [...changes, ...cards].slice(-UNDO_DEPTH);
}
