/** The dialog that adds points to a hand, with a note. */
import { byId, one, say } from "./dom.js";
import { isolated } from "./words.js";

/** @param {import("./keypad.js").Keypad} keypad @param {() => void} done */
export function askForAdjustment(keypad, done) {
  const { cell } = keypad;
  if (!cell) return;
  const base = keypad.outbox.base(cell.key);
  const dialog = /** @type {HTMLDialogElement} */ (byId("adjustment"));
  const form = /** @type {HTMLFormElement} */ (one(dialog, "form"));
  say(byId("adjustment-title"), `Adjust ${isolated(cell.player.label)}’s hole ${cell.hole}`);
  say(byId("adjustment-error"), "");
  form.sign.value = cell.entry.adjust < 0 ? "-1" : "1";
  form.points.value = Math.abs(cell.entry.adjust) || "";
  form.note.value = cell.entry.note;
  form.onsubmit = (event) => {
    if (event.submitter?.id === "adjustment-cancel") return;
    const typed = /^\s*([-−–+]?)\s*(\d{0,3})\s*$/.exec(form.points.value);
    const note = form.note.value.trim().replace(/\s+/g, " ");
    if (!typed || [...note].length > 80) {
      say(
        byId("adjustment-error"),
        typed ? "The note can have 80 characters at most." : "Points are a whole number, up to 999.",
      );
      return event.preventDefault();
    }
    const sign = typed[1] ? (typed[1] === "+" ? 1 : -1) : Number(form.sign.value);
    keypad.adjust(cell, sign * Number(typed[2]) + 0, note, base);
    done();
  };
  dialog.showModal();
}
