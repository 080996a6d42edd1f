/** The choice of paper. It is kept in the cookie that `web/helpers/paper.py` reads. */
import type { PaperName } from "./pdf/flow.ts";

const COOKIE = "scorekeeper-paper";
const SECONDS_IN_A_YEAR = 31_536_000;
/** The US, Canada and Mexico, and English with no region. */
const USES_LETTER = /-(US|CA|MX)\b|^en$/i;

/** The paper that this browser last chose, or else the one that its region uses. */
export function chosenPaper(): PaperName {
  const chosen = document.cookie.match(`${COOKIE}=(letter|a4)`)?.[1] as PaperName | undefined;
  return chosen ?? (USES_LETTER.test(navigator.language) ? "letter" : "a4");
}

/** Ticks the paper size that was last chosen, and stores each new choice in a cookie. */
export function rememberPaper() {
  // The page may be a stored copy, which knows nothing of this browser's choice.
  const radio = document.querySelector<HTMLInputElement>(`[data-paper] [value="${chosenPaper()}"]`);
  if (radio) radio.checked = true;

  document.addEventListener(
    "change",
    ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name !== "paper") return;
      // biome-ignore lint/suspicious/noDocumentCookie: older phones and plain HTTP have no Cookie Store.
      document.cookie = `${COOKIE}=${value}; path=/; max-age=${SECONDS_IN_A_YEAR}; samesite=lax`;
    },
    { capture: true },
  );
}
