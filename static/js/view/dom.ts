/** Finding and filling in the markup that the server drew. */

/** The first match under `root`. It throws if there is none. */
export function one(root: ParentNode, selector: string) {
  const element = root.querySelector(selector) as HTMLElement | null;
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/** Every match under `root`, as an array. */
export const all = (root: ParentNode, selector: string) => [...root.querySelectorAll(selector)] as HTMLElement[];

/** The element with this id. It throws if there is none. */
export const byId = (id: string) => one(document, `#${id}`);

/** A copy of the first match in the page's templates. It throws if there is none. */
export function clone(selector: string) {
  for (const { content } of document.querySelectorAll("template")) {
    const part = content.querySelector(selector);
    if (part) return part.cloneNode(true) as HTMLElement;
  }
  throw new Error(`No template has ${selector}`);
}

/** Sets an element's text, unless it is the same already. */
export function say(element: Element, text: string) {
  if (element.textContent !== text) element.textContent = text;
}

/** Sets an attribute, or removes it for false. */
export function mark(element: Element, name: string, value: string | boolean) {
  if (typeof value === "boolean") element.toggleAttribute(name, value);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Gives a parent exactly `count` children, cloning any new ones from the template that matches `part`. */
export function children(parent: Element, count: number, part: string) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(clone(part));
  return [...parent.children] as HTMLElement[];
}

/** Plays a short animation, unless the person has asked their device for less motion. */
export function animate(element: Element, keyframes: PropertyIndexedKeyframes) {
  if (!matchMedia("(prefers-reduced-motion)").matches)
    element.animate(keyframes, { duration: 350, easing: "ease-out" });
}

/** The phone's date, as year-month-day. */
export const today = () => dateAt(new Date());

/** The date for a rematch. Until five in the morning it is still the evening before, and keeps that game's date. */
export const rematchDate = ({ date }: { date?: string | null }) =>
  date === dateAt(new Date(Date.now() - 5 * 3600000)) ? date : today();

/** The date of a moment in the phone's time zone. */
const dateAt = (time: Date) => new Date(time.getTime() - time.getTimezoneOffset() * 60000).toISOString().slice(0, 10);

/** Runs work once the present frame has had time to reach the screen, or at once if none is coming. */
export function afterPaint(work: () => void) {
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work, 40));
}
