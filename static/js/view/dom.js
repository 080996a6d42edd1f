/** Finding and filling in the markup that the server drew. */

/** @param {ParentNode} root @param {string} selector */
export function one(root, selector) {
  const element = /** @type {HTMLElement | null} */ (root.querySelector(selector));
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {ParentNode} root @param {string} selector */
export const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {string} id */
export const byId = (id) => one(document, `#${id}`);

/** A copy of the first match in the page's templates. @param {string} selector */
export function clone(selector) {
  for (const { content } of document.querySelectorAll("template")) {
    const part = content.querySelector(selector);
    if (part) return /** @type {HTMLElement} */ (part.cloneNode(true));
  }
  throw new Error(`No template has ${selector}`);
}

/** Touches the page only if the text differs. @param {Element} element @param {string} text */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Sets an attribute, or removes it for false. @param {Element} element @param {string} name @param {string | boolean} value */
export function mark(element, name, value) {
  if (typeof value === "boolean") element.toggleAttribute(name, value);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Gives a parent exactly `count` children. @param {Element} parent @param {number} count @param {string} part */
export function children(parent, count, part) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(clone(part));
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/** The phone's date, as year-month-day. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** Runs work once the present frame has had time to reach the screen, or at once if none is coming. @param {() => void} work */
export function afterPaint(work) {
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work, 40));
}
