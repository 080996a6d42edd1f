/** The records that one game set and the milestones that it reached, as `golf/group/milestones.py` finds them. */

import { deepEqual } from "../rules/defaults.ts";
import type { Outcome, Result } from "./results.ts";
import { kindOf, lengthOf } from "./results.ts";

const MOST_MILESTONES = 2;
/** A record needs this many earlier games to beat, and a table needs two people who have played this many. */
const EARLIER_GAMES = 5;
const SHORTEST_STREAK = 3;

/** Its keys are those that the server sends. */
export interface Milestone {
  kind: "best_game" | "best_hand" | "wins" | "personal_best" | "streak";
  seats: number[];
  /** A record's score, or the number of wins. */
  figure: number;
  /** The score that a record beat. */
  previous: number | null;
  beaten_since: boolean;
  /** Whether a game with other rules or of another length has a score as low as this record. */
  these_rules_only: boolean;
}

/** One game, with the games played before and after it. */
interface History {
  earlier: Result[];
  game: Result;
  later: Result[];
}

type ScoreOf = (outcome: Outcome) => number | undefined;

/** Up to two milestones of the game with this id; none if undated, or if its players have few earlier `results`. */
export function milestones(results: Result[], game: string): Milestone[] {
  const at = results.findIndex((result) => result.game === game);
  if (!results[at]?.date) return [];
  const history = { earlier: results.slice(0, at), game: results[at], later: results.slice(at + 1) };
  const regulars = people(history.game).filter(
    ({ person }) => gamesWon(history.earlier, person).length >= EARLIER_GAMES,
  );
  return regulars.length >= 2 ? byImportance(history).slice(0, MOST_MILESTONES) : [];
}

/** Every milestone of the game, the most notable first. */
function byImportance(history: History): Milestone[] {
  const { earlier, game } = history;
  const [kind, length] = [kindOf(game.rules), lengthOf(game.rules)];
  const sameKind = new Set([...earlier, ...history.later].filter(({ rules }) => deepEqual(kindOf(rules), kind)));
  const sameLength = new Set([...sameKind].filter(({ rules }) => deepEqual(lengthOf(rules), length)));
  const bestGame = record("best_game", history, sameLength, wholeTotal());
  const winners = people(game).filter(({ won }) => won);
  const dated = earlier.filter(({ date }) => date);
  return [
    ...bestGame,
    ...record("best_hand", history, sameKind, ({ bestHand }) => bestHand?.points),
    ...winners.flatMap(({ seat, person }) => {
      const wins = 1 + gamesWon(earlier, person).filter(Boolean).length;
      return [1, 10, 25].includes(wins) || wins % 50 === 0 ? countOfWins("wins", seat, wins) : [];
    }),
    ...people(game)
      .filter(({ seat }) => !bestGame[0]?.seats.includes(seat))
      .sort((a, b) => a.total - b.total)
      .flatMap(({ person }) => record("personal_best", history, sameLength, wholeTotal(person))),
    ...winners.flatMap(({ seat, person }) => {
      const won = gamesWon(dated, person);
      const streak = won.length - won.lastIndexOf(false);
      return streak >= SHORTEST_STREAK ? countOfWins("streak", seat, streak) : [];
    }),
  ];
}

/** A list of the one record that the game set, if its lowest score is below that of every comparable game before. */
function record(kind: Milestone["kind"], history: History, comparable: Set<Result>, scoreOf: ScoreOf): Milestone[] {
  const { earlier, game, later } = history;
  const lowest = ({ outcomes }: Result) => Math.min(...outcomes.map((outcome) => scoreOf(outcome) ?? Infinity));
  const before = earlier.flatMap((result) => (comparable.has(result) ? lowest(result) : [])).filter(Number.isFinite);
  const [figure, previous] = [lowest(game), Math.min(...before)];
  if (before.length < EARLIER_GAMES || figure >= previous) return [];
  const seats = people(game).flatMap((outcome) => (scoreOf(outcome) === figure ? outcome.seat : []));
  const better = later.filter((result) => comparable.has(result) && lowest(result) < figure);
  // Games of one date may have finished in any order, so a better one may really have come first.
  if (!seats.length || better.some(({ date }) => date === game.date)) return [];
  const these_rules_only = [...earlier, ...later].some((result) => !comparable.has(result) && lowest(result) <= figure);
  return [{ kind, seats, figure, previous, beaten_since: better.length > 0, these_rules_only }];
}

/** Makes the milestone for a player's number of wins, in all or in a row. */
function countOfWins(kind: Milestone["kind"], seat: number, figure: number): Milestone {
  return { kind, seats: [seat], figure, previous: null, beaten_since: false, these_rules_only: false };
}

/** A function that gives an outcome's total if it can be a record: anyone's, or only this person's. */
function wholeTotal(only?: string | null): ScoreOf {
  return ({ whole, person, total }) => (whole && (!only || person === only) ? total : undefined);
}

/** The outcome and seat of each player who has a name. */
const people = ({ outcomes }: Result) =>
  outcomes.flatMap((outcome, seat) => (outcome.person ? { ...outcome, seat } : []));

/** For each of these games that the person played, whether they won it. */
const gamesWon = (results: Result[], person: string | null) =>
  results.flatMap(({ outcomes }) => outcomes.flatMap((outcome) => (outcome.person === person ? outcome.won : [])));
