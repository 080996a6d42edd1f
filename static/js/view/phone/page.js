/** What the pages that need no server share: their game, and their forms. */
import { GolfError } from "../../golf/errors.js";
import { _ } from "../../golf/wording/language.js";
import { loadGame, movedTo } from "../../keeping/phone/games.js";
import { gameId, homePage, leadTo } from "../../keeping/phone/pages.js";
import { clone, one, say } from "../dom.js";
import { forgetDraft } from "../forms/drafts.js";

/** Goes elsewhere, and keeps the rest of this page's script from running. @param {string} address @returns {never} */
export function stopFor(address) {
  location.replace(address);
  addEventListener("error", (event) => event.preventDefault());
  throw new Error("This page is on its way to another.");
}

/** The game that the address names. If there is none, the page gives way to one that says why. */
export function gameOfPage(aimLinks = true) {
  const [id, moved] = [gameId(), movedTo(gameId())];
  let record;
  try {
    record = loadGame(id);
  } catch {
    stopFor(`${homePage()}#newer-game`);
  }
  if (!record) stopFor(moved ? `/games/${moved.token}` : `${homePage()}#no-game`);
  if (aimLinks) leadTo(id);
  return record;
}

/** The page's game as it is stored now, for a change to be made from. */
export function currentGame() {
  const record = loadGame(gameId());
  if (record) return record;
  throw new GolfError(_("This game is no longer on this phone. Go back to the home page."));
}

/**
 * Carries a form out here, once however often it is tapped, and shows a mistake above it.
 * @param {HTMLFormElement} form
 * @param {(button: HTMLButtonElement | null) => string | void | Promise<string | void>} work Gives the next page, if any.
 */
export function onSubmit(form, work) {
  let busy = false;
  addEventListener("pageshow", () => {
    busy = false;
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    busy = await carryOut(form, () => work(/** @type {HTMLButtonElement | null} */ (event.submitter)));
  });
}

/** True if it led to another page. @param {HTMLFormElement} form @param {() => string | void | Promise<string | void>} work */
export async function carryOut(form, work) {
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

/** @param {HTMLFormElement} form @param {string} name */
export const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** Sets what a field holds before anyone types. @param {HTMLInputElement | HTMLSelectElement} control @param {unknown} value */
export function preset(control, value) {
  const text = String(value ?? "");
  if (control instanceof HTMLSelectElement) {
    for (const option of control.options) option.defaultSelected = option.value === text;
    control.value = text;
  } else Object.assign(control, { defaultValue: text, value: text });
}

/** @param {Element} before @param {string} text */
export function tell(before, text) {
  const notice = clone(".notice");
  say(notice, text);
  before.before(notice);
  return notice;
}
