/** How to play, with no server: for the rules of a game on this phone, or those in the address. */
import { GolfError } from "../../golf/errors.js";
import { readRules } from "../../golf/rules/checking.js";
import { differences } from "../../golf/rules/defaults.js";
import { _ } from "../../golf/wording/language.js";
import { gameId, homePage, pageOf } from "../../keeping/phone/pages.js";
import { byId, mark, one, say } from "../dom.js";
import { showRules } from "../rules/page.js";
import { gameOfPage, preset, tell } from "./page.js";
import { rulesFromText } from "./rules-field.js";

export function setUpRules() {
  const rules = rulesOfPage();
  if (Object.keys(differences(rules)).length)
    showRules(rules, gameId() ? _("This game’s rules.") : _("These house rules."));
  const query = new URLSearchParams({ rules: JSON.stringify(differences(rules)) });
  const onward = one(document, ".masthead .button");
  mark(onward, "href", gameId() ? pageOf("game", gameId()) : `${homePage()}?${query}`);
  if (gameId()) say(onward, _("Back to the game"));
  preset(/** @type {HTMLInputElement} */ (byId("rules-link")), new URL(`${homePage()}?${query}`, location.href));
  mark(one(byId("share"), "a"), "href", gameId() ? pageOf("sheet", gameId()) : `${pageOf("sheet")}?${query}`);
}

export function rulesOfPage() {
  if (gameId()) return gameOfPage().game.rules;
  try {
    return rulesFromText(new URLSearchParams(location.search).get("rules") ?? "");
  } catch (error) {
    if (!(error instanceof GolfError)) throw error;
    tell(byId("in-force"), error.message);
    return readRules(null);
  }
}
