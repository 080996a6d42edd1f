/** The page of a game that this phone scores. */
// The order matters: the first import finds the game, and the second starts the page with it.
import "../../view/phone/open-game.ts";
import "../game.ts";
import { remember } from "../../keeping/phone/choices.ts";
import { gameId } from "../../keeping/phone/games.ts";
import { showAppleAdvice } from "../../view/apple.ts";
import { afterPaint } from "../../view/dom.ts";
import { setUpHandOver } from "../../view/phone/hand-over.ts";
import { offerHomeScreen, requestPersistentStorage } from "../../view/phone/safety.ts";

requestPersistentStorage();
showAppleAdvice();
offerHomeScreen();
remember("last-game", gameId());
afterPaint(setUpHandOver);
