/** The ruled grid of a scorecard or a blank sheet: a column of labels, then one for each seat. */
import { isolated } from "../../golf/text.ts";
import { _, pgettext } from "../../golf/wording/language.ts";
import type { Block } from "./blocks.ts";
import { beside, fitted, heightOf, middled, text } from "./blocks.ts";
import type { Box, Page } from "./page.ts";
import { DOTTED, FINE, FRAME, GREEN, MUTED, RULE } from "./page.ts";
import { shrunk } from "./typeface.ts";

export interface Row {
  height: number;
  label: Block;
  /** Whether it has heavy lines above and below, as the names and the sums have. */
  heavy?: boolean;
  drawCell?(page: Page, box: Box, seat: number): void;
}

/** A grid's width, the width of its column of labels, and the seats that it shows. */
export interface Columns {
  width: number;
  labelWidth: number;
  seats: number[];
}

export const NAME_PADDING = 1;
export const MARK_RADIUS = 1.25;
const LABEL_PADDING = 0.5;

export const seatWidth = ({ width, labelWidth, seats }: Columns) => (width - labelWidth) / seats.length;

/** The label of the row that adds up the nine holes ending at this one, in a game of 18. */
export const nineLabel = (hole: number) =>
  hole === 9 ? pgettext("total of the first nine holes", "Out") : pgettext("total of the last nine holes", "In");

/** A row's heading, centred in the labels' column, and shrunk as far as the size `least` to fit. */
export function rowLabel(words: string, size: number, { labelWidth }: Columns, least?: number, muted = false) {
  const style = { size, bold: !muted, colour: muted ? MUTED : GREEN, align: "centre" } as const;
  return beside([LABEL_PADDING, fitted(words, style, labelWidth - 2 * LABEL_PADDING, least)]);
}

/** The top row. `names` go by seat, and an empty one leaves room to write. */
export function namesRow(
  names: string[],
  columns: Columns,
  sizes: { name: number; label: number; least: number; height: number },
): Row {
  const width = seatWidth(columns) - 2 * NAME_PADDING;
  const shown = columns.seats.map((seat) => names[seat]);
  const style = shrunk({ size: sizes.name, bold: true, align: "centre" }, shown, width, 2, sizes.least);
  const blocks = new Map(columns.seats.map((seat) => [seat, text(isolated(names[seat]), style, width)]));
  return {
    height: Math.max(sizes.height, ...[...blocks.values()].map((block) => block.height + 2)),
    label: rowLabel(_("Hole"), sizes.label, columns, sizes.least),
    heavy: true,
    drawCell(page, { x, y, height }, seat) {
      const name = blocks.get(seat);
      if (name?.height) middled(name, height).draw(page, x + NAME_PADDING, y);
      else page.write(_("Player"), { size: sizes.least, colour: MUTED }, x + 1.6, y + 0.8, width);
    },
  };
}

/** A block that draws the rows with their labels, cells and ruled lines. */
export function grid(rows: Row[], columns: Columns): Block {
  const { width, labelWidth, seats } = columns;
  const [height, each] = [heightOf(rows), seatWidth(columns)];
  function draw(page: Page, x: number, top: number) {
    let y = top;
    for (const [index, row] of rows.entries()) {
      if (index) page.across(row.heavy || rows[index - 1].heavy ? FRAME : RULE, x, y, width);
      middled(row.label, row.height).draw(page, x, y);
      for (const [at, seat] of seats.entries()) {
        row.drawCell?.(page, { x: x + labelWidth + at * each, y, width: each, height: row.height }, seat);
      }
      y += row.height;
    }
    for (const at of seats.keys()) page.down(RULE, x + labelWidth + at * each, top, height);
    page.rounded(FRAME, { x, y: top, width, height }, 1.6);
  }
  return { height, draw };
}

/** Prepares a cell for a pencil: dots between the score and the total, and a circle for going out. */
export function drawEmptyCell(page: Page, { x, y, width, height }: Box, scale = 1) {
  const inset = MARK_RADIUS * scale + 0.9;
  page.circle(FINE, x + inset, y + height - inset, MARK_RADIUS * scale);
  page.down(DOTTED, x + width * 0.56, y, height);
}
