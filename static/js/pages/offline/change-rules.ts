/** Changing the rules of a game on this phone: first what that does to the totals, then the change. */

import { changeRules } from "../../golf/changes.ts";
import { scoreGame } from "../../golf/scorecard.ts";
import { stateOf } from "../../golf/state-of.ts";
import { signed } from "../../golf/text.ts";
import type { Scorecard } from "../../golf/types.ts";
import { inBrief } from "../../golf/wording/describe.ts";
import { _, pgettext } from "../../golf/wording/language.ts";
import { withSign } from "../../golf/wording/phrases.ts";
import { changeGame } from "../../keeping/phone/games.ts";
import { pageOf } from "../../keeping/phone/pages.ts";
import { all, byId, one, say } from "../../view/dom.ts";
import { currentGame, gameOfPage, onSubmit, startPage } from "../../view/phone/page.ts";
import { chosenRules, showRules } from "../../view/phone/rules-field.ts";

function setUpChangeRules() {
  const [choice, confirmation] = document.forms;
  showRules(choice, gameOfPage().game.rules);
  function show(confirming: boolean) {
    choice.hidden = confirming;
    confirmation.hidden = !confirming;
    scrollTo(0, 0);
  }
  onSubmit(choice, () => {
    const { game } = currentGame();
    showComparison(scoreGame(stateOf(game)), scoreGame(stateOf(changeRules(game, chosenRules(choice)))));
    show(true);
  });
  onSubmit(confirmation, (button) => {
    if (button?.name === "revise") return show(false);
    const record = currentGame();
    return pageOf("game", changeGame(record, changeRules(record.game, chosenRules(choice))).id);
  });
}

/** Shows each total under the old and the new rules, and whether the change ends or reopens the game. */
function showComparison(before: Scorecard, after: Scorecard) {
  const body = one(byId("rescored"), "tbody");
  const rows = after.players.map(({ player, total }, seat) => {
    const row = body.children[0].cloneNode(true) as HTMLElement;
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

startPage(setUpChangeRules);
