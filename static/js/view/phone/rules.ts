/** How to play, with no server: for the rules of a game on this phone, or those in the address. */
import { GolfError } from "../../golf/errors.ts";
import { readRules } from "../../golf/rules/checking.ts";
import { differences } from "../../golf/rules/defaults.ts";
import { _ } from "../../golf/wording/language.ts";
import { gameId, homePage, pageOf } from "../../keeping/phone/pages.ts";
import { byId, mark, one, say } from "../dom.ts";
import { showRules } from "../rules/page.ts";
import { gameOfPage, setDefault, showNotice } from "./page.ts";
import { rulesFromText } from "./rules-field.ts";

/** Makes the offline rules page show the rules of its game or address, and points its links at them. */
export function setUpRules() {
  const rules = rulesOfPage();
  if (Object.keys(differences(rules)).length)
    showRules(rules, gameId() ? _("This game’s rules.") : _("These house rules."));
  const query = new URLSearchParams({ rules: JSON.stringify(differences(rules)) });
  const onward = one(document, ".masthead .button");
  mark(onward, "href", gameId() ? pageOf("game", gameId()) : `${homePage()}?${query}`);
  if (gameId()) say(onward, _("Back to the game"));
  setDefault(byId("rules-link") as HTMLInputElement, new URL(`${homePage()}?${query}`, location.href));
  mark(one(byId("share"), "a"), "href", gameId() ? pageOf("sheet", gameId()) : `${pageOf("sheet")}?${query}`);
}

/** The rules of the game in the address, or else those in its `rules` parameter, or else the standard ones. */
function rulesOfPage() {
  if (gameId()) return gameOfPage().game.rules;
  try {
    return rulesFromText(new URLSearchParams(location.search).get("rules") ?? "");
  } catch (error) {
    if (!(error instanceof GolfError)) throw error;
    showNotice(byId("in-force"), error.message);
    return readRules(null);
  }
}
