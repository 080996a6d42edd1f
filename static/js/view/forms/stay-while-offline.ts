/** Keeps a long form on the screen if there is no connection when it is sent, in place of the browser's error page. */
import { one } from "../dom.ts";

const TIMEOUT_MS = 15_000;

/** Posts the form in the background, and says whether the server was reached. */
async function postInBackground(form: HTMLFormElement) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
  const body = new URLSearchParams([...new FormData(form)] as string[][]);
  const answer = await fetch(form.action, { method: "POST", body, redirect: "manual", signal: request.signal }).catch(
    () => undefined,
  );
  clearTimeout(timer);
  // These two come from a proxy that can't reach the server.
  return answer !== undefined && answer.status !== 502 && answer.status !== 504;
}

/** Makes the form post in the background first: if that fails it shows a notice, and otherwise submits as usual. */
export function stayWhileOffline(form: HTMLFormElement) {
  const notice = one(form, "[data-unsent]");
  let isSending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    notice.hidden = true;
    if (await postInBackground(form)) form.submit();
    else notice.hidden = false;
    isSending = false;
  });
}
