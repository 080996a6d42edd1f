/** Chooses the rank that each wild card stands for. `golf/scoring/wilds.py` explains the search. */

import { GAP } from "../cards.ts";
import type { ScoringTable } from "../types.ts";
import { matchRank } from "./matching.ts";
import { maskOf, positionsIn, sizeOf } from "./table.ts";

/** A wild that stands for another rank costs 1. So the lowest score wins, and then the fewest such wilds. */
const COST_OF_A_POINT = 16;

interface Plan {
  dealt: number;
  highest: number;
  cost: number;
  share: number;
  before?: Plan;
}

/** The rank that each position counts as. `printed` are the ranks on the cards, and `wilds` are positions. */
export function bestReading(printed: string[], wilds: number[], worths: number[], scoring: ScoringTable) {
  const ranks = [...new Set(printed)].filter((rank) => rank !== GAP);
  // A share has a bit for each wild. `places` turns it into a mask of positions.
  const places = [0];
  for (const at of wilds) places.push(...places.map((mask) => mask | (1 << at)));
  const allWilds = places.length - 1;

  let plans: Plan[] = [{ dealt: 0, highest: 0, cost: 0, share: 0 }];
  for (const rank of ranks) {
    const own = maskOf([...printed.keys()].filter((at) => printed[at] === rank));
    const costs = places.map((share) => costOfHolding((own & ~places[allWilds]) | share, own, scoring, rank, worths));
    const nextPlans: Map<number, Plan> = new Map();
    for (const before of plans) {
      const left = allWilds ^ before.dealt;
      // The last rank takes all that are left. The others try each share of them, from none upwards.
      for (let share = rank === ranks.at(-1) ? left : 0; ; share = (share - left) & left) {
        const cost = before.cost + costs[share].price;
        const highest = Math.max(before.highest, costs[share].bonusCount);
        const dealt = before.dealt | share;
        const key = dealt + highest * places.length;
        if (cost < (nextPlans.get(key)?.cost ?? Infinity)) nextPlans.set(key, { dealt, highest, cost, share, before });
        if (share === left) break;
      }
    }
    plans = [...nextPlans.values()];
  }

  const total = (plan: Plan) => plan.cost + COST_OF_A_POINT * (scoring.rules.kind_bonus[plan.highest] ?? 0);
  let plan = plans.reduce((best, other) => (total(other) < total(best) ? other : best));
  const reading = [...printed];
  for (const rank of ranks.reverse()) {
    for (const at of positionsIn(places[plan.share])) reading[at] = rank;
    plan = plan.before ?? plan;
  }
  return reading;
}

/**
 * What it costs for the cards at the positions in `held` to count as `rank`, which is printed on those in `own`.
 * If only the best rank earns the bonus for many alike, `bonusCount` is the highest rewarded count that it reaches.
 */
function costOfHolding(held: number, own: number, scoring: ScoringTable, rank: string, worths: number[]) {
  const matching = scoring.matching[rank];
  const borrowed = sizeOf(held & ~own);
  const match = matchRank(held, matching, worths, scoring.rules);
  if (!match) return { price: borrowed, bonusCount: 0 };
  let points = matching.blockBonus * match.squares.length + (matching.competes ? 0 : match.step[1]);
  if (matching.matched !== "keep") {
    points += matching.matched * match.sets.length;
    for (const at of positionsIn(match.matched)) points -= worths[at];
  }
  return { price: COST_OF_A_POINT * points + borrowed, bonusCount: matching.competes ? match.step[0] : 0 };
}
