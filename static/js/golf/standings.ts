/** Players' places, and how a tie for first is broken. */

import type { State } from "../types.ts";
import type { Rules } from "./rules/declared.ts";
import { isMatchPlay, mostHoles, PLAYOFF_HOLES } from "./rules/model.ts";
import type { ScoredHole, Standing } from "./types.ts";

/** Whether the hole was filled in only to reach the totals of a typed sheet: every hand is a 0 with a note. */
export const holdsOnlyTotals = (hole: ScoredHole) => hole.cells.every(({ entry }) => entry.hand === 0 && entry.note);

/** The cells that win a complete hole. None for a tie, unless the rules share it, or for a hole of filler zeros. */
export function holeWinners(hole: ScoredHole, rules: Rules) {
  if (holdsOnlyTotals(hole) && !isMatchPlay(rules)) return [];
  const best = hole.cells.filter((cell) => cell.best);
  return best.length === 1 || rules.standings?.by === "holes_shared" ? best : [];
}

/** Gives each standing a place, with the lowest measure first. Equals share a place: 1, 1, 3. */
export function placeBy(standings: Standing[], measure: (standing: Standing) => number) {
  for (const standing of standings) {
    standing.place = 1 + standings.filter((other) => measure(other) < measure(standing)).length;
  }
}

/** Those of these players who have the lowest final score in a complete hole. */
export function lowestIn(hole: ScoredHole, ids: string[]) {
  const cells = hole.cells.filter((cell) => ids.includes(cell.player.id));
  const lowest = Math.min(...cells.map((cell) => cell.score ?? 0));
  return cells.filter((cell) => cell.score === lowest).map((cell) => cell.player.id);
}

/** The holes that a playoff may take. Ending the game by choice ends its playoff too. */
export const playoffHoles = ({ rules, holes, ended_after }: State, lastHole: number) =>
  rules.standings?.ties?.includes("playoff")
    ? holes.slice(lastHole, Math.min(lastHole + PLAYOFF_HOLES, ended_after ?? mostHoles(rules)))
    : [];
