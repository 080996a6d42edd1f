/**
 * The one rule for a game that comes to this phone in a link, a game file or a backup. A new game is added. A newer
 * copy replaces the one here. The same or an older copy changes nothing. If both have changes, a person must choose.
 */

import { GolfError } from "../../golf/errors.ts";
import type { Game } from "../../golf/game.ts";
import { deepEqual } from "../../golf/rules/defaults.ts";
import { stateOf } from "../../golf/state-of.ts";
import type { Identity, State, Unchecked } from "../../types.ts";
import { readIdentity } from "../../wire/identity.ts";
import { gameFromFile } from "../../wire/reading.ts";
import type { Copy, Relation } from "./comparing.ts";
import { compare, hasIdFromStart, hasSeen, heading, lookAlike, shareAnEditor } from "./comparing.ts";
import type { PhoneGame } from "./games.ts";
import { addGame, changeGame, gameIds, hasGame, loadGame, movedTo, newGameId, saveGame, storageOf } from "./games.ts";
import type { ListedGame } from "./listing.ts";
import { allGames, identityOf, listedGame } from "./listing.ts";
import { gamePage } from "./pages.ts";

export interface Arrival extends Copy {
  game: Game;
  /** It came by link from a phone that keeps the score, so this phone only follows it. */
  following?: boolean;
}

export type GameHere = ListedGame & Copy;

/** `page` is the game’s address here, and `stored` the id that was written. `kept` is a choice of the copy here. */
export type Settled =
  | { kind: "added"; page: string; stored: string }
  | { kind: "newer"; page: string; stored: string; before: State; after: State }
  | { kind: "same" | "older" | "kept"; page: string };

export type Outcome = Settled | Conflict;

interface Conflict {
  kind: "diverged";
  here: GameHere;
  arrival: Arrival;
}

/** If the phone holds several copies of a game, the first of these that fits any of them is what happens. */
const PRECEDENCE: Relation[] = ["same", "older", "newer", "diverged"];

/** Reads a game file. `defaultDate` is for a file that has no date. */
export function readArrival(file: Unchecked, defaultDate: string | null = null): Arrival {
  const read = gameFromFile(file);
  const game = read.date_unknown ? read : { ...read, date: read.date ?? defaultDate };
  return { ...readIdentity(file), game, state: stateOf(game) };
}

/** Every game that this phone can show, its own and a server's, each with its id and edit counts. */
export const gamesHere = (): GameHere[] => allGames().map(withIdentity);

const withIdentity = (listed: ListedGame): GameHere => ({ ...listed, ...identityOf(listed) });

/** Adds an arriving game, updates or keeps the copy here, or reports a conflict. Its match leaves `candidates`. */
export function receive(arrival: Arrival, candidates: Set<GameHere> = new Set(gamesHere())): Outcome {
  const certain = [...candidates].filter((here) => here.id === arrival.id || shareAnEditor(here, arrival));
  const copies = certain.length ? certain : [...candidates].filter((here) => lookAlike(here, arrival));
  const [match] = copies
    .map((here) => ({ here, relation: compare(here, arrival) }))
    .sort((a, b) => PRECEDENCE.indexOf(a.relation) - PRECEDENCE.indexOf(b.relation));
  if (!match) {
    // The phone has dropped its copy of a game that it moved to the server. Adding it would move it a second time.
    const moved = arrival.id && movedTo(arrival.id);
    return moved ? { kind: "older", page: `/games/${moved.token}` } : add(arrival);
  }

  const { here, relation } = match;
  candidates.delete(here);
  if (relation === "same" && here.record) learnEdits(here.record, arrival);
  if (relation === "same" || relation === "older") return { kind: relation, page: here.page };
  // Only the server can change a server's game, so a newer copy of one is put to the person too.
  return relation === "newer" && here.record ? replace(here.record, arrival) : { kind: "diverged", here, arrival };
}

/** Stores an arrival as a game of its own. `keptApart` says that a person chose to keep it beside a like one. */
export function add({ id, edits, game, following }: Arrival, keptApart?: boolean): Settled {
  const stored = id && !hasGame(id) ? id : newGameId();
  const record = addGame(game, { id: stored, edits: edits ?? {}, following, keptApart });
  return { kind: "added", page: gamePage(record), stored };
}

/** Puts an arrival in the place of a game on this phone. The game keeps its address and its rematches. */
export function replace(record: PhoneGame, arrival: Arrival): Settled {
  const { id, game: old, revision } = record;
  const game = withVersionsAbove(old, arrival.game);
  const following = arrival.following ?? record.following;
  // A file with no edits of its own counts as one more edit here.
  if (hasSeen(record.edits, arrival.edits)) changeGame({ ...record, following }, game);
  else saveGame({ ...record, game, following, revision: revision + 1, edits: arrival.edits, editor: undefined });

  // Undo belongs to the old copy. A half-entered hand still fits, unless the seats or the rules have changed.
  const storage = storageOf(id);
  storage.delete("keypad");
  if (!deepEqual([old.players, old.rules], [game.players, game.rules])) {
    for (const { cell } of storage.list("draft:")) storage.delete(`draft:${cell}`);
    storage.delete("me");
  }
  return {
    kind: "newer",
    page: gamePage({ ...record, following }),
    stored: id,
    before: stateOf(old),
    after: arrival.state,
  };
}

/** Pairs of games on this phone that are probably one game. Release 2 made a new copy at each scan. */
export function likelyCopies(): [GameHere, GameHere][] {
  const byHeading: Map<string, PhoneGame[]> = new Map();
  for (const record of gameIds().flatMap(readableGame)) {
    const key = heading(record.game);
    if (!record.keptApart) byHeading.set(key, [...(byHeading.get(key) ?? []), record]);
  }
  const suspects = [...byHeading.values()].filter((records) => records.length > 1 && !records.every(hasIdFromStart));
  return suspects.flatMap((records) => {
    const games = records.flatMap(({ id }) => listedGame(id)).map(withIdentity);
    return games.flatMap((newer, at): [GameHere, GameHere][] => {
      const older = games.slice(at + 1).find((other) => !shareAnEditor(newer, other) && lookAlike(newer, other));
      return older ? [[older, newer]] : [];
    });
  });
}

/** The stored game, for `flatMap`: an empty list if it is missing or from a newer release. */
function readableGame(id: string) {
  try {
    return loadGame(id) ?? [];
  } catch (error) {
    if (error instanceof GolfError) return [];
    throw error;
  }
}

/** Stores an equal copy's edit counts if they are ahead, so that its next correction is seen to be newer. */
function learnEdits(record: PhoneGame, { edits }: Identity) {
  const isAhead = hasSeen(edits, record.edits) || !shareAnEditor(record, { edits });
  if (isAhead && !hasSeen(record.edits, edits)) saveGame({ ...record, edits, editor: undefined });
}

/** Raises every version, so that a tab which still shows the old copy gets a conflict and overwrites nothing. */
function withVersionsAbove(old: Game, game: Game): Game {
  const cells = Object.entries(game.cells).map(([cell, value]) => {
    // Version 0 marks an answer that nobody gave, and stays.
    const version = value.version && value.version + (old.cells[cell]?.version ?? 0);
    return [cell, { ...value, version }];
  });
  return { ...game, cells: Object.fromEntries(cells), version: old.version + 1 };
}
