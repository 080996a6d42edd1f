/** Reads lists of games' states from `test_records_agree.py`, and prints their figures as `plain_records.py` has them. */
import { readFileSync } from "node:fs";
import { ranking, records } from "../../../static/js/golf/group/records.ts";
import { resultOf } from "../../../static/js/golf/group/results.ts";
import { scoreGame } from "../../../static/js/golf/scorecard.ts";

const streak = ({ wins, lastWin }) => [wins, lastWin?.game ?? null];
const best = (found) => (found ? [found.score, found.result.game] : null);

function inKind(kind, person) {
  const lengths = kind.lengths.flatMap(({ length, totals, bests }) => {
    const own = totals.get(person);
    const figures = own && [own.reduce((sum, total) => sum + total), own.length, best(bests.get(person))];
    return own ? [[`${length.holes} ${length.limit ?? 0}`, figures]] : [];
  });
  const [average, hand] = [kind.tallies.get(person).shownAverage, best(kind.bestHands.get(person))];
  return { average, hand, lengths: Object.fromEntries(lengths) };
}

const answers = JSON.parse(readFileSync(0, "utf8")).map((states) => {
  const decided = states.map((state) => scoreGame(state)).filter((scorecard) => scorecard.decided);
  const found = records(decided.map((scorecard) => resultOf(scorecard, scorecard.state.title)));
  const name = (person) => found.names.get(person);
  const byName = (map, shown) =>
    Object.fromEntries([...map].map(([person, one]) => [name(person), shown(one, person)]));
  const pairs = [...found.pairs.values()].map(({ one, other, ahead, behind, level }) => [
    `${name(one)} ${name(other)}`,
    [ahead + behind + level, ahead],
  ]);
  return {
    games: found.games,
    places: Object.fromEntries(ranking(found).map(({ person, place }) => [name(person), place])),
    people: byName(found.tallies, (tally) => ({
      games: tally.games,
      wins: tally.wins,
      rate: tally.winRate,
      streak: streak(tally.streak),
      longest: streak(tally.longestStreak),
    })),
    kinds: found.kinds.map((kind) => ({
      rules: kind.rules,
      people: byName(kind.tallies, (_tally, person) => inKind(kind, person)),
    })),
    pairs: Object.fromEntries(pairs),
  };
});
console.log(JSON.stringify(answers));
