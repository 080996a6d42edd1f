/** One request to the server's API. */

const PATIENCE_MS = 8000;

/** The server's own reason for not doing something just now. Any other error means that it is out of reach. */
export class Refusal extends Error {}

/** @type {typeof fetch} */
export const overTheNetwork = (...request) => fetch(...request);

/**
 * @param {typeof fetch} send @param {string} url
 * @param {{method?: string, json?: unknown, headers?: Record<string, string>, stop?: AbortController}} [options]
 * @returns {Promise<{status: number, body: any, etag: string}>}
 */
export async function ask(send, url, { method, json, headers, stop = new AbortController() } = {}) {
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const answer = await send(url, {
      method,
      headers: json ? { ...headers, "Content-Type": "application/json" } : headers,
      body: JSON.stringify(json),
      cache: "no-store",
      signal: stop.signal,
    });
    const body = JSON.parse((await answer.text()) || "{}");
    return { status: answer.status, body, etag: answer.headers.get("ETag") ?? "" };
  } finally {
    clearTimeout(timer);
  }
}

/** Only a state counts as an answer: a hotel's log-in page says 200 too. @param {any} body */
export function stateIn(body) {
  if (!Array.isArray(body?.holes)) throw body?.error ? new Refusal(body.error) : new Error("Not a game");
  return body;
}
