/** The pieces that pages are made of. A block knows its height before it is drawn, so layouts are cheap to compare. */
import type { Page } from "./page.ts";
import { FINE, GREEN, RULE, SOLID } from "./page.ts";
import type { Style } from "./typeface.ts";
import { lineHeight, POINT, shrunk, wrap } from "./typeface.ts";

export interface Block {
  height: number;
  /** Draws it with its top left corner here. */
  draw(page: Page, x: number, y: number): void;
}

/** The space between columns of text. */
export const GUTTER = 6;
const FLAG_POLE = { width: 0.45, colour: GREEN };

export const heightOf = (blocks: { height: number }[]) => blocks.reduce((sum, block) => sum + block.height, 0);

export const space = (height: number): Block => ({ height, draw() {} });

/** Blocks one under another. */
export const stack = (...blocks: Block[]): Block => ({
  height: heightOf(blocks),
  draw(page, x, top) {
    let y = top;
    for (const block of blocks) {
      block.draw(page, x, y);
      y += block.height;
    }
  },
});

/** Blocks side by side, each with its distance from the left. */
export const beside = (...placed: [left: number, block: Block][]): Block => ({
  height: Math.max(...placed.map(([, block]) => block.height)),
  draw(page, x, y) {
    for (const [left, block] of placed) block.draw(page, x + left, y);
  },
});

/** A block of this height, with `block` centred in it from top to bottom. */
export const middled = (block: Block, height: number): Block => ({
  height,
  draw: (page, x, y) => block.draw(page, x, y + (height - block.height) / 2),
});

/** Wrapped text, as a block for each line. */
export const textLines = (words: string, style: Style, width: number): Block[] =>
  wrap(words, style, width).map((line) => ({
    height: lineHeight(style.size),
    draw: (page, x, y) => page.write(line, style, x, y, width),
  }));

/** Returns a block of the words, wrapped to the width. */
export const text = (words: string, style: Style, width: number) => stack(...textLines(words, style, width));

/** A short text, made smaller if that keeps it on one line. */
export const fitted = (words: string, style: Style, width: number, least?: number) =>
  text(words, shrunk(style, [words], width, 1, least), width);

/** A small green heading with a line under it. */
export const heading = (words: string, size: number, width: number) =>
  stack(text(words, { size, bold: true, colour: GREEN }, width), {
    height: 1.7,
    draw: (page, x, y) => page.across(FINE, x, y + 0.5, width),
  });

/** A labelled line to write on. */
export const blankLine = (label: string, style: Style, width: number) =>
  stack(text(label, style, width), { height: 0.2, draw: (page, x, y) => page.across(RULE, x, y + 0.1, width) });

/** A page's title, after the golf flag. */
export function title(words: string, largest: number, width: number): Block {
  const room = width - largest * POINT;
  const style = shrunk({ size: largest, bold: true, colour: GREEN }, [words], room, 1, 12);
  const em = style.size * POINT;
  function drawFlag(page: Page, x: number, y: number) {
    const [pole, top, ground] = [x + 0.24 * em, y + 0.14 * em, y + 0.95 * em];
    page.down(FLAG_POLE, pole, top, ground - top);
    page.line(SOLID, [pole, top], [pole + 0.52 * em, top + 0.2 * em], [pole, top + 0.4 * em]);
    page.rounded(SOLID, { x, y: ground - 0.04 * em, width: 0.48 * em, height: 0.08 * em }, 0.04 * em);
  }
  return beside([0, { height: 0, draw: drawFlag }], [0.95 * em, text(words, style, room)]);
}
