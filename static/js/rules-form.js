/** Applies presets in place, and keeps the example under the rules fields up to date. The server scores it. */
import { all, one } from "./game/dom.js";

const root = one(document, "[data-rules-fields]");
const fields = /** @type {HTMLInputElement[]} */ (all(root, "input, select"));
const presets = all(root, "[data-values]");
const example = root.querySelector("[data-rules-example]");
const summary = document.querySelector("[data-rules-summary]");
/** @type {AbortController | undefined} */
let asking;

/** @param {HTMLInputElement} field */
const isTick = (field) => field.type === "checkbox" || field.type === "radio";

/** @param {HTMLElement} preset @returns {Record<string, string>} */
const valuesOf = (preset) => JSON.parse(preset.dataset.values ?? "{}");

function chosen() {
  const filled = fields.filter((field) => (isTick(field) ? field.checked : field.value.trim()));
  return Object.fromEntries(filled.map((field) => [field.name, field.value]));
}

function markPreset() {
  /** @param {Record<string, string>} values Lines count only while they are chosen by hand. */
  const canonical = (values) =>
    String(
      Object.entries(values)
        .filter(([name]) => values.cancel === "lines" || !name.startsWith("line_"))
        .sort(),
    );
  for (const preset of presets) preset.ariaPressed = String(canonical(valuesOf(preset)) === canonical(chosen()));
}

async function showExample() {
  markPreset();
  if (!example) return;
  asking?.abort();
  asking = new AbortController();
  try {
    const answer = await fetch(`/rules/example?${new URLSearchParams(chosen())}`, { signal: asking.signal });
    if (!answer.ok) throw new Error(answer.statusText);
    example.innerHTML = await answer.text();
    if (summary) summary.textContent = one(example, "[data-summary]").textContent;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    example.textContent = "The example can’t be shown without a connection.";
    if (summary) summary.textContent = "As chosen below";
  }
}

for (const preset of presets) {
  preset.addEventListener("click", (event) => {
    event.preventDefault();
    const values = valuesOf(preset);
    for (const field of fields) {
      if (isTick(field)) field.checked = values[field.name] === field.value;
      // A preset is about scoring; the length of the game stays as chosen.
      else if (!["holes", "limit", "decks"].includes(field.name)) field.value = values[field.name] ?? "";
    }
    root.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
root.addEventListener("input", showExample);
// Going Back restores the fields without an input event.
addEventListener("pageshow", () => {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "back_forward") setTimeout(() => root.dispatchEvent(new Event("input", { bubbles: true })));
});
markPreset();
