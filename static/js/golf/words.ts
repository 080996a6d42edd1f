/** Re-exports the parts of `text.ts` and `wording/` that the game page uses. */
export { isolated, signed } from "./text.ts";
export { spoken } from "./wording/cards.ts";
export { explain, tooManyWildsWarning } from "./wording/hands.ts";
export {
  brief,
  explainAdjustment,
  explainExtras,
  headline,
  progress,
  remarks,
  surplusWarning,
} from "./wording/scorecard.ts";
