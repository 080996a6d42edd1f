/** State -> scores, totals and places, as `golf/scorecard.py` does it. */
import { ranksOf, scoreHand } from "./scoring.js";

/** @param {Effect} effect */
const hasEffect = (effect) => effect.times !== 1 || effect.plus !== 0;

/** @param {State} state */
export const goingOutMatters = ({ rules }) => hasEffect(rules.going_out.beaten) || hasEffect(rules.going_out.lowest);

/** A saved hand replaces only its own hole; each answer from the server replaces them all. @type {WeakMap<Hole, ScoredHole>} */
const scoredHoles = new WeakMap();

/** @param {State} state @returns {Scorecard} */
export function scorecard(state) {
  const { limit } = state.rules;
  let lastHole = state.ended_after ?? state.rules.holes;
  /** @type {Standing[]} */
  const players = state.players.map((player) => ({
    player,
    total: player.start_total,
    settledTotal: player.start_total,
    place: null,
    left: player.until_hole !== null && player.until_hole < lastHole,
  }));
  let unbroken = true;
  let lastComplete = 0;

  const holes = state.holes.map((hole) => {
    const counted = hole.number <= lastHole;
    const known = scoredHoles.get(hole);
    const scored = known?.counted === counted ? known : scoreHole(hole, state, counted);
    scoredHoles.set(hole, scored);
    unbroken &&= scored.complete;
    if (!scored.counted) return scored;
    if (scored.complete) lastComplete = hole.number;
    for (const cell of scored.cells) {
      if (cell.score === null) continue;
      const line = players[cell.seat];
      line.total += cell.score;
      cell.running = line.total;
      if (scored.complete) line.settledTotal += cell.score;
      if (unbroken && limit && !line.left && line.total >= limit) lastHole = hole.number;
    }
    return scored;
  });

  for (const line of players) line.left &&= (line.player.until_hole ?? 0) < lastHole;
  const latestStart = lastComplete && Math.min(lastComplete + 1, lastHole);
  const placed = players.filter((line) => !line.left && line.player.from_hole <= latestStart);
  for (const line of placed) line.place = 1 + placed.filter((other) => other.settledTotal < line.settledTotal).length;
  const open = holes.filter((hole) => hole.counted && !hole.complete);
  return {
    state,
    holes,
    cells: new Map(holes.flatMap((hole) => hole.cells).map((cell) => [cell.key, cell])),
    players,
    ranking: [...players].sort((a, b) => (a.place ?? 99) - (b.place ?? 99)),
    lastHole,
    finished: !open.length,
    settled: !open.some((hole) => hole.started),
    current: open.find((hole) => hole.number > lastComplete) ?? open[0],
  };
}

/** Hands already scored, since a long game is rescored at every saved hand. @type {Map<string, HandScore>} */
const scores = new Map();
/** @type {ScoringTable | undefined} */
let scoredBy;

/** @param {string} hand @param {ScoringTable} table */
export function scoreText(hand, table) {
  if (table !== scoredBy && JSON.stringify(table) !== JSON.stringify(scoredBy)) scores.clear();
  scoredBy = table;
  const scored = scores.get(hand) ?? scoreHand(ranksOf(hand), table);
  scores.set(hand, scored);
  return scored;
}

/** @param {Hole} hole @param {State} state @param {boolean} counted @returns {ScoredHole} */
function scoreHole(hole, state, counted) {
  /** @type {ScoredCell[]} */
  const cells = hole.entries.map((entry) => {
    const seat = state.players.findIndex((player) => player.id === entry.player);
    const cards = typeof entry.hand === "string" ? scoreText(entry.hand, state.scoring) : null;
    return {
      key: `${hole.number}:${entry.player}`,
      hole: hole.number,
      seat,
      player: state.players[seat],
      entry,
      cards,
      points: typeof entry.hand === "number" ? entry.hand : (cards?.points ?? null),
      wentOut: hole.went_out.player === entry.player,
      outResult: null,
      score: null,
      running: null,
      best: false,
      suspect: false,
    };
  });
  const complete = cells.every((cell) => cell.points !== null);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const cell of cells) {
    if (cell.wentOut && complete) cell.outResult = goOut(cell, cells, state.rules.going_out);
    if (cell.points !== null) cell.score = (cell.outResult?.points ?? cell.points) + cell.entry.adjust;
    for (const rank of cell.cards?.ranks ?? []) if (rank) counts.set(rank, (counts.get(rank) ?? 0) + 1);
  }
  const surplus = [...counts].filter(([rank, count]) => count > hole.decks * (rank === "Joker" ? 2 : 4));
  const lowest = Math.min(...cells.map((cell) => cell.score ?? 0));
  for (const cell of cells) {
    cell.best = complete && cell.score === lowest;
    cell.suspect = surplus.some(([rank]) => cell.cards?.ranks.includes(rank));
  }
  return { ...hole, cells, started: cells.some((cell) => cell.points !== null), complete, counted, surplus };
}

/** @param {ScoredCell} cell @param {ScoredCell[]} cells @param {GoingOut} rule @returns {OutResult | null} */
function goOut(cell, cells, rule) {
  /** @param {ScoredCell} other */
  const points = (other) => other.points ?? 0;
  const own = points(cell);
  const rival = cells.filter((other) => other !== cell).sort((a, b) => points(a) - points(b))[0];
  const lowest = !rival || own < points(rival) || (own === points(rival) && rule.tie_is_lowest);
  const effect = lowest ? rule.lowest : rule.beaten;
  if (!hasEffect(effect)) return null;
  const multiplied = effect.times === "worst" ? Math.max(...cells.map(points)) : own > 0 ? own * effect.times : own;
  return { effect, beaten: !lowest, points: multiplied + effect.plus, rival };
}
