/** Adds up decided games, as `golf/group/records.py` does. Points are compared only within one kind of game. */

import type { Rules } from "../rules/declared.ts";
import { deepEqual } from "../rules/defaults.ts";
import type { HandScore } from "../types.ts";
import type { Outcome, Result } from "./results.ts";
import { kindOf, lengthOf } from "./results.ts";

export interface Tally {
  games: number;
  wins: number;
  points: number;
  holes: number;
  streak: number;
  longestStreak: number;
}
/** The lowest score so far. An equal score later doesn't replace it. */
export interface Best {
  score: number;
  date: string | null;
  cards?: HandScore;
}
/** The records of one kind of game. Maps are by person. */
export interface KindRecords {
  rules: Rules;
  games: number;
  tallies: Map<string, Tally>;
  bestHands: Map<string, Best>;
  bestGames: { length: ReturnType<typeof lengthOf>; bests: Map<string, Best> }[];
}
export interface Records {
  games: number;
  names: Map<string, string>;
  tallies: Map<string, Tally>;
  kinds: KindRecords[];
}

/** Points for each hole played. */
export const average = ({ points, holes }: Tally) => (holes ? points / holes : null);

/** Adds up decided games, which must be in the order of play. The kind of game played most comes first. */
export function records(results: Iterable<Result>): Records {
  const found: Records = { games: 0, names: new Map(), tallies: new Map(), kinds: [] };
  for (const result of results) {
    const { date } = result;
    const [rules, length] = [kindOf(result.rules), lengthOf(result.rules)];
    const fresh = { rules, games: 0, tallies: new Map(), bestHands: new Map(), bestGames: [] };
    const kind = findOrAdd(found.kinds, "rules", fresh);
    found.games++;
    kind.games++;
    for (const outcome of result.outcomes) {
      const { person, name, bestHand, whole, total } = outcome;
      if (!person) continue;
      found.names.set(person, name);
      for (const { tallies } of [found, kind]) tallies.set(person, withOutcome(outcome, tallies.get(person)));
      if (bestHand) keepBest(kind.bestHands, person, { score: bestHand.points, date, cards: bestHand });
      if (whole)
        keepBest(findOrAdd(kind.bestGames, "length", { length, bests: new Map() }).bests, person, {
          score: total,
          date,
        });
    }
  }
  found.kinds.sort((a, b) => b.games - a.games);
  return found;
}

/** Ranks people: most wins first, then fewest games, then, if all games are of one kind, the lowest average. */
export function ranking({ tallies, kinds }: Records) {
  const compare = (a: Tally, b: Tally) =>
    b.wins - a.wins ||
    (a.wins && a.games - b.games) ||
    (kinds.length === 1 ? (average(a) ?? 0) - (average(b) ?? 0) : 0);
  const people = [...tallies].sort(([, a], [, b]) => compare(a, b));
  return people.map(([person, tally]) => ({
    person,
    tally,
    place: 1 + people.findIndex(([, other]) => !compare(other, tally)),
  }));
}

/** The item that has the same `key` as `fresh`, which is added if none has. */
const findOrAdd = <T>(items: T[], key: keyof T, fresh: T) =>
  items.find((item) => deepEqual(item[key], fresh[key])) ?? items[items.push(fresh) - 1];

/** The tally with one more game added. */
function withOutcome(
  { won, points, holes }: Outcome,
  tally: Tally = { games: 0, wins: 0, points: 0, holes: 0, streak: 0, longestStreak: 0 },
): Tally {
  const streak = won ? tally.streak + 1 : 0;
  return {
    games: tally.games + 1,
    wins: tally.wins + Number(won),
    points: tally.points + points,
    holes: tally.holes + holes,
    streak,
    longestStreak: Math.max(tally.longestStreak, streak),
  };
}

/** Stores `best` as the person's record, if its score is lower than the one that they have. */
function keepBest(bests: Map<string, Best>, person: string, best: Best) {
  if (best.score < (bests.get(person)?.score ?? Infinity)) bests.set(person, best);
}
