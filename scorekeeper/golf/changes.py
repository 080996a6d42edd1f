"""Every change to a game other than writing a cell. Each returns a new game, with its version raised."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace

from scorekeeper.golf.cards import Hand, rank_of
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import (
    MOST_PLAYERS,
    Entry,
    Game,
    Player,
    WentOut,
    clean_name,
    clean_title,
    located,
    new_game,
    new_player,
)
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scorecard import Scorecard, portable_names, score_game
from scorekeeper.golf.wording.language import _
from scorekeeper.golf.writes import ConflictError


def made_from(game: Game, version: int) -> Game:
    """Return the game if it is still at `version`. Raise a conflict if its rules or players have changed since."""
    if game.version != version:
        raise ConflictError(_("Someone else changed the rules or the players in the meantime."))
    return game


def retitle(game: Game, title: str, date: datetime.date | None) -> Game:
    """Return the game with this title and date. With no date, its date is unknown."""
    return _next_version(replace(game, title=clean_title(title), date=date, date_unknown=date is None))


def set_totals(game: Game, totals: Mapping[str, int]) -> Game:
    """Return the game with these final totals, by player id, in place of any that it had. Empty totals remove them."""
    return game if totals == game.totals else _next_version(replace(game, totals=dict(totals)))


def change_rules(game: Game, rules: Rules) -> Game:
    """Return the game under other rules. Refuse if a hand that has been entered is impossible under them."""
    game, played = _without_redundant_totals(game), game.last_hole_entered()
    if rules.most_holes < played:
        raise GolfError(
            _("Hole {played} has hands in it, so the game can’t be shorter; end it early instead.", played=played)
        )
    if rules.cards != game.rules.cards and any(isinstance(entry.hand, Hand) for entry in game.entries.values()):
        raise GolfError(
            _(
                "Hands of {old} cards have been entered, so this game can’t change to {new}. "
                "Start a new game for that.",
                old=game.rules.cards,
                new=rules.cards,
            )
        )
    ended_after = game.ended_after if game.ended_after and game.ended_after < rules.most_holes else None
    dealers = {hole: dealer for hole, dealer in game.chosen_dealers.items() if hole <= rules.most_holes}
    entries = {cell: _without_unused_suits(entry, rules) for cell, entry in game.entries.items()}
    changed = replace(game, rules=rules, entries=entries, ended_after=ended_after, chosen_dealers=dealers)
    with located(_("These rules don’t fit what has been entered")):
        return _next_version(replace(changed, extra_holes=_tie_break_hole_count(game, rules.holes)))


def end_after(game: Game, hole: int | None) -> Game:
    """Return the game set to end after this hole or, with None, to play on."""
    return _next_version(replace(_without_redundant_totals(game), ended_after=hole))


def choose_dealer(game: Game, hole: int, player_id: str) -> Game:
    """Make a player the dealer of a hole. The deal passes on from them, until a hole with its own chosen dealer."""
    game.check_playing(hole, player_id)
    return _next_version(replace(game, chosen_dealers={**game.chosen_dealers, hole: player_id}))


def rename(game: Game, names: Mapping[str, str]) -> Game:
    """Rename players. `names` are by player id."""
    for player_id in names:
        game.player(player_id)
    players = tuple(
        replace(player, name=clean_name(names.get(player.id, player.name), seat))
        for seat, player in enumerate(game.players, 1)
    )
    return _next_version(replace(game, players=players))


def reseat(game: Game, player_ids: Sequence[str]) -> Game:
    """Seat the players in the order of these ids."""
    if sorted(player_ids) != sorted(player.id for player in game.players):
        raise GolfError(_("The new seating must have every player once."))
    return _with_players(game, [game.player(player_id) for player_id in player_ids])


def join(game: Game, name: str, from_hole: int, start_total: int | None = None, seat: int | None = None) -> Game:
    """Seat a late joiner; by default in the last seat, and level with the worst total so far."""
    game.check_hole(from_hole)
    game = _without_redundant_totals(game)
    if game.totals:
        raise GolfError(_("This game has its final totals. Clear them before you add a player."))
    start_total = worst_total(game, from_hole) if start_total is None else start_total
    players = list(game.players)
    if seat is not None and not 0 <= seat <= len(players):
        raise GolfError(_("The seat must be from 0 to {last}, not {seat}.", last=len(players), seat=seat))
    # A removed player's id is never reused, because a phone may still have an unsent hand for them.
    number = MOST_PLAYERS + game.version + 1
    joiner = new_player(number, clean_name(name, len(players) + 1), from_hole, start=start_total)
    players.insert(len(players) if seat is None else seat, joiner)
    return _with_players(game, players)


def hole_to_join(scorecard: Scorecard, suggested: int) -> int:
    """A joiner's first hole: the `suggested` one, or the current one if that is later. Refuse if the game is over."""
    if scorecard.current_hole is None:
        raise GolfError(_("The game has ended in the meantime. Add them to the rematch instead."))
    return max(suggested, scorecard.current_hole.number)


def worst_total(game: Game, before_hole: int) -> int:
    """The highest total among those still playing, from the holes before this one."""
    scorecard = score_game(game)
    totals = {
        standing.seat: standing.player.start_total
        for standing in scorecard.players
        if standing.player.plays(before_hole)
    }
    for hole in scorecard.holes[: before_hole - 1]:
        for cell in hole.cells:
            if cell and cell.seat in totals and cell.running_total is not None:
                totals[cell.seat] = cell.running_total
    return max(totals.values())


def set_holes_played(game: Game, player_id: str, from_hole: int, until_hole: int | None, start_total: int) -> Game:
    """Set a player's first hole, last hole and starting total: to leave early, come back or correct a late start."""
    if until_hole and (played := game.last_hole_entered(player_id)) > until_hole:
        name = game.player(player_id).name
        raise GolfError(
            _(
                "{name} has a hand in hole {played}. They can leave after that hole, or once it is cleared.",
                name=name,
                played=played,
            )
        )
    changed = replace(game.player(player_id), from_hole=from_hole, until_hole=until_hole, start_total=start_total)
    return _with_players(game, [changed if player.id == player_id else player for player in game.players])


def remove(game: Game, player_id: str) -> Game:
    """Remove a player and their final total. Refuse if they have a hand, adjustment or note in the game."""
    name = game.player(player_id).name
    if game.last_hole_entered(player_id):
        raise GolfError(_("{name} has hands in this game; mark them as leaving instead.", name=name))
    without_trace = replace(
        game,
        entries={cell: entry for cell, entry in game.entries.items() if cell[1] != player_id},
        outs={n: WentOut(None, out.version + 1) if out.player == player_id else out for n, out in game.outs.items()},
        totals={player: total for player, total in game.totals.items() if player != player_id},
    )
    return _with_players(without_trace, [player for player in game.players if player.id != player_id])


def rematch(game: Game, date: datetime.date | None) -> Game:
    """A new game with the same rules and the next dealer. Those who left are not in it, unless too few would remain."""
    scorecard = score_game(game)
    staying = [standing for standing in scorecard.players if not standing.player.leaves_before(scorecard.last_hole + 1)]
    if len(staying) < 2:
        staying = list(scorecard.players)
    last_played = scorecard.last_hole if scorecard.by_totals and scorecard.length_known else scorecard.last_complete
    last_dealer = scorecard.holes[max(last_played, 1) - 1].dealer
    first_seat = next((seat for seat, standing in enumerate(staying) if standing.seat > last_dealer), 0)
    fresh = new_game(portable_names(staying), game.planned_rules, game.title, date)
    return replace(fresh, chosen_dealers={1: fresh.players[first_seat].id})


def _without_redundant_totals(game: Game) -> Game:
    """The game without its final totals if its holes add up to them, so that they don't end it when it is longer."""
    if not game.totals:
        return game
    scorecard = score_game(game)
    return game if scorecard.by_totals or scorecard.disagreeing else replace(game, totals={})


def _tie_break_hole_count(game: Game, holes: int) -> int:
    """How many holes count as added to settle a tie, once the game is `holes` long. Only a tied game gains any."""
    added = holes - game.rules.holes
    if added > 0:
        scorecard = score_game(game)
        if scorecard.by_totals or not (
            scorecard.finished and len(scorecard.leaders) > 1 and scorecard.last_hole == game.rules.holes
        ):
            return 0
    return max(game.extra_holes + added, 0)


def _without_unused_suits(entry: Entry, rules: Rules) -> Entry:
    """The entry without the suits that no longer matter under the rules. If that changes it, its version goes up."""
    if not isinstance(entry.hand, Hand):
        return entry
    hand = Hand(tuple(card if card in rules.notation.named else rank_of(card) for card in entry.hand.ranks))
    return entry if hand == entry.hand else replace(entry, hand=hand, version=entry.version + 1)


def _with_players(game: Game, players: Sequence[Player]) -> Game:
    """The game's next version, with these players in these seats."""
    # Holes already played keep their dealers, whoever sits where from now on.
    played = game.last_hole_entered()
    dealers = {hole: dealer for hole, dealer in game.dealers().items() if hole <= played} | dict(game.chosen_dealers)
    by_id = {player.id: player for player in players}
    dealers = {hole: dealer for hole, dealer in dealers.items() if dealer in by_id and by_id[dealer].plays(hole)}
    return _next_version(replace(game, players=tuple(players), chosen_dealers=dealers))


def _next_version(game: Game) -> Game:
    """Check a changed game, and return it with its version one higher."""
    return replace(game.checked(), version=game.version + 1)
