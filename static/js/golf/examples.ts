/** Builds the example hands that show what a set of rules does, and scores them. */

import type { State } from "../types.ts";
import { GAP, JOKER, rankOf } from "./cards.ts";
import { scoreHole } from "./holes.ts";
import type { Rules } from "./rules/declared.ts";
import { usualValues } from "./rules/defaults.ts";
import { canMatch, inOrder, layoutOf } from "./rules/model.ts";
import { scoreHand, tooManyWilds } from "./scoring/hand.ts";
import type { ScoringTable } from "./types.ts";
import { _ } from "./wording/language.ts";
import { explainExtras } from "./wording/scorecard.ts";

const PLAIN_HANDS: Record<number, string> = {
  4: "K 6 2 4",
  6: "K 6 Q 2 5 4",
  8: "K 6 Q A 2 5 4 9",
  9: "K 6 Q 2 5 4 A 9 3",
  10: "K 6 Q A 8 2 5 4 9 3",
  12: "K 6 Q A 2 5 4 9 J 8 3 10",
  16: "K 6 Q A 2 5 4 9 J 8 3 10 A 4 K 5",
};
const AS_NUMBERS: Record<string, string> = { K: "0", A: "1", J: "11", Q: "12" };

/** A hand in this layout that shows a set, if the rules have any. It has no wild cards. */
export function exampleHand(rules: Rules) {
  const [, width] = layoutOf(rules);
  const height = rules.cancel.includes("column") ? rules.cards : 2 * width;
  /** Whether this position is one of those that get a 7, so that the example has a set. */
  function isInExampleSet(at: number) {
    if (rules.cancel[0] === "row") return at < width;
    if (rules.cancel[0] === "diagonal") return at > 0 && at < rules.cards - 1 && at % (width - 1) === 0;
    return at % width === 1 && at < height;
  }
  const ranks = PLAIN_HANDS[rules.cards].split(" ").map((rank, at) => (isInExampleSet(at) ? "7" : rank));
  if (JOKER in rules.values) ranks[ranks.findLastIndex((rank) => rank !== "7")] = JOKER;
  return ranks.map((rank) => usableCard(rank, rules));
}

/** Scored example hands: an ordinary one, then one for each special set, value, wild, bonus or gap in the rules. */
export function workedExamples(scoring: ScoringTable) {
  const { rules } = scoring;
  const [plain, seven] = [exampleHand(rules), usableCard("7", rules)];
  const swapped = (one: string, other: string) =>
    plain.map((card) => (card === one ? other : card === other ? one : card));
  const [special] = inOrder(Object.keys(rules.matched), rules);
  const [own] = inOrder(Object.keys(rules.ranks ?? {}), rules);
  const usual = usualValues(rules.deck);
  const unseen = inOrder(Object.keys(rules.values), rules).find(
    (card) => card !== JOKER && rules.values[card] !== usual[card] && !plain.includes(card),
  );
  const hands = [plain];
  if (special && rules.cancel.length) hands.push(swapped(seven, special));
  if (unseen) hands.push(swapped(usableCard("K", rules), unseen));
  const [wild] = rules.wild ?? [];
  if (wild && canMatch(rules)) hands.push(plain.map((card, at) => (at === plain.indexOf(seven) ? wild : card)));
  if ((Object.keys(rules.kind_bonus).length && rules.cancel.length) || rules.block_bonus) {
    hands.push(bonusHand(plain, usableCard("8", rules), scoring));
  }
  if (own) hands.push(bonusHand(plain, own, scoring));
  if (rules.gaps) hands.push(swapped(seven, GAP));
  const distinct = [...new Map(hands.map((hand) => [String(hand), hand])).values()];
  return distinct.filter((hand) => !tooManyWilds(hand, scoring)).map((hand) => scoreHand(hand, scoring));
}

/** Sentences that say what going out does to a 12, when it is beaten and when it is lowest, if it does anything. */
export function goingOutExamples(scoring: ScoringTable) {
  const players = [_("North"), _("East"), _("South")].map((label, seat) => ({ id: String(seat), label }));
  const state = { rules: scoring.rules, scoring: scoring, players } as State;
  return [9, 15].flatMap((rival) => {
    const entries = [12, rival, 20].map((hand, seat) => ({
      player: String(seat),
      hand,
      adjust: 0,
      note: "",
      version: 0,
    }));
    const hole = { number: 1, dealer: "0", decks: 1, went_out: { player: "0", version: 0 }, entries };
    const [cell] = scoreHole(hole, state, true).cells;
    return cell.outResult ? explainExtras(cell) : [];
  });
}

/** This rank if the deck has it and it isn't wild. Otherwise, another card that can take its place. */
function usableCard(rank: string, rules: Rules) {
  const notWild = inOrder(Object.keys(rules.values), rules).filter(
    (card) => card === rankOf(card) && !rules.wild?.includes(card),
  );
  const number = AS_NUMBERS[rank] ?? rank;
  const wanted = rules.deck ? number : rank;
  return notWild.includes(wanted) ? wanted : notWild[(Number(number) + 3 || 0) % notWild.length];
}

/** The plain hand with this rank filling one column after another, until it earns a bonus. */
function bonusHand(plain: string[], rank: string, scoring: ScoringTable) {
  const { rules, columns } = scoring;
  const rest = plain.map((card) => (card === usableCard("7", rules) || card === rank ? usableCard("6", rules) : card));
  let hand = plain;
  for (let column = 0; column < columns; column++) {
    const longer = rest.map((card, at) => (at % columns <= column ? rank : card));
    if (tooManyWilds(longer, scoring)) break;
    hand = longer;
    if (scoreHand(hand, scoring).steps.some((step) => step.kind.endsWith("bonus"))) break;
  }
  return hand;
}
