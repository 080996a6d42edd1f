/** What each key does to the open hand. */

import { tooManyWilds } from "../golf/scoring.ts";
import type { ScoredCell, ScoringTable } from "../golf/types.ts";
import { _ } from "../golf/wording/language.ts";
import { brief, tooManyWildsWarning } from "../golf/words.ts";
import type { Hand } from "../types.ts";
import { handChanges, handInBrief, lastStored, withChanges } from "./cells.ts";
import { edited, emptied, handOf, isEmpty, slotOrder, withCard, withoutLast } from "./draft.ts";
import { enteredBefore, holeEnded, isMissing, missingHands, nextMissingAfter, nextMissingInHole } from "./order.ts";
import { continuePlay, openHand, viewOf, visitHand, withoutDraftOf } from "./position.ts";
import { isPossibleTotal } from "./possible-total.ts";
import { totalOf, withDigit, withMinus, withPlus } from "./sum.ts";
import type { Draft, KnownGame, Move, Position, Undoable } from "./types.ts";

/** The open hand, with all that a key needs to know about the game around it. */
export interface OpenHand {
  position: Position;
  draft: Draft;
  cell: ScoredCell;
  game: KnownGame;
  scoring: ScoringTable;
  past: Undoable[];
}

const LARGEST_TOTAL = 999;
const LONGEST_SUM = 64;

/** A move that changes only the draft. */
const withDraft = ({ position }: OpenHand, draft: Draft): Move => ({ position: { ...position, draft } });

/** The order in which the open hand's slots are filled. */
const orderOf = ({ scoring, position }: OpenHand) => slotOrder(scoring, position.sideways);

/** Where entry was before a correction, if that hand is still to be entered. */
const cellToResume = ({ position, cell }: OpenHand, game: KnownGame) =>
  missingHands(game.scorecard).find((other) => other.key === position.resume && other.hole >= cell.hole);

/** A move that stores the open cell's hand, and opens the next hand or the hole's recap. */
export function storeHand(hand: OpenHand, stored: Hand): Move {
  const { position, draft, cell, game } = hand;
  const changes = handChanges(game, cell, draft.seen, stored);
  const after = withChanges(game, changes);
  const ended = holeEnded(game.scorecard, after.scorecard);
  const recap = ended ? { hole: ended, shown: true } : position.recap;
  const beside = game.me ? undefined : nextMissingInHole(after.scorecard, cell);
  const next = draft.seen === null ? beside : cellToResume(hand, after);
  const blanks = { name: brief(cell.player), hole: cell.hole };
  const onward = continuePlay(withoutDraftOf({ ...position, recap }, cell.key), after, next);
  let notice: string | undefined;
  // The keypad shows a corrected hand itself, so only the other screens need a notice.
  const onKeypad = viewOf(onward, after.scorecard) === "keypad";
  if (!onKeypad && changes.length && draft.seen !== null && draft.seen === cell.entry.hand) {
    const [was, now] = [draft.seen, stored].map((each) => handInBrief(each, game.scorecard));
    notice = _("Changed {name}’s hole {hole} from {was} to {now}.", { ...blanks, was, now });
  }
  return { position: onward, changes, notice, scorecard: after.scorecard };
}

/**
 * Puts a card in the hand, and stores the hand once it is whole. A stored hand starts afresh, unless one of its cards
 * was picked first.
 */
export function enterCard(hand: OpenHand, card: string): Move {
  const order = orderOf(hand);
  const begun = hand.draft.retyping ? emptied(hand.draft) : hand.draft;
  const draft = withCard({ ...begun, mode: "cards" }, card, order);
  return draft.cards.includes(null) ? withDraft(hand, draft) : storeCards(hand, draft);
}

/** Stores a whole hand of cards, or asks for its total if it has too many wild cards to score. */
function storeCards(hand: OpenHand, draft: Draft): Move {
  if (!tooManyWilds(draft.cards, hand.scoring)) return storeHand(hand, handOf(draft, hand.scoring));
  return { ...withDraft(hand, { ...draft, mode: "total", digits: "" }), warning: tooManyWildsWarning() };
}

/** Adds to a typed total. `key` is `minus`, `plus` or `digit-0` to `digit-9`. */
export function enterSum(hand: OpenHand, key: string): Move {
  const { position, draft } = hand;
  if (draft.mode !== "total") return { position };
  // A digit or a minus replaces a stored total, and a plus adds to it.
  const begun = draft.retyping && key !== "plus" ? emptied(draft) : draft;
  const edit = { minus: withMinus, plus: withPlus }[key] ?? withDigit;
  const digits = edit(begun.digits, key.slice(-1));
  if (/\d{4}/.test(digits)) return { position, warning: _("A total has three digits at most.") };
  if (digits.length > LONGEST_SUM) return { position, warning: _("That sum is too long.") };
  return digits === draft.digits && !draft.retyping ? { position } : withDraft(hand, edited(begun, { digits }));
}

/** Stores a whole hand, or leaves a stored one that was only looked at. It never passes over a missing hand. */
export function save(hand: OpenHand): Move {
  const { position, draft, cell, game, scoring } = hand;
  if (draft.touched && handOf(draft, scoring) !== null)
    return draft.mode === "cards" ? storeCards(hand, draft) : storeTotal(hand);
  if (isMissing(cell)) return { position, warning: _("Enter this hand first.") };
  if (draft.touched) return { position, warning: _("Finish the hand to change it, or keep it as it was.") };
  return { position: continuePlay(position, game, cellToResume(hand, game)), skipped: true };
}

/** Goes on to the next missing hand, and keeps what was begun of this one. */
export const skip = ({ position, cell, game }: OpenHand): Move => ({
  position: continuePlay(position, game, nextMissingAfter(game, cell)),
  skipped: true,
});

/** Stores a typed total. One that no hand could make is first put to the person as a question. */
function storeTotal(hand: OpenHand): Move {
  const { position, draft, game, scoring } = hand;
  const total = totalOf(draft.digits) ?? 0;
  if (Math.abs(total) > LARGEST_TOTAL) return { position, warning: _("A total has three digits at most.") };
  if (draft.queried) return storeHand({ ...hand, position: { ...position, trusting: true } }, total);
  const believed =
    position.trusting || game.scorecard.outdated || total === draft.seen || isPossibleTotal(total, scoring);
  return believed ? storeHand(hand, total) : withDraft(hand, { ...draft, queried: true });
}

/** Takes back the last card or digit, which may clear a stored hand. From an empty hand, goes to the one before. */
export function erase(hand: OpenHand): Move {
  const { position, draft, cell, game, past } = hand;
  if (isCardFix(past.at(-1))) return stepBack(hand);
  if (isEmpty(draft) && draft.seen === null)
    return draft.opened === "chosen" && wasCleared(hand) ? { position } : stepBack(hand);
  const shorter = isEmpty(draft) ? draft : withoutLast(draft, orderOf(hand));
  if (isEmpty(shorter) && draft.afresh) return revert(hand);
  // A stored hand stands until it is replaced, or until its last card is taken back.
  if (!isEmpty(shorter) || draft.seen === null) return withDraft(hand, shorter);
  const blanks = { name: brief(cell.player), hole: cell.hole, was: handInBrief(draft.seen, game.scorecard) };
  return {
    ...withDraft(hand, emptied({ ...shorter, seen: null })),
    changes: [{ cell: cell.key, before: { hand: draft.seen }, after: { hand: null } }],
    notice: _("Cleared {name}’s hole {hole}, which was {was}.", blanks),
  };
}

/** Whether the tap replaced one card of a stored hand. */
function isCardFix(tap: Undoable | undefined) {
  const { before, after } = tap?.changes?.at(-1) ?? {};
  const draft = tap?.position.draft;
  return draft?.mode === "cards" && !draft.cards.includes(null) && after?.hand && before?.hand !== after.hand;
}

/** Whether the last tap cleared this hand, so that one Erase too many doesn't go on into the hand before. */
const wasCleared = ({ past, cell }: OpenHand) => past.at(-1)?.changes?.at(-1)?.cell === cell.key;

/** Returns to the previous hand. Its last card is taken back only if this phone stored it, and it is unchanged. */
function stepBack(hand: OpenHand): Move {
  const { position, cell, game, past } = hand;
  const { scorecard } = game;
  const latest = past.at(-1);
  const skipped = latest?.skipped && scorecard.cells.get(latest.position.draft?.cell ?? "");
  if (skipped) return { position: visitHand(position, game, skipped, "back") };
  const mine = lastStored(
    past,
    scorecard,
    (other) => other.key !== cell.key && (other.hole <= cell.hole || other.key === latest?.changes?.at(-1)?.cell),
  );
  const previous = mine?.cell ?? enteredBefore(scorecard, cell);
  if (!previous || isMissing(previous)) return { position };
  const moved = visitHand(position, game, previous, "back");
  const { draft } = moved;
  // Someone else's entry is shown first, and changed only by a further tap.
  if (!draft || draft.touched || previous.entry.hand !== mine?.change.after.hand) return { position: moved };
  const typed = mine.tap.position.draft;
  const last = typed?.cell === draft.cell && draft.cards[typed.cursor] ? { cursor: typed.cursor, retyping: false } : {};
  return { position: { ...moved, draft: withoutLast({ ...draft, ...last }, orderOf(hand)) } };
}

/** Empties the draft, to enter the hand again. A stored hand stays until the new one is whole. */
export const retype = (hand: OpenHand): Move => withDraft(hand, emptied(hand.draft));

/** Drops the draft and shows the stored hand; or, if Erase had led back into that hand, returns to where play was. */
export function revert({ position, draft, cell, game }: OpenHand): Move {
  const dropped = withoutDraftOf(position, cell.key);
  // Staying on a hand that was only backed into would let the next card change it.
  if (draft.opened === "back" && !isMissing(cell))
    return { position: continuePlay(dropped, game, game.scorecard.cells.get(position.resume ?? "")) };
  return { position: openHand(dropped, game, cell, isMissing(cell) ? draft.opened : "chosen") };
}

/** Makes this the slot that the next card goes to. */
export const pickSlot = (hand: OpenHand, slot: number): Move =>
  slot in hand.draft.cards
    ? withDraft(hand, { ...hand.draft, cursor: slot, retyping: false })
    : { position: hand.position };

/** Picks the next or the previous slot. */
export function moveCursor(hand: OpenHand, step: 1 | -1) {
  const order = orderOf(hand);
  // No card is picked in a hand that has just been opened, so the first step right picks the first card.
  const from = hand.draft.retyping && step > 0 ? -1 : order.indexOf(hand.draft.cursor);
  return pickSlot(hand, order[(from + step + order.length) % order.length]);
}

/** Switches between cards and a typed total, for this hand and the ones after it. */
export function switchTo({ position, draft }: OpenHand, mode: Draft["mode"]): Move {
  if (mode === draft.mode) return { position };
  return { position: { ...position, mode, draft: { ...draft, mode, queried: undefined } } };
}

/** Turns the layout on its side, or back. Cards already entered in a new hand keep the order of their taps. */
export function rotate(hand: OpenHand): Move {
  const { position, draft, scoring } = hand;
  const sideways = !position.sideways;
  if (draft.seen !== null) return { position: { ...position, sideways } };
  const [from, to] = [orderOf(hand), slotOrder(scoring, sideways)];
  const cards = draft.cards.map((_card, slot) => draft.cards[from[to.indexOf(slot)]]);
  return { position: { ...position, sideways, draft: { ...draft, cards, cursor: to[from.indexOf(draft.cursor)] } } };
}
