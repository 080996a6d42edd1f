/** Moving the keypad from one hand to another. */

import type { Scorecard, ScoredCell } from "../golf/types.ts";
import { fitDraft, newDraft } from "./draft.ts";
import { isMissing, isPlayed, nextOwnHand } from "./order.ts";
import type { Draft, KnownGame, Position } from "./types.ts";

/** The cell whose hand is on the keypad. */
export const openCell = ({ draft }: Position, game: KnownGame) => game.scorecard.cells.get(draft?.cell ?? "");

/** The position without this cell's draft, whether it is open or parked. */
export const withoutDraftOf = (position: Position, cell: string | undefined): Position => ({
  ...position,
  draft: position.draft?.cell === cell ? null : position.draft,
  parked: position.parked.filter((draft) => draft.cell !== cell),
});

/** Every hand that is begun and not stored. */
export const begunDrafts = ({ draft, parked }: Position) => (draft?.touched ? [...parked, draft] : parked);

/** The position with this cell's hand on the keypad, or with no cell closed. A half-entered hand is kept for later. */
export function openHand(
  position: Position,
  game: KnownGame,
  cell: ScoredCell | undefined,
  opened?: Draft["opened"],
): Position {
  const parked = begunDrafts(position);
  const recap = position.recap && { hole: position.recap.hole, shown: false };
  const left = { ...position, parked, recap, draft: null, proposal: undefined };
  if (!cell) return left;
  const { scoring } = game.scorecard.state;
  const begun = parked.find((draft) => draft.cell === cell.key);
  const draft = { ...fitDraft(begun ?? newDraft(cell.key, cell.entry.hand, position.mode, scoring), scoring), opened };
  return { ...left, parked: parked.filter((other) => other !== begun), draft };
}

/** Goes to a hand that a person asked for, and remembers where entry was. */
export function visitHand(
  position: Position,
  game: KnownGame,
  cell: ScoredCell | undefined,
  opened: Draft["opened"] = "chosen",
): Position {
  const here = openCell(position, game);
  const resume = here && isMissing(here) ? here.key : position.resume;
  // After a correction the recap comes back, but not once the next hole is begun.
  const recap = cell && cell.hole <= (position.recap?.hole ?? 0) ? position.recap : undefined;
  return openHand({ ...position, resume, recap }, game, cell, opened);
}

/** Opens `cell`, or else the next hand to enter. If a recap is due, that shows first. */
export function continuePlay(position: Position, game: KnownGame, cell?: ScoredCell) {
  const next = openHand({ ...position, resume: undefined }, game, cell ?? nextOwnHand(game, begunDrafts(position)));
  return fitPosition({ ...next, recap: next.recap && { ...next.recap, shown: true } }, game);
}

/** Fits the position to a changed game: it closes a hand that is gone, and drops the recap of a reopened hole. */
export function fitPosition(position: Position, game: KnownGame): Position {
  const { scorecard } = game;
  const { draft, recap } = position;
  if (draft && !openCell(position, game)) return fitPosition(openHand(position, game, undefined), game);
  const hole = recap && scorecard.holes[recap.hole - 1];
  return {
    ...position,
    draft: draft && fitDraft(draft, scorecard.state.scoring),
    recap: hole?.complete && isPlayed(hole) && !scorecard.finished ? recap : undefined,
  };
}

/** Whether the game now ends before the open hand's hole. */
export function holeWasCutOff(position: Position, before: KnownGame, game: KnownGame) {
  const at = (openCell(position, game)?.hole ?? 0) - 1;
  return isPlayed(before.scorecard.holes[at]) && !isPlayed(game.scorecard.holes[at]);
}

/**
 * The hand that the “went out” button is about, which is usually the open one. A phone that enters one player's hands
 * moves to their next hole at once, so there it is the hand just entered, until that hole ends or the next is begun.
 */
export function wentOutCell(position: Position, game: KnownGame) {
  const { draft } = position;
  const cell = openCell(position, game);
  if (cell?.player.id !== game.me || draft?.touched || draft?.opened) return cell;
  const previous = game.scorecard.cells.get(`${cell.hole - 1}:${game.me}`);
  return previous && !isMissing(previous) && !game.scorecard.holes[previous.hole - 1].complete ? previous : cell;
}

/** Which of its four screens the page shows. */
export const viewOf = ({ draft, recap }: Position, scorecard: Scorecard) =>
  recap?.shown ? "recap" : draft ? "keypad" : scorecard.decided ? "result" : "scorecard";
