/** How a game went: the standings after each hole, and the facts behind its highlights. No DOM. */
import type { Scorecard } from "../../golf/types.ts";

export interface Position {
  total: number;
  won: number;
  place: number | null;
}
/** The standings after one hole. Positions go by seat, with null for someone who didn't play it. */
interface HoleStandings {
  number: number;
  positions: (Position | null)[];
}

const playedHoles = (scorecard: Scorecard) => scorecard.holes.filter((hole) => hole.counted && hole.complete);

const placesBy = (scorecard: Scorecard) => scorecard.state.rules.standings?.by ?? "total";

/** Returns the standings after each complete hole that counts. */
export function standingsByHole(scorecard: Scorecard): HoleStandings[] {
  const by = placesBy(scorecard);
  const sums = scorecard.state.players.map((player) => ({ total: player.start_total, won: 0 }));
  const rankedBy = (seat: number) => (by === "total" ? sums[seat].total : -sums[seat].won);
  return playedHoles(scorecard).map(({ number, cells }) => {
    const outright = cells.filter((cell) => cell.best).length === 1;
    for (const cell of cells) {
      sums[cell.seat].total += (cell.score ?? 0) + (cell.drop ?? 0);
      if (cell.best && (outright || by === "holes_shared")) sums[cell.seat].won += 1;
    }
    const positions = sums.map((sum, seat) => {
      if (!cells.some((cell) => cell.seat === seat)) return null;
      return { ...sum, place: 1 + cells.filter((other) => rankedBy(other.seat) < rankedBy(seat)).length };
    });
    return { number, positions };
  });
}

/**
 * Returns the places that each seat gained on a hole, negative if it lost some. Only those who played this hole and
 * the one before are compared, so nobody moves because someone else joined or left.
 */
export function placesGained(scorecard: Scorecard, number: number) {
  const all = standingsByHole(scorecard);
  const at = all.findIndex((hole) => hole.number === number);
  const [before, after] = [all[at - 1]?.positions, all[at]?.positions];
  const seats = scorecard.players.map((_standing, seat) => seat);
  const stayed = seats.filter((seat) => before?.[seat] && after?.[seat]);
  const ahead = (positions: (Position | null)[], seat: number) =>
    stayed.filter((other) => Number(positions[other]?.place) < Number(positions[seat]?.place)).length;
  return seats.map((seat) => (stayed.includes(seat) ? ahead(before, seat) - ahead(after, seat) : 0));
}

/** Lists the hands with the lowest points of the game, before going out or any adjustment. */
export function bestHands(scorecard: Scorecard) {
  const cells = playedHoles(scorecard).flatMap((hole) => hole.cells.filter((cell) => !cell.away));
  const lowest = Math.min(...cells.map((cell) => cell.points ?? Infinity));
  return cells.filter((cell) => cell.points === lowest);
}

/** Finds the widest gap to the leader that anyone later closed, in points or, in match play, in holes won. */
export function biggestComeback(
  scorecard: Scorecard,
): { seat: number; behind: number; from: number; to: number } | undefined {
  const byTotal = placesBy(scorecard) === "total";
  const all = standingsByHole(scorecard);
  const rankedBy = (position: Position | null) => (position ? (byTotal ? position.total : -position.won) : Number.NaN);
  let biggest: ReturnType<typeof biggestComeback>;
  for (const seat of scorecard.players.keys()) {
    for (const [at, now] of all.entries()) {
      if (now.positions[seat]?.place !== 1) continue;
      for (const { number, positions } of all.slice(0, at)) {
        // A leader who left the game was never caught, so only rivals who are still playing count.
        const rivals = positions.filter((position, other) => position && now.positions[other]);
        const behind = rankedBy(positions[seat]) - Math.min(...rivals.map(rankedBy));
        if (behind > (biggest?.behind ?? 0)) biggest = { seat, behind, from: number, to: now.number };
      }
    }
  }
  return biggest;
}

/** Lists those who won the most holes, or nobody if everyone won equally many. */
export function mostHolesWon({ players }: Scorecard) {
  const most = Math.max(...players.map((standing) => standing.holesWon));
  const best = players.filter((standing) => standing.holesWon === most);
  return best.length < players.length ? best : [];
}

/** The first three places, or fewer if ties would make that over four people. Empty for a draw. */
export function podium({ ranking, drawn }: Scorecard) {
  const upTo = (last: number) => ranking.filter(({ place }) => place && place <= last);
  return drawn ? [] : ([3, 2, 1].map(upTo).find((standings) => standings.length <= 4) ?? []);
}
