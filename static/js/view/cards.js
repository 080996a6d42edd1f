/** Fills in the cards that `templates/cards.html` draws. */
import { GAP, handText, rankOf } from "../golf/cards.js";
import { face } from "../golf/wording/cards.js";
import { children, mark, say } from "./dom.js";

/** What is printed on a card, and the colour of its suit if the rules name one. @param {string} card */
export const cardFace = (card) => ({
  // The selector keeps a suit from being drawn as an emoji.
  text: card === GAP ? "×" : face(card).replace(/[♥♦♣♠]/, "$&\ufe0e"),
  suit: card !== rankOf(card) && (/[HD]$/.test(card) ? "red" : "black"),
});

/** @param {Element} card @param {Pick<HandScore, "ranks" | "cancelled" | "kept">} scored @param {number} at */
export function paintCard(card, { ranks, cancelled, kept }, at) {
  const rank = ranks[at] ?? "";
  const { text, suit } = cardFace(rank);
  const state = cancelled.includes(at) ? "cancelled" : kept.includes(at) ? "kept" : rank === GAP ? "gap" : "up";
  mark(card, "data-state", rank ? state : "empty");
  mark(card, "data-suit", suit);
  mark(card, "data-court", /^[JQK][HDCS]?$/.test(rank));
  for (const print of card.querySelectorAll(".rank, .index")) say(print, text);
}

/** @param {HTMLElement} hand @param {HandScore | null} scored @param {number} columns */
export function paintHand(hand, scored, columns) {
  mark(hand, "hidden", !scored);
  if (!scored) return;
  mark(hand, "data-columns", String(columns));
  mark(hand, "aria-label", handText(scored.ranks, columns));
  for (const [at, card] of children(hand, scored.ranks.length, ".small-card").entries()) paintCard(card, scored, at);
}
