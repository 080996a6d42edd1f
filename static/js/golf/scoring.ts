/** Re-exports the parts of `scoring/` that the rest of the phone's code uses. */
export { isPossibleHand, scoreHand, scoreText, tooManyWilds } from "./scoring/hand.ts";
export { scoringTable } from "./scoring/table.ts";
