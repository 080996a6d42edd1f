/** Paper sizes, and placing blocks down one page after another. */
import type { Block } from "./blocks.ts";
import { beside, GUTTER, heightOf, stack } from "./blocks.ts";
import { Page } from "./page.ts";

export const MARGIN = 12;
const PAPER_SIZES = { letter: [215.9, 279.4], a4: [210, 297] };
/** With less room than this, text that needs another page starts there. */
const SHORTEST_COLUMN = 25;

export type PaperName = keyof typeof PAPER_SIZES;

/** The area inside a sheet's margins. */
export interface Area {
  width: number;
  height: number;
}

/** A whole document, laid out and ready to become a PDF or a print page. */
export interface Printout {
  title: string;
  fileName: string;
  area: Area;
  pages: Page[];
}

/** The paper's area upright, and turned sideways. */
export function orientations(paper: PaperName): [portrait: Area, landscape: Area] {
  const [short, long] = PAPER_SIZES[paper].map((side) => side - 2 * MARGIN);
  return [
    { width: short, height: long },
    { width: long, height: short },
  ];
}

/** Splits items into as few groups as hold at most `most` each, as evenly as it can. */
export const evenGroups = <T>(items: T[], most: number) =>
  groupsOf(items, Math.ceil(items.length / Math.ceil(items.length / most)));

/** Splits items, in order, into groups of this size. The last may be smaller. */
export const groupsOf = <T>(items: T[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_item, at) => items.slice(at * size, (at + 1) * size));

export class Flow {
  readonly pages: Block[][] = [[]];

  /** `pageHeader` starts each page after the first. It is given that page's number, and a way to count the pages. */
  constructor(
    readonly area: Area,
    private readonly pageHeader?: (number: number, countPages: () => number) => Block,
  ) {}

  /** The height that is left on this page. */
  get room() {
    return this.area.height - heightOf(this.pages[this.pages.length - 1]);
  }

  /** The height that a new page would offer. */
  get roomOnNewPage() {
    return this.area.height - (this.pageHeader?.(0, () => 0).height ?? 0);
  }

  /** Adds blocks to the last page, whether or not they fit. */
  add(...blocks: Block[]) {
    this.pages[this.pages.length - 1].push(...blocks);
  }

  newPage() {
    this.pages.push(this.pageHeader ? [this.pageHeader(this.pages.length + 1, () => this.pages.length)] : []);
  }

  /** Pours lines of text into columns, over as many pages as they need. */
  pour(lines: Block[], columns: number) {
    let rest = lines;
    while (balanced(rest, columns, this.area.width).height > this.room) {
      if (this.room >= SHORTEST_COLUMN) {
        const filled = fillColumns(rest, this.room).slice(0, columns);
        this.add(inColumns(filled, columns, this.area.width));
        rest = rest.slice(filled.flat().length);
      }
      if (!rest.length) return;
      this.newPage();
    }
    this.add(balanced(rest, columns, this.area.width));
  }

  /** Draws the blocks that were added, and returns the finished pages. */
  draw(): Page[] {
    return this.pages.map((blocks) => {
      const page = new Page();
      stack(...blocks).draw(page, MARGIN, MARGIN);
      return page;
    });
  }
}

export const columnWidth = (width: number, columns: number) => (width - (columns - 1) * GUTTER) / columns;

/** Returns a block that sets each list of blocks in its own column, side by side. */
export const inColumns = (contents: Block[][], columns: number, width: number) =>
  beside(...contents.map((blocks, at): [number, Block] => [(at * (width + GUTTER)) / columns, stack(...blocks)]));

/** Lines in columns of about equal height. */
export function balanced(lines: Block[], columns: number, width: number) {
  let height = heightOf(lines) / columns;
  while (fillColumns(lines, height).length > columns) height += 1;
  return inColumns(fillColumns(lines, height), columns, width);
}

/** Splits the lines, in order, into as many columns of this height as they need. */
function fillColumns(lines: Block[], height: number) {
  const columns: Block[][] = [[]];
  let used = 0;
  for (const line of lines) {
    if (used && used + line.height > height) {
      columns.push([]);
      used = 0;
    }
    columns[columns.length - 1].push(line);
    used += line.height;
  }
  return columns;
}
