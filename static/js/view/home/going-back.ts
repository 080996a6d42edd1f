/** After Start and then Back, the home page lists the new game, and Start leads to it instead of making another. */
import { all, one } from "../dom.ts";

export function handleGoingBack(form: HTMLFormElement) {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const cameBack = visit?.type === "back_forward";
  const keys = () => all(form, "[name=form_key], [name=start_key]") as HTMLInputElement[];

  // The server recognises a repeated form by its keys. Back may fetch the page again with new ones, so keep the old.
  form.addEventListener("submit", () => {
    history.replaceState({ ...history.state, keys: keys().map((key) => key.value) }, "");
  });
  if (cameBack) {
    for (const [at, key] of keys().entries()) key.value = history.state?.keys?.[at] ?? key.value;
  } else history.replaceState(null, ""); // A reload keeps the state, but is a new form.

  addEventListener("pageshow", (event) => {
    // Without a connection the lists stay as they were.
    if (event.persisted || cameBack) refreshGames(form).catch(() => {});
  });
}

/** Fetches the home page again and replaces its lists of games. With none unfinished, the form gets a new key. */
async function refreshGames(form: HTMLFormElement) {
  if (document.documentElement.dataset.onPhone) return;
  const answer = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const part of all(fresh, "[data-refreshed]")) {
    one(document, `[data-refreshed="${part.dataset.refreshed}"]`).replaceWith(part);
  }
  dispatchEvent(new Event("lists-refreshed"));
  // Once the game that this form started is over, Start should begin a new one, which takes a new key.
  if (!document.querySelector("[data-unfinished]")) {
    one(form, "[name=form_key]").replaceWith(one(fresh, "[data-start] [name=form_key]"));
  }
}
