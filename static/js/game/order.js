/** The order in which hands are entered: by seat, a hole at a time. */

/** @param {ScoredCell} cell */
export const isMissing = (cell) => cell.points === null;

/** @param {ScoredCell} cell @param {ScoredCell} other */
const isAfter = (cell, other) => cell.hole > other.hole || (cell.hole === other.hole && cell.seat > other.seat);

/** @param {Scorecard} card */
export const missingHands = (card) =>
  [...card.cells.values()].filter((cell) => isMissing(cell) && cell.hole <= card.lastHole);

/** From one of `me`'s hands, only their own. @param {Scorecard} card @param {ScoredCell} cell @param {string} me */
export const missingAfter = (card, cell, me) =>
  missingHands(card).find((other) => isAfter(other, cell) && (cell.player.id !== me || other.player.id === me));

/** The next gap in this cell's hole, coming round again to anyone skipped. @param {Scorecard} card @param {ScoredCell} cell */
export function missingBeside(card, cell) {
  const gaps = card.holes[cell.hole - 1].cells.filter(isMissing);
  return gaps.find((other) => other.seat > cell.seat) ?? gaps[0];
}

/** @param {Scorecard} card @param {ScoredCell} cell */
export const enteredBefore = (card, cell) =>
  [...card.cells.values()].findLast((other) => !isMissing(other) && isAfter(cell, other));
