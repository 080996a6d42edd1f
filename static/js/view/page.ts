/** Draws everything on the game page but the dock, from a `Scene`. */

import type { Keeper } from "../keeping/types.ts";
import { stayAwake } from "./awake.ts";
import { byId, one } from "./dom.ts";
import { paintHeader } from "./header.ts";
import { guardLeaving } from "./leaving.ts";
import { paintOwnPlayerChoices, setUpPanels } from "./menus.ts";
import { paintMoments, setUpMoments } from "./moments/index.ts";
import { fitNames } from "./names.ts";
import type { Scene } from "./scene.ts";
import { paintScores } from "./scores.ts";
import { paintSelection, scrollsAlone, showHole, showSelection } from "./scrolling.ts";
import { paintStandings } from "./standings.ts";

let shown: Scene | undefined;
/** Why a link was not followed, or what the server had to say as the page opened. */
let message = "";
let hadRematch = false;
let hadTrouble = false;
let leaving = false;
let fittedWidth = 0;

/** Connects the page's menus, links and resizing. Call it once, before `paintPage`. */
export function setUpPage(keeper: Keeper) {
  message = byId("notice").textContent?.trim() ?? "";
  hadRematch = keeper.outbox.state.has_rematch;
  document.body.classList.add("live");
  document.getElementById("just-scored")?.remove();
  setUpPanels();
  guardLeaving(keeper, (words) => {
    message = words;
    if (shown) paintHeader(shown, message);
  });
  setUpMoments();
  const resizes = new ResizeObserver(fitBoard);
  for (const id of ["board", "sheet"]) resizes.observe(byId(id));
  new ResizeObserver(followPlay).observe(byId("sheet"));
}

/** Draws the page and scrolls to what matters. It also holds the screen awake, and may reload or follow a rematch. */
export function paintPage(scene: Scene) {
  const before = shown;
  const { scorecard, canEdit, view } = scene;
  const { state, current } = scorecard;
  const movedOn = before && (before.view !== view || before.selected !== scene.selected);
  if (movedOn || (hadTrouble && !scene.keeper.trouble)) message = "";
  hadTrouble = Boolean(scene.keeper.trouble);
  shown = scene;

  paintHeader(scene, message);
  paintScores(scorecard, scene.unsaved);
  paintStandings(scorecard);
  if (canEdit) paintOwnPlayerChoices(state.players, scene.me);
  if (state.version !== before?.scorecard.state.version) fitNames(state.players);
  paintMoments(scene);

  if (view !== "keypad" && (view !== before?.view || scene.recap !== before.recap)) {
    byId("board").scrollTop = 0;
    // With large text the standings come first, and are what the person came to see.
    const tableFirst = byId("sheet").offsetTop <= byId("standings").offsetTop;
    if (view === "scorecard" && current && tableFirst) showHole(current.number);
  }
  paintSelection(scorecard.cells.get(scene.selected ?? ""));
  if (current?.number !== before?.scorecard.current?.number) followPlay();

  stayAwake(!scorecard.decided || !canEdit);
  reloadOrFollowRematch(scene);
}

/** Scrolls a watcher's scorecard to the hole being played, because nobody can scroll a TV. */
function followPlay() {
  if (shown && !shown.canEdit && scrollsAlone()) showHole(shown.scorecard.current?.number ?? shown.scorecard.lastHole);
}

/** Fits the names again if their columns have changed width, and scrolls the selected cell into view. */
function fitBoard() {
  if (!shown) return;
  const width = one(byId("scores"), "th[data-colour]").offsetWidth;
  if (width && width !== fittedWidth) fitNames(shown.scorecard.state.players);
  fittedWidth = width;
  showSelection();
}

/** A watcher follows a rematch. A page too old for the game's rules reloads, once that can lose nothing. */
function reloadOrFollowRematch({ scorecard, canEdit, keeper }: Scene) {
  const { writes, storage } = keeper.outbox;
  if (leaving || keeper.trouble) return;
  if (!canEdit && !hadRematch && scorecard.state.has_rematch && scorecard.finished) {
    leaving = true;
    one(byId("next-game"), "a").click();
  } else if (scorecard.outdated && !writes.length && !storage.failing && !justReloaded()) {
    leaving = true;
    location.reload();
  }
}

/** Whether the page was reloaded in the last minute. A reload may bring a cached page, and must not loop. */
function justReloaded() {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload" && performance.now() < 60_000;
}
