/** Reads the rank of every card in a picture, from the indices in its corners. */

import { findCards, withoutDuplicates } from "./finding.ts";
import { along, covers, scaled } from "./geometry.ts";
import { balanceWhite, evenGrey } from "./light.ts";
import type { Networks } from "./networks.ts";
import { sample } from "./sampling.ts";
import type { FoundCard, Pixels, SeenCard } from "./types.ts";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K Joker".split(" ");
// A corner's picture, and the part of the card that it covers, as in `training/scenes.py`.
const [WIDTH, HEIGHT] = [56, 64];
const [LEFT, RIGHT, TOP, BOTTOM] = [-0.1, 0.42, -0.07, 0.35];
const SURE = 0.97;

/** Turns a network's scores into probabilities that add up to 1. */
function softmax(evidence: number[]) {
  const odds = evidence.map((value) => Math.exp(value - Math.max(...evidence)));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/** For each corner, the chance of each rank and of no index. */
function readCorners(networks: Networks, picture: Pixels, { center, across, down }: FoundCard) {
  return [2, -2].flatMap((turn) =>
    [LEFT, 1 - RIGHT].map((left) => {
      const origin = along(along(center, across, turn * (left - 0.5)), down, turn * (TOP - 0.5));
      const [right, below] = [
        scaled(across, (turn * (RIGHT - LEFT)) / WIDTH),
        scaled(down, (turn * (BOTTOM - TOP)) / HEIGHT),
      ];
      return softmax([...networks.read(sample(picture, origin, right, below, WIDTH, HEIGHT), WIDTH, HEIGHT)]);
    }),
  );
}

/** The rank that a card's corners agree on. Their chances multiply; a corner with no index favours no rank. */
function combineCorners(corners: number[][]) {
  const evidence = RANKS.map((_rank, at) =>
    corners.reduce((sum, corner) => sum + Math.log(corner[at] + corner[RANKS.length] / RANKS.length + 0.002), 0),
  );
  const best = evidence.indexOf(Math.max(...evidence));
  const support = corners.reduce((sum, corner) => sum + corner[best], 0);
  const disputed = corners.some((corner) => RANKS.some((_rank, at) => at !== best && corner[at] > 0.8));
  return { rank: RANKS[best], support, sure: softmax(evidence)[best] > SURE && support > 1.1 && !disputed };
}

/** A card's rank, and whether it is sure. A doubtful card is read again with other outlines. */
function readCard(networks: Networks, picture: Pixels, card: FoundCard) {
  const first = combineCorners(readCorners(networks, picture, card));
  if (first.sure) return first;
  // The outline may be off: too small, too large or, when seen at a slant, lying the other way.
  const outlines = [1.1, 0.92].map((size) => ({ across: scaled(card.across, size), down: scaled(card.down, size) }));
  outlines.push({ across: card.down, down: scaled(card.across, -1) });
  const others = outlines.map((outline) => combineCorners(readCorners(networks, picture, { ...card, ...outline })));
  const [best, ...rest] = [first, ...others].sort((a, b) => b.support - a.support);
  return { ...best, sure: best.sure && rest.every((other) => other.rank === best.rank || other.support < 0.8) };
}

/** Finds and reads the cards, other than those `known`, in the colour or the grey copy of the picture. */
function readVersion(networks: Networks, picture: Pixels, known: SeenCard[]) {
  return findCards(networks, picture, known).flatMap((card): { card: SeenCard; quality: number }[] => {
    if (!card.faceUp)
      return card.confidence > 0.35 ? [{ card: { ...card, rank: null, sure: false }, quality: card.confidence }] : [];
    const { rank, support, sure } = readCard(networks, picture, card);
    return support > 0.7 || card.confidence > 0.5
      ? [{ card: { ...card, rank, sure }, quality: support + Number(sure) }]
      : [];
  });
}

/** Every card in the picture, face up or down. What is missed or doubtful in colour is looked for again in grey. */
export function readCards(networks: Networks, photo: Pixels): SeenCard[] {
  const picture = balanceWhite(photo);
  const inColour = readVersion(networks, picture, []);
  const known = inColour.map(({ card }) => card).filter((card) => card.sure);
  const inGrey = readVersion(networks, evenGrey(picture), known);
  // The networks learned from colour, so grey alone never makes a card sure.
  for (const { card } of inGrey)
    card.sure &&= inColour.some((other) => covers(other.card, card) && other.card.rank === card.rank);
  // The edge of a shadow can make one card look like two that overlap.
  return withoutDuplicates([...inColour, ...inGrey]).filter(
    (card, at, cards) => !cards.slice(0, at).some((better) => better.rank === card.rank && covers(better, card, 0.75)),
  );
}
