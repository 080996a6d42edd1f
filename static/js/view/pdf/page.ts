/** One page, as the paths and text to draw. The PDF and the print page both show this. Lengths are millimetres. */
import type { Run, Style } from "./typeface.ts";
import { POINT, runsOf } from "./typeface.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A pen with no width fills its shapes. */
export interface Pen {
  width: number;
  colour: string;
  dashes?: number[];
}

/** A PDF path operator (move, line, curve or close) and its coordinates. */
export interface Segment {
  op: "m" | "l" | "c" | "h";
  c: number[];
}

export interface PlacedText extends Run {
  x: number;
  baseline: number;
  size: number;
  bold: boolean;
  colour: string;
}

// The colours and pens of `scorekeeper/sheets/layout/drawing.py`.
export const [GREEN, BLACK, MUTED] = ["#14543a", "#1a1a1a", "#555555"];
export const FRAME: Pen = { width: 0.5, colour: GREEN };
export const RING: Pen = { width: 0.35, colour: GREEN };
export const SOLID: Pen = { width: 0, colour: GREEN };
export const RULE: Pen = { width: 0.2, colour: BLACK };
export const FINE: Pen = { width: 0.18, colour: "#777777" };
export const FAINT: Pen = { width: 0.15, colour: "#c4c4c4" };
export const DOTTED: Pen = { width: 0.22, colour: "#777777", dashes: [0.01, 0.9] };

/** How far from a square's corner the control points of a rounded one lie, in radii. */
const QUARTER_CIRCLE = 0.448;
/** From the top of a line to its baseline, in ems. */
const BASELINE = 0.96;

export class Page {
  readonly paths = new Map<Pen, Segment[]>();
  /** In reading order. */
  readonly texts: PlacedText[] = [];

  /** Writes one line with its top at `y`, aligned within `width`. */
  write(line: string, style: Style, x: number, y: number, width: number) {
    const { size, bold = false, colour = BLACK, align } = style;
    const runs = runsOf(line, style);
    const spare = runs.reduce((left, run) => left - run.width, width);
    let left = x + (align === "centre" ? spare / 2 : align === "right" ? spare : 0);
    for (const run of runs) {
      this.texts.push({ ...run, x: left, baseline: y + BASELINE * size * POINT, size, bold, colour });
      left += run.width;
    }
  }

  /** Draws straight lines through the points, or fills their shape if the pen has no width. */
  line(pen: Pen, ...points: number[][]) {
    this.add(pen, ...points.map((c, at): Segment => ({ op: at ? "l" : "m", c })));
  }

  /** Draws a horizontal line. */
  across(pen: Pen, x: number, y: number, width: number) {
    this.line(pen, [x, y], [x + width, y]);
  }

  /** Draws a vertical line. */
  down(pen: Pen, x: number, y: number, height: number) {
    this.line(pen, [x, y], [x, y + height]);
  }

  /** Draws a rectangle with rounded corners. */
  rounded(pen: Pen, { x, y, width, height }: Box, radius: number) {
    const [right, bottom, control] = [x + width, y + height, radius * QUARTER_CIRCLE];
    this.add(
      pen,
      { op: "m", c: [x + radius, y] },
      { op: "l", c: [right - radius, y] },
      { op: "c", c: [right - control, y, right, y + control, right, y + radius] },
      { op: "l", c: [right, bottom - radius] },
      { op: "c", c: [right, bottom - control, right - control, bottom, right - radius, bottom] },
      { op: "l", c: [x + radius, bottom] },
      { op: "c", c: [x + control, bottom, x, bottom - control, x, bottom - radius] },
      { op: "l", c: [x, y + radius] },
      { op: "c", c: [x, y + control, x + control, y, x + radius, y] },
      { op: "h", c: [] },
    );
  }

  circle(pen: Pen, x: number, y: number, radius: number) {
    this.rounded(pen, { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius);
  }

  /** Appends the segments to the path that this pen draws. */
  private add(pen: Pen, ...segments: Segment[]) {
    if (!this.paths.has(pen)) this.paths.set(pen, []);
    this.paths.get(pen)?.push(...segments);
  }
}
