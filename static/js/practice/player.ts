/** Chooses the computer's moves and the learner's hints. It sees only a `PlayerView`, so it cannot cheat. */

import { scoreHand } from "../golf/scoring/hand.ts";
import type { ScoringTable } from "../golf/types.ts";
import type { Move, PlayerView } from "./hole.ts";
import { deckOf } from "./hole.ts";

export interface Advice {
  move: Move;
  why: "any" | "match" | "lower" | "unseen" | "least harm" | "no use" | "might match";
  /** Where the card in question does most good, and how many points it should save. */
  place?: { at: number; gain: number };
}

/** The discard is taken only if it saves this share of an average card's value. A draw usually saves that much. */
const WORTH_TAKING = 0.55;
/** A drawn card replaces a face-down one only if it saves this share, since that place could be improved later. */
const WORTH_COVERING = 0.2;

const averages: WeakMap<ScoringTable, number> = new WeakMap();

/** What a face-down card is taken to be worth. */
export function averageCardValue(table: ScoringTable) {
  if (!averages.has(table)) {
    const deck = deckOf(table);
    averages.set(table, deck.reduce((sum, card) => sum + table.values[card], 0) / deck.length);
  }
  return averages.get(table) ?? 0;
}

/** Chooses a good move for the player, with the reason for it. */
export function advise(view: PlayerView): Advice {
  const { phase, own, top, held, table, lastTurn } = view;
  if (phase === "open" || phase === "turn") return chooseCardToTurn(view);
  const { at, gain, matches } = bestPlace(held?.card ?? top ?? "", view);
  const why = matches ? "match" : own[at] ? "lower" : "unseen";
  const scale = Math.max(1, Math.abs(averageCardValue(table)));
  const place = { at, gain };
  if (!held)
    return gain > WORTH_TAKING * scale
      ? { move: { kind: "discards" }, why, place }
      : { move: { kind: "stock" }, why: "no use" };
  const helps = gain > (own[at] || lastTurn ? 0 : WORTH_COVERING * scale);
  if (helps || held.from === "discards")
    return { move: { kind: "swap", at }, why: gain > 0 ? why : "least harm", place };
  return { move: { kind: "throw" }, why: "no use" };
}

/** The position where this card would lower the score most, the points that it saves, and whether it matches. */
function bestPlace(card: string, { own, table }: PlayerView) {
  const now = scoreHand(own, table);
  const places = own.map((old, at) => {
    const then = scoreHand(
      own.map((other, position) => (position === at ? card : other)),
      table,
    );
    const gain = now.points + (old ? 0 : averageCardValue(table)) - then.points;
    return { at, gain, matches: then.cancelled.includes(at) && !now.cancelled.includes(at) };
  });
  return places.reduce((best, place) => (place.gain > best.gain ? place : best));
}

/** Turns up a card in the column with the fewest showing, which gives the most ranks to match. */
function chooseCardToTurn({ own, table }: PlayerView): Advice {
  const seenInColumn = (at: number) => own.filter((card, other) => card && (other - at) % table.columns === 0).length;
  const hidden = [...own.keys()].filter((at) => !own[at]);
  const at = hidden.reduce((best, other) => (seenInColumn(other) < seenInColumn(best) ? other : best));
  const fresh = !seenInColumn(at) && own.some(Boolean) && table.rules.cancel.some((kind) => kind.startsWith("column"));
  return { move: { kind: "turn", at }, why: fresh ? "might match" : "any" };
}
