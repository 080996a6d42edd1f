/** Every game that this phone can show with no server: its own, and its copies of the server's. */
import { stateOf } from "../../golf/state-of.js";
import { storedGames } from "../forgetting.js";
import { Outbox } from "../outbox.js";
import { browserStorage } from "../storage.js";
import { gameIds, loadGame } from "./games.js";
import { pageOf } from "./pages.js";

/**
 * @typedef {object} Listed
 * @property {State} state With the waiting writes laid over it.
 * @property {string} page
 * @property {Write[]} waiting
 * @property {number} [opened] When a server's game was last opened here.
 * @property {import("./games.js").PhoneGame} [record] If it lives on this phone.
 */

/** Nothing for a game that is damaged or from a newer release: it stays stored, and spoils no list. @param {string} id @returns {Listed[]} */
export function listedGame(id) {
  try {
    const record = loadGame(id);
    return record ? [{ state: stateOf(record.game), page: pageOf("game", id), waiting: [], record }] : [];
  } catch {
    return [];
  }
}

/** The last opened first. @returns {Listed[]} */
export const serverGames = () =>
  storedGames(browserStorage())
    .filter((storage) => storage.get("state") && storage.get("page"))
    .sort((a, b) => b.get("opened") - a.get("opened"))
    .map((storage) => {
      const outbox = new Outbox(storage, storage.get("state"));
      return { state: outbox.view(), page: storage.get("page"), waiting: outbox.writes, opened: storage.get("opened") };
    });

export const allGames = () => [...gameIds().flatMap(listedGame), ...serverGames()];

/** A game here with the same players and hands. Games with no hands yet are all alike. @param {State} state */
export function sameGame(state) {
  /** @param {State} game */
  const played = ({ holes }) =>
    holes.flatMap(({ number, entries }) =>
      entries.flatMap(({ hand }, at) => (hand === null ? [] : [[number, at, hand]])),
    );
  /** @param {State} game */
  const content = (game) => JSON.stringify([game.players.map(({ name }) => name), played(game)]);
  const wanted = content(state);
  return played(state).length ? allGames().find((listed) => content(listed.state) === wanted) : undefined;
}
