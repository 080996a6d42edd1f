/** Fetches what a decided game's result needs: its PDF, and what the group's history says about it. */
import type { Scene } from "../scene.ts";
import { followHistory } from "./load-history.ts";
import { prefetchPdf } from "./pdf.ts";

export function prepare(scene: Scene) {
  prefetchPdf(scene);
  followHistory(scene);
}
