/** A card to cut out and keep in the box with the deck. Its QR code opens the app. */
import { _ } from "../../golf/wording/language.ts";
import type { Block } from "./blocks.ts";
import { fitted, middled, space, stack, text } from "./blocks.ts";
import type { PaperName, Printout } from "./flow.ts";
import { Flow, orientations } from "./flow.ts";
import type { Pen } from "./page.ts";
import { BLACK, FINE, GREEN } from "./page.ts";

/** A little smaller than a bridge card, which is the narrower of the two usual sizes. */
const [WIDTH, HEIGHT] = [56, 86];
const PADDING = 4;
const CODE_SIZE = 40;
const CODE_INK: Pen = { width: 0, colour: BLACK };

/** Lays the card out. `squares` is the address's QR code: its rows, with true for each dark square. */
export function addressCardPrintout(address: string, squares: boolean[][], paper: PaperName): Printout {
  const [area] = orientations(paper);
  const flow = new Flow(area);
  const advice = _("Cut this out, and keep it in the box with the deck.");
  flow.add(text(advice, { size: 12 }, area.width), space(6), card(address, squares));
  return { title: _("A card for the box"), fileName: "golf-card.pdf", area, pages: flow.draw() };
}

/** The card itself, in its outline: a title, the QR code and the address. */
function card(address: string, squares: boolean[][]): Block {
  const width = WIDTH - 2 * PADDING;
  const content = stack(
    fitted(_("Golf"), { size: 24, bold: true, colour: GREEN, align: "centre" }, width),
    text(_("To keep score, point a phone’s camera here."), { size: 11, align: "centre" }, width),
    space(5),
    code(squares, width),
    space(5),
    fitted(address, { size: 10, align: "centre" }, width),
  );
  // A very long address makes the card taller.
  const height = Math.max(HEIGHT, content.height + PADDING);
  return {
    height,
    draw(page, x, y) {
      page.rounded(FINE, { x, y, width: WIDTH, height }, 3.5);
      middled(content, height).draw(page, x + PADDING, y);
    },
  };
}

/** The QR code, in the middle of this width. */
const code = (squares: boolean[][], width: number): Block => ({
  height: CODE_SIZE,
  draw(page, x, y) {
    const side = CODE_SIZE / squares.length;
    for (const [row, cells] of squares.entries()) {
      for (const [column, isDark] of cells.entries()) {
        const [left, top] = [x + (width - CODE_SIZE) / 2 + column * side, y + row * side];
        const [right, bottom] = [left + side, top + side];
        if (isDark) page.line(CODE_INK, [left, top], [right, top], [right, bottom], [left, bottom]);
      }
    }
  },
});
