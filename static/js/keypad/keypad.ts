/** The keypad: a function from a state and a tap to a state and some writes. It has no DOM, storage or clock. */

import { AWAY } from "../golf/cards.ts";
import type { ScoredCell } from "../golf/types.ts";
import { _ } from "../golf/wording/language.ts";
import { applyAnswer, toggleWentOut } from "./answers.ts";
import { lastStored } from "./cells.ts";
import type { OpenHand } from "./entry.ts";
import {
  enterCard,
  enterSum,
  erase,
  moveCursor,
  pickSlot,
  retype,
  revert,
  rotate,
  save,
  skip,
  storeHand,
  switchTo,
} from "./entry.ts";
import { commit, redo, undo } from "./history.ts";
import { moveHand } from "./moving.ts";
import { canOnlySkip, nextHand } from "./order.ts";
import { begunDrafts, continuePlay, openCell, openHand, visitHand, wentOutCell } from "./position.ts";
import type { Keypad, KnownGame, Move, Outcome, Position, Tap } from "./types.ts";

/** What each named key does to the open hand. */
const KEYS: Record<string, (hand: OpenHand) => Move> = {
  back: erase,
  save,
  skip,
  next: (hand) => (canOnlySkip(hand.draft, hand.cell) ? skip(hand) : save(hand)),
  retype,
  revert,
  turn: rotate,
  away: (hand) => storeHand(hand, AWAY),
  cards: (hand) => switchTo(hand, "cards"),
  total: (hand) => switchTo(hand, "total"),
  left: (hand) => moveCursor(hand, -1),
  right: (hand) => moveCursor(hand, 1),
};

/** The keypad's state after a tap, with the writes that the tap makes to the game. */
export function press(keypad: Keypad, tap: Tap, game: KnownGame): Outcome {
  if (tap === "undo") return undo(keypad, game);
  if (tap === "redo") return redo(keypad, game);
  const outcome = commit(keypad, game, moveFor(keypad, tap, game));
  if (typeof tap === "string" || tap.kind !== "unreadable") return outcome;
  // The characters that follow would land a slot too early, so typing stops here.
  const warning = _("“{typed}” can’t be entered here. Press Backspace to go on.", { typed: tap.typed });
  return { ...outcome, keypad: { ...outcome.keypad, halted: true, warning } };
}

/** What a tap does, before it is added to the history. */
function moveFor(keypad: Keypad, tap: Tap, game: KnownGame): Move {
  const { position, past } = keypad;
  const { scorecard } = game;
  if (typeof tap !== "string") return applyAnswer(position, game, tap);
  const last = lastStored(past, scorecard)?.cell;
  if (tap.startsWith("cell-")) return chooseCell(position, game, scorecard.cells.get(tap.slice("cell-".length)));
  if (tap.startsWith("move-")) return moveHand(keypad, game, tap.slice("move-".length));
  switch (tap) {
    case "close":
      return { position: visitHand(position, game, undefined) };
    case "resume":
      return { position: openHand({ ...position, recap: undefined }, game, nextHand(game, begunDrafts(position))) };
    case "next-hole":
      return { position: position.recap ? continuePlay({ ...position, recap: undefined }, game) : position };
    case "out":
      return toggleWentOut(position, game, wentOutCell(position, game));
    case "out-last":
      return toggleWentOut(position, game, last);
    case "out-latest":
      return toggleWentOut(position, game, latestHand(position, game, last));
    case "enter":
      // Many people end a hand with Enter, though its last card has stored it already.
      return keypad.justStored ? { position } : moveFor(keypad, "save", game);
    default:
      return position.recap?.shown ? pressOnRecap(keypad, tap, game) : pressOnHand(keypad, tap, game);
  }
}

/** Opens a hand that the person tapped, if it exists. */
const chooseCell = (position: Position, game: KnownGame, cell: ScoredCell | undefined): Move => ({
  position: cell ? visitHand(position, game, cell) : position,
});

/** The hand being typed or looked at, or else the one just stored. */
function latestHand(position: Position, game: KnownGame, last: ScoredCell | undefined) {
  const cell = wentOutCell(position, game);
  if (!cell || !last) return cell ?? last;
  const sameHole = last.hole === (position.recap?.shown ? position.recap.hole : cell.hole);
  return sameHole && !position.draft?.touched && !position.draft?.opened ? last : cell;
}

/** What a key does while the recap shows: most leave it for the next hole, but none stores a hand. */
function pressOnRecap(keypad: Keypad, key: string, game: KnownGame): Move {
  const { position } = keypad;
  const { hole = 0, overtaken } = position.recap ?? {};
  if (overtaken) return { position, notice: keypad.notice };
  if (key === "next" || key === "save") return moveFor(keypad, "next-hole", game);
  const cell = openCell(position, game);
  const left = { ...position, recap: undefined };
  const waiting = cell && cell.hole > hole ? left : continuePlay(left, game);
  if (key === "back") return pressOnHand({ ...keypad, position: { ...waiting, recap: position.recap } }, key, game);
  const move = pressOnHand({ ...keypad, position: waiting }, key, game);
  // The recap hides the hand, so nothing is stored until it has been seen.
  if (move.changes) return { position: waiting };
  return move.position === waiting ? { position } : move;
}

/** Applies a key, a card or a digit to the open hand. */
function pressOnHand({ position, past }: Keypad, key: string, game: KnownGame): Move {
  const { draft } = position;
  const cell = openCell(position, game);
  if (!draft || !cell) return { position };
  const { scoring } = game.scorecard.state;
  const hand = { position, draft, cell, game, scoring, past };
  if (Object.hasOwn(KEYS, key)) return KEYS[key](hand);
  if (key.startsWith("slot-")) return pickSlot(hand, Number(key.slice("slot-".length)));
  if (/^(digit-\d|minus|plus)$/.test(key)) return enterSum(hand, key);
  return scoring.keys.includes(key) ? enterCard(hand, key) : { position };
}
