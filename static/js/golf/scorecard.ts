/** Works out a game's scores, totals and places from its state, as `golf/scorecard.py` does. */
import type { Hole, Player, State } from "../types.ts";
import { scoreHole } from "./holes.ts";
import { goingOutMatters, isMatchPlay, openEnded } from "./rules/model.ts";
import { canScore } from "./scoring/table.ts";
import { holeWinners, lowestIn, placeBy, playoffHoles } from "./standings.ts";
import { readState } from "./state.ts";
import type { Scorecard, ScoredHole, ScoringTable } from "./types.ts";

export { goingOutMatters } from "./rules/model.ts";

/** A cache of scored holes. Saving a hand replaces only that hole's object, so the other holes aren't scored again. */
const scoredHoles: WeakMap<Hole, { role: string; players: Player[]; scoring: ScoringTable; scored: ScoredHole }> =
  new WeakMap();

/** Scores a hole, unless the cache has it. */
function cachedScoreHole(hole: Hole, state: State, counted: boolean, playoff: string[] = []) {
  const role = `${counted} ${playoff}`;
  const known = scoredHoles.get(hole);
  if (known?.role === role && known.players === state.players && known.scoring === state.scoring) return known.scored;
  const fresh = scoreHole(hole, state, counted, playoff);
  scoredHoles.set(hole, { role, players: state.players, scoring: state.scoring, scored: fresh });
  return fresh;
}

/** Works out every score, total and place. Under rules newer than this page, it copies the server's instead. */
export function scoreGame(given: State): Scorecard {
  const state = readState(given);
  const lastHole = Math.min(state.ended_after ?? state.rules.holes, state.rules.holes);
  const scorecard: Scorecard = {
    state,
    holes: [],
    cells: new Map(),
    players: state.players.map((player) => ({
      player,
      total: player.start_total,
      settledTotal: player.start_total,
      place: null,
      left: leavesBefore(player, lastHole),
      holesWon: 0,
      winner: false,
    })),
    ranking: [],
    lastHole,
    lastComplete: 0,
    finished: true,
    byTotals: false,
    openQuestions: [],
    decided: false,
    drawn: false,
    tieBreak: null,
    settled: true,
    outdated: !canScore(state),
  };
  if (scorecard.outdated) copyServerScores(scorecard);
  else {
    countHoles(scorecard);
    if (state.totals && !scorecard.finished) applyFinalTotals(scorecard, state.totals);
    setPlaces(scorecard);
  }

  const later = state.holes.slice(scorecard.holes.length);
  const used = later.findLast((hole) => hole.entries.some(({ hand, adjust, note }) => hand !== null || adjust || note));
  const shown = Math.max(state.rules.holes, used?.number ?? 0);
  scorecard.holes.push(
    ...later.filter((hole) => hole.number <= shown).map((hole) => cachedScoreHole(hole, state, false)),
  );
  for (const hole of scorecard.holes) for (const cell of hole.cells) scorecard.cells.set(cell.key, cell);
  const inPlay = scorecard.byTotals ? [] : scorecard.holes;
  const open = inPlay.filter((hole) => (hole.counted || hole.playoff) && !hole.complete);
  scorecard.ranking = [...scorecard.players].sort((a, b) => (a.place ?? 99) - (b.place ?? 99));
  scorecard.settled = !open.some((hole) => hole.counted && hole.started);
  scorecard.current = open.find((hole) => hole.number > scorecard.lastComplete) ?? open[0];
  scorecard.openQuestions = goingOutMatters(state) ? inPlay.filter(isUnanswered).map((hole) => hole.number) : [];
  // Any open question is taken to matter: with limits, exact totals and playoffs, one point can change who wins.
  scorecard.decided =
    scorecard.finished && !scorecard.openQuestions.length && (!scorecard.outdated || state.decided !== false);
  return scorecard;
}

/** Whether every hand is in, and only open questions keep the game from being decided. */
export const isUndecided = ({ finished, decided }: Scorecard) => finished && !decided;

/** False for a game to a limit that has only its totals, if nobody said how many holes it took. */
export const lengthKnown = ({ byTotals, state }: Scorecard) =>
  !(byTotals && openEnded(state.rules) && state.ended_after === null);

/** The players whose holes, now that all are in, don't add up to the final total that was typed for them. */
export const disagreeing = ({ players, state }: Scorecard) =>
  players.filter(({ player, total }) => (state.totals?.[player.id] ?? total) !== total);

/** Whether a hole of the game is complete, and the table has not said who went out of it. */
const isUnanswered = ({ complete, counted, playoff, went_out, cells }: ScoredHole) =>
  complete && (counted || playoff) && !went_out.player && !went_out.nobody && !cells.every((cell) => cell.away);

/** A player's total after each hole, from their start at index 0. Null for a hole that they didn't complete. */
export function runningTotals(scorecard: Scorecard, seat: number) {
  const { player } = scorecard.players[seat];
  let total = player.start_total;
  const totals: (number | null)[] = Array(scorecard.lastHole + 1).fill(null);
  if (player.from_hole <= scorecard.lastHole) totals[player.from_hole - 1] = total;
  for (const hole of scorecard.holes.slice(0, scorecard.lastHole)) {
    const cell = scorecard.cells.get(`${hole.number}:${player.id}`);
    if (!hole.complete || !cell || cell.score === null || cell.running === null) continue;
    total += cell.score + cell.drop;
    totals[hole.number] = total;
  }
  return totals;
}

const leavesBefore = (player: Player, hole: number) => player.until_hole !== null && player.until_hole < hole;

/** Adds up the totals and holes won, until a total reaches the limit. An incomplete hole clears `finished`. */
function countHoles(scorecard: Scorecard) {
  const { state, players } = scorecard;
  const { limit, exactly } = state.rules;
  const dropped = new Set();
  for (const given of state.holes.slice(0, scorecard.lastHole)) {
    const hole = cachedScoreHole(given, state, true);
    scorecard.holes.push(hole);
    // With final totals the missing holes were played, so a sum without them is nobody's running total.
    const followsGap = state.totals && !scorecard.finished;
    scorecard.finished &&= hole.complete;
    for (const cell of hole.cells) {
      if (cell.score === null) continue;
      const standing = players[cell.seat];
      const total = standing.total + cell.score;
      const mayDrop = scorecard.finished && cell.score !== 0 && !dropped.has(standing);
      cell.running = (mayDrop ? exactly?.total?.[total] : undefined) ?? total;
      cell.drop = cell.running - total;
      standing.total = cell.running;
      if (followsGap) cell.running = null;
      if (hole.complete) standing.settledTotal += cell.score + cell.drop;
      if (cell.drop && exactly?.total_once) dropped.add(standing);
    }
    if (!hole.complete) continue;
    scorecard.lastComplete = hole.number;
    for (const cell of holeWinners(hole, state.rules)) players[cell.seat].holesWon++;
    const staying = hole.cells.map((cell) => players[cell.seat]).filter((standing) => !standing.left);
    if (scorecard.finished && limit && staying.some((standing) => standing.total >= limit)) {
      scorecard.lastHole = hole.number;
      return;
    }
  }
}

/** Replaces the sums of the holes with the game's final totals, and marks the game as finished. */
function applyFinalTotals(scorecard: Scorecard, totals: Record<string, number>) {
  for (const standing of scorecard.players) standing.total = standing.settledTotal = totals[standing.player.id];
  scorecard.finished = scorecard.byTotals = true;
}

/** Marks who has left, and places the others. A finished game also gets its winners, by tie-break, or is a draw. */
function setPlaces(scorecard: Scorecard) {
  const { rules } = scorecard.state;
  const { limit, standings: { draw_at_limit = false } = {} } = rules;
  // Someone who stays until a limit ends the game has not left it.
  for (const standing of scorecard.players) standing.left = leavesBefore(standing.player, scorecard.lastHole);
  const played = scorecard.byTotals ? scorecard.lastHole : scorecard.lastComplete;
  const latestStart = played && Math.min(played + 1, scorecard.lastHole);
  const placed = scorecard.players.filter(({ left, player }) => !left && player.from_hole <= latestStart);
  scorecard.drawn =
    scorecard.finished && draw_at_limit && placed.every((standing) => standing.settledTotal >= (limit ?? 0));
  placeBy(placed, (standing) =>
    scorecard.drawn ? 0 : isMatchPlay(rules) ? -standing.holesWon : standing.settledTotal,
  );
  if (!scorecard.finished || scorecard.drawn) return;
  const tied = placed.filter((standing) => standing.place === 1);
  const first = breakTie(
    scorecard,
    tied.map(({ player }) => player.id),
  );
  for (const standing of tied) {
    if (first.includes(standing.player.id)) standing.winner = scorecard.finished;
    else standing.place = 1 + first.length;
  }
}

/** Returns the ids still first after the tie-breaks. Updates the scorecard's `holes`, `tieBreak` and `finished`. */
function breakTie(scorecard: Scorecard, ids: string[]) {
  let tied = ids;
  /** Keeps only `rest` as tied, and records the tie-break on the scorecard, if that puts some but not all out. */
  function narrow(rest: string[], by: Scorecard["tieBreak"]) {
    if (rest.length && rest.length < tied.length) [tied, scorecard.tieBreak] = [rest, by];
  }
  // Final totals finish a game, so with them a tie-break whose hole is missing is passed over.
  const last = scorecard.holes[scorecard.lastHole - 1];
  if (last.complete && scorecard.state.rules.standings?.ties?.includes("last_hole"))
    narrow(lowestIn(last, tied), "last_hole");
  for (const given of playoffHoles(scorecard.state, scorecard.lastHole)) {
    const seated = tied.filter((id) => given.entries.some((entry) => entry.player === id));
    narrow(seated, "playoff");
    const isMissing = given.entries.some(({ player, hand }) => hand === null && seated.includes(player));
    if (seated.length < 2 || (scorecard.byTotals && isMissing)) break;
    const hole = cachedScoreHole(given, scorecard.state, false, tied);
    scorecard.holes.push({ ...hole, dealer: playoffDealer(scorecard, given, tied) });
    scorecard.finished = hole.complete;
    if (!hole.complete) break;
    narrow(
      hole.cells.flatMap((cell) => (cell.best ? cell.player.id : [])),
      "playoff",
    );
  }
  return tied;
}

/** The id of a playoff hole's dealer: the next player in the playoff who didn't deal its previous hole. */
function playoffDealer({ state, holes }: Scorecard, hole: Hole, playoff: string[]) {
  const [ids, previous] = [state.players.map(({ id }) => id), holes[hole.number - 2]];
  const fromDealer = [...ids.slice(ids.indexOf(hole.dealer)), ...ids];
  return fromDealer.find((id) => playoff.includes(id) && !(previous.playoff && id === previous.dealer)) ?? hole.dealer;
}

/** Copies the server's scores, for rules that are newer than this page. Unsent hands are then not counted. */
function copyServerScores(scorecard: Scorecard) {
  const { state } = scorecard;
  const played = state.holes.filter((hole) => hole.counted || hole.playoff);
  scorecard.holes = played.map((hole) => cachedScoreHole(hole, state, Boolean(hole.counted), hole.playoff));
  scorecard.lastHole = scorecard.holes.filter((hole) => hole.counted).length;
  scorecard.lastComplete = scorecard.holes.findLast((hole) => hole.counted && hole.complete)?.number ?? 0;
  scorecard.finished = Boolean(state.finished);
  scorecard.byTotals = Boolean(state.totals) && scorecard.holes.some((hole) => hole.counted && !hole.complete);
  for (const standing of scorecard.players) {
    const { total = 0, place = null, holes_won = 0, winner = false } = standing.player;
    Object.assign(standing, { total, settledTotal: total, place, holesWon: holes_won, winner });
  }
}
