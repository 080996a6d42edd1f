/** What a screen reader says after a tap. */
import { _ } from "../../golf/wording/language.js";
import { headline, signed, spoken } from "../../golf/words.js";
import { lastStored } from "../../keypad/cells.js";
import { openCell } from "../../keypad/position.js";
import { sumText } from "../../keypad/sum.js";

/** @param {Keypad} before @param {Tap} tap @param {Keypad} keypad @param {KnownGame} game */
export function sayTap(before, tap, { position, past, warning, justStored }, game) {
  const { scorecard } = game;
  const { draft, recap } = position;
  if (warning) return warning;
  if (draft && draft.cell === before.position.draft?.cell && !before.position.recap?.shown && !recap?.shown) {
    if (draft.mode === "total") return sumText(draft.digits);
    const blanks = { number: draft.cursor + 1, count: draft.cards.length };
    return typeof tap === "string" && scorecard.state.scoring.keys.includes(tap)
      ? _("{card}. Card {number} of {count}", { ...blanks, card: spoken(tap) })
      : _("Card {number} of {count}", blanks);
  }
  const last = justStored && lastStored(past, scorecard)?.cell;
  const cell = openCell(position, game);
  const sentences = [];
  if (last && last.score !== null)
    sentences.push(_("{name} scores {score}.", { name: last.player.label, score: signed(last.score) }));
  if (recap?.shown) sentences.push(_("Hole {hole} is complete.", { hole: recap.hole }), headline(scorecard));
  else
    sentences.push(
      cell ? _("Now {name}, hole {hole}.", { name: cell.player.label, hole: cell.hole }) : headline(scorecard),
    );
  return sentences.join(" ");
}
