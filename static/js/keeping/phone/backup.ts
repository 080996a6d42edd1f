/** Every game on this phone in one file: game files, each with its identity. */

import { GolfError } from "../../golf/errors.ts";
import { located } from "../../golf/game.ts";
import { nameKey } from "../../golf/names.ts";
import { _ } from "../../golf/wording/language.ts";
import type { Unchecked } from "../../types.ts";
import { formatOfCollection } from "../../wire/game-file.ts";
import { fileWithIdentity } from "../../wire/identity.ts";
import { checkFormat } from "../../wire/reading.ts";
import { hasServer } from "../addresses.ts";
import type { Arrival, GameHere, Outcome } from "./arrivals.ts";
import { gamesHere, readArrival, receive } from "./arrivals.ts";
import { compare, shareAnEditor } from "./comparing.ts";
import { discardUnsaved, gameIds, hasGame, isSaved, newGameId } from "./games.ts";
import type { ListedGame } from "./listing.ts";
import { identityOf, listedGame, serverGames } from "./listing.ts";
import { retiredNames, setRetired } from "./people.ts";

export const LARGEST_BACKUP = 20 * 1024 * 1024;

export interface Restored {
  outcomes: Outcome[];
  problems: string[];
}

export const isBackup = (data: Unchecked) => Array.isArray(data?.games);

const gameFileOf = (listed: ListedGame) => fileWithIdentity(listed.state, identityOf(listed));

/** A game file for each readable game that lives on this phone, oldest first. */
export const ownGameFiles = () => gameIds().reverse().flatMap(listedGame).map(gameFileOf);

/** A backup of every game. `unread` counts the games left out because they are damaged or from a newer release. */
export function backUp() {
  const own = ownGameFiles();
  const games = [...serverGames().map(gameFileOf), ...own];
  const people = retiredNames().map((name) => ({ name, retired: true }));
  return {
    backup: people.length ? { format: 3, people, games } : { format: formatOfCollection(games), games },
    unread: gameIds().length - own.length,
  };
}

/** Takes in each of a backup's games. One bad game doesn't stop the others. */
export function restore(backup: Unchecked): Restored {
  checkFormat(backup.format);
  const { arrivals, problems } = readGames(backup.games);
  const outcomes: Outcome[] = [];

  // The games in one backup are all different games, so one that is here by its id waits for its own turn.
  const here = gamesHere();
  const awaited = new Map(here.map((game) => [game, copyInBackup(game, arrivals)]));
  const candidates = new Set(here.filter((game) => !awaited.get(game)));

  for (const arrival of newestFirst(arrivals)) {
    for (const [game, copy] of awaited) if (copy === arrival) candidates.add(game);
    const outcome = receive(arrival, candidates);
    if ("stored" in outcome && !isSaved(outcome.stored)) {
      discardUnsaved(outcome.stored);
      problems.unshift(_("This browser’s storage is full or blocked, so the rest were not restored. Keep the file."));
      break;
    }
    outcomes.push(outcome);
  }
  restoreRetired(backup.people, here);
  return { outcomes, problems };
}

/** Retires those whom the file lists as retired. As on a server, a restore changes nobody who was here already. */
function restoreRetired(people: Unchecked, here: GameHere[]) {
  const known = new Set(here.flatMap(({ state }) => state.players.map(({ label }) => nameKey(label))));
  for (const person of Array.isArray(people) && !hasServer() ? people : [])
    if (person?.retired === true && typeof person.name === "string" && !known.has(nameKey(person.name)))
      setRetired(person.name, true);
}

/** The backup's game with this one's id. After "Keep both", the copy that fits this one may have another id there. */
function copyInBackup(game: GameHere, arrivals: Arrival[]) {
  const fits = (arrival: Arrival) => compare(game, arrival) !== "diverged";
  const sameId = newestFirst(arrivals.filter(({ id }) => id === game.id))[0];
  if (!sameId || fits(sameId)) return sameId;
  return arrivals.find((other) => shareAnEditor(game, other) && !hasGame(other.id ?? "") && fits(other)) ?? sameId;
}

/** Reads a backup's game files, giving an id to any that has none, and lists the error of each that fails. */
function readGames(files: Unchecked[]) {
  const arrivals: Arrival[] = [];
  const problems: string[] = [];
  for (const [at, file] of files.entries()) {
    try {
      const arrival = located(_("Game {number}", { number: at + 1 }), () => readArrival(withoutGroup(file)));
      const played = Math.max(Date.parse(arrival.game.date ?? "") || 0, 0);
      arrivals.push({ ...arrival, id: arrival.id ?? newGameId(played + at) });
    } catch (error) {
      if (!(error instanceof GolfError)) throw error;
      problems.push(error.message);
    }
  }
  return { arrivals, problems };
}

/** Sorts a backup's games newest first, so that if the storage fills up it is the oldest that are left out. */
const newestFirst = (arrivals: Arrival[]) =>
  [...arrivals].reverse().sort((a, b) => (b.game.date ?? "").localeCompare(a.game.date ?? ""));

/** Drops what only a group has from its game file: the `table`, and each player's `person`. A phone goes by names. */
function withoutGroup(file: Unchecked) {
  if (!Array.isArray(file?.players)) return file;
  const unlinked = ({ person: _person, ...player }: Unchecked) => player;
  const { table: _table, ...game } = file;
  return { ...game, players: file.players.map((one: Unchecked) => (one?.person ? unlinked(one) : one)) };
}
