/** Reads groups of games' states from `test_milestones.py`, and prints the milestones of each game. */
import { readFileSync } from "node:fs";
import { milestones } from "../../../static/js/golf/group/milestones.ts";
import { resultOf } from "../../../static/js/golf/group/results.ts";
import { scoreGame } from "../../../static/js/golf/scorecard.ts";

const answers = JSON.parse(readFileSync(0, "utf8")).map((states) => {
  const results = states.map((state, at) => resultOf(scoreGame(state), String(at)));
  return results.map(({ game }) => milestones(results, game));
});
console.log(JSON.stringify(answers));
