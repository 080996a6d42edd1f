/** The dialog that adds points to a hand, with a note. */
import { _ } from "../../golf/wording/language.js";
import { isolated } from "../../golf/words.js";
import { byId, one, say } from "../dom.js";

const LONGEST_NOTE = 80;

/** Full-width and Arabic digits too, as a phone's own keyboard may give. @param {string} text */
const plainDigits = (text) =>
  text.normalize("NFKC").replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** @param {ScoredCell} cell @param {(tap: Tap) => void} act */
export function askForAdjustment(cell, act) {
  const { hand, adjust, note } = cell.entry;
  const dialog = /** @type {HTMLDialogElement} */ (byId("adjustment"));
  const form = /** @type {HTMLFormElement} */ (one(dialog, "form"));
  say(
    byId("adjustment-title"),
    _("Adjust {name}’s hole {hole}", { name: isolated(cell.player.label), hole: cell.hole }),
  );
  say(byId("adjustment-error"), "");
  form.sign.value = adjust < 0 ? "-1" : "1";
  form.points.value = Math.abs(adjust) || "";
  form.note.value = note;
  form.onsubmit = (event) => {
    if (event.submitter?.id === "adjustment-cancel") return;
    const typed = /^\s*([-−–+]?)\s*(\d{0,3})\s*$/.exec(plainDigits(form.points.value));
    const why = form.note.value.trim().replace(/\s+/g, " ");
    if (!typed || [...why].length > LONGEST_NOTE) {
      const error = typed ? _("The note can have 80 characters at most.") : _("Points are a whole number, up to 999.");
      say(byId("adjustment-error"), error);
      return event.preventDefault();
    }
    const sign = typed[1] ? (typed[1] === "+" ? 1 : -1) : Number(form.sign.value);
    act({
      kind: "adjust",
      cell: cell.key,
      before: { hand, adjust, note },
      adjust: sign * Number(typed[2]) + 0,
      note: why,
    });
  };
  dialog.showModal();
}
