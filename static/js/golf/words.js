/** What the game page uses of `text.js` and `wording/`. */
import { _ } from "./wording/language.js";
import { brief } from "./wording/scorecard.js";

export { isolated, listed, ordinal, signed } from "./text.js";
export { cardName, face, plural, spoken } from "./wording/cards.js";
export { explain, tooManyWildsWarning } from "./wording/hands.js";
export { withSign } from "./wording/phrases.js";
export {
  brief,
  explainAdjustment,
  explainDrop,
  explainExtras,
  headline,
  progress,
  remarks,
  surplusWarning,
} from "./wording/scorecard.js";

/** @param {ScoredCell} cell */
export const cellName = (cell) => _("{name}’s hole {hole}", { name: brief(cell.player), hole: cell.hole });
