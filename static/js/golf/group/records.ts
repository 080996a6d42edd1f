/** Adds up decided games, as `golf/group/records.py` does. Points are compared only within one kind of game. */

import type { Rules } from "../rules/declared.ts";
import { deepEqual } from "../rules/defaults.ts";
import type { HandScore } from "../types.ts";
import type { Outcome, Result } from "./results.ts";
import { kindOf, lengthOf } from "./results.ts";
import { ENOUGH_GAMES, Tally } from "./tally.ts";

/** The lowest score so far, and its game. An equal score later doesn't replace it. */
export interface Best {
  score: number;
  result: Result;
  cards?: HandScore;
}
/** The records of one kind and length of game. Maps are by person. */
export interface LengthRecords {
  length: ReturnType<typeof lengthOf>;
  games: number;
  bests: Map<string, Best>;
  /** The totals of their whole games. */
  totals: Map<string, number[]>;
}
/** The records of one kind of game. Maps are by person. */
export interface KindRecords {
  rules: Rules;
  games: number;
  tallies: Map<string, Tally>;
  bestHands: Map<string, Best>;
  lengths: LengthRecords[];
}
/** In how many games one person finished ahead of, behind and level with another. */
export interface HeadToHead {
  one: string;
  other: string;
  ahead: number;
  behind: number;
  level: number;
}
export interface Records {
  games: number;
  /** Each person's latest spelling, in the order in which they first played. */
  names: Map<string, string>;
  tallies: Map<string, Tally>;
  /** The most played first. */
  kinds: KindRecords[];
  /** Each pair is here both ways round. */
  pairs: Map<string, HeadToHead>;
}

/** Adds up results, which must be in the order of play. */
export function records(results: Iterable<Result>): Records {
  const found: Records = { games: 0, names: new Map(), tallies: new Map(), kinds: [], pairs: new Map() };
  for (const result of results) {
    const fresh = { rules: kindOf(result.rules), games: 0, tallies: new Map(), bestHands: new Map(), lengths: [] };
    const kind = findOrAdd(found.kinds, "rules", fresh);
    const length = lengthOf(result.rules);
    const ofLength = findOrAdd(kind.lengths, "length", { length, games: 0, bests: new Map(), totals: new Map() });
    for (const counted of [found, kind, ofLength]) counted.games++;
    for (const outcome of result.outcomes) {
      const { person, name, bestHand, whole, total } = outcome;
      if (!person) continue;
      found.names.set(person, name);
      for (const { tallies } of [found, kind]) getOrSet(tallies, person, new Tally()).add(outcome, result);
      if (bestHand) keepBest(kind.bestHands, person, { score: bestHand.points, result, cards: bestHand });
      if (whole) {
        keepBest(ofLength.bests, person, { score: total, result });
        getOrSet(ofLength.totals, person, []).push(total);
      }
    }
    countMeetings(found.pairs, result.outcomes);
  }
  found.kinds.sort((a, b) => b.games - a.games);
  return found;
}

/** The kinds of game that have been played enough to have averages and bests. */
export const shownKinds = ({ kinds }: Records) => kinds.filter((kind) => kind.games >= ENOUGH_GAMES);

/** The one kind of game that has been played enough to show averages; undefined if none has, or several have. */
export function onlyKind(found: Records) {
  const kinds = shownKinds(found);
  return kinds.length === 1 ? kinds[0] : undefined;
}

/** Ranks people: most wins first, then fewest games, then the lowest average that the standings show. */
export function ranking(found: Records) {
  const kind = onlyKind(found);
  const rows = [...found.tallies].map(([person, tally]) => ({ person, tally }));
  type Row = (typeof rows)[number];
  const average = ({ person }: Row) => kind?.tallies.get(person)?.shownAverage ?? Number.MAX_VALUE;
  const compare = (a: Row, b: Row) =>
    b.tally.wins - a.tally.wins || (a.tally.wins && a.tally.games - b.tally.games) || average(a) - average(b);
  rows.sort((a, b) => compare(a, b) || (a.tally.average ?? 0) - (b.tally.average ?? 0));
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex((other) => !compare(other, row)) }));
}

/** Counts one game for each pair of people who both have a place in it. */
function countMeetings(pairs: Map<string, HeadToHead>, outcomes: Outcome[]) {
  const placed = outcomes.flatMap(({ person, place }) => (person && place ? { person, place } : []));
  for (const { person: one, place } of placed)
    for (const { person: other, place: theirs } of placed) {
      if (one === other) continue;
      const pair = getOrSet(pairs, `${one}\n${other}`, { one, other, ahead: 0, behind: 0, level: 0 });
      pair[place < theirs ? "ahead" : place > theirs ? "behind" : "level"]++;
    }
}

/** The item that has the same `key` as `fresh`, which is added if none has. */
const findOrAdd = <T>(items: T[], key: keyof T, fresh: T) =>
  items.find((item) => deepEqual(item[key], fresh[key])) ?? items[items.push(fresh) - 1];

/** The map's value for this key, which is set to `fresh` if it has none. */
function getOrSet<T>(map: Map<string, T>, key: string, fresh: T) {
  if (!map.has(key)) map.set(key, fresh);
  return map.get(key) as T;
}

/** Stores `best` as the person's record, if its score is lower than the one that they have. */
function keepBest(bests: Map<string, Best>, person: string, best: Best) {
  if (best.score < (bests.get(person)?.score ?? Infinity)) bests.set(person, best);
}
