/** Detects that the server was restored from a backup, and keeps the scores that it lost until someone decides. */

import { alreadyHolds, cellIn, cellsOf, valueIn, withWrites } from "../golf/writes.ts";
import type { State, Value } from "../types.ts";
import type { Outbox } from "./outbox.ts";

export interface Loss {
  /** What the server had, and has no longer. */
  cells: { cell: string; value: Value; base: number }[];
  /** This phone's whole game, if a change of players or rules was lost too. */
  game?: State;
}

/** No cell is ever at this version, so a write made from it is a conflict for a person to settle. */
const CONFLICTING_VERSION = -1;

/** Stores the scores that this phone knew and the `fresh` state lacks, and clears any that have come back. */
export function recordLoss({ storage, state: known, writes }: Outbox, fresh: State) {
  const cells = lostCells(known, fresh);
  const game = lostSetUp(known, fresh) ? withWrites(known, writes) : undefined;
  const earlier: Loss | undefined = storage.get("loss");
  if (!earlier && !game && !cells.length) return;
  // Another phone may have sent a hand back already. A cell with a waiting write will raise its own conflict.
  const missing = [...new Map([...(earlier?.cells ?? []), ...cells].map((lost) => [lost.cell, lost])).values()].filter(
    ({ cell, value }) => !alreadyHolds(valueIn(fresh, cell), value) && !writes.some((write) => write.cell === cell),
  );
  const loss = { cells: missing, game: earlier?.game ?? game };
  if (loss.game || missing.length) storage.set("loss", loss);
  else storage.delete("loss");
}

/** Puts the lost scores back into the outbox, to be sent again. */
export function resendLostScores(outbox: Outbox) {
  for (const { cell, value, base } of outbox.storage.get("loss")?.cells ?? []) outbox.add(cell, value, base);
  outbox.storage.delete("loss");
}

/**
 * The cells whose version has gone down, or has stayed the same with another value. The game's revision can't show
 * this, because it may have climbed back while this phone was asleep.
 */
function lostCells(known: State, fresh: State) {
  const setUpWentBack = fresh.version < known.version;
  return cellsOf(known).flatMap((cell) => {
    const [before, now] = [cellIn(known, cell), cellIn(fresh, cell)];
    if (!before?.version || (!now && !setUpWentBack)) return [];
    const value = valueIn(known, cell);
    if (!now || now.version < before.version) return { cell, value, base: now?.version ?? 0 };
    // Release 1's states don't say `nobody`, so it is not compared.
    const differs = !alreadyHolds(valueIn(fresh, cell), cell.endsWith(":out") ? { player: value.player } : value);
    return now.version === before.version && differs ? { cell, value, base: CONFLICTING_VERSION } : [];
  });
}

/** Whether the server has lost a change to the players, title or length. */
function lostSetUp(known: State, fresh: State) {
  /** Compares only the fields that every release writes in the same way. */
  const outline = ({ title, ended_after, rules, players }: State) =>
    JSON.stringify([title, ended_after, rules.holes, players.map((p) => [p.id, p.name, p.from_hole, p.until_hole])]);
  return fresh.version < known.version || (fresh.version === known.version && outline(fresh) !== outline(known));
}
