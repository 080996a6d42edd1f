/** Undo and Redo walk a list of positions, a tap at a time. */
import { _ } from "../golf/wording/language.js";
import { brief } from "../golf/words.js";
import { holds, valueIn } from "../golf/writes.js";
import { gameAfter } from "./cells.js";
import { handInBrief } from "./entry.js";
import { fitPosition, open, wentOutOfPlay } from "./position.js";

/** How many taps Undo can take back. */
export const DEPTH = 100;

/** @param {KnownGame} game @param {Change[]} changes @returns {Outcome["writes"]} */
function writesFor(game, changes) {
  return changes.flatMap(({ cell, before, after }) => {
    const stored = valueIn(game.scorecard.state, cell);
    return holds(stored, after) ? [] : { cell, value: after, contested: !holds(stored, before) };
  });
}

/** Makes a move, and remembers it unless it changed nothing. @param {Keypad} keypad @param {KnownGame} game @param {Move} move @returns {Outcome} */
export function commit(keypad, game, { position, changes = [], settled, skipped, notice, warning, scorecard }) {
  const writes = writesFor(game, changes);
  const after = scorecard ? { ...game, scorecard } : gameAfter(game, writes);
  const idle = !writes.length && !settled && JSON.stringify(position) === JSON.stringify(keypad.position);
  const tap = { position: keypad.position, changes: writes.length ? changes : undefined, settled, skipped };
  return {
    keypad: {
      // Who went out, or an adjustment, can end a game while the next hole's hand is open.
      position: fitPosition(wentOutOfPlay(position, game, after) ? open(position, after, undefined) : position, after),
      past: idle ? keypad.past : [...keypad.past, tap].slice(-DEPTH),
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

/** @param {Keypad} keypad @param {KnownGame} game @returns {Outcome} */
export function undo(keypad, game) {
  const tap = keypad.past.at(-1);
  if (!tap) return commit(keypad, game, { position: keypad.position });
  const { changes = [], settled } = tap;
  // A write that came back as a problem never took effect, so it is withdrawn and not reversed.
  const withdraw = game.problems.filter((write) =>
    changes.some(({ cell, after }) => cell === write.cell && holds(write.value, after)),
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

/** @param {Keypad} keypad @param {KnownGame} game @returns {Outcome} */
export function redo(keypad, game) {
  const tap = keypad.future.at(-1);
  if (!tap) return commit(keypad, game, { position: keypad.position });
  const outcome = commit(keypad, game, tap);
  return { ...outcome, keypad: { ...outcome.keypad, future: keypad.future.slice(0, -1) } };
}

/** Nothing needs saying if the keypad is back on the very hand. @param {Undoable} tap @param {Scorecard} scorecard */
function undoneNotice({ position, changes = [] }, scorecard) {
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
