/** Lays out a blank sheet. It never refuses: what doesn't fit on one page goes on to another. */
import { distinctLabels } from "../../golf/names.ts";
import type { Rules } from "../../golf/rules/declared.ts";
import { isMatchPlay } from "../../golf/rules/model.ts";
import { isolated } from "../../golf/text.ts";
import { summary } from "../../golf/wording/describe.ts";
import { boxedGame } from "../../golf/wording/how-to-play.ts";
import { _, pgettext } from "../../golf/wording/language.ts";
import { fileName } from "../../wire/game-file.ts";
import type { Block } from "./blocks.ts";
import { beside, blankLine, heading, middled, space, stack, text, textLines, title } from "./blocks.ts";
import type { Area, PaperName, Printout } from "./flow.ts";
import { evenGroups, Flow, groupsOf, orientations } from "./flow.ts";
import type { Columns, Row } from "./grid.ts";
import { drawEmptyCell, grid, MARK_RADIUS, NAME_PADDING, namesRow, nineLabel, rowLabel, seatWidth } from "./grid.ts";
import { DOTTED, FINE, GREEN, MUTED } from "./page.ts";
import { fullFooter, rulesInWords } from "./sheet-footer.ts";
import { lineHeight, SMALLEST, textWidth, wordsFit } from "./typeface.ts";

export interface BlankSheet {
  /** One for each seat. An empty name leaves room to write one. */
  names: string[];
  title: string;
  rules: Rules;
  paper: PaperName;
  largePrint: boolean;
  /** Whether the game has no set length, so that the sheet has as many holes as fill one page. */
  openEnded: boolean;
}

/** Type sizes, and the smallest cell that can be written in, as in `scorekeeper/sheets/blank/scale.py`. */
const ORDINARY = { title: 26, number: 13, text: 8, small: SMALLEST, labelWidth: 14, column: 19, row: 9, marks: 1 };
const LARGE = { title: 30, number: 19, text: 12, small: 12, labelWidth: 20, column: 29, row: 12, marks: 1.4 };
const [ROOMY_COLUMN, TALLEST_ROW, CORNER] = [27, 26, 3];

type Footer = "full" | "brief" | "own page";

/** One way to lay the sheet out. `parts` has the holes of each page. */
interface Choice {
  area: Area;
  footer: Footer;
  parts: number[][];
}

const oneTo = (last: number) => Array.from({ length: last }, (_item, at) => at + 1);

export function sheetPrintout(sheet: BlankSheet): Printout {
  const layout = new SheetLayout(sheet);
  const choices = layout.choices();
  const choice = choices.find((each) => layout.fits(each)) ?? choices[choices.length - 1];
  const name = _("{title} score sheet", { title: sheet.title || "Golf" });
  return {
    title: _("{title}: score sheet", { title: layout.title }),
    fileName: fileName({ title: name, date: null }, "pdf"),
    area: choice.area,
    pages: layout.flow(choice).draw(),
  };
}

class SheetLayout {
  readonly title: string;
  private readonly scale: typeof ORDINARY;
  private readonly labels: string[];
  /** The seats of each grid. Only large print for many players needs more than one. */
  private readonly groups: number[][];

  constructor(private readonly sheet: BlankSheet) {
    this.title = sheet.title || boxedGame(sheet.rules) || _("Golf");
    this.scale = sheet.largePrint ? LARGE : ORDINARY;
    const named = distinctLabels(sheet.names.filter(Boolean));
    this.labels = sheet.names.map((name) => name && (named.shift() ?? ""));
    const [, landscape] = orientations(sheet.paper);
    const most = Math.floor((landscape.width - this.scale.labelWidth) / this.scale.column);
    this.groups = evenGroups([...sheet.names.keys()], most);
  }

  /** Every layout to try, best first: few pages matter most, then a full footer, then which way up the paper is. */
  choices(): Choice[] {
    const { rules, openEnded } = this.sheet;
    const splits = (lengths: number[]) =>
      openEnded
        ? lengths.map((length) => [oneTo(length)])
        : lengths.map((length) => groupsOf(oneTo(rules.holes), length));
    const combined = (ways: number[][][], footers: Footer[]) =>
      ways.flatMap((parts) => footers.flatMap((footer) => this.areas().map((area) => ({ area, footer, parts }))));
    const usual = openEnded ? oneTo(18).slice(8).reverse() : [rules.holes, 18, 9];
    // With no set length, a few more rows are not worth the full footer.
    const best = openEnded
      ? [...combined(splits(usual), ["full"]), ...combined(splits(usual), ["brief"])]
      : combined(splits(usual), ["full", "brief"]);
    return [...best, ...combined(splits([...usual, 6, 3]), ["own page"])];
  }

  /** Whether every page of the sheet fits its area with this choice of layout. */
  fits({ area, footer, parts }: Choice) {
    return this.groups.every((seats) =>
      parts.every(
        (holes) => this.page(area, footer, seats, holes, holes === parts.at(-1)).height <= area.height + 0.01,
      ),
    );
  }

  /** Lays out all the sheet's pages with this choice of layout. */
  flow({ area, footer, parts }: Choice) {
    const flow = new Flow(area);
    const pages = parts.flatMap((holes) =>
      this.groups.map((seats) => this.page(area, footer, seats, holes, holes === parts.at(-1))),
    );
    for (const [at, page] of pages.entries()) {
      if (at) flow.newPage();
      flow.add(page);
    }
    if (footer === "own page") {
      const size = Math.max(this.scale.text, 11);
      flow.newPage();
      flow.add(heading(_("At this table"), size, area.width));
      flow.pour(textLines(rulesInWords(this.sheet.rules), { size }, area.width), 1);
    }
    return flow;
  }

  /** The ways up that are wide enough. The paper turns sideways for many players, or to keep a name whole. */
  private areas() {
    const { scale, labels } = this;
    const [portrait, landscape] = orientations(this.sheet.paper);
    const [seats] = this.groups;
    const column = seatWidth({ width: portrait.width, labelWidth: scale.labelWidth, seats });
    if (column < scale.column) return [landscape];
    const whole = labels.every((name) => wordsFit(name, { size: scale.small, bold: true }, column - 2 * NAME_PADDING));
    const roomy = portrait.width / (seats.length + 0.5) >= ROOMY_COLUMN;
    return whole && roomy ? [portrait, landscape] : [landscape, portrait];
  }

  /** One page. It is taller than the area if its rows would otherwise be too low to write in. */
  private page({ width, height }: Area, footer: Footer, seats: number[], holes: number[], endsGame: boolean): Block {
    const { scale } = this;
    const columns: Columns = { width, labelWidth: scale.labelWidth, seats };
    const sizes = { name: scale.number, label: scale.text + 1, least: scale.small, height: scale.row * 1.2 };
    const [header, names] = [this.header(width, holes, endsGame), namesRow(this.labels, columns, sizes)];
    const [legend, foot] = [this.legend(width, endsGame), this.footer(footer, width)];
    const rows = this.rows(columns, holes, endsGame);
    const room = height - header.height - names.height - legend.height - foot.height;
    const sums = rows.length - holes.length;
    // When room is short, the sums give way first.
    const even = Math.min(TALLEST_ROW, room / rows.length);
    const sumHeight = even >= scale.row ? even : scale.row * 0.8;
    const holeHeight = Math.max(scale.row, Math.min(TALLEST_ROW, (room - sums * sumHeight) / holes.length));
    const sized = rows.map((row) => ({ ...row, height: row.heavy ? sumHeight : holeHeight }));
    const top = stack(header, grid([names, ...sized], columns), legend);
    return stack(top, space(Math.max(0, height - top.height - foot.height)), foot);
  }

  private header(width: number, holes: number[], endsGame: boolean) {
    const { scale } = this;
    const { rules } = this.sheet;
    const won = isMatchPlay(rules) ? _("most holes won wins") : _("lowest total wins");
    const part = _("holes {first}–{last}", { first: holes[0], last: holes[holes.length - 1] });
    const caption = `${summary(rules)} · ${holes[0] === 1 && endsGame ? won : part}`;
    const left = width * 0.58;
    const words = stack(title(isolated(this.title), scale.title, left), text(caption, { size: scale.text }, left));
    const [date, place] = [_("Date"), pgettext("where a game is played", "Place")].map((label) =>
      blankLine(label, { size: scale.text, colour: MUTED }, width - left - 3),
    );
    const blanks = stack(space(scale.title / 8), date, space(scale.title / 7), place);
    return stack(beside([0, words], [left + 3, blanks]), space(2.5));
  }

  private rows(columns: Columns, holes: number[], endsGame: boolean): Omit<Row, "height">[] {
    const { scale } = this;
    const { rules, openEnded } = this.sheet;
    const corner = CORNER * scale.marks;
    const sumRow = (words: string) => ({ label: rowLabel(words, scale.text + 1, columns, scale.small), heavy: true });
    const holeRow = (hole: number): Omit<Row, "height"> => ({
      label: rowLabel(String(hole), scale.number, columns),
      drawCell(page, box) {
        page.line(FINE, [box.x + corner, box.y], [box.x, box.y + corner]);
        drawEmptyCell(page, box, scale.marks);
      },
    });
    const inNines = rules.holes === 18 && !openEnded;
    const rows = holes.flatMap((hole) => [
      holeRow(hole),
      ...(inNines && hole % 9 === 0 ? [sumRow(nineLabel(hole))] : []),
    ]);
    if (!endsGame) return inNines ? rows : [...rows, sumRow(_("So far"))];
    const sums = [_("Total")];
    if (isMatchPlay(rules)) sums.push(_("Holes won"));
    if (rules.standings?.ties?.includes("playoff")) sums.push(_("Playoff"));
    return [...rows, ...sums.map(sumRow)];
  }

  /** What the marks in a cell mean, and a line for the winner's name. */
  private legend(width: number, endsGame: boolean) {
    const { small, marks, row, text: size } = this.scale;
    const [height, corner] = [lineHeight(small), CORNER * marks];
    const items: [string, Block["draw"]][] = [
      [_("Dealer: fill it in"), (page, x, y) => page.line(FINE, [x, y], [x + corner, y], [x, y + corner], [x, y])],
      [
        _("Went out: fill it in"),
        (page, x, y) => page.circle(FINE, x + corner / 2, y + corner / 2, MARK_RADIUS * marks),
      ],
      [_("Score left, running total right"), (page, x, y) => page.down(DOTTED, x + 2 * marks, y, corner)],
    ];
    const lines: [number, Block][][] = [[]];
    let left = 0;
    for (const [words, draw] of items) {
      const needed = textWidth(words, { size: small }) + 4 * marks;
      if (left && left + needed > width * 0.62) {
        lines.push([]);
        left = 0;
      }
      const [mark, label] = [
        middled({ height: corner, draw }, height),
        text(words, { size: small, colour: MUTED }, width),
      ];
      lines[lines.length - 1].push([left, mark], [left + 4 * marks, label]);
      left += needed + 4;
    }
    const legend = stack(...lines.map((line) => beside(...line)));
    const winner = endsGame
      ? blankLine(_("Winner"), { size: size + 1, bold: true, colour: GREEN }, width * 0.35)
      : space(0);
    const bottom = Math.max(row - 1, legend.height + 2);
    const atBottom = (block: Block) => stack(space(bottom - block.height), block);
    return stack(beside([0, atBottom(legend)], [width * 0.65, atBottom(winner)]), space(3));
  }

  private footer(footer: Footer, width: number) {
    const { rules } = this.sheet;
    if (footer === "full") return fullFooter(rules, this.scale.text, width);
    return footer === "brief" ? text(rulesInWords(rules), { size: this.scale.small }, width) : space(0);
  }
}
