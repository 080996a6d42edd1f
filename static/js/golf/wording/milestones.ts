/** A game's records and milestones in words, for the result screen and its picture. */

import type { Milestone } from "../group/milestones.ts";
import { isolated, listed, signed } from "../text.ts";
import type { Scorecard } from "../types.ts";
import { _ } from "./language.ts";

export interface MilestoneWords {
  title: string;
  names: string;
  /** Empty unless it is a record. */
  detail: string;
}

export function milestoneWords(milestone: Milestone, { players }: Scorecard): MilestoneWords {
  const names = listed(milestone.seats.map((seat) => isolated(players[seat].player.label)));
  return { title: title(milestone), names, detail: detail(milestone) };
}

function title({ kind, figure: count, beaten_since }: Milestone) {
  switch (kind) {
    case "best_game":
      return beaten_since ? _("Best game up to then") : _("Best game ever");
    case "best_hand":
      return beaten_since ? _("Best hand up to then") : _("Best hand ever");
    case "personal_best":
      return beaten_since ? _("Personal best up to then") : _("Personal best");
    case "wins":
      return count === 1 ? _("First win") : _("{count}th win", { count });
    case "streak":
      return _("{count} wins in a row", { count });
  }
}

/** Says a record's score and the one that it beat; empty for a milestone that is no record. */
function detail({ figure, previous, these_rules_only }: Milestone) {
  if (previous === null) return "";
  const blanks = { score: signed(figure), previous: signed(previous) };
  return these_rules_only
    ? _("{score}, beating {previous} in games like this", blanks)
    : _("{score}, beating {previous}", blanks);
}
