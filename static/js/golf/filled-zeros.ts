/** Takes out the zeros with which release 2 filled a sheet's empty holes, as `golf/filled_zeros.py` does. */
import type { Game } from "./game.ts";
import { holesCovered } from "./paper-scores.ts";
import { isMatchPlay } from "./rules/model.ts";
import { scoreGame } from "./scorecard.ts";
import { stateOf } from "./state-of.ts";
import type { Scorecard, ScoredHole } from "./types.ts";

/** The note on each player's last filled hand, in each of release 2's languages. */
const FILLING_NOTES = [
  "To match the paper sheet’s total",
  "Pour retrouver le total de la feuille",
  "Angleich an die Summe auf dem Zettel",
  "Para cuadrar con el total de la hoja",
];

/** The game with totals in place of its filled holes. If that would change its result, the game as it is. */
export function withoutFilledZeros(game: Game): Game {
  const hasNote = Object.values(game.cells).some(({ note = "" }) => FILLING_NOTES.includes(note));
  if (!hasNote || game.totals || isMatchPlay(game.rules)) return game;
  const before = scoreGame(stateOf(game));
  const { holes, lastHole, finished, players } = before;
  const lastNoted = holes.slice(0, lastHole).findLastIndex(isNoted);
  if (!finished || lastNoted < 0) return game;
  const filled = holes.slice(0, lastNoted + 1).filter((hole) => isNoted(hole) || isAllZeros(hole));
  const isFilled = (cell: string) => filled.some(({ number }) => cell.startsWith(`${number}:`));
  const cells = Object.entries(game.cells).map(([cell, value]) => [
    cell,
    isFilled(cell) ? { version: value.version } : value,
  ]);
  const converted = {
    ...game,
    cells: Object.fromEntries(cells),
    totals: Object.fromEntries(players.map(({ player, total }) => [player.id, total])),
    ended_after: game.ended_after ?? (lastHole < game.rules.holes ? lastHole : null),
  };
  // If the real holes add up to the totals, the game was a shorter one.
  const shorter = { ...converted, totals: undefined, ended_after: holesCovered(converted, converted.totals) };
  return [shorter, converted].find((one) => resultOf(scoreGame(stateOf(one))) === resultOf(before)) ?? game;
}

/** Whether every hand of the hole is a 0 with one of release 2's `FILLING_NOTES`. */
const isNoted = ({ entries }: ScoredHole) =>
  entries.every(({ hand, note }) => hand === 0 && FILLING_NOTES.includes(note));

const isAllZeros = ({ entries, went_out }: ScoredHole) =>
  !went_out.player && entries.every(({ hand, adjust, note }) => hand === 0 && !adjust && !note);

/** Whether the game is finished, and each player's total, place and whether they won, as text to compare. */
const resultOf = ({ finished, players }: Scorecard) =>
  JSON.stringify([finished, players.map(({ total, place, winner }) => [total, place, winner])]);
