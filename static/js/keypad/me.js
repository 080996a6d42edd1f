/** “I am this player” lasts through rematches, where people keep their names but not their ids. */

/** @typedef {import("./stored.js").Storage} Storage */

/** @param {State} state @param {Storage} game This game's storage. @param {Storage} series */
export function carryMeOver({ players, has_rematch }, game, series) {
  const chosen = game.get("me");
  const me = players.find((player) =>
    chosen === undefined ? player.label === series.get("me") : player.id === chosen,
  );
  if (chosen === undefined && me) game.set("me", me.id);
  if (chosen !== undefined && !has_rematch && series.get("me") !== (me?.label ?? "")) series.set("me", me?.label ?? "");
}
