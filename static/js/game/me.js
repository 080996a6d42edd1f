/** “I am this player” lasts through rematches, where people keep their names but not their ids. */

/** @param {import("./keypad.js").Keypad} keypad @param {import("./shelf.js").Shelf} series */
export function carryMeOver({ shelf, card }, series) {
  const { players } = card.state;
  const chosen = shelf.get("me");
  const me = players.find((player) =>
    chosen === undefined ? player.label === series.get("me") : player.id === chosen,
  );
  if (chosen === undefined && me) shelf.set("me", me.id);
  if (chosen !== undefined && !card.state.has_rematch && series.get("me") !== (me?.label ?? ""))
    series.set("me", me?.label ?? "");
}
