/** Draws the scorecard's table, touching only what has changed. `web/views/board.py` draws the same with no scripts. */

import { disagreeing, isUndecided } from "../golf/scorecard.ts";
import { isolated, signed } from "../golf/text.ts";
import type { Scorecard, ScoredCell, ScoredHole } from "../golf/types.ts";
import { _, N_, ngettext } from "../golf/wording/language.ts";
import { remarks } from "../golf/wording/scorecard.ts";
import { colourOf } from "./colours.ts";
import { byId, children, clone, mark, one, say } from "./dom.ts";
import { byHoles, placeWords } from "./places.ts";

/** A game to a number of points has no real last hole, so it shows only this many at first. */
const FIRST_ROWS = 9;

const MARK_WORDS: Record<string, string> = {
  dealer: N_("dealer"),
  out: N_("out"),
  best: N_("best"),
  changed: N_("changed"),
  away: N_("sat out"),
  drop: N_("total landed on a special number"),
  check: N_("check these cards"),
  draft: N_("half entered"),
  waiting: N_("waiting to be sent"),
  conflict: N_("entered differently on another phone"),
  refused: N_("refused"),
};

/** Draws the scorecard. `unsaved` says, by cell, what this phone holds that the server doesn't. */
export function paintScores(scorecard: Scorecard, unsaved: Map<string, string>) {
  const { players } = scorecard;
  const placed = scorecard.settled && !isUndecided(scorecard);
  const totals = players.map((standing) => signed(standing.total));
  mark(byId("board"), "data-players", String(players.length));
  const hasTypedTotals = scorecard.byTotals || disagreeing(scorecard).length > 0;
  mark(byId("board"), "data-totals", hasTypedTotals && (scorecard.holes.some((hole) => hole.started) || "alone"));
  mark(byId("scores"), "data-by-holes", byHoles(scorecard));
  mark(byId("scores"), "data-digits", String(Math.max(3, ...totals.map((total) => total.length))));
  for (const [seat, head] of cellsAfterHeading(
    one(byId("scores"), "thead tr"),
    players.length,
    "th[scope=col]",
  ).entries()) {
    const standing = players[seat];
    mark(head, "data-colour", colourOf(standing.player));
    mark(head, "data-leads", placed && standing.place === 1);
    say(one(head, ".full"), standing.player.label);
    say(one(head, ".total"), totals[seat]);
    const place = placed || standing.left ? placeWords(standing) : "";
    const won = byHoles(scorecard) && !standing.left && ngettext("{count} won", "{count} won", standing.holesWon);
    say(one(head, ".place"), won || place);
  }
  const holes = scorecard.holes.slice(0, rowsShown(scorecard));
  for (const [at, row] of children(one(byId("scores"), "tbody"), holes.length, "tbody tr").entries())
    paintRow(row, holes[at], scorecard, unsaved);
  paintRemarks(scorecard, unsaved);
}

/** How many holes get a row. */
function rowsShown({ holes, current, state }: Scorecard) {
  const used = holes.findLast((hole) => hole.started || hole === current)?.number ?? 0;
  const planned = holes.filter((hole) => hole.counted).length;
  return Math.max(used, state.rules.limit ? Math.min(planned, Math.max(FIRST_ROWS, used + 1)) : planned);
}

/** Gives a row exactly `count` cells after its heading. */
const cellsAfterHeading = (row: Element, count: number, part: string) => children(row, count + 1, part).slice(1);

function paintRow(row: Element, hole: ScoredHole, scorecard: Scorecard, unsaved: Map<string, string>) {
  const inPlay = hole.counted || hole.playoff;
  const open = hole.started || hole.number <= (scorecard.current?.number ?? 0);
  const empty = scorecard.byTotals ? "unknown" : "ahead";
  const stage = !inPlay ? "uncounted" : hole.complete ? "complete" : open ? "open" : empty;
  mark(row, "data-hole", stage);
  mark(row, "data-playoff", Boolean(hole.playoff));
  mark(row, "hidden", !inPlay && !hole.started);
  say(row.children[0], String(hole.number));
  for (const [seat, box] of cellsAfterHeading(row, scorecard.players.length, "td").entries()) {
    const cell = hole.cells.find((other) => other.seat === seat);
    if (!cell) box.firstElementChild?.remove();
    else {
      const deals = stage !== "unknown" && hole.dealer === cell.player.id;
      paintCell(box.firstElementChild ?? box.appendChild(clone("td a")), cell, deals, unsaved.get(cell.key));
    }
  }
}

/** What each cell last showed. */
const painted: WeakMap<Element, string> = new WeakMap();

/** Draws one score, with its running total, its marks and its words for a screen reader. */
function paintCell(link: Element, cell: ScoredCell, deals: boolean, unsaved: string | undefined) {
  const marks = [
    deals && "dealer",
    cell.wentOut && "out",
    cell.best && "best",
    cell.away ? "away" : cell.score !== cell.points && "changed",
    cell.drop && "drop",
    cell.suspect && "check",
    unsaved,
  ].filter(Boolean) as string[];
  const shown = [cell.key, cell.player.label, cell.score, cell.running, marks].join();
  if (painted.get(link) === shown) return;
  painted.set(link, shown);
  const score = cell.score === null ? "" : signed(cell.score);
  const total = cell.running === null ? "" : signed(cell.running);
  const spoken = [
    _("Hole {number}", { number: cell.hole }),
    cell.player.label,
    score || (!cell.away && _("not entered")),
    total && _("total {total}", { total }),
    ...marks.map((name) => _(MARK_WORDS[name])),
  ];
  say(link.children[0], score);
  mark(link, "data-cell", `${cell.hole}:${cell.seat}`);
  mark(link, "href", `${byId("game").dataset.here}/holes/${cell.hole}#${cell.player.id}`);
  mark(link, "data-negative", (cell.score ?? 0) < 0);
  mark(link, "data-total", total);
  mark(link, "data-marks", marks.join(" "));
  mark(link, "aria-label", spoken.filter(Boolean).join(", "));
}

/** Lists what is missing or odd, under the scorecard. */
function paintRemarks(scorecard: Scorecard, unsaved: Map<string, string>) {
  const typedOver = [...unsaved].flatMap(([key, status]) => {
    const cell = scorecard.cells.get(key);
    if (status !== "draft" || !cell || cell.score === null) return [];
    const name = isolated(cell.player.brief);
    return _("What you typed over {name}’s hole {number} is not saved.", { name, number: cell.hole });
  });
  const lines = [...typedOver, ...remarks(scorecard)];
  for (const [at, item] of children(byId("remarks"), lines.length, ".remark").entries()) say(item, lines[at]);
}
