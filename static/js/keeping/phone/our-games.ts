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

/** Every game in the order played, with undated ones first. It scores them all, so call it after painting. */
export function ourGames(): OurGame[] {
  const dateOf = ({ scorecard }: OurGame) => scorecard.state.date ?? "";
  return gameIds()
    .reverse()
    .flatMap((id) => listedGame(id).map(({ state, page }) => ({ id, page, scorecard: scoreGame(state) })))
    .sort((a, b) => dateOf(a).localeCompare(dateOf(b)));
}

/** The results of the decided games, in the order played. */
export const ourResults = (games = ourGames()): Result[] =>
  games.flatMap(({ id, scorecard }) => (scorecard.decided ? resultOf(scorecard, id) : []));
