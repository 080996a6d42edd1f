/** The final totals of a game on this phone: types, corrects or clears them, as `web/forms/paper_scores.py` does. */
import { setTotals } from "../../golf/changes.ts";
import { GolfError } from "../../golf/errors.ts";
import type { Game } from "../../golf/game.ts";
import { located } from "../../golf/game.ts";
import { holesCovered, totalDoubt, withFinalTotals } from "../../golf/paper-scores.ts";
import { openEnded } from "../../golf/rules/model.ts";
import { lengthKnown, scoreGame } from "../../golf/scorecard.ts";
import { stateOf } from "../../golf/state-of.ts";
import { signed } from "../../golf/text.ts";
import { _ } from "../../golf/wording/language.ts";
import { changeGame } from "../../keeping/phone/games.ts";
import { gamePage } from "../../keeping/phone/pages.ts";
import { byId, clone, one, say } from "../../view/dom.ts";
import { currentGame, field, gameOfPage, onSubmit, setDefault, startPage } from "../../view/phone/page.ts";
import { wholeNumber } from "../../wire/reading.ts";

const form = one(document, "[data-paper-scores]") as HTMLFormElement;
/** The unusual totals that have been questioned once, as `<player id> <total>`. Saving them again keeps them. */
const questioned: Set<string> = new Set();

/** Adds a box for each player's final total, and makes the form save them. */
function setUpTotals() {
  const { game } = gameOfPage();
  const scorecard = scoreGame(stateOf(game));
  for (const { id, label } of scorecard.state.players) {
    const row = clone("label");
    say(one(row, "bdi"), label);
    one(row, "input").setAttribute("name", `total-${id}`);
    one(form, "template").before(row);
    if (game.totals) setDefault(field(form, `total-${id}`), signed(game.totals[id]));
  }
  const holesDecide = scorecard.finished && !scorecard.byTotals;
  byId("totals-decide").hidden = holesDecide;
  byId("holes-decide").hidden = !holesDecide;
  if (scorecard.byTotals && lengthKnown(scorecard)) setDefault(field(form, "holes"), scorecard.lastHole);
  if (!openEnded(game.rules)) {
    field(form, "holes").placeholder = String(scorecard.lastHole);
    field(form, "holes").dataset.optional = "";
  }
  onSubmit(form, () => {
    const record = currentGame();
    return gamePage(changeGame(record, withTypedTotals(record.game)));
  });
}

/** The game with the form's totals, or with none if every box is empty. */
function withTypedTotals(game: Game) {
  const totals: Record<string, number> = {};
  for (const { id, label } of stateOf(game).players) {
    const text = field(form, `total-${id}`)?.value.trim();
    if (text) totals[id] = located(label, () => wholeNumber(text));
  }
  if (!Object.keys(totals).length) return setTotals(game, {});
  const changed = withFinalTotals(game, totals, holesPlayed(game, totals));
  questionUnusualTotals(game, changed);
  return changed;
}

/** How many holes the totals are for. Throws if the form has to say, and doesn't. */
function holesPlayed(game: Game, totals: Record<string, number>) {
  const [text, scorecard] = [field(form, "holes").value.trim(), scoreGame(stateOf(game))];
  if (!text && !lengthKnown(scorecard)) return scorecard.lastHole;
  const holes = text ? located(_("Holes played"), () => wholeNumber(text)) : holesCovered(game, totals);
  if (holes === null) throw new GolfError(_("Say how many holes were played: the averages need it."));
  const least = scorecard.holes.findLast((hole) => hole.counted && hole.started)?.number ?? 1;
  if (holes >= least && holes <= game.rules.holes) return holes;
  throw new GolfError(
    _("The number of holes played must be from {least} to {most}.", { least, most: game.rules.holes }),
  );
}

/** Throws a question about any new total that is probably mistyped, but only the first time. */
function questionUnusualTotals(before: Game, game: Game) {
  const { state, lastHole } = scoreGame(stateOf(game));
  const questions = state.players.flatMap((player) => {
    const total = game.totals?.[player.id];
    if (total === undefined || total === before.totals?.[player.id] || questioned.has(`${player.id} ${total}`))
      return [];
    questioned.add(`${player.id} ${total}`);
    const problem = totalDoubt(game, player, total, lastHole);
    return problem ? _("{field}: {problem}", { field: player.label, problem }) : [];
  });
  if (questions.length) throw new GolfError([...questions, _("If it is right, save again.")].join(" "));
}

startPage(setUpTotals);
