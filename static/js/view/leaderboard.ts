/** Keeps an evening's leaderboard up to date on a TV, in the largest type that shows every name whole. */
import { stayAwake } from "./awake.ts";
import { all } from "./dom.ts";

const [POLL_INTERVAL_MS, POLL_TIMEOUT_MS] = [3000, 10_000];
const [MOST_COLUMNS, SMALLEST_PX] = [6, 12];
const isTv = matchMedia("(min-width: 700px) and (min-height: 500px)");

/** Sets the leaderboard's number of columns and its type size in pixels. */
function layOut(leaders: HTMLElement, columns: number, size: number) {
  leaders.style.setProperty("--columns", String(columns));
  leaders.style.setProperty("--size", `${size}px`);
}

const everythingShows = (leaders: HTMLElement) =>
  document.documentElement.scrollHeight <= innerHeight &&
  all(leaders, "bdi").every((name) => name.scrollWidth <= name.clientWidth);

/** Sets the columns that allow the largest type. Off a TV, or if nothing fits, leaves it to the style sheet. */
function fit(leaders: HTMLElement) {
  let best = { columns: 0, size: SMALLEST_PX - 1 };
  leaders.toggleAttribute("data-fitted", true);
  for (let columns = 1; isTv.matches && columns <= MOST_COLUMNS; columns++) {
    for (let tooLarge = Math.ceil(innerHeight / 16); best.size + 1 < tooLarge; ) {
      const size = Math.floor((best.size + tooLarge) / 2);
      layOut(leaders, columns, size);
      if (everythingShows(leaders)) best = { columns, size };
      else tooLarge = size;
    }
  }
  leaders.toggleAttribute("data-fitted", best.columns > 0);
  if (best.columns) layOut(leaders, best.columns, best.size);
  else leaders.removeAttribute("style");
}

/** The leaderboard's markup, or the name of the notice that says why there is none. */
async function fetchLeaderboard(): Promise<{ markup?: string; trouble?: string }> {
  const request = new AbortController();
  setTimeout(() => request.abort(), POLL_TIMEOUT_MS);
  try {
    const answer = await fetch(`${location.pathname}?part`, { cache: "no-cache", signal: request.signal });
    if (answer.ok) return { markup: await answer.text() };
    return { trouble: answer.status === 404 ? "gone" : "server" };
  } catch {
    return { trouble: "connection" };
  }
}

/** Keeps the screen awake and polls while the page is visible, until its link stops working. */
export async function showLeaderboard(leaders: HTMLElement) {
  stayAwake(true);
  fit(leaders);
  addEventListener("resize", () => fit(leaders));
  for (let shown = "", shownTrouble: string | undefined; shownTrouble !== "gone"; ) {
    await new Promise((resume) => setTimeout(resume, POLL_INTERVAL_MS));
    if (document.hidden) continue;
    const { markup = shown, trouble } = await fetchLeaderboard();
    if (markup === shown && trouble === shownTrouble) continue;
    for (const notice of all(document, "[data-stale]")) notice.hidden = notice.dataset.stale !== trouble;
    if (markup !== shown) leaders.innerHTML = markup;
    [shown, shownTrouble] = [markup, trouble];
    fit(leaders);
  }
}
