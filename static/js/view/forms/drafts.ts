/**
 * Keeps each form's changed fields in the tab's storage, and puts them back when its page is shown again, also in
 * another language. A draft is dropped once the server says that the form was saved. A page with several forms names
 * each one with `data-draft`.
 */

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
interface Draft {
  values: Record<string, string[]>;
  /** The `form_key` that the form was sent with. */
  sentAs?: string;
  /** While the language is changing, the name of the draft in the old language. */
  copiedFrom?: string;
}

const STORAGE_KEY = "scorekeeper-drafts";

/** The drafts by name, apart from those whose forms a cookie lists as saved. */
function readDrafts(): Record<string, Draft> {
  const saved = /scorekeeper-saved=([^;]*)/.exec(document.cookie)?.[1].split(".") ?? [];
  try {
    const drafts = Object.entries<Draft>(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}"));
    return Object.fromEntries(drafts.filter(([, draft]) => !saved.includes(draft.sentAs as string)));
  } catch {
    return {};
  }
}

/** The key of a form's draft. It has the query only for a posted form, because the sheet's form rewrites its own. */
function draftName(form: HTMLFormElement) {
  return `${location.pathname}${form.method === "post" ? location.search : ""} ${form.dataset.draft ?? ""}`;
}

/** The key under which a form's draft waits while its page loads in another language, at another address. */
const nameInTransit = (form: HTMLFormElement, language: string) => `${language} ${form.dataset.draft ?? ""}`;

/** Stores a draft in the tab's storage, or removes it if it is undefined. */
function writeDraft(name: string, draft: Draft | undefined) {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readDrafts(), [name]: draft }));
  } catch {
    // Storage is off or full. The form itself still works.
  }
}

/** Drops the draft of a form that was handled on the phone, where no server can say that it was saved. */
export const forgetDraft = (form: HTMLFormElement) => writeDraft(draftName(form), undefined);

/** The fields that a person can fill in, by name. */
function fieldsOf(form: HTMLFormElement): Map<string, Field[]> {
  const byName = new Map();
  for (const field of form.querySelectorAll("input, select, textarea") as NodeListOf<Field>) {
    if (!field.name || ["hidden", "file", "password"].includes(field.type)) continue;
    byName.set(field.name, [...(byName.get(field.name) ?? []), field]);
  }
  return byName;
}

const isCheckboxOrRadio = (field: Field): field is HTMLInputElement & { type: "checkbox" | "radio" } =>
  field.type === "checkbox" || field.type === "radio";

const valuesNow = (fields: Field[]) =>
  fields.filter((field) => !isCheckboxOrRadio(field) || field.checked).map((field) => field.value);

/** The values that the fields had when the page was served. */
const valuesServed = (fields: Field[]) =>
  fields.flatMap((field) => {
    if (isCheckboxOrRadio(field)) return field.defaultChecked ? [field.value] : [];
    if (!(field instanceof HTMLSelectElement)) return [field.defaultValue];
    return [([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value ?? ""];
  });

const same = (these: string[], those: string[] | undefined) => JSON.stringify(these) === JSON.stringify(those);

/** Whether any field differs from what the page was served with. */
export const isChanged = (form: HTMLFormElement) =>
  [...fieldsOf(form).values()].some((all) => !same(valuesNow(all), valuesServed(all)));

/** Stores the form's changed fields. `sentAs` is the key by which the server will say that it saved the form. */
function saveDraft(form: HTMLFormElement, sentAs?: string) {
  const values = { ...readDrafts()[draftName(form)]?.values };
  for (const [name, fields] of fieldsOf(form)) {
    const now = valuesNow(fields);
    // A page that shows errors is served with the typed values. They are still unsaved, so they stay in the draft.
    if (same(now, valuesServed(fields)) && !same(now, values[name])) delete values[name];
    else values[name] = now;
  }
  writeDraft(draftName(form), { values, sentAs });
}

/** Puts a draft's values into the form's fields. */
function fillFields(form: HTMLFormElement, values: Draft["values"]) {
  for (const [name, fields] of fieldsOf(form)) {
    if (!values[name]) continue;
    for (const [index, field] of fields.entries()) {
      const value = values[name][index] ?? "";
      if (isCheckboxOrRadio(field)) field.checked = values[name].includes(field.value);
      else if (!("options" in field) || [...field.options].some((each) => each.value === value)) field.value = value;
    }
  }
}

/** Tells the page's other scripts that the fields have changed. */
const dispatchInput = (form: HTMLFormElement) => form.dispatchEvent(new Event("input", { bubbles: true }));

/** Says that the form shows a draft, and offers to discard it. */
function markUnsaved(form: HTMLFormElement) {
  const template = document.querySelector("template[data-unsaved]") as HTMLTemplateElement;
  const notice = template.content.children[0].cloneNode(true) as HTMLElement;
  notice.querySelector("button")?.addEventListener("click", () => {
    form.reset();
    writeDraft(draftName(form), undefined);
    notice.remove();
    dispatchInput(form);
  });
  form.append(notice);
  form.closest("details")?.setAttribute("open", "");
}

/** Adds a hidden field that asks the server to come back to this page, if another form on it is unsaved. */
function askToStay(sent: HTMLFormElement) {
  sent.querySelector("[name=stay]")?.remove();
  if (![...document.forms].some((form) => form !== sent && form.method === "post" && isChanged(form))) return;
  sent.append(Object.assign(document.createElement("input"), { type: "hidden", name: "stay", value: "y" }));
}

/** Makes language links carry the form's draft, and takes over one carried here. Returns true if there was one. */
function followLanguageChanges(form: HTMLFormElement) {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")) {
    link.addEventListener("click", () => {
      const values = readDrafts()[draftName(form)]?.values;
      writeDraft(nameInTransit(form, link.hreflang), values && { values, copiedFrom: draftName(form) });
    });
  }
  const name = nameInTransit(form, document.documentElement.lang);
  const { values, copiedFrom } = readDrafts()[name] ?? {};
  if (!copiedFrom) return false;
  for (const stale of [name, copiedFrom]) writeDraft(stale, undefined);
  writeDraft(draftName(form), { values });
  return true;
}

/** Stores the form's draft as it is edited or sent, and puts it back when the page is shown again. */
export function keepDraft(form: HTMLFormElement) {
  if ("noDraft" in form.dataset) return;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const returned = followLanguageChanges(form) || visit?.type === "back_forward" || visit?.type === "reload";
  // On a fresh visit, a query in the address says what the form should hold, and wins over an old draft.
  // A form whose query says no such thing has `data-keep-draft`.
  const queryWins = location.search && !("keepDraft" in form.dataset);
  const draft = returned || (form.method === "post" && !queryWins) ? readDrafts()[draftName(form)] : undefined;
  writeDraft(draftName(form), draft);

  form.addEventListener("input", () => saveDraft(form));
  form.addEventListener("submit", () => {
    saveDraft(form, (form.querySelector("[name=form_key]") as HTMLInputElement | null)?.value);
    askToStay(form);
  });
  // By now the browser has put back whatever it remembers, and every script is listening.
  addEventListener("pageshow", (event) => {
    if (event.persisted || !(draft || returned)) return;
    setTimeout(() => {
      const kept = readDrafts()[draftName(form)];
      fillFields(form, kept?.values ?? {});
      if (!isChanged(form)) return;
      dispatchInput(form);
      writeDraft(draftName(form), kept);
      if (kept && form.method === "post" && !(returned && document.forms.length === 1)) markUnsaved(form);
    });
  });
}
