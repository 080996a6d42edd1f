/** What the rest of the phone's code uses of `scoring/`. */
export { handText, ranksOf } from "./cards.js";
export { cardValue, fits, scoreHand, scoreText, tooManyWilds } from "./scoring/hand.js";
export { scoringTable, understands } from "./scoring/table.js";
