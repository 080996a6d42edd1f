/** Draws the result as a picture to send: the podium, everyone else, any records, the highlights and the chart. */

import { isolated, longDate } from "../../golf/text.ts";
import type { Scorecard, Standing } from "../../golf/types.ts";
import type { MilestoneWords } from "../../golf/wording/milestones.ts";
import { headline, titleOf } from "../../golf/wording/scorecard.ts";
import type { Player } from "../../types.ts";
import { colourOf } from "../colours.ts";
import { one } from "../dom.ts";
import { figureOf, placeWords, playedWords } from "../places.ts";
import type { Highlight } from "./highlights.ts";
import { highlights } from "./highlights.ts";
import { chartTitle, type Plot, plot } from "./plot.ts";
import { podium } from "./story.ts";

const [WIDTH, MARGIN, ROW, PODIUM, CHART, HIGHLIGHT, MILESTONE] = [1080, 70, 66, 400, 490, 96, 146];
const [PLOT_WIDTH, PLOT_HEIGHT] = [570, 310];
const [FELT, WHITE, PALE, GOLD, INK, GREY] = ["#14573a", "#fff", "#cfe5d8", "#ffd666", "#16201b", "#556059"];

export type Pen = CanvasRenderingContext2D;

/** Reads one of a player's two colours from `players.css`. */
const playerColour = (player: Player, shade: "--bright" | "--deep" = "--bright") =>
  getComputedStyle(one(document, `[data-colour="${colourOf(player)}"]`)).getPropertyValue(shade);

/** Writes one line, in smaller type if it would not fit. */
function drawText(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  {
    size,
    fill = WHITE,
    weight = 700,
    align = "center",
    room = WIDTH - 2 * MARGIN,
  }: { size: number; fill?: string; weight?: number; align?: CanvasTextAlign; room?: number },
) {
  const font = (pixels: number) => `${weight} ${pixels}px system-ui, sans-serif`;
  pen.font = font(size);
  pen.font = font(Math.min(size, Math.floor((size * room) / pen.measureText(text).width)));
  pen.fillStyle = fill;
  pen.textAlign = align;
  pen.fillText(text, x, y);
}

/** Sizes the canvas to fit the parts that this game has, and draws them from top to bottom. */
export function drawPicture(canvas: HTMLCanvasElement, scorecard: Scorecard, milestones: MilestoneWords[]) {
  const { date } = scorecard.state;
  const steps = podium(scorecard);
  const others = scorecard.ranking.slice(steps.length);
  const found = highlights(scorecard);
  const chart = plot(scorecard, PLOT_WIDTH, PLOT_HEIGHT, Math.min(34, PLOT_HEIGHT / scorecard.players.length));
  const parts: [height: number, draw: (pen: Pen) => void][] = [
    [steps.length && PODIUM, (pen) => drawPodium(pen, steps, scorecard)],
    [others.length * ROW + 30, (pen) => drawRankingRows(pen, others, scorecard)],
    [milestones.length && milestones.length * MILESTONE + 14, (pen) => drawMilestones(pen, milestones)],
    [found.length && found.length * HIGHLIGHT + 30, (pen) => drawHighlights(pen, found)],
    [chart ? CHART : 0, (pen) => chart && drawChart(pen, chart, chartTitle(scorecard))],
  ];
  canvas.width = WIDTH;
  canvas.height = parts.reduce((sum, [height]) => sum + height, 300);
  const pen = canvas.getContext("2d") as Pen;
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  const about = [isolated(titleOf(scorecard.state)), date && longDate(date), playedWords(scorecard)]
    .filter(Boolean)
    .join(" · ");
  drawText(pen, about, WIDTH / 2, 95, { size: 34, fill: PALE, weight: 500 });
  drawText(pen, headline(scorecard), WIDTH / 2, 195, { size: 84, weight: 800 });
  pen.translate(0, 240);
  for (const [height, draw] of parts) {
    if (height) draw(pen);
    pen.translate(0, height);
  }
  drawText(pen, "Scorekeeper", WIDTH / 2, 22, { size: 26, fill: PALE, weight: 500 });
}

function drawPodium(pen: Pen, steps: Standing[], scorecard: Scorecard) {
  const width = Math.min(290, (WIDTH - 2 * MARGIN) / steps.length);
  const arranged = [2, 1, 3].flatMap((place) => steps.filter((standing) => standing.place === place));
  for (const [at, standing] of arranged.entries()) {
    const x = WIDTH / 2 + (at - (steps.length - 1) / 2) * width;
    const top = 40 + 62 * (standing.place ?? 1);
    const room = width - 30;
    pen.fillStyle = playerColour(standing.player);
    pen.fillRect(x - width / 2 + 6, top, width - 12, PODIUM - top);
    if (standing.place === 1) drawText(pen, "★", x, top - 72, { size: 46, fill: GOLD });
    drawText(pen, isolated(standing.player.brief), x, top - 20, { size: 48, room });
    drawText(pen, figureOf(standing, scorecard), x, top + 88, { size: 80, weight: 800, fill: INK, room });
    drawText(pen, placeWords(standing), x, top + 138, { size: 34, fill: INK });
  }
}

function drawMilestones(pen: Pen, milestones: MilestoneWords[]) {
  for (const [at, { title, names, detail }] of milestones.entries()) {
    const top = at * MILESTONE;
    const style = { fill: INK, align: "left", room: 770 } as const;
    pen.fillStyle = GOLD;
    pen.fillRect(MARGIN, top, WIDTH - 2 * MARGIN, MILESTONE - 16);
    drawText(pen, "★", 138, top + 92, { size: 76, fill: FELT });
    drawText(pen, title, 206, top + 58, { ...style, size: 48, weight: 800 });
    drawText(pen, detail ? `${names} · ${detail}` : names, 206, top + 106, { ...style, size: 36, weight: 500 });
  }
}

function drawRankingRows(pen: Pen, standings: Standing[], scorecard: Scorecard) {
  for (const [at, standing] of standings.entries()) {
    const y = (at + 1) * ROW;
    drawText(pen, placeWords(standing), 112, y, {
      size: 36,
      fill: playerColour(standing.player),
      align: "left",
      room: 100,
    });
    drawText(pen, isolated(standing.player.label), 225, y, { size: 44, align: "left", room: 560 });
    drawText(pen, figureOf(standing, scorecard), WIDTH - 112, y, { size: 44, align: "right" });
  }
}

function drawHighlights(pen: Pen, found: Highlight[]) {
  for (const [at, { title, names, detail }] of found.entries()) {
    const y = 36 + at * HIGHLIGHT;
    drawText(pen, `${title} · ${names}`, 112, y, { size: 32, fill: GOLD, align: "left", room: 856 });
    drawText(pen, detail, 112, y + 40, { size: 30, weight: 500, align: "left", room: 856 });
  }
}

/** Draws the chart on white, so that its lines have the colours that they have on the screen and on paper. */
function drawChart(pen: Pen, { lines, xTicks, yTicks }: Plot, title: string) {
  pen.save();
  pen.fillStyle = WHITE;
  pen.fillRect(MARGIN, 0, WIDTH - 2 * MARGIN, CHART - 20);
  drawText(pen, title, MARGIN + 30, 52, { size: 30, fill: INK, align: "left", room: 880 });
  pen.translate(170, 96);
  const axisStyle = { size: 24, fill: GREY, weight: 500 };
  for (const { label, at } of xTicks) drawText(pen, label, at, PLOT_HEIGHT + 44, axisStyle);
  for (const { label, at } of yTicks) {
    drawText(pen, label, -14, at + 8, { ...axisStyle, align: "right" });
    pen.fillStyle = label === "0" ? GREY : "#dedbd0";
    pen.fillRect(0, at - 1, PLOT_WIDTH, 2);
  }
  Object.assign(pen, { lineWidth: 5, lineCap: "round", lineJoin: "round" });
  for (const { player, points, figure, labelY, dashes } of lines) {
    const fill = playerColour(player, "--deep");
    const [x, y] = points[points.length - 1];
    const size = Math.min(30, PLOT_HEIGHT / lines.length);
    drawText(pen, `${figure} ${isolated(player.brief)}`, PLOT_WIDTH + 20, labelY + size / 3, {
      size,
      fill,
      align: "left",
      room: 230,
    });
    pen.strokeStyle = fill;
    pen.setLineDash(dashes.map((dash) => dash * pen.lineWidth));
    pen.stroke(new Path2D(`M${points.join("L")}`));
    pen.beginPath();
    pen.arc(x, y, 7, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.restore();
}
