/** Changes to cells, and the game that they lead to. */

import { AWAY } from "../golf/cards.ts";
import { scoreGame } from "../golf/scorecard.ts";
import { isPossibleHand, scoreText } from "../golf/scoring.ts";
import type { Scorecard, ScoredCell } from "../golf/types.ts";
import { _ } from "../golf/wording/language.ts";
import { signed } from "../golf/words.ts";
import { valueIn, withWrites } from "../golf/writes.ts";
import type { Hand, Value } from "../types.ts";
import type { Change, KnownGame, Undoable } from "./types.ts";

/** The game once these writes are made. */
export const gameAfter = (game: KnownGame, writes: { cell: string; value: Value }[]): KnownGame =>
  writes.length ? { ...game, scorecard: scoreGame(withWrites(game.scorecard.state, writes)) } : game;

/** A change that sets parts of a cell, and remembers what those parts hold now. */
export function changeTo(game: KnownGame, cell: string, after: Value): Change {
  const parts = Object.entries(valueIn(game.scorecard.state, cell)).filter(([part]) => part in after);
  return { cell, before: Object.fromEntries(parts), after };
}

/** The changes that put `hand` in a cell in place of `seen`. A player who sat out can't have gone out. */
export function handChanges(game: KnownGame, cell: ScoredCell, seen: Hand, hand: Hand): Change[] {
  if (hand === cell.entry.hand) return [];
  const change = { cell: cell.key, before: { hand: seen }, after: { hand } };
  if (hand !== AWAY || !cell.wentOut) return [change];
  return [changeTo(game, `${cell.hole}:out`, { player: null, nobody: false }), change];
}

/** The game once these changes are made. */
export const withChanges = (game: KnownGame, changes: Change[]) =>
  gameAfter(
    game,
    changes.map(({ cell, after }) => ({ cell, value: after })),
  );

/** The latest tap, change and cell in Undo's history whose cell still has a hand and passes `wanted`, if any. */
export function lastStored(past: Undoable[], scorecard: Scorecard, wanted = (_cell: ScoredCell) => true) {
  for (const tap of [...past].reverse()) {
    for (const change of [...(tap.changes ?? [])].reverse()) {
      const cell = scorecard.cells.get(change.cell);
      if (cell && cell.entry.hand !== null && wanted(cell)) return { tap, change, cell };
    }
  }
}

/** A hand in a word or two: its points, or that its player sat out. */
export function handInBrief(hand: Hand, { state, outdated }: Scorecard) {
  if (hand === null) return _("no hand");
  if (hand === AWAY) return _("sat out");
  return typeof hand === "number" || outdated || !isPossibleHand(hand, state.scoring)
    ? signed(hand)
    : signed(scoreText(hand, state.scoring).points);
}
