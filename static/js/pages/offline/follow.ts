/** The read-only page of a game that another phone scores. */
// The order matters: the first import finds the game, and the second starts the page with it.
import "../../view/phone/open-game.ts";
import "../watch.ts";
import { setUpFollowing } from "../../view/phone/following.ts";
import { setUpHandOver } from "../../view/phone/hand-over.ts";

setUpFollowing();
setUpHandOver();
