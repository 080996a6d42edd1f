/** Games coming onto this phone, from a link, a game file or a backup; and the ways to keep them safe. */

import { GolfError } from "../../golf/errors.ts";
import { _, ngettext } from "../../golf/wording/language.ts";
import { hasServer } from "../../keeping/addresses.ts";
import { readArrival } from "../../keeping/phone/arrivals.ts";
import { backUp, isBackup, LARGEST_BACKUP, restore } from "../../keeping/phone/backup.ts";
import { remember } from "../../keeping/phone/choices.ts";
import { allGamesFragment, readLink } from "../../keeping/phone/links.ts";
import { pageOf } from "../../keeping/phone/pages.ts";
import { byId, say, today } from "../../view/dom.ts";
import { saveFile } from "../../view/files.ts";
import { copy } from "../../view/links.ts";
import { field, onSubmit, runForm, startPage } from "../../view/phone/page.ts";
import { finishRestore, receiveGame, removeCopies } from "../../view/phone/receiving.ts";
import { requestPersistentStorage } from "../../view/phone/safety.ts";
import { readJson } from "../../wire/reading.ts";

/** Connects the import page's forms and buttons, and takes in any game that the page's own address carries. */
function setUpImport() {
  const [pasted, chosen] = [byId("import-link"), byId("import-file")] as HTMLFormElement[];
  onSubmit(pasted, () => followLink(field(pasted, "link").value.trim(), pasted));
  onSubmit(chosen, () => importFile(chosen));
  byId("back-up").addEventListener("click", saveBackup);
  setUpInstallSteps();
  requestPersistentStorage();

  /** Takes in the games that this page's URL fragment carries, or for `#copies` asks about duplicates. */
  function openOwnAddress() {
    const link = location.href;
    if (location.hash === "#copies") removeCopies();
    if (!/^#(copy|games)=/.test(location.hash)) return;
    runForm(pasted, async () => {
      const next = await followLink(link, pasted);
      // Back must not come here, only to be sent on again.
      if (next) location.replace(next);
    });
  }
  addEventListener("hashchange", openOwnAddress);
  openOwnAddress();
}

/** Opens or restores what a pasted link holds. Returns the page to go to, if there is one. */
async function followLink(link: string, form: HTMLFormElement): Promise<string | undefined> {
  const contents = readLink(link);
  if (contents && "arrival" in contents) return receiveGame(contents.arrival, _("In the link"));
  if (!contents) return linkToThisSite(link);
  const restored = restore(contents.backup);
  let addedOnServer = 0;
  // Opening a server's game puts it on this phone's list.
  for (const page of hasServer() ? contents.pages : []) {
    const answer = await fetch(page).catch(() => null);
    if (answer?.ok) addedOnServer++;
    else if (!answer)
      restored.problems[0] ??= _("Some games are on the server, which is out of reach. Paste this again later.");
  }
  form.reset();
  await finishRestore(restored, addedOnServer);
}

/** Finds a link to this site in pasted text. Throws if there is none. */
function linkToThisSite(text: string) {
  const [link, origin] = /(https?:\/\/[^\s/]+)\S*/i.exec(text) ?? [];
  if (!link) throw new GolfError(_("That is not a link to a game. In the game, tap Share, and copy the whole link."));
  if (origin.toLowerCase() === location.origin) return link.replace(/[.,)]+$/, "");
  throw new GolfError(_("That link leads to {address}, not to this app. Open it in the browser.", { address: origin }));
}

/**
 * Adds the games in the chosen game file or backup to this phone, and throws a `GolfError` for a spreadsheet.
 * Asks first about a game that has changed on both sides. Returns the address to go to, or nothing if it reports here.
 */
async function importFile(form: HTMLFormElement) {
  const file = field(form, "file").files?.[0] ?? new File([], "");
  if (/\.(csv|tsv|xlsx?|ods|numbers)$/i.test(file.name))
    throw new GolfError(_("Reading a spreadsheet needs a server. Here, choose a game file or a backup."));
  const data = await readJson(file, LARGEST_BACKUP);
  if (isBackup(data)) return finishRestore(restore(data));
  // A single game has a lower limit on its size, so it is read again.
  return receiveGame(readArrival(await readJson(file), today()), _("In the file"));
}

/** Downloads a backup of every game, if there are any, says how many it holds, and remembers the date. */
async function saveBackup() {
  const { backup, unread } = backUp();
  const count = backup.games.length;
  const sentences = [
    count
      ? ngettext("The file holds {count} game.", "The file holds {count} games.", count)
      : _("There are no games on this phone yet."),
    unread &&
      ngettext(
        "{count} game could not be read, and is not in it.",
        "{count} games could not be read, and are not in it.",
        unread,
      ),
  ];
  say(byId("backed-up"), sentences.filter(Boolean).join(" "));
  const name = _("Golf backup {date}", { date: today() });
  const file = new File([JSON.stringify(backup)], `${name}.json`, { type: "application/json" });
  if (count && (await saveFile(file))) remember("backed-up", today());
}

/** Sets up the steps for installing the app and taking the games along. */
function setUpInstallSteps() {
  const [button, install] = [byId("copy-games"), byId("install")];
  const everything = byId("every-game") as HTMLInputElement;
  button.addEventListener("click", () => {
    everything.hidden = false;
    everything.value = new URL(pageOf("import"), location.href) + allGamesFragment();
    copy(everything, button);
  });
  addEventListener("beforeinstallprompt", (event) => {
    install.hidden = false;
    install.onclick = () => (event as Event & { prompt(): void }).prompt();
  });
}

startPage(setUpImport);
