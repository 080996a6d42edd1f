/** A hand being entered, and what each key does to it. */
import { handText, ranksOf } from "./scoring.js";

/** @param {string} cell @param {Base} base @param {Hand} seen @param {Draft["mode"]} mode @param {ScoringTable} table */
export function newDraft(cell, base, seen, mode, table) {
  return fitted(
    {
      cell,
      base,
      seen,
      mode: seen === null ? mode : typeof seen === "string" ? "cards" : "total",
      cards: typeof seen === "string" ? ranksOf(seen) : [],
      cursor: 0,
      digits: typeof seen === "number" ? String(seen) : "",
      retyping: seen !== null,
      touched: false,
    },
    table,
  );
}

/**
 * The draft under rules that may have changed. If it no longer fits it is left incomplete, for a person to check.
 * @param {Draft} draft @param {ScoringTable} table @returns {Draft}
 */
export function fitted(draft, table) {
  const length = table.rows * table.columns;
  const cards = Array.from({ length }, (_, at) => {
    const rank = draft.cards[at];
    return rank && rank in table.values && (at < length - 1 || draft.cards.length <= length) ? rank : null;
  });
  if (String(cards) === String(draft.cards)) return draft;
  return { ...draft, cards, cursor: cards.indexOf(null), retyping: draft.retyping && draft.mode === "total" };
}

/** @param {Draft} draft */
export const isEmpty = (draft) => (draft.mode === "total" ? !draft.digits : !draft.cards.some(Boolean));

/** The hand, if the draft is a whole one. @param {Draft} draft @param {ScoringTable} table @returns {Hand} */
export function handOf(draft, table) {
  if (draft.mode === "total") return /\d/.test(draft.digits) ? Number(draft.digits) + 0 : null;
  return draft.cards.includes(null) ? null : handText(draft.cards, table.columns);
}

/** Its cursor is −1 if that was the last card. @param {Draft} draft @param {string} rank @returns {Draft} */
export function withCard(draft, rank) {
  const cards = draft.cards.map((card, at) => (at === draft.cursor ? rank : card));
  const retyping = draft.retyping && draft.cursor + 1 < cards.length;
  const ahead = cards.indexOf(null, draft.cursor);
  return { ...draft, cards, retyping, cursor: retyping ? draft.cursor + 1 : ahead < 0 ? cards.indexOf(null) : ahead };
}

/** @param {Draft} draft @param {string} digit @returns {Draft} */
export function withDigit(draft, digit) {
  const digits = draft.retyping ? digit : (draft.digits + digit).replace(/^(-?)0(\d)/, "$1$2");
  return /\d{4}/.test(digits)
    ? { ...draft, reason: "A total has three digits at most." }
    : { ...draft, digits, retyping: false };
}

/** Minus flips the sign, before or after the digits. @param {Draft} draft @returns {Draft} */
export const withMinus = (draft) => ({ ...draft, digits: `-${draft.digits}`.replace("--", ""), retyping: false });

/** @param {Draft} draft @returns {Draft} */
export function withoutLast(draft) {
  if (draft.mode === "total") return { ...draft, digits: draft.digits.slice(0, -1), retyping: false };
  const picked = draft.cards[draft.cursor] && !draft.retyping;
  const behind = draft.cards.findLastIndex((card, at) => card && at < draft.cursor);
  const cursor = picked ? draft.cursor : behind < 0 ? draft.cards.findLastIndex(Boolean) : behind;
  const cards = draft.cards.map((card, at) => (at === cursor ? null : card));
  return { ...draft, cards, cursor, retyping: draft.retyping && behind >= 0 };
}
