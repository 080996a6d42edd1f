/** Changes to cells, and the game that they lead to. */
import { scorecard } from "../golf/scorecard.js";
import { valueIn, withWrites } from "../golf/writes.js";

/** @param {KnownGame} game @param {{cell: string, value: Value}[]} writes @returns {KnownGame} */
export const gameAfter = (game, writes) =>
  writes.length ? { ...game, scorecard: scorecard(withWrites(game.scorecard.state, writes)) } : game;

/** A change to a cell as it is on the screen. @param {KnownGame} game @param {string} cell @param {Value} after @returns {Change} */
export function changeTo(game, cell, after) {
  const parts = Object.entries(valueIn(game.scorecard.state, cell)).filter(([part]) => part in after);
  return { cell, before: Object.fromEntries(parts), after };
}

/** The latest tap that stored a hand which is still there. @param {Undoable[]} past @param {Scorecard} scorecard */
export function lastStored(past, scorecard, suits = (/** @type {ScoredCell} */ _cell) => true) {
  for (let at = past.length - 1; at >= 0; at--) {
    const change = past[at].changes?.at(-1);
    const cell = change && scorecard.cells.get(change.cell);
    if (cell && cell.entry.hand !== null && suits(cell)) return { tap: past[at], change, cell };
  }
}
