/** One hole of Golf for two, as a function of a position and a move. Seat 0 is the learner's, and seat 1 the computer's. */
import { GAP, rankOf } from "../golf/cards.js";
import { scoreHole } from "../golf/holes.js";
import { cardsTurnedUp, copiesOf, decksFor } from "../golf/rules/model.js";
import { scoringTable } from "../golf/scoring/table.js";

/**
 * @typedef {object} Position
 * @property {ScoringTable} table
 * @property {{card: string, up: boolean}[][]} hands By seat.
 * @property {string[]} stock The top card is last, here and in `discards`.
 * @property {string[]} discards
 * @property {number} seat Whose turn it is.
 * @property {"open" | "draw" | "place" | "turn" | "over"} phase Turning up the first cards; choosing a pile; holding a card;
 *   having thrown it away; and after the last turn.
 * @property {{card: string, from: "stock" | "discards"} | null} held
 * @property {number | null} out The seat that went out.
 */

/** @typedef {{kind: "stock" | "discards" | "throw"} | {kind: "swap" | "turn", at: number}} Move */

/**
 * All that the player to move can see. A face-down card is null, even their own.
 * @typedef {object} Sight
 * @property {ScoringTable} table
 * @property {Position["phase"]} phase
 * @property {(string | null)[]} own
 * @property {string | undefined} top Of the discards.
 * @property {Position["held"]} held
 * @property {boolean} lastTurn
 */

const SPARE_CARDS = 10;

/** One deck's cards, with a named card in place of one of its rank. @param {ScoringTable} table */
export function deckOf({ keys, rules }) {
  const cards = keys.filter((card) => card !== GAP);
  return cards.flatMap((card) => {
    const named = cards.filter((other) => other !== card && rankOf(other) === card).length;
    return /** @type {string[]} */ (Array(copiesOf(card, rules) - named).fill(card));
  });
}

/** @param {Rules} rules @param {() => number} random @returns {Position} */
export function deal(rules, random) {
  // Two hands can afford the longest search, and nobody here could type a total instead.
  const table = { ...scoringTable(rules), mostWilds: rules.cards };
  const deck = deckOf(table);
  const decks = Math.max(decksFor(rules, 2), Math.ceil((2 * rules.cards + SPARE_CARDS) / deck.length));
  const stock = shuffled(Array(decks).fill(deck).flat(), random);
  const hands = [0, 1].map(() => stock.splice(-rules.cards).map((card) => ({ card, up: false })));
  return { table, hands, discards: stock.splice(-1), stock, seat: 0, phase: "open", held: null, out: null };
}

/** @param {Position} position @param {number} seat */
export const faceUp = (position, seat) => position.hands[seat].map(({ card, up }) => (up ? card : null));

/** @param {Position} position @returns {Sight} */
export function sight(position) {
  const { table, phase, seat, discards, held, out } = position;
  return { table, phase, own: faceUp(position, seat), top: discards.at(-1), held, lastTurn: out !== null };
}

/** @param {Position} position @param {Move} move */
export function isAllowed({ phase, held, hands, seat }, move) {
  if (move.kind === "turn") return (phase === "open" || phase === "turn") && !hands[seat][move.at].up;
  if (move.kind === "swap") return phase === "place";
  return move.kind === "throw" ? held?.from === "stock" : phase === "draw";
}

/** The position after an allowed move. @param {Position} before @param {Move} move @param {() => number} random */
export function play(before, move, random) {
  const { hands, stock, discards } = before;
  const after = { ...before, hands: hands.map((hand) => [...hand]), stock: [...stock], discards: [...discards] };
  const hand = after.hands[after.seat];
  const held = before.held?.card ?? "";
  after.held = null;
  switch (move.kind) {
    case "stock":
    case "discards":
      if (!after.stock.length) after.stock = shuffled(after.discards.splice(0, discards.length - 1), random);
      after.held = { card: after[move.kind].pop() ?? "", from: move.kind };
      after.phase = "place";
      return after;
    case "throw":
      after.discards.push(held);
      after.phase = "turn";
      return after;
    case "swap":
      after.discards.push(hand[move.at].card);
      hand[move.at] = { card: held, up: true };
      return passTurn(after);
    case "turn":
      hand[move.at] = { ...hand[move.at], up: true };
      return after.phase === "open" ? goOnOpening(after) : passTurn(after);
  }
}

/** Both hands of a finished hole, by the scorer of real games. @param {Position} position @param {string[]} names */
export function result({ table, hands, out }, names) {
  const players = names.map((name, seat) => ({ id: String(seat), label: name }));
  const entries = hands.map((hand, seat) => {
    return { player: String(seat), hand: hand.map(({ card }) => card).join(" "), adjust: 0, note: "", version: 0 };
  });
  const hole = { number: 1, dealer: "1", decks: Infinity, went_out: { player: String(out), version: 0 }, entries };
  return scoreHole(hole, /** @type {State} */ ({ rules: table.rules, scoring: table, players }), true).cells;
}

/** @param {Position} position @returns {Position} */
function goOnOpening(position) {
  const turned = position.hands[position.seat].filter(({ up }) => up).length;
  if (turned < cardsTurnedUp(position.table.rules)) return position;
  return position.seat === 0 ? { ...position, seat: 1 } : { ...position, seat: 0, phase: "draw" };
}

/** @param {Position} position @returns {Position} */
function passTurn(position) {
  const { hands, seat, out } = position;
  if (out !== null) {
    return { ...position, phase: "over", hands: hands.map((hand) => hand.map(({ card }) => ({ card, up: true }))) };
  }
  return { ...position, seat: 1 - seat, phase: "draw", out: hands[seat].every(({ up }) => up) ? seat : null };
}

/** @param {string[]} cards @param {() => number} random */
function shuffled(cards, random) {
  const mixed = [...cards];
  for (let last = mixed.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [mixed[last], mixed[other]] = [mixed[other], mixed[last]];
  }
  return mixed;
}
