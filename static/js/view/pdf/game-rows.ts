/** What a printed scorecard's grid says, row by row, as `scorekeeper/sheets/game/rows.py` has it. */
import { goingOutMatters, hasEffect, isMatchPlay, LIMIT_HOLES } from "../../golf/rules/model.ts";
import { isUndecided } from "../../golf/scorecard.ts";
import { holeWinners } from "../../golf/standings.ts";
import { ordinal, signed } from "../../golf/text.ts";
import type { HandScore, Scorecard, ScoredCell, ScoredHole, Standing } from "../../golf/types.ts";
import { explain } from "../../golf/wording/hands.ts";
import { _, pgettext } from "../../golf/wording/language.ts";
import { withSign } from "../../golf/wording/phrases.ts";
import { explainExtras } from "../../golf/wording/scorecard.ts";
import { nineLabel } from "./grid.ts";

export interface CellContent {
  /** Empty leaves room for a pencil. */
  figure: string;
  /** The small words under the figure. The first that fits is printed. */
  remarks: string[];
  cards?: HandScore | null;
  dealer?: boolean;
  /** The hole's best score, or first place. */
  best?: boolean;
  /** The figure may still change, or is in no total. */
  provisional?: boolean;
}

export interface RowContent {
  /** `result` is the sum that the places come from. */
  kind: "hole" | "sum" | "result";
  label: string;
  remark?: string;
  endsNine?: boolean;
  /** By seat. Null for someone who is not in this hole. */
  cells: (CellContent | null)[];
}

export const [SEE_NOTES, PENDING] = ["†", "?"];
/** A game to a limit gets at least so many rows, and so many after the last hole played. */
const [FEWEST_ROWS, SPARE_ROWS] = [9, 5];

export const outWord = () => pgettext("went out; very short", "out");

/** Returns a place such as "2nd", "left" for a player who left, or "" for one with no place. */
export const placeWords = ({ left, place }: Standing) =>
  left ? pgettext("left the game", "left") : place ? ordinal(place) : "";

/** The holes that lack a hand although a later one is complete. No sum includes them. */
export const incompleteHoles = ({ holes, lastComplete, byTotals }: Scorecard) =>
  holes.slice(0, lastComplete).filter((hole) => !hole.complete && !byTotals);

/** Whether every hole that counts is complete, as it is during a playoff, or the final totals are known. */
export const totalsAreFinal = ({ holes, lastHole, byTotals }: Scorecard) =>
  byTotals || holes.slice(0, lastHole).every((hole) => hole.complete);

/** The grid's rows: starting totals, holes, subtotals and the total, then any playoff or uncounted holes. */
export function scorecardRows(scorecard: Scorecard): RowContent[] {
  const { holes, lastHole, lastComplete, players, state, byTotals } = scorecard;
  const final = totalsAreFinal(scorecard);
  const started = holes.findLast((hole) => hole.counted && hole.started)?.number ?? 0;
  const hasNoSetLength = !final && state.rules.limit && lastHole >= LIMIT_HOLES;
  const shown = hasNoSetLength ? Math.min(lastHole, Math.max(FEWEST_ROWS, started + SPARE_ROWS)) : lastHole;

  const rows: RowContent[] = [];
  const starts = players.map(({ player }) => player.start_total);
  if (starts.some(Boolean)) rows.push(sumRow(pgettext("row of starting totals", "Start"), starts));
  for (const hole of holes.slice(0, shown)) {
    if (byTotals && !hole.started) continue;
    rows.push(...holeRows(hole, scorecard));
    const endsNine = lastHole === 18 && hole.number % 9 === 0 && !byTotals;
    if (endsNine) rows.push(nineRow(hole.number, scorecard));
    const settled = players.map((standing) => standing.settledTotal);
    const outSaysIt = endsNine && !incompleteHoles(scorecard).length;
    if (hole.number === lastComplete && !final && !outSaysIt) rows.push(sumRow(_("So far"), settled));
  }
  const sums = [
    sumRow(
      _("Total"),
      players.map((standing) => (final ? standing.total : null)),
    ),
  ];
  if (isMatchPlay(state.rules)) {
    sums.push(
      sumRow(
        _("Holes won"),
        players.map((standing) => (final ? standing.holesWon : null)),
      ),
    );
  }
  const later = holes.slice(lastHole).filter((hole) => hole.started || hole.playoff);
  return [
    ...rows,
    ...sums.slice(0, -1),
    withPlaces(sums[sums.length - 1], scorecard),
    ...later.flatMap((hole) => holeRows(hole, scorecard)),
  ];
}

const sumRow = (label: string, figures: (number | null)[]): RowContent => ({
  kind: "sum",
  label,
  cells: figures.map((figure) => ({ figure: figure === null ? "" : signed(figure), remarks: [] })),
});

/** The sum of nine holes. Out includes any starting total, so that Out and In make the total. */
function nineRow(last: number, { holes, players }: Scorecard): RowContent {
  const nine = holes.slice(last - 9, last);
  const figures = players.map(({ player }) => {
    const cells = nine.flatMap((hole) => hole.cells.filter((cell) => cell.player.id === player.id));
    const start = last === 9 ? player.start_total : 0;
    if (!nine.every((hole) => hole.complete) || !(cells.length || start)) return null;
    return cells.reduce((sum, cell) => sum + (cell.score ?? 0) + cell.drop, start);
  });
  return { ...sumRow(nineLabel(last), figures), endsNine: true };
}

/** Makes the row the result row, with each player's place or "Winner" as the remark on their figure. */
function withPlaces(row: RowContent, scorecard: Scorecard): RowContent {
  const cells = row.cells.map((cell, seat) => {
    if (!cell?.figure) return cell;
    const standing = scorecard.players[seat];
    return {
      ...cell,
      remarks: [resultWords(standing, scorecard)],
      best: standing.place === 1 && !isUndecided(scorecard),
    };
  });
  return { ...row, kind: "result", cells };
}

/** The word under a player's total: “Winner”, their place, or why there is none yet. */
function resultWords(standing: Standing, scorecard: Scorecard) {
  if (isUndecided(scorecard)) return _("pending");
  if (standing.winner) return _("Winner");
  if (standing.place === 1) return scorecard.drawn ? pgettext("nobody won", "draw") : _("playoff");
  return placeWords(standing) || _("no place");
}

/** A hole, and under it any total that landed on an exact number. */
function holeRows(hole: ScoredHole, scorecard: Scorecard): RowContent[] {
  const cells = scorecard.players.map(({ player }) => scorecard.cells.get(`${hole.number}:${player.id}`));
  const leftOut = incompleteHoles(scorecard).includes(hole);
  const row: RowContent = {
    kind: "hole",
    label: String(hole.number),
    remark: hole.playoff ? _("playoff") : !hole.counted ? _("not counted") : leftOut ? _("left out") : "",
    cells: cells.map((cell) => (cell ? handCell(cell, hole, scorecard) : null)),
  };
  if (!cells.some((cell) => cell?.drop)) return [row];
  return [row, { kind: "sum", label: _("Exact total"), cells: cells.map(dropCell) }];
}

/** Shows how far a running total dropped in this hole, and the total before and after. Empty if it didn't. */
function dropCell(cell?: ScoredCell): CellContent {
  if (!cell?.drop || cell.running === null) return { figure: "", remarks: [] };
  return { figure: withSign(cell.drop), remarks: [`${signed(cell.running - cell.drop)}→${signed(cell.running)}`] };
}

/** What the grid prints for one hand: its score, cards, remarks and marks. */
function handCell(cell: ScoredCell, hole: ScoredHole, scorecard: Scorecard): CellContent {
  const { state } = scorecard;
  const { rules } = state;
  const othersMatter = Object.values(rules.each_hole ?? {}).some(hasEffect) || (cell.wentOut && goingOutMatters(state));
  const pending = !hole.complete && othersMatter;
  const wonHole = hole.counted && isMatchPlay(rules) ? holeWinners(hole, rules).includes(cell) : cell.best;
  return {
    figure: cell.score === null ? "" : signed(cell.score) + (pending ? PENDING : ""),
    remarks: handRemarks(cell),
    cards: cell.cards,
    dealer: hole.dealer === cell.player.id,
    best: wonHole && (hole.counted || hole.playoff),
    provisional: pending || incompleteHoles(scorecard).includes(hole),
  };
}

/** The small words under a score, such as `out 16×2` or `out †`, then a shorter form for a narrow column. */
function handRemarks(cell: ScoredCell) {
  const word = cell.away ? pgettext("missed this hole; very short", "sat out") : cell.wentOut ? outWord() : "";
  const notes = notesOn(cell);
  if (!notes.length) return word ? [word] : [];
  const times = Number(cell.outResult?.effect.times);
  const points = cell.points ?? 0;
  const onlyMultiplied =
    notes.length === 1 && !cell.entry.note && times > 1 && points > 0 && cell.score === points * times;
  return onlyMultiplied ? [`${word} ${points}×${times}`, word] : [`${word} ${SEE_NOTES}`.trim(), SEE_NOTES];
}

/** What the cards alone don't show: wilds and bonuses, then all that happened to the score afterwards. */
export function notesOn(cell: ScoredCell) {
  const { cards } = cell;
  const unusual =
    cards && (Object.keys(cards.standsFor).length || cards.steps.some((step) => step.kind !== "card" && step.points));
  return [unusual ? explain(cards) : "", explainExtras(cell)].filter(Boolean);
}
