/** Shows each change to an import's preview at once. The server reads the file again, as it does for Update. */
import { all, one } from "../view/dom.ts";

const form = one(document, "form.preview") as HTMLFormElement;
const updateButton = one(form, "[data-update]");
const failure = one(form, "[data-update-failed]");
let latestRequest: AbortController | undefined;

const isTyped = (element: unknown) => element instanceof HTMLInputElement && ["text", "date"].includes(element.type);

/** Gives a section its new content, and keeps its open folds, its scrolling and the focus. */
function replaceSection(section: HTMLElement, fresh: HTMLElement) {
  const focused = section.contains(document.activeElement) ? (document.activeElement as HTMLElement) : null;
  for (const fold of all(section, "details[open]")) fresh.querySelector(`#${fold.id}`)?.setAttribute("open", "");
  const scrolled = all(section, ".own-grid").map((grid) => [grid.id, grid.scrollLeft] as const);
  section.replaceChildren(...fresh.childNodes);
  for (const [id, left] of scrolled) section.querySelector(`#${id}`)?.scrollTo(left, 0);
  if (focused?.id) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

/** Shows a new preview. The changed field stays where it is on the screen, though what is above it may grow. */
function show(page: Document, changedId: string) {
  const top = () => document.getElementById(changedId)?.getBoundingClientRect().top;
  const before = top();
  for (const section of all(form, "[data-section]")) {
    // A new field would lose what is being typed, and close the phone's date picker.
    if (isTyped(document.activeElement) && section.contains(document.activeElement)) continue;
    replaceSection(section, one(page, `[data-section="${section.dataset.section}"]`));
  }
  const after = top();
  if (before !== undefined && after !== undefined) scrollBy(0, after - before);
}

/** Sends the form without importing, and shows the answer. If that fails, it offers the Update button. */
async function update(changedId: string) {
  latestRequest?.abort();
  const request = new AbortController();
  latestRequest = request;
  const body = new URLSearchParams([...new FormData(form)] as string[][]);
  body.set("update", "");
  body.delete("form_key"); // Nothing is stored, so the server need not wait for a request that was given up.
  form.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(form.action, { method: "POST", body, signal: request.signal });
    show(new DOMParser().parseFromString(await response.text(), "text/html"), changedId);
    updateButton.hidden = failure.hidden = true;
  } catch {
    if (request.signal.aborted) return;
    updateButton.hidden = failure.hidden = false;
  }
  form.removeAttribute("aria-busy");
}

form.classList.add("scripted");
updateButton.hidden = true;
form.addEventListener("change", ({ target }) => {
  const field = target as HTMLInputElement;
  if (field.type !== "text") update(field.id);
});
