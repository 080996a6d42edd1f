/** The games that count in “Our games” when there is no server: all those that live on this phone. */

import type { Result } from "../../golf/group/results.ts";
import { resultOf } from "../../golf/group/results.ts";
import { scoreGame } from "../../golf/scorecard.ts";
import type { Scorecard } from "../../golf/types.ts";
import { gameIds } from "./games.ts";
import { listedGame } from "./listing.ts";

export interface OurGame {
  id: string;
  page: string;
  scorecard: Scorecard;
}

const SLICE_MS = 8;

const ourGame = (id: string): OurGame[] =>
  listedGame(id).map(({ state, page }) => ({ id, page, scorecard: scoreGame(state) }));

const byDate = (a: { date?: string | null }, b: { date?: string | null }) => (a.date ?? "").localeCompare(b.date ?? "");

/** Every game in the order played, with undated ones first. It scores them all, so call it after painting. */
export const ourGames = () =>
  gameIds()
    .reverse()
    .flatMap(ourGame)
    .sort((a, b) => byDate(a.scorecard.state, b.scorecard.state));

/** The results of the decided games, in the order played. */
export const ourResults = (games = ourGames()): Result[] =>
  games.flatMap(({ id, scorecard }) => (scorecard.decided ? resultOf(scorecard, id) : []));

/** Like `ourResults`, but it pauses every few milliseconds, so that taps are answered while it scores many games. */
export async function ourResultsInSlices() {
  const results: Result[] = [];
  let resumed = performance.now();
  for (const id of gameIds().reverse()) {
    results.push(...ourResults(ourGame(id)));
    if (performance.now() - resumed < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    resumed = performance.now();
  }
  return results.sort(byDate);
}
