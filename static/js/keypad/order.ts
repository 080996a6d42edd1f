/** The order in which hands are entered: by seat, a hole at a time. */
import type { Scorecard, ScoredCell, ScoredHole } from "../golf/types.ts";
import type { State } from "../types.ts";
import type { Draft, KnownGame } from "./types.ts";

/** Whether the hand has not been entered yet. */
export const isMissing = (cell: ScoredCell) => cell.entry.hand === null;

/** Whether there is nothing to save or keep yet: the hand is missing, and its cards are not all in. */
export const canOnlySkip = (draft: Draft, cell: ScoredCell) =>
  isMissing(cell) && draft.mode === "cards" && draft.cards.includes(null);

/** Whether the hole is part of the game, as it stands. */
export const isPlayed = (hole: ScoredHole | undefined) => Boolean(hole?.counted || hole?.playoff);

/** Whether `cell` comes later than `other` in the order of entry. */
const isAfter = (cell: ScoredCell, other: ScoredCell) =>
  cell.hole > other.hole || (cell.hole === other.hole && cell.seat > other.seat);

/** Every hand that the game still needs, in the order of entry. */
export const missingHands = (scorecard: Scorecard) =>
  scorecard.holes.flatMap((hole) => (isPlayed(hole) && !hole.complete ? hole.cells.filter(isMissing) : []));

/** The hand to enter next: this phone's own player's, one already begun, or the first. */
export function nextHand({ scorecard, me }: KnownGame, parked: Draft[]) {
  const current = scorecard.current?.number ?? 0;
  const missing = missingHands(scorecard).filter((cell) => cell.hole >= current);
  return (
    missing.find((cell) => cell.player.id === me) ??
    missing.find((cell) => cell.hole === current && parked.some((draft) => draft.cell === cell.key)) ??
    missing.at(0)
  );
}

/** The next hand to enter; undefined if this phone enters only one player's hands, and none of theirs is due. */
export function nextOwnHand(game: KnownGame, parked: Draft[]) {
  const cell = nextHand(game, parked);
  const seated = game.scorecard.players.some(({ player, left }) => player.id === game.me && !left);
  return seated && cell?.player.id !== game.me ? undefined : cell;
}

/** The first missing hand after this one. From the phone's own player's hand, it is that player's next. */
export const nextMissingAfter = ({ scorecard, me }: KnownGame, cell: ScoredCell) =>
  missingHands(scorecard).find((other) => isAfter(other, cell) && (cell.player.id !== me || other.player.id === me));

/** The next missing hand in this cell's hole, coming round again to anyone who was skipped. */
export function nextMissingInHole(scorecard: Scorecard, cell: ScoredCell) {
  const gaps = scorecard.holes[cell.hole - 1]?.cells.filter(isMissing) ?? [];
  return gaps.find((other) => other.seat > cell.seat) ?? gaps.at(0);
}

/** The nearest stored hand before this one. */
export const enteredBefore = (scorecard: Scorecard, cell: ScoredCell) =>
  [...scorecard.cells.values()].findLast((other) => !isMissing(other) && isAfter(cell, other));

/** The number of the hole that has ended between two scorecards, if play has not gone past it. */
export function holeEnded(before: Scorecard, after: Scorecard) {
  const hole = after.holes.findLast((other) => other.complete && isPlayed(other));
  return hole && !after.finished && !before.holes[hole.number - 1]?.complete ? hole.number : undefined;
}

/** A cell's key, from the scorecard's `<hole>:<seat>`. */
export function cellKey(place: string, state: State) {
  const [hole, seat] = place.split(":");
  return `${hole}:${state.players[Number(seat)]?.id}`;
}
