/** The bar under a game that another phone scores: how old the scores are, and the button that takes over. */
import { scoreGame } from "../../golf/scorecard.ts";
import { stateOf } from "../../golf/state-of.ts";
import { _ } from "../../golf/wording/language.ts";
import { loadGame, takeOver } from "../../keeping/phone/games.ts";
import { gameId, pageOf } from "../../keeping/phone/pages.ts";
import { byId, mark, one, say } from "../dom.ts";

/** Draws the bar and keeps it up to date, and makes its button take over the scoring on this phone. */
export function setUpFollowing() {
  one(document, "[data-action=take-over]").addEventListener("click", () => {
    takeOver(gameId());
    location.replace(pageOf("game", gameId()));
  });
  // A new scan opens in another tab, and updates this one too.
  addEventListener("storage", paintFollowing);
  addEventListener("pageshow", paintFollowing);
  paintFollowing();
}

/** Says which hole the followed game's scores are up to, or that they are final. */
function paintFollowing() {
  const record = loadGame(gameId());
  if (!record) return;
  const { decided, lastComplete: number } = scoreGame(stateOf(record.game));
  const unfinished = number ? _("Scores after hole {number}", { number }) : _("No hole is finished yet");
  say(one(byId("following"), "b"), decided ? _("Final scores") : unfinished);
  mark(one(byId("following"), "span"), "hidden", decided);
}
