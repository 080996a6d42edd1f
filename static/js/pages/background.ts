/** Sends the server what only this phone has. It is no page's own script: `keeping/background.ts` loads it. */
import { sendUnsentGames } from "../keeping/phone/sending.ts";
import { listGames } from "../view/phone/home.ts";

export { startOnPhone } from "../view/phone/start.ts";

listGames();
sendUnsentGames(listGames);
