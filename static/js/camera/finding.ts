/** Finds where the cards lie in a picture. */

import { along, covers, cross, lengthOf, scaled } from "./geometry.ts";
import type { Networks } from "./networks.ts";
import { sample } from "./sampling.ts";
import type { FoundCard, Pixels, Point } from "./types.ts";

/** A parallelogram of the picture: its corner, the sides of each pixel, and how many there are. */
interface View {
  origin: Point;
  right: Point;
  below: Point;
  width: number;
  height: number;
}

const MOST_CARDS = 130;
const STRIDE = 8;
const MEASURES = 10;
const LEAST_CONFIDENCE = 0.25;
/** The length of card, in pixels, that the finder measures best. It was trained on 26 to 145. */
const BEST_LENGTH = 70;

/** The line from a card's centre to an edge, from its log length and the cosine and sine of twice its angle. */
function halfAxis(size: number, cos: number, sin: number): Point {
  const angle = Math.atan2(sin, cos) / 2;
  return scaled([Math.cos(angle), Math.sin(angle)], 24 * Math.exp(size));
}

/** The cards in one view of the picture. A card's quality is highest at the size that the finder measures best. */
function findIn(networks: Networks, picture: Pixels, { origin, right, below, width, height }: View) {
  const results = networks.find(sample(picture, origin, right, below, width, height), width, height);
  const inPicture = ([x, y]: Point) => along(scaled(right, x), below, y);
  const found = [];
  for (let at = 0; at < results.length; at += MEASURES) {
    const confidence = 1 / (1 + Math.exp(-Math.max(results[at], results[at + 1])));
    if (confidence < LEAST_CONFIDENCE) continue;
    const [face, back, dx, dy, ...axes] = results.subarray(at, at + MEASURES);
    const [column, row] = [(at / MEASURES) % (width / STRIDE), Math.floor(at / MEASURES / (width / STRIDE))];
    const center = along(origin, inPicture([column + 0.5 + 2 * dx, row + 0.5 + 2 * dy]), STRIDE);
    const [side, down] = [halfAxis(axes[0], axes[1], axes[2]), halfAxis(axes[3], axes[4], axes[5])];
    if (center[0] > picture.width || center[1] > picture.height || Math.abs(cross(side, down)) < 20) continue;
    // A mirrored card would have mirrored letters.
    const across = inPicture(scaled(side, Math.sign(cross(side, down))));
    const card = { center, across, down: inPicture(down), faceUp: face > back, confidence };
    found.push({ card, quality: confidence - 0.3 * Math.abs(Math.log((2 * lengthOf(down)) / BEST_LENGTH)) });
  }
  return found;
}

/** A view of the whole picture, with its longer side shrunk to this many pixels. */
function shrunk(picture: Pixels, side: number): View {
  const step = Math.max(picture.width, picture.height) / side;
  const padded = (length: number) => Math.max(128, 32 * Math.ceil(length / step / 32 - 0.01));
  return {
    origin: [0, 0],
    right: [step, 0],
    below: [0, step],
    width: padded(picture.width),
    height: padded(picture.height),
  };
}

/** The view for a second look at one card: it and its surroundings, upright and without the slant. */
function closeUp({ center, across, down }: FoundCard): View {
  const [right, below] = [scaled(across, 2.8 / BEST_LENGTH), scaled(down, 2 / BEST_LENGTH)];
  return { origin: along(along(center, right, -60), below, -60), right, below, width: 128, height: 128 };
}

/** Each card once, from whichever view of the picture showed it best. */
export function withoutDuplicates<Card extends FoundCard>(found: { card: Card; quality: number }[]) {
  const cards: Card[] = [];
  for (const { card } of [...found].sort((a, b) => b.quality - a.quality))
    if (!cards.some((other) => covers(other, card) || covers(card, other))) cards.push(card);
  return cards;
}

/** The cards in the picture, apart from those that are `known` already. */
export function findCards(networks: Networks, picture: Pixels, known: FoundCard[]) {
  const look = (view: View) => findIn(networks, picture, view);
  const found = [320, 160].flatMap((side) => look(shrunk(picture, side)));
  const lengths = withoutDuplicates(found).map(
    ({ down }) => (2 * lengthOf(down)) / Math.max(picture.width, picture.height),
  );
  // A whole table's cards are too small for those two.
  const small = lengths.filter((length) => length < 0.14).length >= lengths.length / 2;
  const rough = withoutDuplicates(small ? [...found, ...look(shrunk(picture, 640))] : found).slice(0, MOST_CARDS);
  // A second look gives a truer outline, and finds nothing where there was only a likeness.
  const unknown = rough.filter((card) => !known.some((other) => covers(other, card, 0.15)));
  return withoutDuplicates(unknown.flatMap((card) => look(closeUp(card)).filter((again) => covers(card, again.card))));
}
