/** The phone's own copies of games, on the home, privacy and error pages. */
import { _ } from "../golf/wording/language.js";
import { hasServer } from "../keeping/addresses.js";
import { overTheNetwork, Refusal } from "../keeping/asking.js";
import { saveAsNewGame } from "../keeping/copying.js";
import { forgetAllGames, forgetOldGames, storedGames } from "../keeping/forgetting.js";
import { Outbox } from "../keeping/outbox.js";
import { browserStorage } from "../keeping/storage.js";
import { one, say } from "../view/dom.js";

/** The server doesn't know this page's link, but the phone may have the game. @param {HTMLElement} offer */
function offerCopy(offer) {
  const copy = storedGames(browserStorage()).find((game) => game.get("page") === location.pathname);
  if (!copy?.game.startsWith("score-") || !copy.get("state")) return;
  const button = /** @type {HTMLButtonElement} */ (one(offer, "button"));
  offer.hidden = false;
  button.addEventListener("click", async () => {
    button.disabled = true;
    try {
      const page = await saveAsNewGame(new Outbox(copy, copy.get("state")).view(), overTheNetwork);
      copy.forget();
      location.replace(page);
    } catch (error) {
      button.disabled = false;
      const reason = error instanceof Refusal ? error.message : _("The server is out of reach. Try again soon.");
      say(one(offer, "[role=status]"), reason);
    }
  });
}

const offer = document.getElementById("lost-game");
if (offer) offerCopy(offer);
document.querySelector("form[data-forgets-games]")?.addEventListener("submit", () => forgetAllGames());
if (hasServer()) forgetOldGames();
