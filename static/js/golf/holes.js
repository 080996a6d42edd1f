/** One hole's scores: the hands, then going out, the lowest and tied scores, adjustments, and those who sat out. */
import { AWAY, isCards, rankOf } from "./cards.js";
import { copiesOf, hasEffect } from "./rules/model.js";
import { scoreText } from "./scoring/hand.js";
import { understands } from "./scoring/table.js";

/** Cells that have a hand, each with its score so far. @typedef {Map<ScoredCell, number>} Scores */

/**
 * @param {Hole} hole @param {State} state @param {boolean} counted
 * @param {string[]} playoff The ids of those who play it, if it is a playoff's. @returns {ScoredHole}
 */
export function scoreHole(hole, state, counted, playoff = []) {
  const entries = hole.entries.filter((entry) => !playoff.length || playoff.includes(entry.player));
  const cells = entries.map((entry) => newCell(entry, hole, state));
  const complete = entries.every((entry) => entry.hand !== null);
  if (understands(state)) settle(cells, complete, state.rules);

  const played = cells.filter((cell) => !cell.away);
  const lowest = Math.min(...played.map((cell) => cell.score ?? -Infinity));
  const surplus = surplusIn(cells, hole.decks, state.scoring);
  for (const cell of played) {
    cell.best = complete && cell.score === lowest;
    cell.suspect = surplus.some(([extra]) =>
      cell.cards?.ranks.some((card) => [card, rankOf(card ?? "")].includes(extra)),
    );
  }
  const started = cells.some((cell) => cell.score !== null);
  return { ...hole, cells, started, complete, counted, playoff: playoff.length > 0, surplus };
}

/** Under rules that this page can't score, a cell has the server's score and no working. @param {Entry} entry @param {Hole} hole @param {State} state @returns {ScoredCell} */
function newCell(entry, hole, state) {
  const seat = state.players.findIndex((player) => player.id === entry.player);
  const cards = isCards(entry.hand) && understands(state) ? scoreText(entry.hand, state.scoring) : null;
  const away = entry.hand === AWAY;
  return {
    key: `${hole.number}:${entry.player}`,
    hole: hole.number,
    seat,
    player: state.players[seat],
    entry,
    cards,
    points: typeof entry.hand === "number" ? entry.hand : (cards?.points ?? null),
    away,
    wentOut: hole.went_out.player === entry.player && !away,
    outResult: null,
    changes: [],
    score: understands(state) ? null : (entry.score ?? null),
    running: null,
    drop: 0,
    best: false,
    suspect: false,
  };
}

/** Takes each cell from its hand's points to its final score. @param {ScoredCell[]} cells @param {boolean} complete @param {Rules} rules */
function settle(cells, complete, rules) {
  /** @type {Scores} */
  const scores = new Map();
  for (const cell of cells) if (cell.points !== null) scores.set(cell, cell.points);
  /** Changes all the scores at once. @param {string} key @param {(own: number, all: number[], cell: ScoredCell) => number} rule @param {Effect} [effect] */
  function change(key, rule, effect) {
    const all = [...scores.values()];
    for (const [cell, before] of scores) {
      const after = rule(before, all, cell);
      if (after !== before) cell.changes.push({ key, before, after, effect });
      scores.set(cell, after);
    }
  }

  change("exactly.hand", (own, _all, cell) => (cell.cards ? own : (rules.exactly?.hand?.[own] ?? own)));
  const out = cells.find((cell) => cell.wentOut);
  if (out && complete) out.outResult = goOut(out, scores, rules.going_out);
  if (out?.outResult) scores.set(out, out.outResult.points);
  const { lowest, tied } = (complete && scores.size > 1 && rules.each_hole) || {};
  if (lowest)
    change("each_hole.lowest", (own, all) => (own === Math.min(...all) ? affected(own, lowest, all) : own), lowest);
  if (tied)
    change(
      "each_hole.tied",
      (own, all) => (all.indexOf(own) < all.lastIndexOf(own) ? affected(own, tied, all) : own),
      tied,
    );

  for (const [cell, score] of scores) cell.score = score + cell.entry.adjust;
  const highest = scores.size ? Math.max(...[...scores.keys()].map((cell) => cell.score ?? 0)) : 0;
  for (const cell of cells) if (cell.away && complete) cell.score = highest + cell.entry.adjust;
}

/** @param {ScoredCell} cell @param {Scores} scores @param {GoingOut} goingOut @returns {OutResult | null} */
function goOut(cell, scores, goingOut) {
  const own = scores.get(cell) ?? 0;
  const others = [...scores].filter(([other]) => other !== cell).sort(([, a], [, b]) => a - b);
  const better = others.filter(([, score]) => score < own || (score === own && !goingOut.tie_is_lowest)).length;
  const rule = better ? goingOut.beaten : goingOut.lowest;
  if (!hasEffect(rule)) return null;
  const effect = { times: rule.times, plus: (rule.plus ?? 0) + (rule.plus_each ?? 0) * better };
  const [rival, rivalPoints] = others[0] ?? [];
  const points = affected(own, effect, [...scores.values()]);
  return { effect, beaten: better > 0, points, rival, rivalPoints, chargedFor: rule.plus_each ? better : 0 };
}

/** @param {number} own @param {Effect} effect @param {number[]} all */
function affected(own, { times = 1, plus = 0 }, all) {
  if (times === "worst") return Math.max(...all) + plus;
  // Multiplying a score below zero would turn a penalty into a prize.
  return (own > 0 ? own * times : own) + plus;
}

/** Ranks and named cards of which a hole holds more than its decks do. @param {ScoredCell[]} cells @param {number} decks @param {ScoringTable} table @returns {[string, number][]} */
function surplusIn(cells, decks, table) {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const card of cells.flatMap((cell) => cell.cards?.ranks ?? [])) {
    for (const name of card ? new Set([card, rankOf(card)]) : []) counts[name] = (counts[name] ?? 0) + 1;
  }
  return table.keys
    .filter((card) => rankOf(card) in table.matching && counts[card] > decks * copiesOf(card, table.rules))
    .map((card) => [card, counts[card]]);
}
