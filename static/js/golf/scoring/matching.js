/** The sets and squares that the cards of one rank make. No other rank can affect them. */
import { positionsIn, sizeOf } from "./table.js";

/**
 * @typedef {object} Match
 * @property {{mask: number, group: number}[]} sets Each with the index of the group that it lies in.
 * @property {number[]} squares The masks of the squares that earn.
 * @property {number} matched The mask of all the cards in sets and squares.
 * @property {number} alike What the steps of the bonus for many alike are compared with.
 * @property {number[]} step The highest step reached, and its points; zeros if there is none.
 */

/**
 * @param {number} held The mask of the rank's cards. @param {Matching} matching
 * @param {number[]} worths By position. @param {Rules} rules @returns {Match | null}
 */
export function matchRank(held, matching, worths, rules) {
  const squares = matching.squares.filter((square) => (held & square) === square);
  const inSquares = squares.reduce((all, square) => all | square, 0);
  /** @type {Match["sets"]} */
  const sets = [];
  let matched = inSquares;
  let free = held;
  for (let group = 0; group < matching.groups.length; group++) {
    const { mask: places, least, most } = matching.groups[group];
    const count = sizeOf(free & places);
    if (count < least) continue;
    for (const mask of count <= most ? [free & places] : pairs(free & places, inSquares, worths)) {
      if (!sets.some((set) => set.mask === mask)) sets.push({ mask, group });
      matched |= mask;
      if (rules.overlap === false) free &= ~mask;
    }
  }
  if (!matched) return null;
  const alike = rules.kind_count === "sets" ? sets.length : sizeOf(matched);
  const step = matching.kindBonus.findLast((reached) => alike >= reached[0]) ?? [0, 0];
  const once = (rules.block_count ?? "rank") === "rank";
  return { sets, squares: once ? squares.slice(0, 1) : squares, matched, alike, step };
}

/**
 * A square's cards pair up first, then the dearest, so the odd one out is the same however the hand is read.
 * @param {number} alike @param {number} inSquares @param {number[]} worths
 */
function pairs(alike, inSquares, worths) {
  const ranked = positionsIn(alike).sort(
    (a, b) => ((inSquares >> b) & 1) - ((inSquares >> a) & 1) || worths[b] - worths[a],
  );
  const masks = [];
  for (let first = 0; first + 1 < ranked.length; first += 2)
    masks.push((1 << ranked[first]) | (1 << ranked[first + 1]));
  return masks;
}
