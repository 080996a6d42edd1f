/** Draws the screens between hands: the recap, the large totals and the result. */
import { byId, clone, mark } from "../dom.ts";
import type { Scene } from "../scene.ts";
import { cheerNewHands } from "./cheer.ts";
import { paintRecap } from "./recap.ts";
import { setUpSharing } from "./sharing.ts";

let shown: Scene | undefined;
let resultScript:
  | (typeof import("./result.ts") & typeof import("./share-result.ts") & typeof import("./prepare.ts"))
  | undefined;
let failedLoads = 0;

/**
 * Fetches `pages/result.ts` and its styles, and draws with them. Play doesn't wait for them, but they are fetched as
 * the page opens, because the connection may be gone by the end of the game.
 */
async function loadResultScript() {
  const styles = document.head.appendChild(clone("#result-styles"));
  const styled = new Promise((onload, onerror) => Object.assign(styles, { onload, onerror }));
  // A browser never retries a module that failed to load, unless its address differs.
  const address = new URL(`${styles.dataset.script}#${failedLoads}`, document.baseURI);
  try {
    [resultScript] = await Promise.all([import(address.href), styled]);
  } catch {
    styles.remove();
    failedLoads++;
  }
  if (shown) {
    resultScript?.paintResult(shown.scorecard);
    resultScript?.prepare(shown);
  }
  return resultScript;
}

/** Listens for taps on the result's share buttons, and starts loading the result's script. */
export function setUpMoments() {
  setUpSharing(async (action) => {
    // A browser opens its share sheet only straight after a tap, so don't wait if the script is here.
    const loaded = resultScript ?? (await loadResultScript());
    if (shown) loaded?.[action](shown.scorecard);
    return Boolean(loaded);
  });
  loadResultScript();
}

/** Draws the recap, a cheer or the result, as the scene needs, and fetches the result's script and PDF ahead. */
export function paintMoments(scene: Scene) {
  const before = shown;
  const { scorecard, view, recap } = scene;
  shown = scene;
  const hole = view === "recap" && recap ? scorecard.holes[recap - 1] : undefined;
  mark(byId("board"), "data-recap", Boolean(hole));
  if (hole) paintRecap(hole, scorecard);
  else if (before && before.scorecard !== scorecard) cheerNewHands(before.scorecard, scorecard);
  // The keypad hides the result, so no tap waits for it to be drawn.
  if (view !== "keypad" || byId("large-totals").hasAttribute("open")) {
    resultScript?.paintResult(scorecard);
    if (!resultScript && !document.getElementById("result-styles") && !scene.keeper.trouble) loadResultScript();
  }
  resultScript?.prepare(scene);
}
