/** Wires the watch page together: it draws the game whenever the keeper has news, or a score is tapped. */
import { scorecard } from "../golf/scorecard.js";
import { workInBackground } from "../keeping/background.js";
import { openKeeper } from "../keeping/keeper.js";
import { cellKey, holeEnded } from "../keypad/order.js";
import { byId, mark } from "../view/dom.js";
import { paintPage, setUpPage } from "../view/page.js";

const page = byId("game");
const keeper = openKeeper(page.dataset, refresh);
let shown = scorecard(keeper.outbox.view());
/** A recap stays until the next hole has a hand, or a watcher leaves it. @type {number | null} */
let recap = null;
/** @type {string | null} */
let selected = null;

function refresh() {
  const before = shown;
  shown = scorecard(keeper.outbox.view());
  recap = holeEnded(before, shown) ?? recap;
  if (recap && (shown.finished || !shown.holes[recap - 1]?.complete || shown.holes[recap]?.started)) recap = null;
  const view = recap ? "recap" : shown.finished ? "result" : "scorecard";
  mark(page, "data-view", view);
  paintPage({
    scorecard: shown,
    view,
    recap,
    selected,
    unsaved: new Map(),
    me: "",
    canEdit: false,
    asking: false,
    notice: "",
    keeper,
  });
}

page.addEventListener("click", (event) => {
  const control = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("a, button"));
  const { cell, action } = control?.dataset ?? {};
  if (!cell && action !== "close") return;
  event.preventDefault();
  const key = cell ? cellKey(cell, shown.state) : null;
  selected = key === selected ? null : key;
  if (!cell) recap = null;
  refresh();
});
setUpPage(keeper);
refresh();
keeper.watch();
workInBackground(keeper.outbox.storage.game);
