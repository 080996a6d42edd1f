/** How a game went: the standings after each hole, and what is worth telling afterwards. No DOM. */

/** @typedef {{total: number, won: number, place: number | null}} Position */
/** @typedef {{number: number, positions: (Position | null)[]}} Stage By seat; null for someone not at the table. */

/** @param {Scorecard} scorecard */
const playedHoles = (scorecard) => scorecard.holes.filter((hole) => hole.counted && hole.complete);

/** @param {Scorecard} scorecard */
const placesBy = (scorecard) => scorecard.state.rules.standings?.by ?? "total";

/** The standings after each complete hole that counts. @param {Scorecard} scorecard @returns {Stage[]} */
export function stages(scorecard) {
  const by = placesBy(scorecard);
  const sums = scorecard.state.players.map((player) => ({ total: player.start_total, won: 0 }));
  /** @param {number} seat */
  const measure = (seat) => (by === "total" ? sums[seat].total : -sums[seat].won);
  return playedHoles(scorecard).map(({ number, cells }) => {
    const outright = cells.filter((cell) => cell.best).length === 1;
    for (const cell of cells) {
      sums[cell.seat].total += (cell.score ?? 0) + (cell.drop ?? 0);
      if (cell.best && (outright || by === "holes_shared")) sums[cell.seat].won += 1;
    }
    const positions = sums.map((sum, seat) => {
      if (!cells.some((cell) => cell.seat === seat)) return null;
      return { ...sum, place: 1 + cells.filter((other) => measure(other.seat) < measure(seat)).length };
    });
    return { number, positions };
  });
}

/**
 * Places gained on a hole, by seat; negative for places lost. Only those who played it and the one before are compared,
 * so nobody moves because someone else came or went.
 * @param {Scorecard} scorecard @param {number} number
 */
export function placesGained(scorecard, number) {
  const all = stages(scorecard);
  const at = all.findIndex((stage) => stage.number === number);
  const [before, after] = [all[at - 1]?.positions, all[at]?.positions];
  const seats = scorecard.players.map((_standing, seat) => seat);
  const stayed = seats.filter((seat) => before?.[seat] && after?.[seat]);
  /** @param {(Position | null)[]} positions @param {number} seat */
  const ahead = (positions, seat) =>
    stayed.filter((other) => Number(positions[other]?.place) < Number(positions[seat]?.place)).length;
  return seats.map((seat) => (stayed.includes(seat) ? ahead(before, seat) - ahead(after, seat) : 0));
}

/** The hands with the lowest points of the game, before going out or any adjustment. @param {Scorecard} scorecard */
export function bestHands(scorecard) {
  const cells = playedHoles(scorecard).flatMap((hole) => hole.cells.filter((cell) => !cell.away));
  const lowest = Math.min(...cells.map((cell) => cell.points ?? Infinity));
  return cells.filter((cell) => cell.points === lowest);
}

/**
 * The widest gap to the leader that anyone went on to close: in points, or in match play in holes.
 * @param {Scorecard} scorecard @returns {{seat: number, behind: number, from: number, to: number} | undefined}
 */
export function biggestComeback(scorecard) {
  const byTotal = placesBy(scorecard) === "total";
  const all = stages(scorecard);
  /** @param {Position | null} position */
  const measure = (position) => (position ? (byTotal ? position.total : -position.won) : Number.NaN);
  let biggest;
  for (const seat of scorecard.players.keys()) {
    for (const [at, now] of all.entries()) {
      if (now.positions[seat]?.place !== 1) continue;
      for (const { number, positions } of all.slice(0, at)) {
        // A lead that left the table with its owner was never closed.
        const rivals = positions.filter((position, other) => position && now.positions[other]);
        const behind = measure(positions[seat]) - Math.min(...rivals.map(measure));
        if (behind > (biggest?.behind ?? 0)) biggest = { seat, behind, from: number, to: now.number };
      }
    }
  }
  return biggest;
}

/** Those who won the most holes; nobody if everyone won as many. @param {Scorecard} scorecard */
export function mostHolesWon({ players }) {
  const most = Math.max(...players.map((standing) => standing.holesWon));
  const best = players.filter((standing) => standing.holesWon === most);
  return best.length < players.length ? best : [];
}

/** The first three places, unless a tie would crowd more than four onto them. @param {Scorecard} scorecard */
export function podium({ ranking, drawn }) {
  const upTo = (/** @type {number} */ last) => ranking.filter(({ place }) => place && place <= last);
  return drawn ? [] : ([3, 2, 1].map(upTo).find((standings) => standings.length <= 4) ?? []);
}
