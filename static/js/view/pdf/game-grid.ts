/** Measures and draws the rows of a scorecard's grid: each hand as cards, with its score and marks. */
import type { Scorecard } from "../../golf/types.ts";
import { fitted, middled, space, stack } from "./blocks.ts";
import { hand, handHeight, handWidth } from "./cards.ts";
import type { CellContent, RowContent } from "./game-rows.ts";
import type { Columns, Row } from "./grid.ts";
import { drawEmptyCell, rowLabel } from "./grid.ts";
import type { Box, Page } from "./page.ts";
import { BLACK, FAINT, GREEN, MUTED, RING, SOLID } from "./page.ts";
import { lineHeight, SMALLEST, shrunk, textWidth } from "./typeface.ts";

const [LEAST_COLUMN, LEAST_ROW, SUM_ROW, RESULT_ROW] = [19, 10, 7, 11];
const [LEAST_SCORE_WIDTH, MOST_SCORE_WIDTH, CARDS_PADDING, DEALER_CORNER] = [10.6, 21, 2.2, 2];
const REMARK = { size: SMALLEST, colour: MUTED, align: "centre" } as const;

/** The width of a hand and its padding, or 0 if every hand was typed as a total. */
function cardsWidth({ cells, state }: Scorecard, cardSize: number) {
  const hasCards = [...cells.values()].some((cell) => cell.cards);
  return hasCards ? handWidth(state.scoring.columns, cardSize) + CARDS_PADDING : 0;
}

/** The narrowest that a player's column can be with cards of this size. */
export const leastColumn = (scorecard: Scorecard, cardSize: number) =>
  Math.max(LEAST_COLUMN, cardsWidth(scorecard, cardSize) + LEAST_SCORE_WIDTH);

/** Turns each row's content into a row that has a height and can draw its cells. */
export function gridRows(contents: RowContent[], scorecard: Scorecard, columns: Columns, cardSize: number): Row[] {
  const { scoring } = scorecard.state;
  const cards = cardsWidth(scorecard, cardSize);

  function holeRow({ label, remark, cells }: RowContent): Row {
    const labels = remark
      ? stack(rowLabel(label, 8, columns), rowLabel(remark, SMALLEST, columns, SMALLEST, true))
      : rowLabel(label, 12, columns);
    const least = cells.some((cell) => cell?.cards)
      ? handHeight(scoring.rows, cardSize) + (cardSize - 3.4) / 2
      : LEAST_ROW + cardSize - SMALLEST;
    return {
      height: Math.max(LEAST_ROW, least, labels.height + 0.5),
      label: labels,
      drawCell: (page, box, seat) => drawHand(page, box, cells[seat]),
    };
  }

  function drawHand(page: Page, box: Box, cell: CellContent | null) {
    const { x, y, width, height } = box;
    if (!cell) return page.line(FAINT, [x, y + height], [x + width, y]);
    if (cell.dealer) page.line(SOLID, [x, y], [x + DEALER_CORNER, y], [x, y + DEALER_CORNER]);
    if (!cell.figure) {
      if (!scorecard.byTotals) drawEmptyCell(page, box); // A game that is over needs no room for a pencil.
      return page.write(remarkThatFits(cell, width - 3), { size: SMALLEST, colour: MUTED }, x + 2, y + 0.8, width);
    }
    // In a wide column, a score stays close to its cards.
    const scoreWidth = Math.min(width - cards, MOST_SCORE_WIDTH);
    const left = x + (width - cards - scoreWidth) / 2;
    if (cell.cards) middled(hand(cell.cards, scoring.columns, cardSize), height).draw(page, left + CARDS_PADDING, y);
    drawScore(page, { x: left + cards, y, width: scoreWidth, height }, cell, cardSize + 4);
  }

  return contents.map((content) => (content.kind === "hole" ? holeRow(content) : sumRow(content, columns)));
}

/** Returns the first of the cell's remarks that fits the width, or the last if none does. */
const remarkThatFits = ({ remarks }: CellContent, width: number) =>
  remarks.find((remark) => textWidth(remark, REMARK) <= width) ?? remarks.at(-1) ?? "";

/** Draws a hand's score with its remark under it, and a ring round it if it is the hole's best. */
function drawScore(page: Page, { x, y, width, height }: Box, cell: CellContent, size: number) {
  const look = { size, bold: !cell.provisional, colour: cell.provisional ? MUTED : BLACK, align: "centre" } as const;
  const style = shrunk(look, [cell.figure], width - 3.4);
  const remark = remarkThatFits(cell, width - 1);
  const figureHeight = lineHeight(style.size);
  const top = y + (height - figureHeight - (remark ? lineHeight(SMALLEST) + 0.5 : 0)) / 2;
  page.write(cell.figure, style, x, top, width);
  page.write(remark, REMARK, x, top + figureHeight + 0.5, width);
  if (!cell.best) return;
  const high = figureHeight + 0.7;
  const wide = Math.max(high, textWidth(cell.figure, style) + 2.4);
  page.rounded(RING, { x: x + (width - wide) / 2, y: top - 0.35, width: wide, height: high }, high / 2);
}

/** A heavy-ruled row of totals, with any place or remark under each figure. */
function sumRow({ kind, label, cells }: RowContent, columns: Columns): Row {
  const labels = rowLabel(label, 9, columns);
  const isResult = kind === "result";
  const least = isResult ? RESULT_ROW : cells.some((cell) => cell?.remarks.length) ? LEAST_ROW : SUM_ROW;
  return {
    height: Math.max(least, labels.height + 0.5),
    label: labels,
    heavy: true,
    drawCell(page, { x, y, width, height }, seat) {
      const cell = cells[seat];
      if (!cell?.figure) return;
      const remarkStyle = { ...REMARK, size: isResult ? 8 : SMALLEST, ...(cell.best && { bold: true, colour: GREEN }) };
      const figure = fitted(cell.figure, { size: isResult ? 15 : 11, bold: true, align: "centre" }, width);
      const remark = cell.remarks.length ? fitted(cell.remarks[0], remarkStyle, width) : space(0);
      middled(stack(figure, remark), height).draw(page, x, y);
    },
  };
}
