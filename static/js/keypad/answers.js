/** Taps that change a cell other than by its keys: adjusting, going out, and the answers to questions. */
import { _ } from "../golf/wording/language.js";
import { brief } from "../golf/words.js";
import { changeTo } from "./cells.js";
import { edited, fitted, handOf, newDraft } from "./draft.js";
import { handInBrief } from "./entry.js";
import { goOn, visit, withoutDraftOf } from "./position.js";

/** @param {Position} position @param {KnownGame} game @param {number} hole @param {Value} value @returns {Move} */
const setWentOut = (position, game, hole, value) => ({ position, changes: [changeTo(game, `${hole}:out`, value)] });

/** @param {Position} position @param {KnownGame} game @param {ScoredCell | undefined} cell @returns {Move} */
export const toggleWentOut = (position, game, cell) =>
  cell
    ? setWentOut(position, game, cell.hole, { player: cell.wentOut ? null : cell.player.id, nobody: false })
    : { position };

/** @param {Position} position @param {KnownGame} game @param {Extract<Tap, object>} tap @returns {Move} */
export function answer(position, game, tap) {
  switch (tap.kind) {
    case "went-out":
      return setWentOut(position, game, tap.hole, { player: tap.player, nobody: !tap.player });
    case "adjust": {
      const { cell, before, adjust, note } = tap;
      const { draft } = position;
      // Staying on a stored hand would let the next card change it.
      const done = draft?.cell === cell && !draft.touched && draft.seen !== null;
      const resume = game.scorecard.cells.get(position.resume ?? "");
      return {
        position: done ? goOn(position, game, resume?.entry.hand === null ? resume : undefined) : position,
        changes: [{ cell, before, after: { ...before, adjust, note } }],
      };
    }
    case "keep-parked":
      return keepParked(position, game, tap.cell);
    case "drop-parked":
      return { position: withoutDraftOf(position, tap.cell) };
    case "discard":
      return { position, settled: tap.write, notice: keptNotice(game, tap.write) };
    case "insist":
      return { position, settled: tap.write, changes: [changeTo(game, tap.write.cell, tap.write.value)] };
    case "rework":
      return rework(position, game, tap.write);
    default:
      return { position };
  }
}

/** @param {Position} position @param {KnownGame} game @param {string} cell @returns {Move} */
function keepParked(position, game, cell) {
  const table = game.scorecard.state.scoring;
  const draft = position.parked.find((other) => other.cell === cell);
  if (!draft) return { position };
  const changes = [changeTo(game, cell, { hand: handOf(fitted(draft, table), table) })];
  return { position: withoutDraftOf(position, cell), changes };
}

/** @param {KnownGame} game @param {Write} write */
function keptNotice({ scorecard }, write) {
  const cell = scorecard.cells.get(write.cell);
  if (!cell || write.problem !== "conflict") return undefined;
  const blanks = { name: brief(cell.player), hole: cell.hole, hand: handInBrief(cell.entry.hand, scorecard) };
  return _("Kept the other phone’s entry for {name}’s hole {hole}: {hand}.", blanks);
}

/** Turns a refused write back into a draft. @param {Position} position @param {KnownGame} game @param {Write} write @returns {Move} */
function rework(position, game, write) {
  const moved = visit(withoutDraftOf(position, write.cell), game, game.scorecard.cells.get(write.cell));
  if (!moved.draft) return { position };
  const typed = newDraft(write.cell, write.value.hand ?? null, position.mode, game.scorecard.state.scoring);
  const draft = edited({ ...typed, seen: moved.draft.seen, opened: "chosen" }, {});
  const warning = _("{reason} It was {hand}.", { reason: write.reason ?? "", hand: String(write.value.hand) });
  return { position: { ...moved, draft }, settled: write, warning };
}
