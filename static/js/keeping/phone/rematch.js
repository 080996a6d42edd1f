/** Rematches that begin on this phone. Asking again gives the same game. */
import { rematch } from "../../golf/changes.js";
import { stateOf } from "../../golf/state-of.js";
import { Outbox } from "../outbox.js";
import { addGame, hasGame, loadGame, saveGame } from "./games.js";

/** @param {import("./games.js").PhoneGame} record @param {string} date @returns {string} The rematch's id. */
export function rematchOnPhone(record, date) {
  if (record.rematch && hasGame(record.rematch)) return record.rematch;
  const { id } = addGame(rematch(stateOf(record.game), date), { series: record.series, after: { id: record.id } });
  saveGame({ ...record, rematch: id });
  return id;
}

/** @param {import("../storage.js").GameStorage} storage A server game's. @param {string} date @param {string} series */
export function rematchOfServerGame(storage, date, series) {
  const known = storage.get("rematch");
  if (known && hasGame(known)) return known;
  const state = new Outbox(storage, storage.get("state")).view();
  const { id } = addGame(rematch(state, date), { series, after: { token: storage.get("page").split("/").pop() } });
  storage.set("rematch", id);
  return id;
}

/** The last game that this one's rematches lead to. @param {string} id @returns {string} */
export function latestRematch(id) {
  const next = loadGame(id)?.rematch;
  return next && hasGame(next) ? latestRematch(next) : id;
}
