/** The shapes of scoring. Those of the API's state are in `../types.ts`. */
import type { Entry, Hole, Player, State } from "../types.ts";
import type { Rules } from "./rules/declared.ts";

/** What happens to a score. A part that is missing changes nothing. */
export interface Effect {
  times?: number | "worst";
  plus?: number;
  plus_each?: number;
}

export interface GoingOut {
  beaten: Effect;
  lowest: Effect;
  tie_is_lowest: boolean;
}

/** How the cards of one rank match, and what they earn. */
export interface Matching {
  groups: { mask: number; least: number; most: number }[];
  squares: number[];
  matched: number | "keep";
  /** The bonuses for many alike, from the lowest: each is a count and its points. */
  kindBonus: number[][];
  /** Whether that bonus is paid only if no other rank reaches a higher step. */
  competes: boolean;
  blockBonus: number;
}

/** The rules arranged for scoring a hand. `readState` builds it on the phone. */
export interface ScoringTable {
  version: number;
  rules: Rules;
  rows: number;
  columns: number;
  /** Each card that a hand can hold, in the keypad's order. */
  keys: string[];
  values: Record<string, number>;
  wild: string[];
  mostWilds: number;
  matching: Record<string, Matching>;
}

/** One term of a hand's sum. */
export interface Step {
  kind: string;
  rank: string;
  count: number;
  points: number;
}

export interface HandScore {
  ranks: (string | null)[];
  points: number;
  steps: Step[];
  /** The positions of matched cards that lose their own values. */
  cancelled: number[];
  /** The positions of matched cards that keep their values. */
  kept: number[];
  /** By position, the rank that a wild stands for, where that is not its own. */
  standsFor: Record<number, string>;
}

/** What going out did to a score. */
export interface OutResult {
  effect: Effect;
  beaten: boolean;
  points: number;
  rival?: ScoredCell;
  rivalPoints?: number;
  /** How many players `plus_each` was added for. */
  chargedFor: number;
}

/** What a rule other than going out did to a score. */
export interface ScoreChange {
  key: string;
  before: number;
  after: number;
  effect?: Effect;
}

/** One player's entry in one hole, with its score and how that was reached. */
export interface ScoredCell {
  key: string;
  hole: number;
  seat: number;
  player: Player;
  entry: Entry;
  cards: HandScore | null;
  /** The hand alone, or the total as it was typed. */
  points: number | null;
  away: boolean;
  wentOut: boolean;
  outResult: OutResult | null;
  changes: ScoreChange[];
  /** Null for someone who sat out until the hole is complete. A hand is missing only if `entry.hand` is null. */
  score: number | null;
  /** The player's total after this hole. */
  running: number | null;
  /** What landing on an exact total added. It is in `running`, and not in `score`. */
  drop: number;
  best: boolean;
  /** Whether the hand holds a card of which the hole has more than its decks do. */
  suspect: boolean;
}

export interface ScoredHole extends Omit<Hole, "playoff"> {
  /** In a playoff, only those of the players who are still in it. */
  cells: ScoredCell[];
  started: boolean;
  complete: boolean;
  /** Whether it is in the totals: false after the game's end, and in a playoff. */
  counted: boolean;
  playoff: boolean;
  surplus: [string, number][];
}

/** One player's total and place in a game. */
export interface Standing {
  player: Player;
  total: number;
  /** The total of the complete holes only. The place comes from this, except in match play. */
  settledTotal: number;
  place: number | null;
  left: boolean;
  holesWon: number;
  /** True once the game is finished. It can still change until the game is `decided`. */
  winner: boolean;
}

/** A game with all its scores, totals and places worked out. */
export interface Scorecard {
  state: State;
  /** The rules' holes, and after them any that a playoff has reached or that hold an entry. */
  holes: ScoredHole[];
  cells: Map<string, ScoredCell>;
  players: Standing[];
  ranking: Standing[];
  lastHole: number;
  lastComplete: number;
  /** Whether every hand is in, or the final totals are. To name a winner, ask `decided`. */
  finished: boolean;
  /** Whether the result comes from the game's final totals, because some of its holes are missing. */
  byTotals: boolean;
  /** The numbers of the complete holes whose scores still depend on an unanswered “Who went out?”. */
  openQuestions: number[];
  /** Whether the result is final. Anything that names a winner, or counts a game in a record, must ask this. */
  decided: boolean;
  drawn: boolean;
  /** The last tie-break that put somebody out of first place. */
  tieBreak: "last_hole" | "playoff" | null;
  /** Whether no hole is half entered, so that the places match the totals shown. */
  settled: boolean;
  /** The rules are newer than this page, so every figure is the server's. */
  outdated: boolean;
  current?: ScoredHole;
}

/** A rule as `golf/rules/declared.py` declares it. */
export interface DeclaredRule {
  key: string;
  topic: string;
  field: string;
  label: string;
  sentence: string;
  shape: RuleShape;
  default: unknown;
}

export type RuleShape = { nullable: boolean } & (
  | { kind: "Number" | "NumberCard"; least: number; most: number; words: Record<string, string> }
  | { kind: "Count" | "Flag" }
  | { kind: "Among"; numbers: number[] }
  | { kind: "Choice"; options: Record<string, string>; refusal: string }
  | { kind: "Card"; suits: boolean }
  | { kind: "Several"; of: RuleShape; in_order: boolean }
  | { kind: "Table"; keys: RuleShape; values: RuleShape }
  | { kind: "Record"; parts: Record<string, RuleShape> }
);
