/** Cards and hands, as canonical text. */

export const JOKER = "Joker";
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", JOKER];
/** An empty place in a hand. */
export const GAP = "x";
/** The entry of someone who sat out a hole. */
export const AWAY = "away";
/** Cards in a hand -> rows, columns. @type {Record<number, number[]>} */
export const LAYOUTS = { 4: [2, 2], 6: [2, 3], 8: [2, 4], 9: [3, 3], 10: [2, 5], 12: [3, 4], 16: [4, 4] };

/** `J` for the named card `JH`. Any other card is its own rank. @param {string} card */
export const rankOf = (card) => card.replace(/[HDCS]$/, "");

/** @param {string} hand Canonical text. */
export const ranksOf = (hand) => hand.split(" ").filter((word) => word !== "/");

/** @param {(string | null)[]} ranks @param {number} columns */
export const handText = (ranks, columns) =>
  ranks.map((rank, at) => (at && at % columns === 0 ? `/ ${rank}` : rank)).join(" ");

/** Whether an entry is cards, and not a total, nothing, or sitting out. @param {Hand | undefined} hand @returns {hand is string} */
export const isCards = (hand) => typeof hand === "string" && hand !== AWAY;
