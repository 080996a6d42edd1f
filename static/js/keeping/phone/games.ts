/**
 * The games that live on this phone. Each is one value in the browser's storage, and so is saved whole or not at all.
 */

import { GolfError } from "../../golf/errors.ts";
import { withoutFilledZeros } from "../../golf/filled-zeros.ts";
import type { Game } from "../../golf/game.ts";
import { assumeNobodyRemembers } from "../../golf/questions.ts";
import { SCORING_VERSION } from "../../golf/rules/declared.ts";
import { _ } from "../../golf/wording/language.ts";
import type { Edits } from "../../types.ts";
import { randomId } from "../ids.ts";
import { browserStorage, GameStorage } from "../storage.ts";

export interface PhoneGame {
  /** Of this record. */
  format: number;
  /** The scoring version of the release that last saved it. */
  scoring: number;
  /** Made at Start, and the same on every phone. It sorts by age. */
  id: string;
  /** Missing in a game that release 2 stored, until it is changed or shared. */
  edits?: Edits;
  /** The name in `edits` under which this phone counts its changes. A copy that arrives from elsewhere has none yet. */
  editor?: string;
  /** Whether another phone keeps the score, so that this one only shows it. */
  following?: boolean;
  /** Whether a person chose to keep this beside a game that looks the same. */
  keptApart?: boolean;
  game: Game;
  /** The format of `game`. Missing in formats 1 and 2, where a finished game has no open questions. */
  gameFormat?: number;
  revision: number;
  series: string;
  /** The game that this is a rematch of, here or on the server. */
  after?: { id?: string; token?: string };
  /** An id. */
  rematch?: string;
  /** From the start form, and so no copy of a game that a group may have already. */
  started?: boolean;
  /** The link of the server's group that was chosen for it at Start, or “none”. */
  group?: string;
  /** The `Idempotency-Key` that it is sent to the server with. */
  key?: string;
}

const FORMAT = 1;
const GAME_FORMAT = 3;
const GAME_KEY = /^golf:phone-([\w-]+):game$/;
const UNSAVED_PREFIX = "#kept=";

/** Games that the browser refused to store. The open one is also put in the page's address, to survive a reload. */
const unsaved: Map<string, PhoneGame> = new Map();

/** Where games went on the server, in case the browser refuses to store that too. */
const unsavedMoves: Map<string, { token: string }> = new Map();

/** All that is stored for one game: the game itself, and its keypad. */
export const storageOf = (id: string) => new GameStorage(`phone-${id}`, browserStorage());

/** The ids of the games on this phone, newest first. */
export function gameIds() {
  const stored = Object.keys(browserStorage() ?? {}).flatMap((key) => GAME_KEY.exec(key)?.[1] ?? []);
  return [...new Set([...stored, ...unsaved.keys()])].sort().reverse();
}

/** A game by its id. Throws if a newer release saved it, because this release might damage it. */
export function loadGame(id: string): PhoneGame | undefined {
  const [stored, fromMemory] = [storageOf(id).get("game"), unsaved.get(id) ?? gameInAddress(id)];
  const record = fromMemory && !(stored?.revision >= fromMemory.revision) ? fromMemory : stored;
  if (record && record === fromMemory) unsaved.set(id, record);
  if (record?.format > FORMAT || record?.scoring > SCORING_VERSION)
    throw new GolfError(_("A newer release of Scorekeeper saved this game. Reload the page, with a connection."));
  if (!record?.game) return undefined;
  const game = withoutFilledZeros(record.gameFormat ? record.game : assumeNobodyRemembers(record.game));
  return game === record.game ? record : { ...record, game };
}

/** The server's token for a game that has moved there. */
export const movedTo = (id: string): { token: string } | undefined =>
  storageOf(id).get("moved") ?? unsavedMoves.get(id);

/** Whether this phone has the game, or had it and moved it to the server. */
export const hasGame = (id: string) => Boolean(storageOf(id).get("game") ?? unsaved.get(id) ?? movedTo(id));

/** False if the browser refused to store the game's latest change, so that it is only in memory. */
export const isSaved = (id: string) => !unsaved.has(id);

const shortRandom = () => randomId().replaceAll("-", "").slice(1, 8);

export const newGameId = (time = Date.now()) => `${time.toString(36).padStart(8, "0")}-${shortRandom()}`;

type NewRecord = Partial<Omit<PhoneGame, "format" | "scoring" | "game" | "revision">>;

/** Stores a new game. One that starts here has no `edits` yet, and its first editor is named after it. */
export function addGame(game: Game, { id = newGameId(), series = id, edits, ...more }: NewRecord = {}) {
  const identity = edits ? { id, edits } : { id, edits: { [id]: 1 }, editor: id };
  return saveGame(
    withEdits({ format: FORMAT, scoring: SCORING_VERSION, game, revision: 0, series, ...identity, ...more }),
  );
}

/** The record, with its edit counts begun if it has none, so that later copies can be told from earlier ones. */
export function withEdits(record: PhoneGame): PhoneGame {
  if (Object.keys(record.edits ?? {}).length) return record;
  const editor = shortRandom();
  return { ...record, editor, edits: { [editor]: 1 } };
}

/** Stores a changed game as the record's next revision, and counts the edit. */
export function changeGame(record: PhoneGame, game: Game) {
  const { editor = shortRandom(), edits = {}, revision } = record;
  const counted = { ...edits, [editor]: (edits[editor] ?? 0) + 1 };
  return saveGame({ ...record, game, revision: revision + 1, editor, edits: counted });
}

/** Makes this phone the one that scores a game which it has been following. */
export function takeOver(id: string) {
  const record = loadGame(id);
  if (record) saveGame({ ...record, following: undefined, revision: record.revision + 1 });
}

/** Drops what the browser refused to store. The game is then as it was stored before, if it was. */
export const discardUnsaved = (id: string) => unsaved.delete(id);

/** Stores a record. If storage is full even without other games' Undo, the page's address holds the game. */
export function saveGame(record: PhoneGame) {
  const saved = { ...record, scoring: SCORING_VERSION, gameFormat: GAME_FORMAT };
  if (tryToStore(saved) || (deleteOtherUndoHistories(saved.id) && tryToStore(saved))) unsaved.delete(saved.id);
  else unsaved.set(saved.id, saved);
  if (globalThis.location && gameId() === saved.id && (location.hash.startsWith(UNSAVED_PREFIX) || !isSaved(saved.id)))
    history.replaceState(null, "", location.search + unsavedFragment(saved.id));
  return saved;
}

/** Deletes a game, and links the games before and after it in its series to each other. */
export function deleteGame(id: string) {
  const { after, rematch } = storageOf(id).get("game") ?? {};
  const [before, next] = [after?.id, rematch].map((other) => other && loadGame(other));
  if (before) saveGame({ ...before, rematch });
  if (next) saveGame({ ...next, after });
  unsaved.delete(id);
  storageOf(id).forget();
}

/** Replaces a game that is now on the server with a note of its token there. */
export function markMoved(id: string, token: string) {
  unsaved.delete(id);
  storageOf(id).forget();
  storageOf(id).set("moved", { token });
  unsavedMoves.set(id, { token });
}

/** Frees storage by deleting every other game's Undo. Returns whether there was any. */
export function deleteOtherUndoHistories(except: string) {
  const browser = browserStorage();
  const keys = Object.keys(browser ?? {}).filter((key) => /^golf:phone-.*:keypad$/.test(key) && !key.includes(except));
  for (const key of keys) browser?.removeItem(key);
  return keys.length > 0;
}

/** The id of the game that this page's address names. */
export const gameId = () => new URLSearchParams(location.search).get("game") ?? "";

/** The URL fragment that takes an unsaved game to another page; empty for a saved one. */
export const unsavedFragment = (id: string) =>
  isSaved(id) ? "" : UNSAVED_PREFIX + encodeURIComponent(JSON.stringify(unsaved.get(id)));

/** Writes a record to storage, and returns whether that worked. */
function tryToStore(record: PhoneGame) {
  const storage = storageOf(record.id);
  storage.set("game", record);
  return !storage.failing;
}

/** The unsaved game in this page's URL fragment, if it has this id. */
function gameInAddress(id: string): PhoneGame | undefined {
  if (!globalThis.location?.hash.startsWith(UNSAVED_PREFIX) || movedTo(id)) return undefined;
  try {
    const record = JSON.parse(decodeURIComponent(location.hash.slice(UNSAVED_PREFIX.length)));
    return record.id === id ? record : undefined;
  } catch {}
}
