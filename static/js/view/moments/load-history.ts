/** Loads `pages/history.ts` once the game is decided, and passes each scene on to it. */
import { builtFile } from "../../keeping/built-files.ts";
import { afterPaint } from "../dom.ts";
import type { Scene } from "../scene.ts";

let script: typeof import("./history.ts") | undefined;
let shown: Scene;
let loading = false;
let failedLoads = 0;

/** The records and milestones that the result screen shows now. */
export const shownMilestones = () => script?.shownMilestones() ?? [];

/** Passes the scene to the script that shows milestones, which it first loads once the game is decided. */
export function followHistory(scene: Scene) {
  shown = scene;
  script?.showHistory(scene);
  if (script || loading || !scene.scorecard.decided) return;
  loading = true;
  afterPaint(async () => {
    try {
      // A browser never retries a module that failed to load, unless its address differs.
      script = await import(`${builtFile("history.js")}#${failedLoads}`);
    } catch {
      failedLoads++;
    }
    loading = false;
    script?.showHistory(shown);
  });
}
