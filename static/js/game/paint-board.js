/** Draws the scorecard, the standings and the result, touching only what has changed. */
import { all, byId, children, clone, mark, one, say } from "./dom.js";
import { brief, cellName, counted, headline, ordinal, remarks, signed } from "./words.js";

/** The version of the rules and players that the table's rows and columns were built for. */
let builtFor = Number(byId("scores").dataset.version);
let namedFor = -1;
/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/** @param {State} state */
function build(state) {
  const table = /** @type {HTMLTableElement} */ (byId("scores"));
  const corner = one(table, "thead th");
  corner.parentElement?.replaceChildren(corner, ...state.players.map(() => clone("th[scope=col]")));
  table.tBodies[0].replaceChildren(
    ...state.holes.map((hole) => {
      const row = clone("tbody tr");
      say(row.children[0], String(hole.number));
      for (const [seat, player] of state.players.entries()) {
        const cell = clone("td");
        const link = cell.children[0];
        mark(link, "data-cell", `${hole.number}:${seat}`);
        mark(link, "href", `${location.pathname}/holes/${hole.number}#${player.id}`);
        if (!hole.entries.some((entry) => entry.player === player.id)) link.remove();
        row.append(cell);
      }
      return row;
    }),
  );
  mark(byId("board"), "data-players", String(state.players.length));
  say(byId("description"), state.description.join(" "));
  say(byId("title"), state.title || "Golf");
  builtFor = state.version;
}

/** @param {Scorecard} card @param {Map<string, string>} unsaved What this phone holds for a cell: draft, waiting or a problem. */
export function paintBoard(card, unsaved) {
  if (card.state.version !== builtFor) build(card.state);
  const table = /** @type {HTMLTableElement} */ (byId("scores"));
  for (const [seat, head] of all(table, "thead th").slice(1).entries()) {
    const { player, total, place, left } = card.players[seat];
    say(one(head, ".full"), player.label);
    say(one(head, ".total"), signed(total));
    say(one(head, ".place"), left ? "left" : place && card.settled ? ordinal(place) : "");
    mark(head, "data-leads", place === 1 && card.settled);
  }
  if (card.state.version !== namedFor) fitNames(card.state);
  for (const hole of card.holes) {
    const row = table.tBodies[0].rows[hole.number - 1];
    const open = hole.counted && (hole.started || hole.number <= (card.current?.number ?? 0));
    mark(row, "data-hole", !hole.counted ? "uncounted" : hole.complete ? "complete" : open ? "open" : "ahead");
    mark(row, "hidden", !hole.counted && !hole.started);
    for (const cell of hole.cells) paintCell(row.cells[cell.seat + 1].children[0], cell, hole, unsaved.get(cell.key));
  }
  paintStandings(card);
  const unsavedChanges = [...unsaved].flatMap(([key, status]) => {
    const cell = card.cells.get(key);
    return status === "draft" && cell && cell.score !== null
      ? `What you typed over ${cellName(cell)} is not saved.`
      : [];
  });
  const lines = [...unsavedChanges, ...remarks(card)];
  for (const [at, item] of children(byId("remarks"), lines.length, ".remark").entries()) say(item, lines[at]);
}

/** Heads the columns with the longest form of the names that fits. @param {State} state */
export function fitNames({ players, version }) {
  if (version !== builtFor) return;
  const heads = all(byId("scores"), "thead .short");
  const isOneLine = (/** @type {Element} */ head) =>
    head.clientHeight < 2 * Number.parseFloat(getComputedStyle(head).fontSize);
  for (const form of /** @type {const} */ (["label", "brief", "short"])) {
    for (const [seat, head] of heads.entries()) say(head, players[seat][form]);
    if (heads.every(isOneLine)) break;
  }
  namedFor = version;
}

/** @param {Element} link @param {ScoredCell} cell @param {ScoredHole} hole @param {string | undefined} unsaved */
function paintCell(link, cell, hole, unsaved) {
  const score = cell.score === null ? "" : signed(cell.score);
  const marks = [
    hole.dealer === cell.player.id && "dealer",
    cell.wentOut && "out",
    cell.best && "best",
    cell.score !== cell.points && "changed",
    cell.suspect && "check",
    unsaved,
  ].filter(Boolean);
  const total = cell.running === null ? "" : signed(cell.running);
  const label = [`Hole ${cell.hole}`, cell.player.label, score || "not entered", total && `total ${total}`, ...marks]
    .filter(Boolean)
    .join(", ");
  if (painted.get(link) === label) return;
  painted.set(link, label);
  say(link.children[0], score);
  mark(link, "data-total", total);
  mark(link, "data-marks", marks.join(" "));
  mark(link, "aria-label", label);
}

/** @param {Scorecard} card */
function paintStandings(card) {
  const played = card.holes.filter((hole) => hole.counted && hole.complete).length;
  mark(byId("board"), "data-finished", card.finished);
  say(byId("headline"), headline(card) || "Nobody leads yet");
  say(byId("played"), `${counted(played, "hole")} ${card.finished ? "played" : "complete"}`);
  for (const [at, item] of children(byId("ranking"), card.ranking.length, ".rank-line").entries()) {
    const { player, place, settledTotal, left } = card.ranking[at];
    say(item.children[0], left ? "left" : place ? ordinal(place) : "");
    say(item.children[1], player.label);
    mark(item.children[1], "data-long", player.label.length > 18);
    say(item.children[2], signed(settledTotal));
  }
  mark(byId("next-game"), "hidden", !card.state.has_rematch);
  const hole = card.current;
  const dealer = card.state.players.find((player) => player.id === hole?.dealer);
  say(
    byId("heading"),
    hole
      ? `Hole ${hole.number}${card.state.rules.limit ? `, to ${card.state.rules.limit}` : ` of ${card.lastHole}`}`
      : "Game over",
  );
  say(byId("dealer"), dealer ? `${brief(dealer)} deals` : "");
}

/** Outlines the cell that the keypad is on, and brings it into view. @param {ScoredCell | undefined} cell */
export function paintSelection(cell) {
  const was = document.querySelector("[data-cell][aria-current]");
  const now = cell ? one(document, `[data-cell="${cell.hole}:${cell.seat}"]`) : null;
  if (was === now) return;
  was?.removeAttribute("aria-current");
  now?.setAttribute("aria-current", "true");
  showSelection();
}

export function showSelection() {
  const selected = document.querySelector("[data-cell][aria-current]")?.closest("tr");
  if (!selected) return;
  showRow(selected.rowIndex);
  // If only one row fits, the hole just finished says more than an empty one.
  const justFinished = selected.previousElementSibling?.matches('[data-hole="complete"]');
  if (justFinished && !selected.querySelector("b:not(:empty)")) showRow(selected.rowIndex - 1);
}

/** Not `scrollIntoView`, which can scroll the whole page and ignores the sticky heading. @param {number} hole */
export function showRow(hole) {
  const row = /** @type {HTMLTableElement} */ (byId("scores")).rows[hole].getBoundingClientRect();
  const board = byId("board");
  const { top, bottom } = board.getBoundingClientRect();
  const clearTop = top + one(board, "thead").offsetHeight;
  board.scrollTop += Math.min(Math.max(0, row.bottom + 2 - bottom), row.top - clearTop);
}

/** The server draws the chart, so it is shown only while the server has every hand. @param {number | false} revision */
export async function paintChart(revision) {
  const chart = byId("chart");
  mark(chart, "hidden", revision === false);
  if (revision === false || chart.dataset.revision === String(revision)) return;
  chart.dataset.revision = String(revision);
  const answer = await fetch(`${location.pathname}/chart`).catch(() => null);
  chart.innerHTML = answer?.ok && !answer.redirected ? await answer.text().catch(() => "") : "";
}
