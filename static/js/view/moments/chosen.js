/** On the watch page, the hand behind the score that was tapped. */

import { isolated, signed } from "../../golf/text.js";
import { explain } from "../../golf/wording/hands.js";
import { _ } from "../../golf/wording/language.js";
import { explainExtras } from "../../golf/wording/scorecard.js";
import { paintHand } from "../cards.js";
import { byId, mark, one, say } from "../dom.js";

/** @param {ScoredCell | undefined} cell @param {Scorecard} scorecard */
export function paintChosen(cell, scorecard) {
  const chosen = byId("last");
  mark(chosen, "hidden", !cell);
  if (!cell) return;
  const score = cell.score === null ? _("not entered") : signed(cell.score);
  const typed = typeof cell.entry.hand === "number" ? _("Typed total") : "";
  paintHand(one(chosen, ".hand"), cell.cards, scorecard.state.scoring.columns);
  say(
    one(chosen, "b"),
    _("{name}, hole {number}: {score}", { name: isolated(cell.player.label), number: cell.hole, score }),
  );
  say(one(chosen, ".working"), cell.cards ? explain(cell.cards) : typed);
  say(one(chosen, ".why"), explainExtras(cell));
}
