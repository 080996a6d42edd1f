/** The recap, the result, the chart and sharing. */
import { byId, mark } from "../dom.js";
import { rememberPaper } from "../paper.js";
import { paintChart } from "./chart.js";
import { paintChosen } from "./chosen.js";
import { fetchPdf, setUpPdf } from "./pdf.js";
import { paintRecap, setUpRecap } from "./recap.js";
import { paintResult } from "./result.js";
import { loadResultSharing, setUpSharing } from "./sharing.js";

/** @type {Scene | undefined} */
let shown;
/** @type {Scorecard | undefined} */
let charted;

export function setUpMoments() {
  setUpRecap();
  setUpPdf();
  rememberPaper();
  byId("menu").addEventListener("change", () => shown && fetchPdf(shown));
  setUpSharing(() => shown?.scorecard);
}

/** @param {Scene} scene */
export function paintMoments(scene) {
  const { scorecard, view, recap, canEdit } = scene;
  const hole = view === "recap" && recap ? scorecard.holes[recap - 1] : undefined;
  mark(byId("board"), "data-recap", Boolean(hole));
  if (hole) paintRecap(hole, scorecard);
  if (!canEdit) paintChosen(scorecard.cells.get(scene.selected ?? ""), scorecard);
  if (scorecard !== charted && (view !== "keypad" || charted?.finished)) {
    charted = scorecard;
    paintChart(scorecard);
    paintResult(scorecard);
  }
  if (scorecard.finished && !shown?.scorecard.finished) loadResultSharing();
  fetchPdf(scene);
  shown = scene;
}
