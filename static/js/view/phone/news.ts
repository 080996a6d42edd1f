/** The words for what a link, a file or a backup did to a game on this phone. */
import { listed } from "../../golf/text.ts";
import { _, ngettext } from "../../golf/wording/language.ts";
import type { Settled } from "../../keeping/phone/arrivals.ts";
import { changesBetween } from "../../keeping/phone/comparing.ts";
import type { State } from "../../types.ts";

/** What happened, in a sentence or a few. A game that is new to the phone needs none. */
export function newsOf(outcome: Settled) {
  if (outcome.kind === "newer") return `${_("Brought up to date.")} ${whatIsNew(outcome.before, outcome.after)}`;
  if (outcome.kind === "same") return _("Nothing is new: this phone already has the same scores.");
  return outcome.kind === "older" ? _("Nothing has changed: this phone already has later scores.") : "";
}

/** Says which holes have new or corrected scores in `after`, and whether its players or rules changed. */
export function whatIsNew(before: State, after: State) {
  const { newHoles, changedHoles, setupChanged } = changesBetween(before, after);
  const [added, changed] = [newHoles, changedHoles].map((holes) => ({ holes: listed(holes.map(String)) }));
  const sentences = [
    newHoles.length && ngettext("New scores in hole {holes}.", "New scores in holes {holes}.", newHoles.length, added),
    changedHoles.length &&
      ngettext("A correction in hole {holes}.", "Corrections in holes {holes}.", changedHoles.length, changed),
    setupChanged && _("Something has changed under Players and rules."),
  ];
  return sentences.filter(Boolean).join(" ");
}
