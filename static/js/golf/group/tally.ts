/** One person's running figures, as in `golf/group/tally.py`. A phone has no lone results. */

import type { Outcome, Result } from "./results.ts";

/** With fewer games, an average, a best or a head to head only repeats the games themselves. */
export const ENOUGH_GAMES = 3;
const ENOUGH_FOR_A_RATE = 5;

/** Wins in a row. A game that the person missed doesn't end them. */
interface Streak {
  wins: number;
  lastWin?: Result;
}

export class Tally {
  games = 0;
  wins = 0;
  points = 0;
  holes = 0;
  streak: Streak = { wins: 0 };
  longestStreak = this.streak;

  /** Points for each hole played. */
  get average() {
    return this.holes ? this.points / this.holes : null;
  }

  /** The average, once there are enough games for it to mean something. */
  get shownAverage() {
    return this.games >= ENOUGH_GAMES ? this.average : null;
  }

  /** The percentage of games won, once there are enough games. */
  get winRate() {
    return this.games >= ENOUGH_FOR_A_RATE ? Math.round((100 * this.wins) / this.games) : null;
  }

  /** Counts one more game. One with no date neither extends nor ends a streak. */
  add({ won, points, holes }: Outcome, result: Result) {
    this.games++;
    this.wins += Number(won);
    this.points += points;
    this.holes += holes;
    if (!result.date) return;
    this.streak = won ? { wins: this.streak.wins + 1, lastWin: result } : { wins: 0 };
    if (this.streak.wins > this.longestStreak.wins) this.longestStreak = this.streak;
  }
}
