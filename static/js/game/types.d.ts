/** The shapes that the game page's modules share. `State` is the API's. */

/** Cards as canonical text, a typed total, or nothing yet. */
type Hand = string | number | null;

interface ScoringTable {
  rows: number;
  columns: number;
  values: Record<string, number>;
  groups: { positions: number[]; least: number; most: number }[];
  matched: Record<string, number | "keep">;
  kind_bonus: [number, number][];
  squares: number[][];
  block_bonus: number;
}

interface Effect {
  times: number | "worst";
  plus: number;
}

interface GoingOut {
  beaten: Effect;
  lowest: Effect;
  tie_is_lowest: boolean;
}

interface Player {
  id: string;
  label: string;
  brief: string;
  short: string;
  from_hole: number;
  until_hole: number | null;
  start_total: number;
}

interface Entry {
  player: string;
  hand: Hand;
  adjust: number;
  note: string;
  version: number;
}

interface Hole {
  number: number;
  dealer: string;
  decks: number;
  went_out: { player: string | null; version: number };
  entries: Entry[];
}

interface State {
  revision: number;
  version: number;
  title: string;
  ended_after: number | null;
  has_rematch: boolean;
  rules: { cards: number; holes: number; limit: number | null; going_out: GoingOut };
  description: string[];
  scoring: ScoringTable;
  players: Player[];
  holes: Hole[];
}

/** What a write sets: parts of an entry, or who went out. */
interface Value {
  hand?: Hand;
  adjust?: number;
  note?: string;
  player?: string | null;
}

/** A cell's version, or the id of this phone's earlier write to it. */
type Base = number | string;

/** A cell is `<hole>:<player id>`, or `<hole>:out`. */
interface Write {
  id: string;
  order: number;
  cell: string;
  value: Value;
  base: Base;
  problem?: "conflict" | "refused";
  reason?: string;
}

interface Change {
  id: string;
  cell: string;
  before: Value;
  after: Value;
}

interface Draft {
  cell: string;
  base: Base;
  /** The hand that the cell held when editing began. */
  seen: Hand;
  mode: "cards" | "total";
  cards: (string | null)[];
  cursor: number;
  digits: string;
  /** Whether keys overwrite a stored hand from its start, rather than fill gaps. */
  retyping: boolean;
  touched: boolean;
  /** This phone's last change at the time of the last tap, which tells Undo which came later. */
  tappedAfter?: string;
  reason?: string;
}

interface Step {
  kind: "card" | "set" | "kind_bonus" | "block_bonus";
  rank: string;
  count: number;
  points: number;
}

interface HandScore {
  ranks: (string | null)[];
  points: number;
  steps: Step[];
  cancelled: number[];
  kept: number[];
}

interface OutResult {
  effect: Effect;
  beaten: boolean;
  points: number;
  rival?: ScoredCell;
}

interface ScoredCell {
  key: string;
  hole: number;
  seat: number;
  player: Player;
  entry: Entry;
  cards: HandScore | null;
  points: number | null;
  wentOut: boolean;
  outResult: OutResult | null;
  score: number | null;
  running: number | null;
  best: boolean;
  suspect: boolean;
}

interface ScoredHole extends Hole {
  cells: ScoredCell[];
  started: boolean;
  complete: boolean;
  counted: boolean;
  surplus: [string, number][];
}

interface Standing {
  player: Player;
  total: number;
  settledTotal: number;
  place: number | null;
  left: boolean;
}

interface Scorecard {
  state: State;
  holes: ScoredHole[];
  cells: Map<string, ScoredCell>;
  players: Standing[];
  ranking: Standing[];
  lastHole: number;
  finished: boolean;
  settled: boolean;
  current?: ScoredHole;
}
