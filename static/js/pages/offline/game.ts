/** The game page for a game that is stored on this phone: one that it scores, or one that it follows. */
import "../../view/phone/open-game.ts";
import { hasServer } from "../../keeping/addresses.ts";
import { remember } from "../../keeping/phone/choices.ts";
import { gameId } from "../../keeping/phone/games.ts";
import { showAppleAdvice } from "../../view/apple.ts";
import { afterPaint } from "../../view/dom.ts";
import { setUpFollowing } from "../../view/phone/following.ts";
import { setUpHandOver } from "../../view/phone/hand-over.ts";
import { setUpLanguageLinks } from "../../view/phone/language.ts";
import { offerHomeScreen, requestPersistentStorage } from "../../view/phone/safety.ts";

/** Starts the page with the keypad. Importing its module is what starts it. */
async function startScoring() {
  await import("../game.ts");
  requestPersistentStorage();
  showAppleAdvice();
  offerHomeScreen();
  remember("last-game", gameId());
  afterPaint(setUpHandOver);
}

/** Starts the read-only page, for a game that another phone scores. */
async function startFollowing() {
  await import("../watch.ts");
  setUpFollowing();
  setUpHandOver();
}

if (!hasServer()) setUpLanguageLinks();
if (document.documentElement.dataset.onPhone === "follow") startFollowing();
else startScoring();
