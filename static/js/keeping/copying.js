/** Giving the server a game that it has lost. */
import { gameFile } from "../wire/game-file.js";
import { ask, stateIn } from "./asking.js";

/** @param {State} state @param {typeof fetch} send @returns {Promise<string>} The new game's page. */
export async function saveAsNewGame(state, send) {
  const { body } = await ask(send, "/api/games", { method: "POST", json: gameFile(state) });
  return `/games/${stateIn(body).token}`;
}
