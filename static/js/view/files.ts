/** Handing a file to the person. A home-screen app has no Back button, so a file must never take the page's place. */

const FILE = /\.(pdf|csv|json)$/;
const onIphoneHomeScreen = () => "standalone" in navigator && navigator.standalone === true;
/** Whether the page runs as an app from the home screen. */
export const isInstalled = () => onIphoneHomeScreen() || matchMedia("(display-mode: standalone)").matches;

/** Whether this address is a download, and not a page. */
const isFile = (url: string) => FILE.test(new URL(url, location.href).pathname);

/** The file at this address, or null if the answer is anything else. */
export const fetchFile = (url: string) =>
  fetch(url)
    .then(fileIn)
    .catch(() => null);

/** The file that a response holds, or null if it holds a page or an error. */
export async function fileIn(answer: Response) {
  const disposition = answer.headers.get("Content-Disposition") ?? "";
  const encoded = disposition.match(/filename\*=UTF-8''([^;]+)/)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : disposition.match(/filename="?([^";]+)/)?.[1];
  if (!answer.ok || !name) return null;
  const content = await answer.blob();
  return new File([content], name, { type: content.type });
}

/**
 * Downloads a file, or on an iPhone's home screen, which can't download, opens the share sheet.
 * Returns false if the person closed that without choosing anything.
 */
export async function saveFile(file: File) {
  if (onIphoneHomeScreen() && navigator.canShare?.({ files: [file] })) {
    const refusal = await navigator.share({ files: [file] }).catch((error) => error);
    if (!refusal || refusal.name === "AbortError") return !refusal;
  }
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  if (isInstalled()) link.target = "_blank";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

/** In an iPhone's home-screen app, sends the file to the share sheet in place of following the link. */
async function shareInstead(event: Event, url: string) {
  if (event.defaultPrevented || !onIphoneHomeScreen() || !navigator.canShare) return;
  event.preventDefault();
  const file = await fetchFile(url);
  if (file) saveFile(file);
  else location.assign(url); // A page that says what went wrong, and leads back.
}

/** In an installed app, makes every link and form that leads to a file open it beside the page. */
export function guardFileLinks() {
  if (!isInstalled()) return;
  for (const link of document.querySelectorAll("a")) if (isFile(link.href)) link.target = "_blank";
  // On the window, so that the page's own listeners have had their say.
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (link && isFile(link.href)) shareInstead(event, link.href);
  });
  addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    const action = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
    form.target = isFile(action) ? "_blank" : "";
    const fields = [...new FormData(form)] as string[][];
    if (form.target) shareInstead(event, `${action}?${new URLSearchParams(fields)}`);
  });
}
