/** Every game that this phone can show with no server: its own, and its copies of the server's. */

import { stateOf } from "../../golf/state-of.ts";
import type { Identity, State, Write } from "../../types.ts";
import { checksum } from "../../wire/checksum.ts";
import { serverGameStorages } from "../cleanup.ts";
import { randomId } from "../ids.ts";
import { Outbox } from "../outbox.ts";
import { browserStorage } from "../storage.ts";
import type { PhoneGame } from "./games.ts";
import { gameIds, loadGame } from "./games.ts";
import { gamePage } from "./pages.ts";

export interface ListedGame {
  /** With the waiting writes laid over it. */
  state: State;
  page: string;
  waiting: Write[];
  /** When a server's game was last opened here. */
  opened?: number;
  /** A server's game has one. */
  watchToken?: string;
  /** If it lives on this phone. */
  record?: PhoneGame;
}

/** A game on this phone, as a list of one. It is empty if the game is damaged or from a newer release. */
export function listedGame(id: string): ListedGame[] {
  try {
    const record = loadGame(id);
    return record ? [{ state: stateOf(record.game), page: gamePage(record), waiting: [], record }] : [];
  } catch {
    return [];
  }
}

/** This phone's copies of a server's games, the last opened first. */
export const serverGames = (): ListedGame[] =>
  serverGameStorages(browserStorage())
    .filter((storage) => storage.get("state") && storage.get("page"))
    .sort((a, b) => b.get("opened") - a.get("opened"))
    .map((storage) => {
      const outbox = new Outbox(storage, storage.get("state"));
      const [page, opened, watchToken] = [
        storage.get("page"),
        storage.get("opened"),
        storage.game.replace(/^\w+-/, ""),
      ];
      return { state: outbox.view(), page, waiting: outbox.writes, opened, watchToken };
    });

export const allGames = () => [...gameIds().flatMap(listedGame), ...serverGames()];

/** A game's id and edit counts. For a server's game they use checksums of its links, never the secret links. */
export function identityOf({ record, state, page, waiting, watchToken = "" }: ListedGame): Identity {
  if (record) return { id: record.id, edits: record.edits };
  const day = (Date.parse(state.date ?? "") || 0).toString(36).replace("-", "").padStart(8, "0");
  const edits = { ...state.edits, [checksum(watchToken).toString(36)]: state.revision };
  // Waiting hands are edits that the server hasn't counted.
  if (waiting.length) edits[randomId()] = 1;
  return { id: state.id ?? `${day}-${checksum(page).toString(36)}`, edits };
}
