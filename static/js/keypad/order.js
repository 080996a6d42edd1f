/** The order in which hands are entered: by seat, a hole at a time. */

/** @param {ScoredCell} cell */
export const isMissing = (cell) => cell.entry.hand === null;

/** Whether the hole is part of the game, as it stands. @param {ScoredHole | undefined} hole */
export const isPlayed = (hole) => Boolean(hole?.counted || hole?.playoff);

/** @param {ScoredCell} cell @param {ScoredCell} other */
const isAfter = (cell, other) => cell.hole > other.hole || (cell.hole === other.hole && cell.seat > other.seat);

/** @param {Scorecard} scorecard */
export const missingHands = (scorecard) =>
  scorecard.holes.flatMap((hole) => (isPlayed(hole) && !hole.complete ? hole.cells.filter(isMissing) : []));

/** The hand to enter next: this phone's own player's, one already begun, or the first. @param {KnownGame} game @param {Draft[]} parked */
export function nextHand({ scorecard, me }, parked) {
  const current = scorecard.current?.number ?? 0;
  const missing = missingHands(scorecard).filter((cell) => cell.hole >= current);
  return (
    missing.find((cell) => cell.player.id === me) ??
    missing.find((cell) => cell.hole === current && parked.some((draft) => draft.cell === cell.key)) ??
    missing.at(0)
  );
}

/** The next hand, unless this is one player's phone and the hand is someone else's. @param {KnownGame} game @param {Draft[]} parked */
export function nextOwnHand(game, parked) {
  const cell = nextHand(game, parked);
  const seated = game.scorecard.players.some(({ player, left }) => player.id === game.me && !left);
  return seated && cell?.player.id !== game.me ? undefined : cell;
}

/** From one of this phone's own player's hands, only their own. @param {KnownGame} game @param {ScoredCell} cell */
export const missingAfter = ({ scorecard, me }, cell) =>
  missingHands(scorecard).find((other) => isAfter(other, cell) && (cell.player.id !== me || other.player.id === me));

/** The next gap in this cell's hole, coming round again to anyone skipped. @param {Scorecard} scorecard @param {ScoredCell} cell */
export function missingBeside(scorecard, cell) {
  const gaps = scorecard.holes[cell.hole - 1]?.cells.filter(isMissing) ?? [];
  return gaps.find((other) => other.seat > cell.seat) ?? gaps.at(0);
}

/** @param {Scorecard} scorecard @param {ScoredCell} cell */
export const enteredBefore = (scorecard, cell) =>
  [...scorecard.cells.values()].findLast((other) => !isMissing(other) && isAfter(cell, other));

/** The number of the hole that has ended between two scorecards, if play has not gone past it. @param {Scorecard} before @param {Scorecard} after */
export function holeEnded(before, after) {
  const hole = after.holes.findLast((other) => other.complete && isPlayed(other));
  return hole && !after.finished && !before.holes[hole.number - 1]?.complete ? hole.number : undefined;
}

/** A cell's key, from the scorecard's `<hole>:<seat>`. @param {string} place @param {State} state */
export function cellKey(place, state) {
  const [hole, seat] = place.split(":");
  return `${hole}:${state.players[Number(seat)]?.id}`;
}
