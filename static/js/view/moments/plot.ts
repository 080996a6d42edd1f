/**
 * The geometry of a game's chart: each player's gap to the table's average, with the leader on top.
 * The screen and the picture both draw it. It is the twin of `scorekeeper/sheets/game/chart.py`.
 */
import { signed } from "../../golf/text.ts";
import type { Scorecard } from "../../golf/types.ts";
import { _ } from "../../golf/wording/language.ts";
import { colourOf } from "../colours.ts";
import { byHoles } from "../places.ts";
import { standingsByHole } from "./story.ts";

/** One dash pattern for each colour, in stroke widths, so that the lines can be told apart without colour. */
const DASHES = [
  [],
  [5, 3],
  [0.1, 2.2],
  [7, 2.5, 0.1, 2.5],
  [2, 2.5],
  [12, 3.5],
  [7, 2.5, 0.1, 2.5, 0.1, 2.5],
  [0.1, 4.5],
  [9, 2.5, 2.5, 2.5],
  [0.1, 2, 0.1, 5.5],
  [3, 6],
  [3, 2.2, 3, 2.2, 0.1, 2.2],
];

export const chartTitle = (scorecard: Scorecard) =>
  byHoles(scorecard) ? _("Holes won, over or under the average") : _("Points under or over the average");

/** Returns the first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`. */
function roundStep(least: number) {
  const scale = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return scale * ([1, 2, 5].find((digit) => digit * scale >= least) ?? 10);
}

/** Lists every multiple of `step` from `low` to `high`. */
function multiples(low: number, high: number, step: number) {
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_empty, at) => (first + at) * step);
}

/** Moves labels, given from the top down, until they are `gap` apart and above `bottom`. */
function spreadLabels(wanted: number[], gap: number, bottom: number) {
  const placed = [...wanted];
  for (let at = 1; at < placed.length; at++) placed[at] = Math.max(placed[at], placed[at - 1] + gap);
  for (let at = placed.length - 1; at >= 0; at--)
    placed[at] = Math.min(placed[at], (placed[at + 1] ?? bottom + gap) - gap);
  return placed;
}

/** Returns each player's gap after every hole that they played, and their latest total or holes won. */
function gapsToAverage(scorecard: Scorecard) {
  const { players } = scorecard.state;
  const start = players.map(({ from_hole, start_total }) => (from_hole > 1 ? null : { total: start_total, won: 0 }));
  const holes = [{ number: 0, positions: start }, ...standingsByHole(scorecard)].map(({ number, positions }) => {
    const figures = positions.map((position) => position?.[byHoles(scorecard) ? "won" : "total"]);
    const present = figures.filter((figure) => figure !== undefined);
    return { number, figures, average: present.reduce((sum, figure) => sum + figure, 0) / present.length };
  });
  return players.flatMap((player, seat) => {
    const gaps = holes.flatMap(({ number, figures: { [seat]: figure }, average }) =>
      figure === undefined ? [] : { hole: number, figure, gap: figure - average },
    );
    return gaps.length ? { player, gaps, last: gaps[gaps.length - 1] } : [];
  });
}

/** The chart's ticks and lines at this size. Null for a game known by its totals, or with too few holes so far. */
export function plot(scorecard: Scorecard, width: number, height: number, labelHeight: number) {
  if (scorecard.byTotals) return null; // Its lines would not end at the totals.
  if (standingsByHole(scorecard).length < (scorecard.finished ? 1 : 2)) return null;
  const series = gapsToAverage(scorecard);
  const values = series.flatMap(({ gaps }) => gaps.map(({ gap }) => gap));
  let low = Math.floor(Math.min(0, ...values));
  let high = Math.max(Math.ceil(Math.max(0, ...values)), low + 1);
  const yStep = roundStep((high - low) * Math.max((1.6 * labelHeight) / height, 1 / 5));
  // Extend the axis to a tick at each end, unless the lines go only a little past the tick before it.
  if (high % yStep > yStep / 2) high = Math.ceil(high / yStep) * yStep;
  if (-low % yStep > yStep / 2) low = Math.floor(low / yStep) * yStep;
  const holes = scorecard.lastComplete;
  const xStep = roundStep((holes * 0.6 * (1 + String(holes).length) * labelHeight) / width);
  const x = (hole: number) => (width * hole) / holes;
  const y = (gap: number) => (height * (byHoles(scorecard) ? high - gap : gap - low)) / (high - low);

  series.sort((one, other) => y(one.last.gap) - y(other.last.gap));
  const lineEnds = series.map(({ last }) => y(last.gap));
  const labelYs = spreadLabels(lineEnds, labelHeight, height);
  return {
    xTicks: multiples(1, holes, xStep).map((hole) => ({ label: String(hole), at: x(hole) })),
    yTicks: multiples(low, high, yStep).map((gap) => ({ label: gap > 0 ? `+${gap}` : signed(gap), at: y(gap) })),
    lines: series.map(({ player, gaps, last }, at) => ({
      player,
      figure: signed(last.figure),
      points: gaps.map(({ hole, gap }) => [x(hole), y(gap)]),
      labelY: labelYs[at],
      dashes: DASHES[Number(colourOf(player))],
    })),
  };
}

export type Plot = NonNullable<ReturnType<typeof plot>>;
