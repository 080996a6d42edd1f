/** Scores a hand under given rules, and keeps the steps so that a player can check them. */

import type { Hand } from "../../types.ts";
import { GAP, isCards, rankOf, ranksOf } from "../cards.ts";
import type { Rules } from "../rules/declared.ts";
import type { HandScore, Matching, ScoringTable, Step } from "../types.ts";
import type { Match } from "./matching.ts";
import { matchRank } from "./matching.ts";
import { maskOf, positionsIn } from "./table.ts";
import { bestReading } from "./wilds.ts";

/** Whether a hand has too many wild cards to score in good time, so that its total has to be typed. */
export const tooManyWilds = (ranks: (string | null)[], scoring: ScoringTable) =>
  ranks.filter((card) => scoring.wild.includes(card ?? "")).length > scoring.mostWilds;

/** Whether an entry is possible under these rules. */
export function isPossibleHand(hand: Hand | undefined, scoring: ScoringTable) {
  if (!isCards(hand)) return true;
  const ranks = ranksOf(hand);
  const inPlay = ranks.every((card) => scoring.keys.includes(card));
  return inPlay && ranks.length === scoring.rows * scoring.columns && !tooManyWilds(ranks, scoring);
}

/** Scores a hand. A card that has not been entered yet is null. */
export function scoreHand(ranks: (string | null)[], scoring: ScoringTable): HandScore {
  const { rules } = scoring;
  const cards = ranks.map((card) => (card && card in scoring.values ? card : GAP));
  const everywhere = [...cards.keys()];
  const worths = cards.map((card) => scoring.values[card] ?? 0);
  const printed = cards.map(rankOf);
  const wilds = tooManyWilds(ranks, scoring) ? [] : everywhere.filter((at) => scoring.wild.includes(cards[at]));
  const reading = wilds.length ? bestReading(printed, wilds, worths, scoring) : printed;

  const matches = [...new Set(reading)].flatMap((rank) => {
    const held = maskOf(everywhere.filter((at) => reading[at] === rank));
    const match = rank !== GAP && matchRank(held, scoring.matching[rank], worths, rules);
    return match ? { ...match, rank, matching: scoring.matching[rank] } : [];
  });
  const matched = positionsIn(matches.reduce((all, match) => all | match.matched, 0));
  const kept = matched.filter((at) => scoring.matching[reading[at]].matched === "keep");
  const cancelled = matched.filter((at) => !kept.includes(at));

  const steps: Step[] = everywhere
    .filter((at) => !cancelled.includes(at) && cards[at] !== GAP)
    .map((at) => ({ kind: "card", rank: cards[at], count: 1, points: worths[at] }));
  steps.push(...setSteps(matches), ...kindBonusSteps(matches, rules), ...squareSteps(matches));
  const sum = steps.reduce((total, step) => total + step.points, 0);
  const points = (ranks.includes(null) ? undefined : rules.exactly?.hand?.[sum]) ?? sum;
  if (points !== sum) steps.push({ kind: "exactly", rank: "", count: 0, points: points - sum });
  const standsFor = Object.fromEntries(
    wilds.filter((at) => reading[at] !== printed[at]).map((at) => [at, reading[at]]),
  );
  return { ranks, points, steps, cancelled, kept, standsFor };
}

/** Hands already scored, since a long game is rescored at every saved hand. */
const scores: WeakMap<ScoringTable, Map<string, HandScore>> = new WeakMap();

/** Scores a hand given as canonical text, using the cache. */
export function scoreText(hand: string, scoring: ScoringTable) {
  const known = scores.get(scoring) ?? new Map();
  const scored: HandScore = known.get(hand) ?? scoreHand(ranksOf(hand), scoring);
  scores.set(scoring, known.set(hand, scored));
  return scored;
}

type RankMatch = Match & { rank: string; matching: Matching };

/** A scoring step for each matched set. */
const setSteps = (matches: RankMatch[]): Step[] =>
  matches
    .flatMap((match) => match.sets.map((set) => ({ ...set, match })))
    .sort((a, b) => a.group - b.group)
    .map(({ mask, match: { rank, matching } }) => {
      const points = matching.matched === "keep" ? 0 : matching.matched;
      return { kind: "set", rank, count: positionsIn(mask).length, points };
    });

/** A step for each bonus for many cards alike. Of the ranks that compete for it, only the highest gets one. */
function kindBonusSteps(matches: RankMatch[], rules: Rules): Step[] {
  const kind = rules.kind_count === "sets" ? "sets_bonus" : "kind_bonus";
  const earning = matches.filter((match) => match.step[0]);
  earning.sort((a, b) => positionsIn(a.matched)[0] - positionsIn(b.matched)[0]);
  const [highest] = earning.filter((match) => match.matching.competes).sort((a, b) => b.alike - a.alike);
  return earning
    .filter((match) => match === highest || !match.matching.competes)
    .map(({ rank, alike, step }) => ({ kind, rank, count: alike, points: step[1] }));
}

/** A scoring step for each square of four that earns a bonus. */
const squareSteps = (matches: RankMatch[]): Step[] =>
  matches
    .filter((match) => match.squares.length)
    .sort((a, b) => a.squares[0] - b.squares[0])
    .flatMap(({ rank, squares, matching }) =>
      squares.map(() => ({ kind: "block_bonus", rank, count: 4, points: matching.blockBonus })),
    );
