/** Changing the rules of a game on this phone: first what that does to the totals, then the change. */
import { changeRules } from "../../golf/changes.js";
import { scorecard } from "../../golf/scorecard.js";
import { stateOf } from "../../golf/state-of.js";
import { signed } from "../../golf/text.js";
import { inBrief } from "../../golf/wording/describe.js";
import { _, pgettext } from "../../golf/wording/language.js";
import { withSign } from "../../golf/wording/phrases.js";
import { changeGame } from "../../keeping/phone/games.js";
import { pageOf } from "../../keeping/phone/pages.js";
import { all, byId, one, say } from "../dom.js";
import { currentGame, gameOfPage, onSubmit } from "./page.js";
import { chosenRules, showRules } from "./rules-field.js";

export function setUpChangeRules() {
  const [choice, confirmation] = document.forms;
  showRules(choice, gameOfPage().game.rules);
  /** @param {boolean} confirming */
  function show(confirming) {
    choice.hidden = confirming;
    confirmation.hidden = !confirming;
    scrollTo(0, 0);
  }
  onSubmit(choice, () => {
    const { game } = currentGame();
    compare(scorecard(stateOf(game)), scorecard(stateOf(changeRules(game, chosenRules(choice)))));
    show(true);
  });
  onSubmit(confirmation, (button) => {
    if (button?.name === "revise") return show(false);
    const record = currentGame();
    return pageOf("game", changeGame(record, changeRules(record.game, chosenRules(choice))).id);
  });
}

/** @param {Scorecard} before @param {Scorecard} after */
function compare(before, after) {
  const body = one(byId("rescored"), "tbody");
  const rows = after.players.map(({ player, total }, seat) => {
    const row = /** @type {HTMLElement} */ (body.children[0].cloneNode(true));
    const was = before.players[seat].total;
    const figures = [
      signed(was),
      signed(total),
      total === was ? pgettext("change in a total", "none") : withSign(total - was),
    ];
    say(one(row, "bdi"), player.label);
    for (const [at, figure] of all(row, "td span").entries()) say(figure, figures[at]);
    return row;
  });
  body.replaceChildren(...rows);
  say(byId("new-rules"), inBrief(after.state.rules));
  const ending = after.finished
    ? _("This ends the game after hole {number}.", { number: after.lastHole })
    : _("This reopens the game.");
  say(byId("ending"), ending);
  byId("ending").hidden = after.finished === before.finished;
}
