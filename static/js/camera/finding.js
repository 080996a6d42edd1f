/** Finds where the cards lie in a picture. */
import { along, cross, lengthOf, scaled, seenFrom } from "./geometry.js";
import { sample, whiteLevel } from "./sampling.js";

/** @typedef {import("./networks.js").Networks} Networks */
/** A parallelogram of the picture: its corner, the sides of each pixel, and how many there are.
 * @typedef {{origin: Point, right: Point, below: Point, width: number, height: number}} View */

const MOST_CARDS = 130;
const STRIDE = 8;
const MEASURES = 10;
const LEAST_BELIEF = 0.25;
/** The length of card, in pixels, that the finder measures best. It was trained on 26 to 145. */
const BEST_LENGTH = 70;

/** @param {number} size @param {number} cos @param {number} sin Of twice its angle. @returns {Point} */
function halfAxis(size, cos, sin) {
  const angle = Math.atan2(sin, cos) / 2;
  return scaled([Math.cos(angle), Math.sin(angle)], 24 * Math.exp(size));
}

/**
 * The cards in one view of the picture, each with its length there in pixels.
 * @param {Networks} networks @param {Pixels} picture @param {View} view @param {number} gain
 */
function findIn(networks, picture, { origin, right, below, width, height }, gain) {
  const said = networks.find(sample(picture, origin, right, below, width, height, gain), width, height);
  const inPicture = (/** @type {Point} */ [x, y]) => along(scaled(right, x), below, y);
  const found = [];
  for (let at = 0; at < said.length; at += MEASURES) {
    const belief = 1 / (1 + Math.exp(-Math.max(said[at], said[at + 1])));
    if (belief < LEAST_BELIEF) continue;
    const [face, back, dx, dy, ...axes] = said.subarray(at, at + MEASURES);
    const [column, row] = [(at / MEASURES) % (width / STRIDE), Math.floor(at / MEASURES / (width / STRIDE))];
    const center = along(origin, inPicture([column + 0.5 + 2 * dx, row + 0.5 + 2 * dy]), STRIDE);
    const [side, down] = [halfAxis(axes[0], axes[1], axes[2]), halfAxis(axes[3], axes[4], axes[5])];
    if (center[0] > picture.width || center[1] > picture.height || Math.abs(cross(side, down)) < 20) continue;
    // A mirrored card would have mirrored letters.
    const across = inPicture(scaled(side, Math.sign(cross(side, down))));
    const card = { center, across, down: inPicture(down), faceUp: face > back, belief };
    found.push({ card, merit: belief - 0.3 * Math.abs(Math.log((2 * lengthOf(down)) / BEST_LENGTH)) });
  }
  return found;
}

/** The whole picture, with its longer side shrunk to this many pixels. @param {Pixels} picture @param {number} side @returns {View} */
function shrunk(picture, side) {
  const step = Math.max(picture.width, picture.height) / side;
  const padded = (/** @type {number} */ length) => Math.max(128, 32 * Math.ceil(length / step / 32 - 0.01));
  return {
    origin: [0, 0],
    right: [step, 0],
    below: [0, step],
    width: padded(picture.width),
    height: padded(picture.height),
  };
}

/** One card and its surroundings, upright and without the slant. @param {FoundCard} card @returns {View} */
function closeUp({ center, across, down }) {
  const [right, below] = [scaled(across, 2.8 / BEST_LENGTH), scaled(down, 2 / BEST_LENGTH)];
  return { origin: along(along(center, right, -60), below, -60), right, below, width: 128, height: 128 };
}

/** @param {FoundCard} card @param {FoundCard} other */
const covers = (card, other) => seenFrom(card, other.center).every((distance) => Math.abs(distance) < 0.45);

/** Each card once, from whichever size of the picture showed it best. @param {{card: FoundCard, merit: number}[]} found */
function distinct(found) {
  /** @type {FoundCard[]} */
  const cards = [];
  for (const { card } of [...found].sort((a, b) => b.merit - a.merit))
    if (!cards.some((other) => covers(other, card) || covers(card, other))) cards.push(card);
  return cards;
}

/** @param {Networks} networks @param {Pixels} picture */
export function findCards(networks, picture) {
  const gain = Math.min(4, Math.max(1, 200 / whiteLevel(picture)));
  const look = (/** @type {View} */ view) => findIn(networks, picture, view, gain);
  const found = [320, 160].flatMap((side) => look(shrunk(picture, side)));
  const lengths = distinct(found).map(({ down }) => (2 * lengthOf(down)) / Math.max(picture.width, picture.height));
  // A whole table's cards are too small for those two.
  const small = lengths.filter((length) => length < 0.14).length >= lengths.length / 2;
  const rough = distinct(small ? [...found, ...look(shrunk(picture, 640))] : found).slice(0, MOST_CARDS);
  // A second look gives a truer outline, and finds nothing where there was only a likeness.
  return distinct(rough.flatMap((card) => look(closeUp(card)).filter((again) => covers(card, again.card))));
}
