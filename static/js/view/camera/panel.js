/** The camera's part of the dock. It is made here and not by a template, so that other tables never load it. */
import { _, ngettext } from "../../golf/wording/language.js";
import { brief, signed } from "../../golf/words.js";
import { dealtHands } from "../../keypad/proposal.js";
import { colourOf } from "../colours.js";
import { byId, mark, one, say } from "../dom.js";
import { paintSlots, scoreIfKnown } from "../keypad/slots.js";

/** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} contents */
function element(tag, attributes = {}, ...contents) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...contents);
  return made;
}

/** @param {string} action @param {string} label */
const button = (action, label) => element("button", { "data-action": action }, label);

export function addPanel() {
  const video = /** @type {HTMLVideoElement} */ (element("video", { playsinline: "", "aria-hidden": "true" }));
  video.muted = true;
  const aiming = element("div", { id: "aiming" }, video, element("h2", { id: "aimed-at" }));
  const turns = element(
    "div",
    { id: "turns" },
    button("shift", _("Next seat")),
    button("reverse", _("Other way round")),
  );
  const line = element("p", { id: "camera-line", role: "status" });
  byId("pad").before(
    element(
      "section",
      { id: "camera", "aria-label": _("Camera") },
      aiming,
      element("div", { id: "proposed" }),
      line,
      turns,
    ),
  );
  const accept = button("accept", _("Accept"));
  accept.className = "primary";
  const tools = [button("choose-photo", _("Use a photo")), button("cancel-camera", _("Cancel")), accept];
  byId("tools").append(element("div", { id: "camera-tools" }, ...tools));
  return video;
}

/** @param {ScoredCell} cell @param {string} advice */
export function paintAiming(cell, advice) {
  mark(byId("aiming"), "data-colour", colourOf(cell.player));
  say(byId("aimed-at"), _("{name}’s cards", { name: brief(cell.player) }));
  paintLine(advice || _("Point at one hand, or at the whole table."), false);
}

/** @param {string} text @param {boolean} alert */
function paintLine(text, alert) {
  say(byId("camera-line"), text);
  mark(byId("camera-line"), "data-alert", alert);
}

/** @param {Proposal} proposal @param {Keypad} keypad @param {Scorecard} scorecard @param {string} advice */
export function paintProposal(proposal, { position, warning }, scorecard, advice) {
  const table = scorecard.state.scoring;
  const dealt = dealtHands(proposal, scorecard);
  const holder = byId("proposed");
  while (holder.children.length > dealt.length) holder.lastElementChild?.remove();
  while (holder.children.length < dealt.length)
    holder.append(
      element(
        "div",
        { role: "group" },
        element("h2", {}, element("span"), " ", element("b")),
        element("div", { class: "slots" }),
      ),
    );
  const sideways = Boolean(position.sideways) && dealt.length === 1 && table.rows !== table.columns;
  mark(holder, "data-several", dealt.length > 1);
  holder.style.setProperty("--columns-read", String(sideways ? table.rows : table.columns));
  holder.style.setProperty("--rows-read", String(Math.ceil(dealt.length / 2) * table.rows));
  for (const [seat, { at, cards, unsure, cell }] of dealt.entries()) {
    const [place, first] = [holder.children[seat], at * cards.length];
    const scored = scoreIfKnown(cards, scorecard);
    const slots = one(place, ".slots");
    mark(place, "data-seat", String(cell.seat));
    mark(place, "data-colour", colourOf(cell.player));
    mark(place, "aria-label", _("{name}’s cards", { name: cell.player.label }));
    say(one(place, "span"), brief(cell.player));
    say(one(place, "b"), scored && !cards.includes(null) ? signed(scored.points) : "");
    paintSlots(slots, { cards, cursor: (proposal.picked ?? -1) - first }, scored, table, sideways);
    for (const [slot, card] of [...slots.children].entries()) {
      mark(card, "data-pick", String(first + slot));
      mark(card, "data-unsure", unsure.includes(slot));
      if (unsure.includes(slot))
        mark(card, "aria-label", _("{card}. Doubtful", { card: card.getAttribute("aria-label") ?? "" }));
    }
  }
  holder.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  const seats = Math.max(proposal.hands.length, proposal.owners.length);
  mark(byId("turns"), "hidden", seats < 2);
  mark(one(byId("turns"), '[data-action="reverse"]'), "hidden", seats < 3);
  const doubts = dealt.flatMap(({ unsure }) => unsure).length;
  const taken = dealt.find(({ cell, seen }) => cell.entry.hand !== seen);
  const alert = warning ?? (taken && _("Another phone has entered {name}’s hand.", { name: brief(taken.cell.player) }));
  const check = doubts
    ? ngettext("Check the card marked “?”.", "Check the {count} cards marked “?”.", doubts)
    : dealt.length > 1
      ? _("Check whose hand is whose.")
      : _("Tap a card to change it.");
  paintLine(alert ?? [check, advice].join(" ").trim(), Boolean(alert || doubts));
}
