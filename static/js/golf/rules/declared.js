/** What this page knows of the rules. They are declared in `golf/rules/declared.py`. */

/** The newest scoring that this page can do. It rises with any new rule or change of arithmetic, on both sides. */
export const SCORING_VERSION = 2;

/**
 * A rules object as a game stores it. A key that release 1 didn't know may be missing, and is then at its default.
 * @typedef {object} Rules
 * @property {number} cards
 * @property {Record<string, number>} values
 * @property {string[]} cancel
 * @property {Record<string, number | "keep">} matched
 * @property {Record<string, number>} kind_bonus
 * @property {number | "minus_value"} block_bonus
 * @property {GoingOut} going_out
 * @property {number} holes
 * @property {number | null} limit
 * @property {number | null} decks
 * @property {Record<string, number> | null} [deck]
 * @property {boolean} [gaps]
 * @property {string[]} [wild]
 * @property {Record<string, Partial<Pick<Rules, "cancel" | "kind_bonus" | "block_bonus">>>} [ranks]
 * @property {boolean} [overlap]
 * @property {"rank" | "best" | "sets"} [kind_count]
 * @property {"rank" | "square" | "end"} [block_count]
 * @property {{hand?: Record<string, number>, total?: Record<string, number>, total_once?: boolean}} [exactly]
 * @property {{lowest?: Effect, tied?: Effect}} [each_hole]
 * @property {{by?: "total" | "holes" | "holes_shared", ties?: string[], draw_at_limit?: boolean}} [standings]
 */
