/** The keypad's types. `Draft`, `Position` and `Undoable` are kept in the phone's storage, so never rename a field. */

import type { Scorecard } from "../golf/types.ts";
import type { Hand, Value, Write } from "../types.ts";

/** A hand being entered. */
export interface Draft {
  cell: string;
  /** The hand that the cell held when this began. */
  seen: Hand;
  mode: "cards" | "total";
  /** The cards in reading order, with null for an empty slot. */
  cards: (string | null)[];
  /** The slot that the next card goes to. */
  cursor: number;
  /** A total, or a sum such as `10+4-2`. */
  digits: string;
  /** Whether a stored hand is still as it was opened: a card or a digit then starts it afresh. */
  retyping: boolean;
  /** Whether the person has changed it. */
  touched: boolean;
  /** Whether it was emptied in order to replace a stored hand, which must then stay until the new one is whole. */
  afresh?: boolean;
  /** How the person got here, if not in the order of play: by tapping its score, or with Erase. */
  opened?: "chosen" | "back";
  /** Whether its total is one that no hand could make, and the person has been asked about it. */
  queried?: boolean;
}

/** The screen at the end of a hole. */
interface Recap {
  hole: number;
  /** False while it waits for a hand to be finished. */
  shown: boolean;
  /** Whether another phone entered the hand that this one was about to, so that cards must not begin the next hole. */
  overtaken?: boolean;
}

/** A card as the camera read it. One that is face down has no rank. */
export interface ReadCard {
  rank: string | null;
  sure: boolean;
}

/** What the camera has read, until a person accepts it. */
export interface Proposal {
  /** Clockwise from the nearest. `unsure` lists the doubtful slots. */
  hands: { cards: (string | null)[]; unsure: number[] }[];
  /** In seat order from the open hand. Null is a seat whose hand is already entered. */
  owners: ({ cell: string; seen: Hand } | null)[];
  /** How many seats the hands have been moved round, and whether they go the other way. */
  shift: number;
  reversed?: boolean;
  /** The slot that a rank replaces, counted through all the hands. */
  picked?: number;
}

/** Where the keypad is: all that Undo puts back. */
export interface Position {
  /** Null while the keypad is put away. */
  draft: Draft | null;
  /** Hands that were begun and left. */
  parked: Draft[];
  /** How a new hand is entered. */
  mode: Draft["mode"];
  sideways?: boolean;
  recap?: Recap;
  proposal?: Proposal;
  /** The cell that entry goes back to after a correction. */
  resume?: string;
  /** Whether a total that no hand could make has been kept in this game. */
  trusting?: boolean;
}

/** What one tap changed in one cell. */
export interface Change {
  cell: string;
  before: Value;
  after: Value;
}

/** One tap in the history. In `past` it holds the position before the tap, and in `future` the one after it. */
export interface Undoable {
  position: Position;
  changes?: Change[];
  /** The conflicting or refused write that the tap settled. */
  settled?: Write;
  /** Whether the tap left a hand without storing it, so that Erase leads back there. */
  skipped?: boolean;
}

/** What a tap does. */
export interface Move extends Undoable {
  /** What has happened that the keypad alone would not show. */
  notice?: string;
  /** Why a key did not do what it usually does. */
  warning?: string;
  /** The scorecard with the changes made. */
  scorecard?: Scorecard;
}

/** The keypad's whole state: its position, and the history for Undo and Redo. */
export interface Keypad {
  position: Position;
  past: Undoable[];
  future: Undoable[];
  notice?: string;
  warning?: string;
  /** Whether the last tap stored a hand. */
  justStored?: boolean;
  /** Whether typing has met a character that it can't read. */
  halted?: boolean;
}

/** The game as this phone knows it, wherever it is kept. */
export interface KnownGame {
  scorecard: Scorecard;
  /** Writes that a person has to decide about. */
  problems: Write[];
  /** The id of the player whose phone this is, or empty. */
  me: string;
}

/** A `data-key`, `slot-<position>`, `cell-<cell>`, `move-<player id>`, a name in `keypad.ts`, or a tap with data. */
export type Tap =
  | string
  | { kind: "unreadable"; typed: string }
  | { kind: "read"; hands: ReadCard[][]; takenAt?: Position }
  | { kind: "adjust"; cell: string; before: Value; adjust: number; note: string }
  | { kind: "went-out"; hole: number; player: string | null }
  | { kind: "nobody-remembers"; holes: number[] }
  | { kind: "keep-parked" | "drop-parked"; cell: string }
  | { kind: "discard" | "insist" | "rework"; write: Write };

/** The result of a tap: the keypad's new state, and what must be stored. */
export interface Outcome {
  keypad: Keypad;
  /** The scorecard with the writes made. */
  scorecard: Scorecard;
  /** A write is contested if its cell no longer holds what the person saw. It must then come back as a conflict. */
  writes: { cell: string; value: Value; contested: boolean }[];
  /** Problem writes to forget, and to ask about again. */
  withdraw: Write[];
  restore: Write[];
}
