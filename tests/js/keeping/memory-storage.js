/** As much of `localStorage` as the page uses. Like it, its own keys are the stored ones. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

export const memoryStorage = (contents = {}) => Object.assign(new MemoryStorage(), contents);
