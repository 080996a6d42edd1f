/** What this page knows of the rules. They are declared in `golf/rules/declared.py`. */
import type { Effect, GoingOut } from "../types.ts";

/** The newest scoring that this page can do. It rises with any new rule or change of arithmetic, on both sides. */
export const SCORING_VERSION = 3;

/** A rules object as a game stores it. A key that release 1 didn't know may be missing, and is then at its default. */
export interface Rules {
  cards: number;
  values: Record<string, number>;
  cancel: string[];
  matched: Record<string, number | "keep">;
  kind_bonus: Record<string, number>;
  block_bonus: number | "minus_value";
  going_out: GoingOut;
  holes: number;
  limit: number | null;
  decks: number | null;
  deck?: Record<string, number> | null;
  gaps?: boolean;
  wild?: string[];
  ranks?: Record<string, Partial<Pick<Rules, "cancel" | "kind_bonus" | "block_bonus">>>;
  overlap?: boolean;
  kind_count?: "rank" | "best" | "sets";
  block_count?: "rank" | "square" | "end";
  exactly?: { hand?: Record<string, number>; total?: Record<string, number>; total_once?: boolean };
  each_hole?: { lowest?: Effect; tied?: Effect };
  standings?: { by?: "total" | "holes" | "holes_shared"; ties?: string[]; draw_at_limit?: boolean };
}
