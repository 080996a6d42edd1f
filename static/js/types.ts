/** The shapes that the game page's modules share. `State` is the API's. */
import type { Rules } from "./golf/rules/declared.ts";
import type { ScoringTable } from "./golf/types.ts";

/** JSON from a file, a form, storage or the network, whose shape the code that reads it must check. */
// biome-ignore lint/suspicious/noExplicitAny: this is the type that JSON.parse returns.
export type Unchecked = any;

/** Cards as canonical text, a typed total, or nothing yet. */
export type Hand = string | number | null;

export interface Player {
  id: string;
  name: string;
  label: string;
  brief: string;
  short: string;
  from_hole: number;
  until_hole: number | null;
  start_total: number;
  // The server's own results, which are shown only under rules that are newer than the page.
  total?: number;
  place?: number | null;
  holes_won?: number;
  winner?: boolean;
}

export interface Entry {
  player: string;
  hand: Hand;
  adjust: number;
  note: string;
  version: number;
  score?: number | null;
}

export interface Hole {
  number: number;
  dealer: string;
  decks: number;
  went_out: { player: string | null; version: number; nobody?: boolean };
  entries: Entry[];
  counted?: boolean;
  playoff?: string[];
  /** In a playoff, the player whose turn it was to deal. `dealer` is someone else if they are not in it. */
  dealer_in_turn?: string;
}

/**
 * How many times each editor has changed a game: a version vector. An editor is one phone for as long as it keeps the
 * score, or a server, and has a random name.
 */
export type Edits = Record<string, number>;

/** What tells a copy of a game from other games, and from earlier copies. Release 2 gave a game no `edits`. */
export interface Identity {
  id?: string;
  edits?: Edits;
}

/** A server's state has an identity only if the game came with one. */
export interface State extends Identity {
  revision: number;
  version: number;
  title: string;
  boxed_game?: string;
  date: string | null;
  /** True if the game has no date on purpose. */
  date_unknown?: boolean;
  /** Every player's final total, by id. They are the game's result for as long as any hole is missing. */
  totals?: Record<string, number>;
  ended_after: number | null;
  extra_holes?: number;
  has_rematch: boolean;
  rules: Rules;
  description: string[];
  scoring: ScoringTable;
  players: Player[];
  holes: Hole[];
  /** Missing in a state from release 1. */
  scoring_version?: number;
  spare_holes?: Hole[];
  finished?: boolean;
  /** Missing in a state from release 1 or 2. */
  decided?: boolean;
}

/** What a write sets: parts of an entry, or who went out. */
export interface Value {
  hand?: Hand;
  adjust?: number;
  note?: string;
  player?: string | null;
  nobody?: boolean;
}

/** A cell's version, or the id of this phone's earlier write to it. */
export type Base = number | string;

/** A cell is `<hole>:<player id>`, or `<hole>:out`. */
export interface Write {
  id: string;
  order: number;
  cell: string;
  value: Value;
  base: Base;
  /** What the whole cell held at `base`, if this phone knew. */
  seen?: Value;
  problem?: "conflict" | "refused";
  reason?: string;
}
