/** Undo and Redo walk a list of positions, a tap at a time. */

import type { Scorecard } from "../golf/types.ts";
import { _ } from "../golf/wording/language.ts";
import { brief } from "../golf/words.ts";
import { alreadyHolds, valueIn } from "../golf/writes.ts";
import { gameAfter, handInBrief } from "./cells.ts";
import { fitPosition, holeWasCutOff, openHand } from "./position.ts";
import type { Change, Keypad, KnownGame, Move, Outcome, Undoable } from "./types.ts";

/** How many taps Undo can take back. */
export const UNDO_DEPTH = 100;

/** The writes that make these changes, leaving out any that the game already holds. */
function writesFor(game: KnownGame, changes: Change[]): Outcome["writes"] {
  return changes.flatMap(({ cell, before, after }) => {
    const stored = valueIn(game.scorecard.state, cell);
    return alreadyHolds(stored, after) ? [] : { cell, value: after, contested: !alreadyHolds(stored, before) };
  });
}

/** Turns a move into the keypad's new state and the writes to store. Undo gets a step unless nothing changed. */
export function commit(
  keypad: Keypad,
  game: KnownGame,
  { position, changes = [], settled, skipped, notice, warning, scorecard }: Move,
): Outcome {
  const writes = writesFor(game, changes);
  const after = scorecard ? { ...game, scorecard } : gameAfter(game, writes);
  const idle = !writes.length && !settled && JSON.stringify(position) === JSON.stringify(keypad.position);
  const tap = { position: keypad.position, changes: writes.length ? changes : undefined, settled, skipped };
  return {
    keypad: {
      // Who went out, or an adjustment, can end a game while the next hole's hand is open.
      position: fitPosition(
        holeWasCutOff(position, game, after) ? openHand(position, after, undefined) : position,
        after,
      ),
      past: idle ? keypad.past : [...keypad.past, tap].slice(-UNDO_DEPTH),
      future: idle ? keypad.future : [],
      notice,
      warning,
      justStored: Boolean(scorecard),
    },
    scorecard: after.scorecard,
    writes,
    withdraw: settled ? [settled] : [],
    restore: [],
  };
}

/** Takes back the last tap, and reverses its changes to the game. */
export function undo(keypad: Keypad, game: KnownGame): Outcome {
  const tap = keypad.past.at(-1);
  if (!tap) return commit(keypad, game, { position: keypad.position });
  const { changes = [], settled } = tap;
  // A write that came back as a problem never took effect, so it is withdrawn and not reversed.
  const withdraw = game.problems.filter((write) =>
    changes.some(({ cell, after }) => cell === write.cell && alreadyHolds(write.value, after)),
  );
  const reversed = changes
    .filter(({ cell }) => !withdraw.some((write) => write.cell === cell))
    .map(({ cell, before, after }) => ({ cell, before: after, after: before }));
  const writes = writesFor(game, reversed);
  const after = gameAfter(game, writes);
  return {
    keypad: {
      position: fitPosition(tap.position, after),
      past: keypad.past.slice(0, -1),
      future: [...keypad.future, { ...tap, position: keypad.position }],
      notice: writes.length ? undoneNotice(tap, game.scorecard) : undefined,
    },
    scorecard: after.scorecard,
    writes,
    withdraw,
    restore: settled ? [settled] : [],
  };
}

/** Makes the last undone tap again. */
export function redo(keypad: Keypad, game: KnownGame): Outcome {
  const tap = keypad.future.at(-1);
  if (!tap) return commit(keypad, game, { position: keypad.position });
  const outcome = commit(keypad, game, tap);
  return { ...outcome, keypad: { ...outcome.keypad, future: keypad.future.slice(0, -1) } };
}

/** Says what Undo took back, unless the keypad now shows that very hand. */
function undoneNotice({ position, changes = [] }: Undoable, scorecard: Scorecard) {
  const [{ cell: key, before, after }] = changes;
  const cell = scorecard.cells.get(key);
  if (!cell)
    return key.endsWith(":out") ? _("Undid who went out in hole {hole}.", { hole: Number.parseInt(key, 10) }) : "";
  const blanks = { name: brief(cell.player), hole: cell.hole };
  if (before.hand === after.hand) return _("Undid the adjustment to {name}’s hole {hole}.", blanks);
  if (position.proposal || (before.hand === null && position.draft?.cell === key && position.draft.touched)) return "";
  return _("Undid the change to {name}’s hole {hole}, which was {was}.", {
    ...blanks,
    was: handInBrief(after.hand ?? null, scorecard),
  });
}
