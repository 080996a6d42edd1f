/** Groups the cards of a picture into hands, and leaves out the stock, the discards and strays. */

import { along, between, covers, cross, dot, lengthOf, middleOf, scaled, seenFrom } from "./geometry.ts";
import type { Point, SeenCard, Sighting } from "./types.ts";

/** `rows` are as the cards lie. `untidiness` is the mean of their gaps and slips, in cards. */
interface Grid {
  rows: SeenCard[][];
  untidiness: number;
}

const [RIGHT, BELOW] = [0, 1];
/** The furthest that a card's neighbour may be, from centre to centre: in widths, then in heights. */
const REACH = [2.6, 2.1];
/** Two ways to group the same cards that differ by less than this can't be told apart. */
const CLEARLY_TIDIER = 0.04;
const [SMALLEST_CARD_PIXELS, DARKEST_WHITE] = [75, 90];

const upsideDown = (card: SeenCard): SeenCard => ({
  ...card,
  across: scaled(card.across, -1),
  down: scaled(card.down, -1),
});

/** The next card to the right or below, turned the same way up. */
function neighbour(cards: SeenCard[], from: SeenCard, way: number) {
  const candidates = cards.flatMap((other) => {
    const card = dot(from.down, other.down) < 0 ? upsideDown(other) : other;
    if (dot(from.down, card.down) < 0.75 * lengthOf(from.down) * lengthOf(card.down)) return [];
    // Measuring in the cards' own sides takes out the slant of the picture.
    const offset = scaled(between(seenFrom(card, from.center), seenFrom(from, card.center)), 0.5);
    const [gap, slip] = [offset[way] - 1, Math.abs(offset[1 - way])];
    const fits = gap > -0.4 && offset[way] < REACH[way] && slip < (way === RIGHT ? 0.5 : 0.65);
    return fits ? [{ card, untidiness: Math.max(0, gap) + slip }] : [];
  });
  return candidates.sort((a, b) => a.untidiness - b.untidiness).at(0);
}

/** The grid that has this card at its top left, as a list of one; or an empty list if there is none. */
function gridFrom(cards: SeenCard[], topLeft: SeenCard, height: number, width: number): Grid[] {
  const rows: SeenCard[][] = Array.from({ length: height }, (_row, y) => (y ? [] : [topLeft]));
  const gaps = [];
  for (let at = 1; at < height * width; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const ways = [
      ...(x ? [neighbour(cards, rows[y][x - 1], RIGHT)] : []),
      ...(y ? [neighbour(cards, rows[y - 1][x], BELOW)] : []),
    ];
    const card = ways[0]?.card;
    if (!card || ways.some((way) => way?.card.center !== card.center)) return [];
    rows[y].push(card);
    gaps.push(...ways.map((way) => way?.untidiness ?? 0));
  }
  return [{ rows, untidiness: gaps.reduce((sum, gap) => sum + gap) / gaps.length }];
}

const centresOf = (grid: Grid) => grid.rows.flat().map((card) => card.center);

const shareACard = (a: Grid, b: Grid) => centresOf(a).some((center) => centresOf(b).includes(center));

/** Takes each grid that shares no card with an earlier one. */
function withoutOverlaps(grids: Grid[]) {
  const taken: Grid[] = [];
  for (const grid of grids) if (!taken.some((other) => shareACard(grid, other))) taken.push(grid);
  return taken;
}

/** Picks as many grids as can be, and the tidiest, but none whose cards could as well be grouped another way. */
function chooseGrids(grids: Grid[]) {
  const tidiestFirst = [...grids].sort((a, b) => a.untidiness - b.untidiness);
  const cost = (choice: Grid[]) => choice.reduce((sum, grid) => sum + grid.untidiness - 10, 0);
  const choices = grids.map((grid) => withoutOverlaps([grid, ...tidiestFirst])).sort((a, b) => cost(a) - cost(b));
  const close = choices.filter((choice) => cost(choice) - cost(choices[0]) < CLEARLY_TIDIER);
  return (choices[0] ?? []).filter((grid) => close.every((choice) => choice.includes(grid)));
}

/** The grid's cards in reading order, for someone who sits in the direction `seat` from it. */
function readingOrder({ rows }: Grid, seat: Point, height: number) {
  const [top, bottom] = [rows[0], rows[rows.length - 1]].map((row) => middleOf(row.map((card) => card.center)));
  const cards = rows.length === height ? rows.flat() : rows[0].flatMap((_card, x) => rows.map((row) => row[x]));
  return dot(between(top, bottom), seat) < 0 ? cards.reverse() : cards;
}

/** Every way to make a grid of this shape from the cards, upright or on its side. */
function gridsIn(cards: SeenCard[], height: number, width: number) {
  const grids = [...cards, ...cards.map(upsideDown)].flatMap((card) => [
    ...gridFrom(cards, card, height, width),
    ...(height === width ? [] : gridFrom(cards, card, width, height)),
  ]);
  // Each grid is found twice, from opposite corners.
  return grids.filter(
    (grid, at) => at === grids.findIndex((other) => centresOf(other).every((c) => centresOf(grid).includes(c))),
  );
}

/** A card with no rank for each empty place that would complete a square of four. */
function emptyPlaces(cards: SeenCard[]) {
  const places: SeenCard[] = [];
  for (const card of cards)
    for (const beside of [card, upsideDown(card)].flatMap((turned) => neighbour(cards, turned, RIGHT) ?? []))
      for (const below of [card, upsideDown(card)].flatMap((turned) => neighbour(cards, turned, BELOW) ?? [])) {
        const center = along(beside.card.center, between(card.center, below.card.center), 1);
        const place = { ...card, center, rank: null, sure: false };
        if (![...cards, ...places].some((other) => covers(other, place, 0.7))) places.push(place);
      }
  return places;
}

/** Hands of this shape, clockwise from the nearest. One card of a hand may be missing: its place has no rank. */
function findHands(cards: SeenCard[], height: number, width: number) {
  const whole = chooseGrids(gridsIn(cards, height, width));
  const rest = cards.filter((card) => card.faceUp && !whole.some((grid) => centresOf(grid).includes(card.center)));
  const withOneMissing = emptyPlaces(rest).flatMap((place) =>
    gridsIn([...rest, place], height, width).filter((grid) => centresOf(grid).includes(place.center)),
  );
  const chosen = [...whole, ...chooseGrids(withOneMissing)].map((grid) => ({
    grid,
    middle: middleOf(centresOf(grid)),
  }));
  const table = middleOf(chosen.map(({ middle }) => middle));
  const seated = chosen.map(({ grid, middle }) => ({ grid, seat: between(table, middle) }));
  const nearest = seated.reduce((best, { seat }) => (seat[1] > best[1] ? seat : best), [0, -1] as Point);
  const clockwise = (seat: Point) =>
    (Math.atan2(cross(nearest, seat), dot(nearest, seat)) + 2 * Math.PI) % (2 * Math.PI);
  // Hands that lie side by side, or alone, are read from the camera's side.
  const side = (grid: Grid, seat: Point) => along(seat, [0, 1], lengthOf(grid.rows[0][0].down));
  return seated
    .sort((a, b) => clockwise(a.seat) - clockwise(b.seat))
    .map(({ grid, seat }) => readingOrder(grid, side(grid, seat), height));
}

/** The hands that the cards make, with advice if the picture should be taken again. `white` is its white level. */
export function sighting(cards: SeenCard[], height: number, width: number, white: number): Sighting {
  const hands = findHands(cards, height, width);
  const inHands = hands.flat();
  const strays = cards.filter((card) => card.faceUp && !inHands.some(({ center }) => center === card.center));
  if (inHands.some((card) => !card.faceUp)) return { hands, advice: "turn-up" };
  const ungrouped = !hands.length || strays.length >= height * width;
  if (!ungrouped && inHands.filter((card) => !card.sure).length <= inHands.length / 4) return { hands, advice: null };
  if (white < DARKEST_WHITE) return { hands, advice: "light" };
  if (cards.filter((card) => 2 * lengthOf(card.down) < SMALLEST_CARD_PIXELS).length > cards.length / 2)
    return { hands, advice: "closer" };
  return { hands, advice: !ungrouped ? "closer" : cards.length < height * width ? "aim" : "spread" };
}
