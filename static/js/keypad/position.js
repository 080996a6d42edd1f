/** Moving the keypad from one hand to another. */
import { fitted, newDraft } from "./draft.js";
import { isMissing, isPlayed, nextOwnHand } from "./order.js";

/** @param {Position} position @param {KnownGame} game */
export const openCell = ({ draft }, game) => game.scorecard.cells.get(draft?.cell ?? "");

/** @param {Position} position @param {string | undefined} cell @returns {Position} */
export const withoutDraftOf = (position, cell) => ({
  ...position,
  draft: position.draft?.cell === cell ? null : position.draft,
  parked: position.parked.filter((draft) => draft.cell !== cell),
});

/** Every hand that is begun and not stored. @param {Position} position */
export const begunDrafts = ({ draft, parked }) => (draft?.touched ? [...parked, draft] : parked);

/**
 * Goes to a cell, or with none puts the keypad away. A hand that is left half way is parked.
 * @param {Position} position @param {KnownGame} game @param {ScoredCell | undefined} cell @param {Draft["opened"]} [opened]
 * @returns {Position}
 */
export function open(position, game, cell, opened) {
  const parked = begunDrafts(position);
  const recap = position.recap && { hole: position.recap.hole, shown: false };
  const left = { ...position, parked, recap, draft: null, proposal: undefined };
  if (!cell) return left;
  const table = game.scorecard.state.scoring;
  const begun = parked.find((draft) => draft.cell === cell.key);
  const draft = { ...fitted(begun ?? newDraft(cell.key, cell.entry.hand, position.mode, table), table), opened };
  return { ...left, parked: parked.filter((other) => other !== begun), draft };
}

/** Goes to a hand that a person asked for, and remembers where entry was. @type {typeof open} */
export function visit(position, game, cell, opened = "chosen") {
  const here = openCell(position, game);
  const resume = here && isMissing(here) ? here.key : position.resume;
  // After a correction the recap comes back, but not once the next hole is begun.
  const recap = cell && cell.hole <= (position.recap?.hole ?? 0) ? position.recap : undefined;
  return open({ ...position, resume, recap }, game, cell, opened);
}

/** Goes on with the game, by way of the recap if one is due. @param {Position} position @param {KnownGame} game @param {ScoredCell} [cell] */
export function goOn(position, game, cell) {
  const next = open({ ...position, resume: undefined }, game, cell ?? nextOwnHand(game, begunDrafts(position)));
  return fitPosition({ ...next, recap: next.recap && { ...next.recap, shown: true } }, game);
}

/** The position in a game that has changed: put away if its hand is gone, and with no recap of an open hole. @param {Position} position @param {KnownGame} game @returns {Position} */
export function fitPosition(position, game) {
  const { scorecard } = game;
  const { draft, recap } = position;
  if (draft && !openCell(position, game)) return fitPosition(open(position, game, undefined), game);
  const hole = recap && scorecard.holes[recap.hole - 1];
  return {
    ...position,
    draft: draft && fitted(draft, scorecard.state.scoring),
    recap: hole?.complete && isPlayed(hole) && !scorecard.finished ? recap : undefined,
  };
}

/** Whether the open hand's hole was to be played, and no longer is. @param {Position} position @param {KnownGame} before @param {KnownGame} game */
export function wentOutOfPlay(position, before, game) {
  const at = (openCell(position, game)?.hole ?? 0) - 1;
  return isPlayed(before.scorecard.holes[at]) && !isPlayed(game.scorecard.holes[at]);
}

/** What the page shows. @param {Position} position @param {Scorecard} scorecard */
export const viewOf = ({ draft, recap }, scorecard) =>
  recap?.shown ? "recap" : draft ? "keypad" : scorecard.finished ? "result" : "scorecard";
