/**
 * No form drops what was typed. Each form's changed fields are kept for as long as the tab is open, and put back when
 * its page is shown again, until the server says that the form was saved. A page with several forms names each one
 * with `data-draft`.
 */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */
/** @typedef {{values: Record<string, string[]>, sentAs?: string}} Draft `sentAs` is the key that it was sent with. */

const STORAGE_KEY = "scorekeeper-drafts";

/** @returns {Record<string, Draft>} The drafts that have not been saved since. */
function readDrafts() {
  const saved = /scorekeeper-saved=([^;]*)/.exec(document.cookie)?.[1].split(".") ?? [];
  try {
    const drafts = Object.entries(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}"));
    return Object.fromEntries(drafts.filter(([, draft]) => !saved.includes(draft.sentAs)));
  } catch {
    return {};
  }
}

/** @param {HTMLFormElement} form */
function nameOf(form) {
  // The sheet's form, which is not posted, rewrites the query as it is filled in.
  return `${location.pathname}${form.method === "post" ? location.search : ""} ${form.dataset.draft ?? ""}`;
}

/** @param {HTMLFormElement} form @param {Draft | undefined} draft */
function writeDraft(form, draft) {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readDrafts(), [nameOf(form)]: draft }));
  } catch {
    // Storage is off or full. The form itself still works.
  }
}

/** For a form that was carried out with no server. @param {HTMLFormElement} form */
export const forgetDraft = (form) => writeDraft(form, undefined);

/** @param {HTMLFormElement} form @returns {Map<string, Field[]>} What a person can fill in, by name. */
function fieldsOf(form) {
  const byName = new Map();
  for (const field of /** @type {NodeListOf<Field>} */ (form.querySelectorAll("input, select, textarea"))) {
    if (!field.name || ["hidden", "file", "password"].includes(field.type)) continue;
    byName.set(field.name, [...(byName.get(field.name) ?? []), field]);
  }
  return byName;
}

/** @param {Field} field @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}} */
const isTick = (field) => field.type === "checkbox" || field.type === "radio";

/** @param {Field[]} fields */
const valuesNow = (fields) => fields.filter((field) => !isTick(field) || field.checked).map((field) => field.value);

/** @param {Field[]} fields */
const valuesServed = (fields) =>
  fields.flatMap((field) => {
    if (isTick(field)) return field.defaultChecked ? [field.value] : [];
    if (!(field instanceof HTMLSelectElement)) return [field.defaultValue];
    return [([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value ?? ""];
  });

/** @param {string[]} these @param {string[] | undefined} those */
const same = (these, those) => JSON.stringify(these) === JSON.stringify(those);

/** @param {HTMLFormElement} form */
export const isChanged = (form) => [...fieldsOf(form).values()].some((all) => !same(valuesNow(all), valuesServed(all)));

/** @param {HTMLFormElement} form @param {string} [sentAs] */
function keep(form, sentAs) {
  const values = { ...readDrafts()[nameOf(form)]?.values };
  for (const [name, fields] of fieldsOf(form)) {
    const now = valuesNow(fields);
    // A page of errors is served with what was typed, which is still not saved.
    if (same(now, valuesServed(fields)) && !same(now, values[name])) delete values[name];
    else values[name] = now;
  }
  writeDraft(form, { values, sentAs });
}

/** @param {HTMLFormElement} form @param {Draft["values"]} values */
function fill(form, values) {
  for (const [name, fields] of fieldsOf(form)) {
    if (!values[name]) continue;
    for (const [index, field] of fields.entries()) {
      const value = values[name][index] ?? "";
      if (isTick(field)) field.checked = values[name].includes(field.value);
      else if (!("options" in field) || [...field.options].some((each) => each.value === value)) field.value = value;
    }
  }
}

/** Tell the page's other scripts. @param {HTMLFormElement} form */
const announce = (form) => form.dispatchEvent(new Event("input", { bubbles: true }));

/** A form that shows more than is stored says so. @param {HTMLFormElement} form */
function markUnsaved(form) {
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("template[data-unsaved]"));
  const notice = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  notice.querySelector("button")?.addEventListener("click", () => {
    form.reset();
    writeDraft(form, undefined);
    notice.remove();
    announce(form);
  });
  form.append(notice);
  form.closest("details")?.setAttribute("open", "");
}

/** Have the server come back to this page if another form on it is unsaved. @param {HTMLFormElement} sent */
function askToStay(sent) {
  sent.querySelector("[name=stay]")?.remove();
  if (![...document.forms].some((form) => form !== sent && form.method === "post" && isChanged(form))) return;
  sent.append(Object.assign(document.createElement("input"), { type: "hidden", name: "stay", value: "y" }));
}

/** @param {HTMLFormElement} form */
export function keepDraft(form) {
  if ("noDraft" in form.dataset) return;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const returned = visit?.type === "back_forward" || visit?.type === "reload";
  // An address that was followed afresh says what its form holds, if it has a query or the form only makes one.
  const draft = returned || (form.method === "post" && !location.search) ? readDrafts()[nameOf(form)] : undefined;
  writeDraft(form, draft);

  form.addEventListener("input", () => keep(form));
  form.addEventListener("submit", () => {
    keep(form, /** @type {HTMLInputElement | null} */ (form.querySelector("[name=form_key]"))?.value);
    askToStay(form);
  });
  // By now the browser has put back whatever it remembers, and every script is listening.
  addEventListener("pageshow", (event) => {
    if (event.persisted || !(draft || returned)) return;
    setTimeout(() => {
      const kept = readDrafts()[nameOf(form)];
      fill(form, kept?.values ?? {});
      if (!isChanged(form)) return;
      announce(form);
      writeDraft(form, kept);
      if (kept && form.method === "post" && !(returned && document.forms.length === 1)) markUnsaved(form);
    });
  });
}
