/** Taps that change a cell other than by its keys: adjusting, going out, and the answers to questions. */

import type { ScoredCell } from "../golf/types.ts";
import { _ } from "../golf/wording/language.ts";
import { brief } from "../golf/words.ts";
import type { Value, Write } from "../types.ts";
import { changeTo, handInBrief } from "./cells.ts";
import { edited, fitDraft, handOf, newDraft } from "./draft.ts";
import { continuePlay, visitHand, withoutDraftOf } from "./position.ts";
import type { KnownGame, Move, Position, Tap } from "./types.ts";

/** A move that records who went out of a hole. */
const setWentOut = (position: Position, game: KnownGame, hole: number, value: Value): Move => ({
  position,
  changes: [changeTo(game, `${hole}:out`, value)],
});

/** Marks this hand's player as having gone out, or takes the mark away. */
export const toggleWentOut = (position: Position, game: KnownGame, cell: ScoredCell | undefined): Move =>
  cell
    ? setWentOut(position, game, cell.hole, { player: cell.wentOut ? null : cell.player.id, nobody: false })
    : { position };

/** What a tap that carries data does: an adjustment, or the answer to a question. */
export function applyAnswer(position: Position, game: KnownGame, tap: Extract<Tap, object>): Move {
  switch (tap.kind) {
    case "went-out":
      return setWentOut(position, game, tap.hole, { player: tap.player, nobody: !tap.player });
    case "nobody-remembers":
      return {
        position,
        changes: tap.holes.map((hole) => changeTo(game, `${hole}:out`, { player: null, nobody: true })),
      };
    case "adjust": {
      const { cell, before, adjust, note } = tap;
      const { draft } = position;
      // Staying on a stored hand would let the next card change it.
      const done = draft?.cell === cell && !draft.touched && draft.seen !== null;
      const resume = game.scorecard.cells.get(position.resume ?? "");
      return {
        position: done ? continuePlay(position, game, resume?.entry.hand === null ? resume : undefined) : position,
        changes: [{ cell, before: { adjust: before.adjust, note: before.note }, after: { adjust, note } }],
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

/** A move that stores a whole hand which was left without Save. */
function keepParked(position: Position, game: KnownGame, cell: string): Move {
  const { scoring } = game.scorecard.state;
  const draft = position.parked.find((other) => other.cell === cell);
  if (!draft) return { position };
  const changes = [changeTo(game, cell, { hand: handOf(fitDraft(draft, scoring), scoring) })];
  return { position: withoutDraftOf(position, cell), changes };
}

/** Says which hand stands, after the person has settled a conflict in the other phone's favour. */
function keptNotice({ scorecard }: KnownGame, write: Write) {
  const cell = scorecard.cells.get(write.cell);
  if (!cell || write.problem !== "conflict") return undefined;
  const blanks = { name: brief(cell.player), hole: cell.hole, hand: handInBrief(cell.entry.hand, scorecard) };
  return _("Kept the other phone’s entry for {name}’s hole {hole}: {hand}.", blanks);
}

/** A move that puts a refused hand back on the keypad to be corrected, with the reason as a warning. */
function rework(position: Position, game: KnownGame, write: Write): Move {
  const moved = visitHand(withoutDraftOf(position, write.cell), game, game.scorecard.cells.get(write.cell));
  if (!moved.draft) return { position };
  const typed = newDraft(write.cell, write.value.hand ?? null, position.mode, game.scorecard.state.scoring);
  const draft = edited({ ...typed, seen: moved.draft.seen, opened: "chosen" }, {});
  const warning = _("{reason} It was {hand}.", { reason: write.reason ?? "", hand: String(write.value.hand) });
  return { position: { ...moved, draft }, settled: write, warning };
}
