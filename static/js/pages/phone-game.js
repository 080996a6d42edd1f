/** The game page, with this phone as its keeper. */
import "../view/phone/open-game.js";
import "./game.js";
import { hasServer } from "../keeping/addresses.js";
import { afterPaint } from "../view/dom.js";
import { offerLanguages } from "../view/phone/language.js";
import { askToPersist, offerHomeScreen } from "../view/phone/safety.js";

if (!hasServer()) offerLanguages();
askToPersist();
offerHomeScreen();
afterPaint(async () => (await import("../view/phone/hand-over.js")).setUpHandOver());
