/** The set-up keeps all its rules in one field, as JSON. */
import { GolfError } from "../../golf/errors.js";
import { readRules } from "../../golf/rules/checking.js";
import { differences } from "../../golf/rules/defaults.js";
import { _ } from "../../golf/wording/language.js";
import { one } from "../dom.js";
import { field } from "./page.js";

/** A preset's name, or a rules object as JSON. @param {string} text */
export function rulesFromText(text) {
  let given;
  try {
    given = text.includes("{") ? JSON.parse(text) : text || null;
  } catch {
    throw new GolfError(_("The rules in this link can’t be used"));
  }
  return readRules(given);
}

/** @param {HTMLFormElement} form */
export const chosenRules = (form) => rulesFromText(field(form, "rules").value);

/** The set-up's script runs after this one, and starts from these. @param {HTMLFormElement} form @param {Rules} rules */
export function showRules(form, rules) {
  one(form, "[data-setup]").dataset.setup = JSON.stringify(differences(rules));
}
