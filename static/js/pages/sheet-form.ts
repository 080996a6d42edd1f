/** Keeps the preview, the page count and the address in step with the sheet's form, which works without this. */

import { _ } from "../golf/wording/language.ts";
import { all, one } from "../view/dom.ts";
import { rememberPaper } from "../view/paper.ts";
import { saveServerSheet } from "../view/sheet-pdf.ts";

const TYPING_PAUSE = 150;
const form = one(document, "[data-sheet]") as HTMLFormElement;
const status = one(form, "[data-status]");
const preview = one(document, "[data-preview]");
const frame = one(preview, "iframe") as HTMLIFrameElement;
let pendingRequest: AbortController | undefined;
let typingTimer = 0;

/** The form's filled-in fields, as a query. */
function formQuery() {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return new URLSearchParams(fields.filter(([, value]) => value.trim()));
}

/** Removes the errors that the page was served with, which were about the old values. */
function clearErrors() {
  for (const error of all(document, ".error-summary, [data-sheet] .error[id]")) error.remove();
  for (const field of all(form, "[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

/** Enables or disables the print buttons. The markup leaves them enabled, so that they work without this script. */
function enablePrintButtons(possible: boolean) {
  for (const button of all(form, "button[formaction]")) button.toggleAttribute("disabled", !possible);
}

/** Shows the sheet's preview and rules, clears old errors, and puts its query in the page's address. */
function showPreview(sheet: DOMStringMap) {
  clearErrors();
  one(form, "[data-rules-summary]").textContent = sheet.rules ?? "";
  preview.dataset.wayUp = sheet.wayUp;
  preview.hidden = false;
  // Replace both addresses. If they were added to the history, Back would undo one keystroke at a time.
  history.replaceState(null, "", `/sheet?${sheet.query}`);
  frame.contentWindow?.location.replace(`/sheet/preview?${sheet.query}`);
}

/** Asks the server about the form's sheet, and updates the status line, the print buttons and the preview. */
async function refreshPreview() {
  pendingRequest?.abort();
  pendingRequest = new AbortController();
  const { limit } = JSON.parse(formQuery().get("rules") ?? "{}");
  one(form, "#holes").setAttribute("placeholder", limit ? _("a page") : "9");
  try {
    const answer = await fetch(`/sheet/status?${formQuery()}`, { signal: pendingRequest.signal });
    if (!answer.ok) throw new Error(answer.statusText);
    status.innerHTML = await answer.text();
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    status.textContent = _("The preview can’t be updated without a connection.");
  }
  const [sheet] = all(status, "[data-query]");
  preview.toggleAttribute("data-stale", !sheet);
  enablePrintButtons(!status.querySelector(".error"));
  if (sheet) showPreview(sheet.dataset);
}

form.addEventListener("input", () => {
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(refreshPreview, TYPING_PAUSE);
});

// Enter in a name moves on to the next; the preview is already up to date.
const names = all(form, ".names input");
for (const [seat, name] of names.entries()) {
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    (names[seat + 1]?.offsetParent ? names[seat + 1] : one(form, "#title")).focus();
  });
}

const download = one(form, "button.primary[formaction]") as HTMLButtonElement;
download.addEventListener("click", async (event) => {
  event.preventDefault();
  if (!form.reportValidity()) return;
  const outOfReach = () => _("That needs the server, which is out of reach.");
  const problem = await saveServerSheet(`${download.formAction}?${formQuery()}`).catch(outOfReach);
  if (problem) status.textContent = problem;
});

rememberPaper();
enablePrintButtons(!preview.hidden);
one(form, "[data-without-script]").hidden = true;
