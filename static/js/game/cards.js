/** Fills in the cards that `templates/cards.html` draws. */
import { children, mark, one, say } from "./dom.js";
import { handText } from "./scoring.js";

/** @param {Element} card @param {HandScore} scored @param {number} at */
export function paintCard(card, { ranks, cancelled, kept }, at) {
  const rank = ranks[at];
  mark(card, "data-state", !rank ? "empty" : cancelled.includes(at) ? "cancelled" : kept.includes(at) ? "kept" : "up");
  say(one(card, ".rank"), rank === "Joker" ? "★" : (rank ?? ""));
}

/** @param {HTMLElement} hand @param {HandScore | null} scored @param {number} columns */
export function paintHand(hand, scored, columns) {
  mark(hand, "hidden", !scored);
  if (!scored) return;
  mark(hand, "data-columns", String(columns));
  mark(hand, "aria-label", handText(scored.ranks, columns));
  for (const [at, card] of children(hand, scored.ranks.length, ".card").entries()) paintCard(card, scored, at);
}
