/** One game's share of the browser's storage. If that is full or blocked, values live in memory instead. */

const KEEP_DAYS = 60;

export class Shelf {
  /** What storage refused. @type {Map<string, string>} */
  #unsaved = new Map();
  /** @type {Map<string, [string, any]>} */
  #parsed = new Map();

  /** @param {string} game @param {Storage | null} storage */
  constructor(game, storage) {
    this.prefix = `golf:${game}:`;
    this.storage = storage;
  }

  /** Whether anything would be lost with the page. */
  get failing() {
    return this.#unsaved.size > 0;
  }

  /** Always read from storage, where another tab may have written. @param {string} name */
  get(name) {
    const text = this.#unsaved.get(name) ?? this.#read(this.prefix + name);
    if (text && this.#parsed.get(name)?.[0] !== text) {
      try {
        this.#parsed.set(name, [text, JSON.parse(text)]);
      } catch {
        return undefined;
      }
    }
    return text ? this.#parsed.get(name)?.[1] : undefined;
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    const json = JSON.stringify(value);
    this.#unsaved.set(name, json);
    this.#parsed.set(name, [json, value]);
    try {
      // Whatever failed before gets another try, the newest value first.
      for (const [key, text] of [...this.#unsaved].reverse()) {
        /** @type {Storage} */ (this.storage).setItem(this.prefix + key, text);
        this.#unsaved.delete(key);
      }
    } catch {}
  }

  /** @param {string} name */
  delete(name) {
    this.#unsaved.delete(name);
    this.#parsed.delete(name);
    try {
      this.storage?.removeItem(this.prefix + name);
    } catch {}
  }

  /** The values whose names start like this. @param {string} start */
  list(start) {
    const stored = this.#keys().flatMap((key) => (key.startsWith(this.prefix) ? key.slice(this.prefix.length) : []));
    const names = new Set([...stored, ...this.#unsaved.keys()].filter((name) => name.startsWith(start)));
    return [...names].flatMap((name) => this.get(name) ?? []);
  }

  clear() {
    for (const key of this.#keys()) if (key.startsWith(this.prefix)) this.storage?.removeItem(key);
  }

  /** Makes room by dropping games not opened for a long time, unless they have writes waiting. */
  tidy() {
    this.set("opened", Date.now());
    const keys = this.#keys();
    for (const stamp of keys.filter((key) => /^golf:.*:opened$/.test(key))) {
      const own = keys.filter((key) => key.startsWith(stamp.slice(0, -"opened".length)));
      const old = Number(this.#read(stamp)) < Date.now() - KEEP_DAYS * 86400000;
      if (old && !own.some((key) => key.includes(":write:"))) for (const key of own) this.storage?.removeItem(key);
    }
  }

  /** @param {string} key */
  #read(key) {
    try {
      return this.storage?.getItem(key);
    } catch {}
  }

  #keys() {
    return Object.keys(this.storage ?? {});
  }
}

/** Merely naming `localStorage` throws where it is blocked. */
export function browserStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}
