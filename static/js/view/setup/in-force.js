/** The house rules beyond the common switches: those in force, and those that can be added. */
import { GolfError } from "../../golf/errors.js";
import { readRules } from "../../golf/rules/checking.js";
import { valueAt } from "../../golf/rules/defaults.js";
import { includes, merged, withValue } from "../../golf/rules/editing.js";
import { rulesInForce } from "../../golf/wording/describe.js";
import { all, clone, one } from "../dom.js";
import { rulesOn } from "./choices.js";
import { editorFor } from "./editor.js";

/** @param {RulesObject} rules */
function canBePlayed(rules) {
  try {
    return Boolean(readRules(rules));
  } catch (error) {
    if (error instanceof GolfError) return false;
    throw error;
  }
}

/** @param {Setup} setup */
export function setUpRulesInForce(setup) {
  const list = one(setup.root, "[data-in-force]");
  /** @type {Record<string, {label: string, shape: any}>} */
  const declared = JSON.parse(list.dataset.inForce ?? "");
  const offers = all(setup.root, "[data-offer]");
  /** Paths that the switches show. Removing a rule leaves those parts of it. @type {string[]} */
  let switched = [];

  /** @param {string} key */
  function remove(key) {
    const kept = switched.filter((path) => path.startsWith(`${key}.`));
    const back = (/** @type {RulesObject} */ rules, /** @type {string} */ path) =>
      withValue(rules, path, valueAt(setup.rules, path));
    if (kept.some((path) => valueAt(setup.rules, path) !== undefined))
      setup.change(kept.reduce(back, withValue(setup.rules, key, undefined)));
    else setup.remove(key);
    one(setup.root, "[data-offers] summary").focus({ preventScroll: true });
  }

  /** @param {string} key */
  function item(key) {
    const [element, { shape, label }] = [clone(".rule"), declared[key]];
    const [fold, inputs] = [one(element, "details"), one(element, "details div")];
    element.dataset.rule = key;
    one(element, "[data-remove]").addEventListener("click", () => remove(key));
    fold.hidden = shape.kind === "Flag";
    fold.addEventListener("toggle", () => {
      const { parts, read } = editorFor(shape, valueAt(setup.rules, key), label);
      inputs.replaceChildren(...parts);
      inputs.oninput = ({ target }) =>
        setup.change(withValue(setup.rules, key, read()), /** @type {HTMLInputElement} */ (target));
    });
    return element;
  }

  for (const offer of offers)
    offer.addEventListener("click", () => {
      const added = rulesOn(offer);
      // Nobody who adds a limit means the game to stop at the ninth hole.
      const rules = added.limit && !setup.rules.limit ? withValue(setup.rules, "holes", undefined) : setup.rules;
      const taken = setup.change(merged(rules, added));
      if (!taken) return offer.after(one(setup.root, "[data-refusal]"));
      one(setup.root, "[data-offers]").removeAttribute("open");
      const shown = list.querySelector(`[data-rule="${offer.dataset.offer}"]`) ?? list;
      shown.scrollIntoView({ block: "center" });
      shown.querySelector("summary")?.focus({ preventScroll: true });
    });

  /** @param {Rules} checked @param {{shown: string[], others: RulesObject}} choices @param {Element} [typedIn] */
  return (checked, { shown, others }, typedIn) => {
    switched = shown;
    const sentences = rulesInForce(checked);
    if (!typedIn || !list.contains(typedIn))
      list.replaceChildren(
        ...Object.keys(sentences)
          .filter((key) => valueAt(others, key) !== undefined)
          .map(item),
      );
    for (const element of all(list, ".rule")) {
      const key = element.dataset.rule ?? "";
      one(element, "p").textContent = sentences[key]?.join(" ") ?? declared[key].label;
    }
    const { rules } = setup;
    for (const offer of offers) {
      const added = rulesOn(offer);
      // A boxed game has no Jacks to give a value to. With playing cards, the refusal says what to change.
      const foreign = Boolean(rules.deck) && ("values" in added || !canBePlayed(merged(rules, added)));
      const asked = shown.includes("limit") && offer.dataset.offer === "limit";
      /** @type {HTMLElement} */ (offer.parentElement).hidden = asked || foreign || includes(rules, added);
    }
  };
}
