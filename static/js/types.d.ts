/** The shapes that the game page's modules share. `State` is the API's. */

/** Cards as canonical text, a typed total, or nothing yet. */
type Hand = string | number | null;

interface Player {
  id: string;
  name: string;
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
  went_out: { player: string | null; version: number; nobody?: boolean };
  entries: Entry[];
}

interface State {
  revision: number;
  version: number;
  title: string;
  boxed_game?: string;
  date: string | null;
  ended_after: number | null;
  extra_holes?: number;
  has_rematch: boolean;
  rules: Rules;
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
  nobody?: boolean;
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
