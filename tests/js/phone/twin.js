/** Plays the runs that `test_keepers_agree.py` sends, on the phone's own keeper, and prints what each step led to. */
import { readFileSync } from "node:fs";
import * as changes from "../../../static/js/golf/changes.ts";
import { GolfError } from "../../../static/js/golf/errors.ts";
import { formDefaults } from "../../../static/js/golf/form-defaults.ts";
import { holesCovered, totalDoubt, withFinalTotals } from "../../../static/js/golf/paper-scores.ts";
import { readRules } from "../../../static/js/golf/rules/checking.ts";
import { scoreGame } from "../../../static/js/golf/scorecard.ts";
import { addGame, changeGame } from "../../../static/js/keeping/phone/games.ts";
import { PhoneOutbox } from "../../../static/js/keeping/phone/outbox.ts";
import { gameFile } from "../../../static/js/wire/game-file.ts";
import { gameFromFile } from "../../../static/js/wire/reading.ts";
import { memoryStorage } from "../keeping/memory-storage.js";

const FORMS = ["dealer", "join", "leave", "remove", "length", "end", "play-on", "title", "seats"];
const CHANGES = { ...changes, withFinalTotals };
Object.defineProperty(globalThis, "localStorage", { value: memoryStorage() });

function take(outbox, [step, ...given]) {
  if (step === "write") {
    const id = outbox.add(...given);
    const problem = outbox.problems.find((write) => write.id === id)?.problem;
    outbox.discard(id);
    return problem ?? "saved";
  }
  try {
    const values = step === "changeRules" ? given.map(readRules) : given;
    changeGame(outbox.record, CHANGES[step](outbox.record.game, ...values));
    outbox.reload();
    return "saved";
  } catch (error) {
    if (error instanceof GolfError) return "refused";
    throw error;
  }
}

function scored(state) {
  const card = scoreGame(state);
  const players = card.players.map(({ player, total, place, holesWon, winner }) => ({
    ...player,
    ...{ total, place, holes_won: holesWon, winner },
  }));
  return { ...state, scoring: undefined, finished: card.finished, decided: card.decided, players };
}

const results = JSON.parse(readFileSync(0, "utf8")).map(({ file, steps, totals }) => {
  const outbox = new PhoneOutbox(addGame(gameFromFile(file)));
  const outcomes = steps.map((step) => take(outbox, step));
  const reopened = new PhoneOutbox(outbox.record).state;
  const rematch = new PhoneOutbox(addGame(changes.rematch(outbox.state, "2026-03-07"))).state;
  const { game } = outbox.record;
  const forms = [...FORMS, ...game.players.map(({ id }) => id)].map((action) => ({
    ...{ values: {}, choices: {}, applies: true },
    ...formDefaults(game, scoreGame(outbox.state), action),
  }));
  const { players, lastHole } = scoreGame(outbox.state);
  const covered = holesCovered(game, Object.fromEntries(players.map(({ player, total }) => [player.id, total])));
  const doubts = totals.map((total) => totalDoubt(game, game.players.at(-1), total, lastHole));
  return {
    outcomes,
    forms,
    covered,
    doubts,
    states: [outbox.state, reopened, rematch].map(scored),
    file: gameFile(outbox.state),
  };
});
console.log(JSON.stringify(results));
