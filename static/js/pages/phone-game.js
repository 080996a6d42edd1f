/** The game page, with this phone as its keeper. */
import "../view/phone/open-game.js";
import "./game.js";
import { afterPaint } from "../view/dom.js";
import { askToPersist, offerHomeScreen } from "../view/phone/safety.js";

askToPersist();
offerHomeScreen();
afterPaint(async () => (await import("../view/phone/hand-over.js")).setUpHandOver());
