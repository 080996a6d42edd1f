/** A scorecard's results: the standings, and the chart beside them. */
import { isMatchPlay } from "../../golf/rules/model.ts";
import { isUndecided } from "../../golf/scorecard.ts";
import { isolated, signed } from "../../golf/text.ts";
import type { Scorecard } from "../../golf/types.ts";
import { _ } from "../../golf/wording/language.ts";
import { brief } from "../../golf/wording/scorecard.ts";
import { colourOf } from "../colours.ts";
import { chartTitle, plot } from "../moments/plot.ts";
import type { Block } from "./blocks.ts";
import { beside, fitted, GUTTER, heading, heightOf, middled, space, stack, text } from "./blocks.ts";
import { columnWidth } from "./flow.ts";
import { placeWords } from "./game-rows.ts";
import type { Page } from "./page.ts";
import { BLACK, FAINT, FINE, GREEN, MUTED } from "./page.ts";
import { lineHeight, SMALLEST, shrunk, textWidth } from "./typeface.ts";

/** As in `scorekeeper/sheets/layout/colours.py`. */
const PLAYER_COLOURS = [
  ...["#8a5d00", "#1560b0", "#bd3220", "#17763e", "#7a3db8", "#00727a"],
  ...["#b42478", "#5f6f00", "#a84b00", "#454fc4", "#77563a", "#4e5f6a"],
];
const [HEADING, PLACE_WIDTH, TOTAL_WIDTH, MOST_ROW_PADDING] = [8, 9, 12, 3.5];
const [LEAST_CHART, AXIS_WIDTH, LINE_WIDTH, LINE_SAMPLE] = [22, 9, 0.45, 8];
const LABEL_HEIGHT = lineHeight(SMALLEST);

/** The standings beside the chart, at least about `wanted` high. An empty block while nobody leads. */
export function results(scorecard: Scorecard, width: number, wanted: number): Block {
  if (!scorecard.players.some((standing) => standing.place === 1)) return space(0);
  const left = columnWidth(width, 3);
  const right = width - left - GUTTER;
  const [title, rows] = [heading(standingsTitle(scorecard), HEADING, left), standingsRows(scorecard, left)];
  const height = Math.max(wanted - title.height, heightOf(rows), LEAST_CHART, rows.length * LABEL_HEIGHT + 7);
  const padding = Math.min(MOST_ROW_PADDING, (height - heightOf(rows)) / rows.length);
  const line: Block = { height: 0, draw: (page, x, y) => page.across(FAINT, x, y, left) };
  const standings = stack(title, ...rows.flatMap((row) => [middled(row, row.height + padding), line]).slice(0, -1));
  const lines = chart(scorecard, right, height);
  if (!lines) return standings;
  return beside([0, standings], [left + GUTTER, stack(heading(chartTitle(scorecard), HEADING, right), lines)]);
}

function standingsTitle(scorecard: Scorecard) {
  if (isUndecided(scorecard)) return _("Standings, before going out");
  if (isMatchPlay(scorecard.state.rules)) return _("Standings, by holes won");
  return scorecard.finished ? _("Standings") : _("Standings, from complete holes");
}

function standingsRows(scorecard: Scorecard, width: number) {
  const room = width - PLACE_WIDTH - TOTAL_WIDTH;
  const labels = scorecard.players.map(({ player }) => player.label);
  const { size } = shrunk({ size: 10, bold: true }, labels, room, 1, 8);
  return scorecard.ranking.map((standing) => {
    const bold = standing.place === 1 && !isUndecided(scorecard);
    const style = { size, bold, colour: bold ? GREEN : BLACK };
    const figure = isMatchPlay(scorecard.state.rules) ? standing.holesWon : standing.settledTotal;
    const place = fitted(placeWords(standing) || "–", { size: 8, bold, colour: bold ? GREEN : MUTED }, PLACE_WIDTH);
    const name = text(isolated(standing.player.label), style, room);
    const total = fitted(signed(figure), { ...style, align: "right" }, TOTAL_WIDTH);
    const height = Math.max(place.height, name.height) + 0.5;
    return beside(
      [0, middled(place, height)],
      [PLACE_WIDTH, middled(name, height)],
      [width - TOTAL_WIDTH, middled(total, height)],
    );
  });
}

/** Returns a line chart of the players' progress, or null if there is nothing to plot. */
function chart(scorecard: Scorecard, width: number, height: number): Block | null {
  const longest = scorecard.players.map(({ player, total }) => `${brief(player)} · ${signed(total)}0`);
  const labelWidth = Math.max(...longest.map((label) => textWidth(label, { size: SMALLEST, bold: true })));
  const [across, down] = [width - AXIS_WIDTH - labelWidth - LINE_SAMPLE - 5, height - 3.5 - LABEL_HEIGHT];
  const plotted = plot(scorecard, across, down, LABEL_HEIGHT);
  if (!plotted) return null;
  const { xTicks, yTicks, lines } = plotted;
  const tick = { size: SMALLEST, colour: MUTED };

  function draw(page: Page, x: number, y: number) {
    const [left, top] = [x + AXIS_WIDTH, y + 2];
    for (const { label, at } of yTicks) {
      page.across(label === "0" ? FINE : FAINT, left, top + at, across);
      page.write(label, { ...tick, align: "right" }, x, top + at - LABEL_HEIGHT / 2, AXIS_WIDTH - 1.2);
    }
    for (const { label, at } of xTicks) {
      page.down(FINE, left + at, top + down, 0.9);
      page.write(label, { ...tick, align: "centre" }, left + at, top + down + 1.5, 0);
    }
    for (const { player, figure, points, labelY, dashes } of lines) {
      const colour = PLAYER_COLOURS[Number(colourOf(player))];
      const pen = { width: LINE_WIDTH, colour, dashes: dashes.map((length) => length * LINE_WIDTH) };
      const placed = points.map(([dx, dy]) => [left + dx, top + dy]);
      const [endX, endY] = placed[placed.length - 1];
      page.line(pen, ...placed);
      page.circle({ width: 0, colour }, endX, endY, 0.6);
      // A sample of the line goes before each name, because the label may have moved away from the line's end.
      page.across(pen, left + across + 3.5, top + labelY, LINE_SAMPLE);
      const leads = scorecard.players.some((standing) => standing.player === player && standing.place === 1);
      const style = { size: SMALLEST, bold: leads && !isUndecided(scorecard) };
      page.write(`${brief(player)} · ${figure}`, style, x + width - labelWidth, top + labelY - LABEL_HEIGHT / 2, 0);
    }
  }
  return { height, draw };
}
