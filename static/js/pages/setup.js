/** The set-up: its controls all edit one rules object, so no rule can be in force unseen. */
import { GolfError } from "../golf/errors.js";
import { readRules, without } from "../golf/rules/checking.js";
import { differences } from "../golf/rules/defaults.js";
import { inBrief } from "../golf/wording/describe.js";
import { one } from "../view/dom.js";
import { setUpChoices } from "../view/setup/choices.js";
import { setUpFamilies } from "../view/setup/families.js";
import { setUpRulesInForce } from "../view/setup/in-force.js";
import { setUpQuiz } from "../view/setup/quiz.js";

const root = one(document, "[data-setup]");
const sent = /** @type {HTMLInputElement} */ (one(root, "[name=rules]"));
const refusal = one(root, "[data-refusal]");
const summary = document.querySelector("[data-rules-summary]");
let checked = readRules(JSON.parse(root.dataset.setup ?? "{}"));
/** @type {HTMLInputElement | undefined} */
let mistyped;

/** @type {Setup} */
const setup = {
  root,
  get rules() {
    return differences(checked);
  },
  change(rules, typedIn) {
    mistyped?.setCustomValidity("");
    refusal.textContent = "";
    try {
      checked = readRules(rules);
    } catch (error) {
      if (!(error instanceof GolfError)) throw error;
      refusal.textContent = error.message;
      (typedIn?.closest("fieldset.field, details") ?? one(root, "[data-in-force]")).after(refusal);
      mistyped = typedIn;
      if (typedIn) typedIn.setCustomValidity(error.message);
      else paint();
      return false;
    }
    paint(typedIn);
    sent.dispatchEvent(new Event("input", { bubbles: true }));
    return true;
  },
  remove: (key) => setup.change(without(checked, key)),
};

const [paintChoices, paintInForce, paintFamilies] = [
  setUpChoices(setup),
  setUpRulesInForce(setup),
  setUpFamilies(setup),
];

/** @param {HTMLInputElement} [typedIn] */
function paint(typedIn) {
  paintInForce(checked, paintChoices(setup.rules, typedIn), typedIn);
  const boxed = checked.deck && root.querySelector("[name=game]:checked + span")?.textContent;
  const name = paintFamilies(checked) ?? boxed;
  if (summary) summary.textContent = [name, inBrief(checked)].filter(Boolean).join(" · ");
  sent.value = JSON.stringify(setup.rules);
}

// The form's draft puts back the one field, and tells the form.
sent.form?.addEventListener("input", ({ target }) => {
  if (target === sent.form && sent.value !== JSON.stringify(setup.rules)) setup.change(JSON.parse(sent.value));
});
// A browser can't point at a mistake inside a closed fold.
root.addEventListener(
  "invalid",
  ({ target }) => {
    for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(/** @type {Node} */ (target));
  },
  true,
);
setUpQuiz(setup);
paint();
sent.defaultValue = sent.value;
root.hidden = false;
