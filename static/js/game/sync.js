/** Sends the outbox in order, then polls. One request at a time, so an old answer never replaces a newer one. */

const PATIENCE_MS = 8000;

export class Sync {
  /** Why the last exchange failed; empty if it didn't. */
  trouble = "";
  /** Whether the server no longer knows this link. */
  gone = false;
  /** @type {Promise<void> | null} */
  #running = null;
  #again = false;
  #request = new AbortController();

  /**
   * @param {import("./outbox.js").Outbox} outbox @param {string} url The game's address in the API.
   * @param {() => void} onchange @param {typeof fetch} send
   */
  constructor(outbox, url, onchange, send = (...request) => fetch(...request)) {
    this.outbox = outbox;
    this.url = url;
    this.onchange = onchange;
    this.send = send;
  }

  /** Resolves once the outbox is empty and the state fresh, or the server has proved out of reach. */
  run() {
    this.#running ??= this.#work().finally(() => {
      this.#running = null;
    });
    return this.#running;
  }

  /** Starts afresh: a request from before the phone slept may never be answered. */
  restart() {
    this.#again = true;
    this.#request.abort();
    return this.run();
  }

  async #work() {
    const before = this.trouble;
    do {
      this.#again = false;
      try {
        if (!this.outbox.waiting.length) await this.#poll();
        for (let [write] = this.outbox.waiting; write; [write] = this.outbox.waiting) await this.#deliver(write);
        this.trouble = "";
      } catch (error) {
        if (!this.#again) this.trouble = error instanceof Refusal ? error.message : "No connection";
      }
    } while (this.#again);
    if (this.trouble !== before) this.onchange();
  }

  async #poll() {
    const { revision } = this.outbox.state;
    const { status, body } = await this.#ask("", { headers: { "If-None-Match": `W/"${revision}"` } });
    if (status === 304) return;
    this.#receive(body, revision);
    this.onchange();
  }

  /** @param {Write} write */
  async #deliver(write) {
    const [hole, who] = write.cell.split(":");
    const { revision } = this.outbox.state;
    const { status, body } = await this.#ask(`/holes/${hole}/${who === "out" ? "went-out" : `players/${who}`}`, {
      method: "PUT",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...write.value, base: write.base, id: write.id }),
    });
    if (status === 409) {
      this.#receive(body.state, revision);
      this.outbox.setAside(write, "conflict", body.error);
    } else if ([400, 404, 413, 422].includes(status) && body.error) {
      await this.#poll(); // The rules or players that it was refused by.
      this.outbox.setAside(write, "refused", body.error);
    } else {
      this.#receive(body, revision);
      this.outbox.drop(write.id);
    }
    this.trouble = "";
    this.onchange();
  }

  /** Only a state counts as an answer: a hotel's log-in page says 200 too. @param {any} body @param {number} asked */
  #receive(body, asked) {
    if (!Array.isArray(body?.holes)) throw body?.error ? new Refusal(body.error) : new Error("Not a game");
    this.outbox.receive(body, asked);
  }

  /** @param {string} path @param {RequestInit} options */
  async #ask(path, options) {
    const request = new AbortController();
    this.#request = request;
    const timer = setTimeout(() => request.abort(), PATIENCE_MS);
    try {
      const answer = await this.send(this.url + path, { ...options, cache: "no-store", signal: request.signal });
      const body = JSON.parse((await answer.text()) || "{}");
      this.gone = body.gone === true;
      if (this.gone) throw new Refusal(body.error);
      return { status: answer.status, body };
    } finally {
      clearTimeout(timer);
    }
  }
}

/** The server's own reason for not taking a write just now. */
class Refusal extends Error {}
