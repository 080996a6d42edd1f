/** A hand being entered, and what a card or Erase does to it. */

import { handText, isCards, ranksOf } from "../golf/cards.ts";
import type { ScoringTable } from "../golf/types.ts";
import type { Hand } from "../types.ts";
import { totalOf } from "./sum.ts";
import type { Draft } from "./types.ts";

/** A draft for a cell, showing the hand that the cell holds, which is `seen`. */
export function newDraft(cell: string, seen: Hand, mode: Draft["mode"], scoring: ScoringTable): Draft {
  const byCards = isCards(seen);
  const byTotal = typeof seen === "number";
  return fitDraft(
    {
      cell,
      seen,
      mode: byCards ? "cards" : byTotal ? "total" : mode,
      cards: byCards ? ranksOf(seen) : [],
      cursor: 0,
      digits: byTotal ? String(seen) : "",
      retyping: seen !== null,
      touched: false,
    },
    scoring,
  );
}

/** Fits a draft to rules that may have changed. Cards that no longer fit are removed, for a person to enter again. */
export function fitDraft(draft: Draft, scoring: ScoringTable): Draft {
  const length = scoring.rows * scoring.columns;
  const cards = Array.from({ length }, (_card, slot) => {
    const card = draft.cards[slot];
    return card && scoring.keys.includes(card) && (slot < length - 1 || draft.cards.length <= length) ? card : null;
  });
  return String(cards) === String(draft.cards) ? draft : { ...draft, cards, cursor: cards.indexOf(null) };
}

/** The slots in the order that they are tapped: a hand on its side goes column by column. */
export const slotOrder = ({ rows, columns }: ScoringTable, sideways = false) =>
  Array.from({ length: rows * columns }, (_slot, at) =>
    sideways ? (at % rows) * columns + Math.floor(at / rows) : at,
  );

/** Whether the draft has nothing in it, in its present mode. */
export const isEmpty = (draft: Draft) => (draft.mode === "total" ? !draft.digits : !draft.cards.some(Boolean));

/** The hand, if the draft is a whole one. */
export function handOf(draft: Draft, scoring: ScoringTable): Hand {
  if (draft.mode === "total") return totalOf(draft.digits);
  return draft.cards.includes(null) ? null : handText(draft.cards, scoring.columns);
}

/** The draft with this edit applied, marked as changed unless it is a new hand that is still empty. */
export function edited(draft: Draft, edit: Partial<Draft>): Draft {
  const next = { ...draft, ...edit, retyping: false, queried: undefined };
  return { ...next, touched: draft.seen !== null || Boolean(next.digits) || next.cards.some(Boolean) };
}

/** The draft with no cards or digits. */
export const emptied = (draft: Draft) =>
  edited(draft, { cards: draft.cards.map(() => null), cursor: 0, digits: "", afresh: draft.seen !== null });

/** The draft with a card at the cursor, which then moves to the next empty slot, if there is one. */
export function withCard(draft: Draft, card: string, order: number[]) {
  const cards = draft.cards.map((other, slot) => (slot === draft.cursor ? card : other));
  const gap = [...order.slice(order.indexOf(draft.cursor)), ...order].find((slot) => !cards[slot]);
  return edited(draft, { cards, cursor: gap ?? draft.cursor });
}

/** The draft without its last digit, or the card that was picked, or else the card before the cursor. */
export function withoutLast(draft: Draft, order: number[]) {
  if (draft.mode === "total") return edited(draft, { digits: draft.digits.slice(0, -1) });
  const picked = draft.cards[draft.cursor] && !draft.retyping;
  const behind = [...order, ...order.slice(0, order.indexOf(draft.cursor))].findLast((slot) => draft.cards[slot]);
  const cursor = picked ? draft.cursor : (behind ?? draft.cursor);
  return edited(draft, { cards: draft.cards.map((card, slot) => (slot === cursor ? null : card)), cursor });
}
