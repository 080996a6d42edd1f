/** A scorecard's small print: the rules in force, what its marks mean, and the notes. */
import { GAP, JOKER } from "../../golf/cards.ts";
import { isMatchPlay } from "../../golf/rules/model.ts";
import { signed } from "../../golf/text.ts";
import type { Scorecard } from "../../golf/types.ts";
import { howToPlay } from "../../golf/wording/how-to-play.ts";
import { _ } from "../../golf/wording/language.ts";
import { brief, remarks } from "../../golf/wording/scorecard.ts";
import type { RowContent } from "./game-rows.ts";
import { notesOn, outWord, PENDING, SEE_NOTES, totalsAreFinal } from "./game-rows.ts";

export interface Section {
  title: string;
  paragraphs: string[];
}

/** Joins sentences into a paragraph, in which a card and its value (`King 0`) stay on one line. */
export const rulesParagraph = (sentences: string[]) =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replace(/ (?=−?\d+\s?[;.])/g, "\u00a0");

/** Returns the text under the scores: the rules, the legend and any notes. */
export function smallPrint(scorecard: Scorecard, rows: RowContent[]): Section[] {
  const { description, rules } = scorecard.state;
  const sections = [
    { title: _("Rules in force"), paragraphs: [rulesParagraph([...description, howToPlay(rules).credit])] },
    {
      title: _("Reading the card"),
      paragraphs: rows.some(({ kind }) => kind === "hole") ? [legend(scorecard, rows)] : [],
    },
    { title: _("Notes"), paragraphs: [...gameNotes(scorecard), ...remarks(scorecard), ...handNotes(scorecard)] },
  ];
  return sections.filter(({ paragraphs }) => paragraphs.length);
}

/** Returns sentences on who joined late, who left, and whether the game ended early. */
function gameNotes(scorecard: Scorecard) {
  const notes = [];
  for (const { player, left } of scorecard.players) {
    const [name, total] = [brief(player), signed(player.start_total)];
    const hole = player.from_hole;
    if (hole > 1) notes.push(_("{name} joined at hole {hole}, on {total}.", { name, hole, total }));
    if (left) notes.push(_("{name} left after hole {hole}.", { name, hole: player.until_hole ?? 0 }));
  }
  if (totalsAreFinal(scorecard) && scorecard.lastHole < scorecard.state.rules.holes) {
    notes.push(_("The game ended after hole {hole}.", { hole: scorecard.lastHole }));
  }
  return notes;
}

/** A sentence for each thing about a hand's score that its cards alone don't show. */
const handNotes = ({ cells }: Scorecard) =>
  [...cells.values()].flatMap((cell) =>
    notesOn(cell).map((working) =>
      _("Hole {hole}, {name}: {working}.", { hole: cell.hole, name: brief(cell.player), working }),
    ),
  );

/** Explains the marks that appear on this scorecard, and no others. */
function legend({ state, holes, cells: scored, finished }: Scorecard, rows: RowContent[]) {
  const cells = rows.flatMap((row) => (row.kind === "hole" ? row.cells : []));
  const hands = cells.flatMap((cell) => cell?.cards ?? []);
  const entered = [...scored.values()];
  const byHoles = isMatchPlay(state.rules);
  const sentences = [
    !byHoles && _("A ring marks the hole’s best score, and a dark corner its dealer."),
    byHoles && _("A ring marks who won the hole, and a dark corner its dealer."),
    hands.some((hand) => hand.cancelled.length) && _("Dotted cards matched, and lost their own value."),
    hands.some((hand) => hand.kept.length) && _("Cards in a heavy frame matched, and kept their value."),
    hands.some((hand) => hand.ranks.includes(JOKER)) && _("A star is a Joker."),
    hands.some((hand) => hand.ranks.includes(GAP)) && _("A dash is an empty place."),
    entered.some((cell) => cell.drop) &&
      _("An “Exact total” row changes a total, and not the score of the hole above it."),
    holes.some((hole) => hole.playoff) && _("A playoff’s scores are in no total."),
    entered.some((cell) => cell.wentOut) && _("A small “{out}” is who went out.", { out: outWord() }),
    entered.some((cell) => cell.outResult) && _("The notes say what that did to a score."),
    cells.some((cell) => cell?.figure.endsWith(PENDING)) &&
      _("A score with a question mark is pending: it may change when every hand of its hole is in."),
    cells.some((cell) => cell?.remarks.includes(SEE_NOTES)) && _("For {mark}, see the notes.", { mark: SEE_NOTES }),
    hands.length > 0 &&
      entered.some((cell) => typeof cell.entry.hand === "number") &&
      _("A score without cards was typed as a total."),
    cells.includes(null) && _("A cell struck through is a hole not played."),
    rows.some((row) => row.endsNine) &&
      state.players.some((player) => player.start_total) &&
      _("The Out row includes Start."),
    !finished &&
      _("In an empty cell, write the score left of the dots and the total right; fill in the circle for going out."),
  ];
  return sentences.filter(Boolean).join(" ");
}
