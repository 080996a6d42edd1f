/** Rules that this phone remembers under a name, and the link that hands them to another family. */
import { same } from "../../golf/rules/defaults.js";
import { describe } from "../../golf/wording/describe.js";
import { _ } from "../../golf/wording/language.js";
import { clone, one } from "../dom.js";
import { inputsIn } from "./choices.js";

const STORAGE_KEY = "scorekeeper-named-rules";

/** @returns {{name: string, rules: RulesObject}[]} */
function remembered() {
  try {
    return [...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}").named];
  } catch {
    return [];
  }
}

/** @param {Setup} setup */
export function setUpFamilies(setup) {
  const fold = one(setup.root, "[data-remember]");
  const [name] = inputsIn(fold, ".field");
  const link = /** @type {HTMLAnchorElement} */ (one(fold, "[data-link]"));
  const inUse = () => remembered().find(({ rules }) => same(rules, setup.rules));

  /** @param {ReturnType<typeof remembered>} named @param {string} done */
  function store(named, done) {
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ format: 2, named }));
    } catch {
      done = _("This browser won’t store anything. Bookmark the link below instead.");
    }
    setup.change(setup.rules);
    one(fold, "[role=status]").textContent = done;
  }

  function save() {
    const chosen = name.value.trim() || _("Our rules");
    const others = remembered().filter((other) => other.name !== chosen && !same(other.rules, setup.rules));
    store(
      [{ name: chosen, rules: setup.rules }, ...others],
      _("“{name}” is now among the games above.", { name: chosen }),
    );
  }

  one(fold, "[data-save]").addEventListener("click", save);
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    save();
  });
  one(fold, "[data-forget]").addEventListener("click", () =>
    store(
      remembered().filter(({ rules }) => !same(rules, setup.rules)),
      _("The name is forgotten."),
    ),
  );

  /** Gives the name of the rules in force, if they have one. @param {Rules} checked */
  return (checked) => {
    const chips = remembered().map((family) => {
      const chip = clone(".family");
      one(chip, "span").textContent = family.name;
      one(chip, "input").toggleAttribute("checked", same(family.rules, setup.rules));
      one(chip, "input").addEventListener("click", () => setup.change(family.rules));
      return chip;
    });
    one(setup.root, "[data-families]").replaceChildren(...chips);
    one(fold, "[data-description]").textContent = describe(checked).join(" ");
    one(fold, "[data-forget]").hidden = !inUse();
    one(fold, "[role=status]").textContent = "";
    link.search = String(new URLSearchParams({ rules: JSON.stringify(setup.rules) }));
    link.hash = "share";
    return inUse()?.name;
  };
}
