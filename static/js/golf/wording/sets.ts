/** Describes the rules about sets and bonuses in sentences. */

import type { Rules } from "../rules/declared.ts";
import { byNumber, canMatch, inOrder, layoutOf } from "../rules/model.ts";
import { clauses, listed, signed } from "../text.ts";
import { plural } from "./cards.ts";
import { _, N_ } from "./language.ts";
import { capitalised, countWord } from "./phrases.ts";

const SETS: Record<string, string> = {
  column: N_("{down} cards of one rank in a column"),
  row: N_("{across} cards of one rank in a row"),
  diagonal: N_("{across} cards of one rank on a diagonal"),
  "column row": N_("{down} cards of one rank in a column or row"),
  "column diagonal": N_("{down} cards of one rank in a column or diagonal"),
  "row diagonal": N_("{down} cards of one rank in a row or diagonal"),
  "column row diagonal": N_("{down} cards of one rank in a column, row or diagonal"),
  column_two: N_("any two cards of one rank in a column"),
  any_pair: N_("any two cards of one rank, wherever they lie,"),
  any_set: N_("two or more cards of one rank, wherever they lie,"),
};
/** By the number of rows. */
const COLUMN_PAIR: Record<number, string> = {
  2: SETS.column,
  3: N_("two or three cards of one rank in a column"),
  4: N_("two or more cards of one rank in a column"),
};

/** Says which sets of matching cards cancel, or that none do. */
export function cancelSentences(rules: Rules) {
  if (!canMatch(rules)) return [_("Nothing cancels: every card counts.")];
  if (!rules.cancel.length) return [_("Columns and rows don’t cancel.")];
  const blanks = { sets: setsInWords(rules.cancel, rules) };
  if (rules.cancel.includes("any_pair") || (rules.cancel.includes("column_two") && layoutOf(rules)[0] > 2)) {
    return [_("{sets} cancel and score 0; an odd one out counts.", blanks)];
  }
  return [_("{sets} cancel and score 0.", blanks)];
}

/** Says which ranks keep their value when matched, and which ranks' sets score something other than 0. */
export function matchedSentences(rules: Rules) {
  const { matched } = rules;
  const all = inOrder(Object.keys(matched), rules);
  const kept = all.filter((rank) => matched[rank] === "keep").map(plural);
  const scoring = all.filter(
    (rank) => matched[rank] !== "keep" && (rules.ranks?.[rank]?.cancel ?? rules.cancel).length,
  );
  const sentences = kept.length ? [_("Matched {ranks} keep their value.", { ranks: listed(kept) })] : [];
  for (const points of new Set(scoring.map((rank) => matched[rank]))) {
    const ranks = listed(scoring.filter((rank) => matched[rank] === points).map(plural), "or");
    sentences.push(_("A set of {ranks} scores {points}.", { ranks, points: signed(points) }));
  }
  return sentences;
}

export const kindBonusSentences = (rules: Rules) => [kindBonusSentence(rules.kind_bonus, rules)].filter(Boolean);

export const blockBonusSentences = (rules: Rules) => (rules.block_bonus ? [squareSentence(rules.block_bonus)] : []);

/** Describes the sets and bonuses of each rank that has rules of its own. */
export const ownRankSentences = (rules: Required<Rules>) =>
  inOrder(Object.keys(rules.ranks), rules).flatMap((rank) => {
    const { cancel, kind_bonus, block_bonus } = rules.ranks[rank];
    const said = [];
    if (cancel)
      said.push(
        cancel.length ? _("{sets} make a set.", { sets: setsInWords(cancel, rules) }) : _("There are no sets."),
      );
    if (kind_bonus) said.push(kindBonusSentence(kind_bonus, rules) || _("There is no bonus for many alike."));
    if (block_bonus) said.push(squareSentence(block_bonus));
    else if (block_bonus === 0 && rules.block_bonus) said.push(_("A square earns nothing."));
    return said.map((sentence) => _("For {ranks} only: {sentence}", { ranks: plural(rank), sentence }));
  });

/** Says what makes a set: `Two cards of one rank in a column`. */
function setsInWords(kinds: string[], rules: Rules) {
  const [rows, columns] = layoutOf(rules);
  const lines = kinds.filter((kind) => ["column", "row", "diagonal"].includes(kind));
  const joined = rows === columns && lines.length ? [lines.join(" "), ...kinds.slice(lines.length)] : kinds;
  const messages = [...new Set(joined.map((kind) => SETS[kind] ?? COLUMN_PAIR[rows]))];
  const blanks = { down: countWord(rows), across: countWord(columns) };
  return capitalised(
    listed(
      messages.map((message) => _(message, blanks)),
      "or",
    ),
  );
}

/** Describes the bonuses for many cards alike. Empty if there are none. */
function kindBonusSentence(bonus: Record<string, number>, rules: Rules) {
  const [first, ...more] = byNumber(bonus).map(([count, points]) => ({
    count: countWord(count),
    points: signed(points),
  }));
  if (!first) return "";
  const blanks = { ...first, points: clauses([first.points, ...more.map((step) => _("{count}, {points}", step))]) };
  if (rules.kind_count === "sets") return capitalised(_("{count} sets of one rank earn {points}.", blanks));
  return capitalised(_("{count} matched cards of one rank earn {points}.", blanks));
}

const squareSentence = (bonus: number | string) =>
  typeof bonus === "string"
    ? _("A square of four cards of one rank worth more than 0 is matched, and earns minus the rank’s value.")
    : _("A square of four cards of one rank is matched, and earns {points}.", { points: signed(bonus) });
