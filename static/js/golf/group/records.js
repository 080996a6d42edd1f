/** What finished games add up to, as `golf/group/records.py` has it. Wins count in any game; points only within a kind. */
import { same } from "../rules/defaults.js";
import { kindOf, lengthOf, outcomes } from "./results.js";

/** @typedef {{games: number, wins: number, points: number, holes: number, streak: number, longestStreak: number}} Tally */
/** @typedef {{score: number, date: string | null, cards?: HandScore}} Best Whoever set it first keeps it until it is beaten. */
/**
 * The records of one kind of game. Maps are by person.
 * @typedef {object} KindRecords
 * @property {Rules} rules
 * @property {number} games
 * @property {Map<string, Tally>} tallies
 * @property {Map<string, Best>} bestHands
 * @property {{length: ReturnType<typeof lengthOf>, bests: Map<string, Best>}[]} bestGames
 */
/** @typedef {{games: number, names: Map<string, string>, tallies: Map<string, Tally>, kinds: KindRecords[]}} Records */

/** Points for each hole played. @param {Tally} tally */
export const average = ({ points, holes }) => (holes ? points / holes : null);

/** The most played kind comes first. @param {Iterable<Scorecard>} cards Finished, in the order of play. @returns {Records} */
export function records(cards) {
  /** @type {Records} */
  const found = { games: 0, names: new Map(), tallies: new Map(), kinds: [] };
  for (const card of cards) {
    const { date = null } = card.state;
    const [rules, length] = [kindOf(card.state.rules), lengthOf(card.state.rules)];
    const fresh = { rules, games: 0, tallies: new Map(), bestHands: new Map(), bestGames: [] };
    const kind = entry(found.kinds, "rules", fresh);
    found.games++;
    kind.games++;
    for (const outcome of outcomes(card)) {
      const { person, name, bestHand, whole, total } = outcome;
      if (!person) continue;
      found.names.set(person, name);
      for (const { tallies } of [found, kind]) tallies.set(person, added(outcome, tallies.get(person)));
      if (bestHand) keepBest(kind.bestHands, person, { score: bestHand.points, date, cards: bestHand });
      if (whole)
        keepBest(entry(kind.bestGames, "length", { length, bests: new Map() }).bests, person, { score: total, date });
    }
  }
  found.kinds.sort((a, b) => b.games - a.games);
  return found;
}

/** Most wins first, then fewest games, then, if all games are alike, the lowest average. @param {Records} found */
export function ranking({ tallies, kinds }) {
  /** @param {Tally} a @param {Tally} b */
  const compare = (a, b) =>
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

/** The item that has the same `key` as `fresh`, which is added if none has. @template T @param {T[]} items @param {keyof T} key @param {T} fresh */
const entry = (items, key, fresh) => items.find((item) => same(item[key], fresh[key])) ?? items[items.push(fresh) - 1];

/** @param {import("./results.js").PlayersGame} outcome @param {Tally} tally @returns {Tally} */
function added(
  { won, points, holes },
  tally = { games: 0, wins: 0, points: 0, holes: 0, streak: 0, longestStreak: 0 },
) {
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

/** @param {Map<string, Best>} bests @param {string} person @param {Best} best */
function keepBest(bests, person, best) {
  if (best.score < (bests.get(person)?.score ?? Infinity)) bests.set(person, best);
}
