/** What the offline pages share: starting up, finding their game, and running their forms. */
import { GolfError } from "../../golf/errors.ts";
import { _ } from "../../golf/wording/language.ts";
import { hasServer } from "../../keeping/addresses.ts";
import { loadGame, movedTo } from "../../keeping/phone/games.ts";
import { gameId, homePage, pointLinksAt } from "../../keeping/phone/pages.ts";
import { showAppleAdvice } from "../apple.ts";
import { clone, one, say } from "../dom.ts";
import { forgetDraft } from "../forms/drafts.ts";
import { redirectToPreferredLanguage, setUpLanguageLinks } from "./language.ts";

/** The address that a form leads to, if it leads anywhere. */
// biome-ignore lint/suspicious/noConfusingVoidType: work that stays on the page returns nothing.
type NextPage = string | void;

/** Runs an offline page's script, unless the static site first has to redirect to another language. */
export function startPage(setUp?: () => void) {
  showAppleAdvice();
  if (!hasServer()) setUpLanguageLinks();
  if (hasServer() || !redirectToPreferredLanguage()) setUp?.();
}

/** Goes elsewhere, and keeps the rest of this page's script from running. */
export function redirectAndStop(address: string): never {
  location.replace(address);
  addEventListener("error", (event) => event.preventDefault());
  throw new Error("This page is on its way to another.");
}

/** The game that the address names, at which it also points the page's links. With no game, it redirects. */
export function gameOfPage(pointLinks = true) {
  const [id, moved] = [gameId(), movedTo(gameId())];
  let record: ReturnType<typeof loadGame>;
  try {
    record = loadGame(id);
  } catch {
    redirectAndStop(`${homePage()}#newer-game`);
  }
  if (!record) redirectAndStop(moved ? `/games/${moved.token}` : `${homePage()}#no-game`);
  if (pointLinks) pointLinksAt(id);
  return record;
}

/** The page's game as it is stored now. Another tab may have changed it since the page loaded. */
export function currentGame() {
  const record = loadGame(gameId());
  if (record) return record;
  throw new GolfError(_("This game is no longer on this phone. Go back to the home page."));
}

/** Handles a form on the phone, once however often it is tapped. `work` may return the page to go to next. */
export function onSubmit(
  form: HTMLFormElement,
  work: (button: HTMLButtonElement | null) => NextPage | Promise<NextPage>,
) {
  let busy = false;
  addEventListener("pageshow", () => {
    busy = false;
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    busy = await runForm(form, () => work(event.submitter as HTMLButtonElement | null));
  });
}

/** Does a form's work, and shows any mistake above the form. Returns whether it went on to another page. */
export async function runForm(form: HTMLFormElement, work: () => NextPage | Promise<NextPage>) {
  document.querySelector(".error-summary")?.remove();
  try {
    // The form's other listeners keep a draft of it, and must have done so before that is forgotten.
    await new Promise((resolve) => setTimeout(resolve));
    const next = await work();
    forgetDraft(form);
    if (next) location.assign(next);
    return Boolean(next);
  } catch (error) {
    if (!(error instanceof GolfError)) throw error;
    const summary = clone(".error-summary");
    say(one(summary, "li"), error.message);
    form.before(summary);
    summary.focus();
    return false;
  }
}

export const field = (form: HTMLFormElement, name: string) => form.elements.namedItem(name) as HTMLInputElement;

/** Sets what a field holds before anyone types. */
export function setDefault(control: HTMLInputElement | HTMLSelectElement, value: unknown) {
  const text = String(value ?? "");
  if (control instanceof HTMLSelectElement) {
    for (const option of control.options) option.defaultSelected = option.value === text;
    control.value = text;
  } else Object.assign(control, { defaultValue: text, value: text });
}

/** Adds a notice above an element, and returns it. */
export function showNotice(before: Element, text: string) {
  const notice = clone(".notice");
  say(notice, text);
  before.before(notice);
  return notice;
}
