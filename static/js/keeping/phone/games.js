/** The games that live on this phone. Each is one value in the browser's storage, and so is saved whole or not at all. */
import { GolfError } from "../../golf/errors.js";
import { SCORING_VERSION } from "../../golf/rules/declared.js";
import { _ } from "../../golf/wording/language.js";
import { randomId } from "../ids.js";
import { browserStorage, GameStorage } from "../storage.js";

/**
 * @typedef {object} PhoneGame
 * @property {number} format Of this record.
 * @property {number} scoring The scoring version of the release that last saved it.
 * @property {string} id Sorts by age.
 * @property {import("../../golf/game.js").Game} game
 * @property {number} revision
 * @property {string} series
 * @property {{id?: string, token?: string}} [after] The game that this is a rematch of, here or on the server.
 * @property {string} [rematch] An id.
 * @property {boolean} [started] From the start form, and so no copy of a game that a group may have already.
 * @property {string} [key] The `Idempotency-Key` that it is sent to the server with.
 */

const FORMAT = 1;
const GAME_KEY = /^golf:phone-([\w-]+):game$/;
const CARRIED = "#kept=";

/** Games that the browser refused to store. The page's address carries one of them, through a reload too. @type {Map<string, PhoneGame>} */
const unsaved = new Map();

/** For when the browser refuses to store even that note. @type {Map<string, {token: string}>} */
const moved = new Map();

/** All that is stored for one game: the game itself, and its keypad. @param {string} id */
export const storageOf = (id) => new GameStorage(`phone-${id}`, browserStorage());

/** Newest first. */
export function gameIds() {
  const stored = Object.keys(browserStorage() ?? {}).flatMap((key) => GAME_KEY.exec(key)?.[1] ?? []);
  return [...new Set([...stored, ...unsaved.keys()])].sort().reverse();
}

/** Throws if a newer release saved it, as this one might spoil it. @param {string} id @returns {PhoneGame | undefined} */
export function loadGame(id) {
  const [stored, carried] = [storageOf(id).get("game"), unsaved.get(id) ?? carriedGame(id)];
  const record = carried && !(stored?.revision >= carried.revision) ? carried : stored;
  if (record && record === carried) unsaved.set(id, record);
  if (record?.format > FORMAT || record?.scoring > SCORING_VERSION)
    throw new GolfError(_("A newer release of Scorekeeper saved this game. Reload the page, with a connection."));
  return record?.game ? record : undefined;
}

/** Where a game went on the server. @param {string} id @returns {{token: string} | undefined} */
export const movedTo = (id) => storageOf(id).get("moved") ?? moved.get(id);

/** Also true once it has moved to the server. @param {string} id */
export const hasGame = (id) => Boolean(storageOf(id).get("game") ?? unsaved.get(id) ?? movedTo(id));

/** @param {string} id */
export const isSaved = (id) => !unsaved.has(id);

/** @param {PhoneGame["game"]} game @param {Partial<Pick<PhoneGame, "id" | "series" | "after" | "rematch" | "started">>} more */
export function addGame(game, { id = `${Date.now().toString(36)}-${randomId().slice(0, 6)}`, ...more } = {}) {
  return saveGame({
    format: FORMAT,
    scoring: SCORING_VERSION,
    id,
    game,
    revision: 0,
    ...more,
    series: more.series ?? id,
  });
}

/** @param {PhoneGame} record @param {PhoneGame["game"]} game */
export const changeGame = (record, game) => saveGame({ ...record, game, revision: record.revision + 1 });

/** @param {PhoneGame} record */
export function saveGame(record) {
  const saved = { ...record, scoring: SCORING_VERSION };
  if (store(saved) || (dropUndo(saved.id) && store(saved))) unsaved.delete(saved.id);
  else unsaved.set(saved.id, saved);
  if (globalThis.location && gameId() === saved.id && (location.hash.startsWith(CARRIED) || !isSaved(saved.id)))
    history.replaceState(null, "", location.search + carrying(saved.id));
  return saved;
}

/** The game before it then leads to the game after it. @param {string} id */
export function deleteGame(id) {
  const { after, rematch } = storageOf(id).get("game") ?? {};
  const [before, next] = [after?.id, rematch].map((other) => other && loadGame(other));
  if (before) saveGame({ ...before, rematch });
  if (next) saveGame({ ...next, after });
  unsaved.delete(id);
  storageOf(id).forget();
}

/** Leaves only a note of where the game went. @param {string} id @param {string} token */
export function markMoved(id, token) {
  unsaved.delete(id);
  storageOf(id).forget();
  storageOf(id).set("moved", { token });
  moved.set(id, { token });
}

/** Undo is kept for one game at a time, or a thousand games would not fit. @param {string} except */
export function dropUndo(except) {
  const browser = browserStorage();
  const keys = Object.keys(browser ?? {}).filter((key) => /^golf:phone-.*:keypad$/.test(key) && !key.includes(except));
  for (const key of keys) browser?.removeItem(key);
  return keys.length > 0;
}

/** The game that this page is about. */
export const gameId = () => new URLSearchParams(location.search).get("game") ?? "";

/** The fragment that takes an unsaved game to another page; empty for a saved one. @param {string} id */
export const carrying = (id) => (isSaved(id) ? "" : CARRIED + encodeURIComponent(JSON.stringify(unsaved.get(id))));

/** @param {PhoneGame} record */
function store(record) {
  const storage = storageOf(record.id);
  storage.set("game", record);
  return !storage.failing;
}

/** @param {string} id @returns {PhoneGame | undefined} */
function carriedGame(id) {
  if (!globalThis.location?.hash.startsWith(CARRIED) || movedTo(id)) return undefined;
  try {
    const record = JSON.parse(decodeURIComponent(location.hash.slice(CARRIED.length)));
    return record.id === id ? record : undefined;
  } catch {}
}
