/** Whether any hand could make a total. */
import { scoreHand, tooManyWilds } from "../golf/scoring.js";

/** How many of the best hands of one rank the search starts from. */
const STARTS = 3;

/**
 * Whether some hand scores `total` or beyond, by improving one card at a time. It may miss the very best hand,
 * which costs only a question.
 * @param {number} total @param {1 | -1} direction @param {ScoringTable} table
 */
function reaches(total, direction, table) {
  /** @param {string[]} cards */
  const reach = (cards) => (tooManyWilds(cards, table) ? -Infinity : direction * scoreHand(cards, table).points);
  const starts = table.keys
    .map((key) => Array(table.rows * table.columns).fill(key))
    .map((cards) => ({ cards, best: reach(cards), first: reach([cards[0], ...cards.slice(1).fill(null)]) }));
  if (starts.some(({ best }) => best >= direction * total)) return true;
  for (let { cards, best } of starts.sort((a, b) => b.first - a.first).slice(0, STARTS)) {
    for (let before = Number.NaN; before !== best; ) {
      before = best;
      for (const slot of cards.keys()) {
        for (const key of table.keys) {
          const tried = cards.map((card, at) => (at === slot ? key : card));
          const points = reach(tried);
          if (points >= direction * total) return true;
          if (points > best) [cards, best] = [tried, points];
        }
      }
    }
  }
  return false;
}

/** @param {number} total @param {ScoringTable} table */
export const isPossible = (total, table) => reaches(total, 1, table) && reaches(total, -1, table);
