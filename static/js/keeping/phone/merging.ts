/**
 * Makes two spellings one person, by correcting the name in each game.
 * No list of spellings is stored, so the merge goes wherever the games do: into a backup, a link or a server.
 */

import { rename } from "../../golf/changes.ts";
import { GolfError } from "../../golf/errors.ts";
import { isDefaultName, nameKey } from "../../golf/names.ts";
import { scoreGame } from "../../golf/scorecard.ts";
import { _ } from "../../golf/wording/language.ts";
import type { State } from "../../types.ts";
import { changeGame, discardUnsaved, gameIds, isSaved } from "./games.ts";
import { listedGame } from "./listing.ts";
import { passOnName } from "./people.ts";

/** Renames `gone` to `kept` in every game that no other phone is still scoring. Throws if the two ever met. */
export function mergeNames(gone: string, kept: string) {
  const theirs = gameIds()
    .flatMap(listedGame)
    .filter(({ state }) => playerCalled(state, gone));
  if (theirs.some(({ state }) => playerCalled(state, kept)))
    throw new GolfError(
      _("{one} and {other} played in the same game, so they are two people.", { one: gone, other: kept }),
    );
  for (const { record, state } of theirs) {
    // While another phone is scoring a game, a change here would clash with its next link.
    if (!record || (record.following && !scoreGame(state).decided)) continue;
    const renamed = playerCalled(state, gone);
    // Namesakes keep their numbers, or “Ana (2)” would become the “Ana” who has just been renamed.
    const named = state.players.filter(({ name }) => !isDefaultName(name));
    const names = named.map((player) => [player.id, player === renamed ? kept : player.label]);
    changeGame(record, rename(record.game, Object.fromEntries(names)));
    if (!isSaved(record.id)) {
      discardUnsaved(record.id);
      throw new GolfError(_("This browser’s storage is full or blocked, so some games still have the old name."));
    }
  }
  passOnName(gone, kept);
}

const playerCalled = ({ players }: State, name: string) =>
  players.find(({ label }) => nameKey(label) === nameKey(name));
