/** Reads lists of finished games' states from `test_records_agree.py`, and prints the phone's records of each list. */
import { readFileSync } from "node:fs";
import { ranking, records } from "../../../static/js/golf/group/records.ts";
import { resultOf } from "../../../static/js/golf/group/results.ts";
import { scoreGame } from "../../../static/js/golf/scorecard.ts";

const answers = JSON.parse(readFileSync(0, "utf8")).map((states) => {
  const found = records(states.map((state) => resultOf(scoreGame(state), "")));
  const byName = (map, shown) =>
    Object.fromEntries([...map].map(([person, value]) => [found.names.get(person), shown(value)]));
  const tallies = (map) => byName(map, (t) => [t.games, t.wins, t.points, t.holes, t.streak, t.longestStreak]);
  const bests = (map) => byName(map, ({ score, date, cards }) => [score, date, cards?.ranks ?? null]);
  return {
    ranking: ranking(found).map(({ place, person }) => [place, found.names.get(person)]),
    tallies: tallies(found.tallies),
    kinds: found.kinds.map((kind) => ({
      games: kind.games,
      tallies: tallies(kind.tallies),
      hands: bests(kind.bestHands),
      bests: kind.bestGames.map(({ length, bests: byPerson }) => [length.holes, length.limit, bests(byPerson)]),
    })),
  };
});
console.log(JSON.stringify(answers));
