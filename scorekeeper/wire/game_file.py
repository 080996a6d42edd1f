"""The game file: what is exported, imported, and posted to create a game."""

import datetime
import json
from dataclasses import replace
from typing import Any

from scorekeeper.golf.cards import Hand
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import (
    NO_ENTRY,
    Entry,
    Game,
    Player,
    WentOut,
    check_entry,
    clean_title,
    located,
    new_player,
    parse_hand_or_total,
)
from scorekeeper.golf.rules import Rules, preset
from scorekeeper.golf.scorecard import portable_names, scorecard
from scorekeeper.golf.text import quoted
from scorekeeper.wire.json_text import as_list, as_number, as_object, as_text, optional_number, read_json, shown

FORMAT = 1
_GAME_KEYS = ("format", "title", "date", "rules", "players", "holes", "ended_after")
_PLAYER_KEYS = ("name", "from_hole", "until_hole", "start_total")
_HOLE_KEYS = ("hands", "went_out", "dealer", "adjustments")


def read_game_file(data: bytes) -> Game:
    return game_from_dict(read_json(data))


def write_game_file(game: Game) -> str:
    """JSON with a line for each player and each hole, so that a person can read and edit it."""
    lines = []
    for key, value in game_to_dict(game).items():
        text = json.dumps(value, ensure_ascii=False)
        if isinstance(value, list) and value:
            text = "[\n" + ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value) + "\n  ]"
        lines.append(f'  "{key}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def game_from_dict(data: object) -> Game:
    # Before anything else: a newer format may have keys that this release would call unknown.
    _check_format(data.get("format") if isinstance(data, dict) else None)
    given = as_object(data, "A game", _GAME_KEYS)
    if "players" not in given:
        raise GolfError('A game needs “players”: a list such as [{"name": "North"}, {"name": "East"}].')
    game = Game(
        players=tuple(_player(n, player) for n, player in enumerate(as_list(given["players"], "“players”"), 1)),
        rules=read_rules(given.get("rules")),
        title=clean_title(as_text(given.get("title"), "“title”")),
        date=read_date(given.get("date")),
        ended_after=optional_number(given, "ended_after"),
    ).checked()
    holes = [] if given.get("holes") is None else as_list(given["holes"], "“holes”")
    if len(holes) > game.rules.holes:
        raise GolfError(f"The file has {len(holes)} holes, but its rules have {game.rules.holes}; set “holes” in them.")
    for number, hole in enumerate(holes, 1):
        game = _with_hole(game, number, as_object(hole, f"Hole {number}", _HOLE_KEYS))
    return game.checked()


def game_to_dict(game: Game) -> dict[str, Any]:
    holes = [_hole_to_dict(game, number) for number in range(1, game.rules.holes + 1)]
    while holes and holes[-1] == {"hands": [None] * len(game.players), "went_out": None}:
        holes.pop()
    names = portable_names(scorecard(game).players)
    return {
        "format": FORMAT,
        "title": game.title,
        "date": game.date and game.date.isoformat(),
        "rules": game.rules.to_dict(),
        "players": [
            _player_to_dict(replace(player, name=name)) for player, name in zip(game.players, names, strict=True)
        ],
        "holes": holes,
    } | ({"ended_after": game.ended_after} if game.ended_after else {})


def read_rules(value: object) -> Rules:
    """A rules object, a preset's name, or null for the standard game."""
    return preset(value) if isinstance(value, str) else Rules.from_dict({} if value is None else value)


def read_date(value: object) -> datetime.date | None:
    text = as_text(value, "“date”").strip()
    try:
        return datetime.datetime.fromisoformat(text).date() if text else None
    except ValueError:
        raise GolfError(f"The date must be year-month-day, such as 2026-03-06, not {quoted(text)}.") from None


def read_hand(value: object, rules: Rules) -> Hand | int | None:
    if value is None:
        return None
    if isinstance(value, str):
        return parse_hand_or_total(value, rules)
    if isinstance(value, bool | list | dict):
        raise GolfError(f"A hand is cards as text, a total as a number, or null; not {shown(value)}.")
    return as_number(value, "A total")


def write_hand(hand: Hand | int | None) -> str | int | None:
    return hand.text if isinstance(hand, Hand) else hand


def _check_format(value: object) -> None:
    number = FORMAT if value is None else as_number(value, "“format”")
    if number > FORMAT:
        raise GolfError(f"This file is in format {number}, from a newer release; update Scorekeeper to open it.")
    if number < 1:
        raise GolfError(f"There is no format {number}; this release reads format {FORMAT}.")


def _player(number: int, value: object) -> Player:
    given = {"name": value} if isinstance(value, str) else as_object(value, f"Player {number}", _PLAYER_KEYS)
    with located(f"Player {number}"):
        name = as_text(given.get("name"), "“name”")
        from_hole, until_hole, start_total = (optional_number(given, key) for key in _PLAYER_KEYS[1:])
    return new_player(number, name, 1 if from_hole is None else from_hole, until_hole, start_total or 0)


def _with_hole(game: Game, number: int, given: dict[str, Any]) -> Game:
    with located(f"Hole {number}"):
        hands = [None] * len(game.players) if given.get("hands") is None else as_list(given["hands"], "“hands”")
        if len(hands) != len(game.players):
            count = f"{len(hands)} hand{'s' * (len(hands) != 1)}"
            raise GolfError(f"{count} for {len(game.players)} players; use null for a hand not yet entered.")
        adjustments = _adjustments(game, given.get("adjustments"))
        out, dealer = (_seated(game, given, key) for key in ("went_out", "dealer"))
    entries = {}
    for player, hand in zip(game.players, hands, strict=True):
        with located(f"Hole {number}, {player.name}"):
            entry = check_entry(Entry(read_hand(hand, game.rules), *adjustments.get(player.id, (0, ""))), game.rules)
        if entry != NO_ENTRY:
            entries[number, player.id] = replace(entry, version=1)
    return replace(
        game,
        entries={**game.entries, **entries},
        outs={**game.outs, number: WentOut(out, 1)} if out else game.outs,
        chosen_dealers={**game.chosen_dealers, number: dealer} if dealer else game.chosen_dealers,
    )


def _adjustments(game: Game, value: object) -> dict[str, tuple[int, str]]:
    """By player id. A cell holds one adjustment, so several for one seat are added up."""
    found: dict[str, tuple[int, str]] = {}
    for item in [] if value is None else as_list(value, "“adjustments”"):
        given = as_object(item, "An adjustment", ("seat", "points", "note"))
        player_id = _seated(game, given, "seat")
        if player_id is None:
            raise GolfError("An adjustment needs a “seat”.")
        points, note = found.get(player_id, (0, ""))
        notes = filter(None, (note, as_text(given.get("note"), "“note”")))
        found[player_id] = (points + (optional_number(given, "points") or 0), "; ".join(notes))
    return found


def _seated(game: Game, given: dict[str, Any], key: str) -> str | None:
    seat = optional_number(given, key)
    if seat is not None and not 0 <= seat < len(game.players):
        raise GolfError(f"“{key}” must be a seat from 0 to {len(game.players) - 1}, not {quoted(seat)}.")
    return None if seat is None else game.players[seat].id


def _player_to_dict(player: Player) -> dict[str, Any]:
    plain = Player(player.id, "")
    return {key: getattr(player, key) for key in _PLAYER_KEYS if getattr(player, key) != getattr(plain, key)}


def _hole_to_dict(game: Game, number: int) -> dict[str, Any]:
    seats: dict[str | None, int] = {player.id: seat for seat, player in enumerate(game.players)}
    entries = [game.entry(number, player.id) for player in game.players]
    hole: dict[str, Any] = {
        "hands": [write_hand(entry.hand) for entry in entries],
        "went_out": seats.get(game.went_out(number).player),
    }
    if number in game.chosen_dealers:
        hole["dealer"] = seats[game.chosen_dealers[number]]
    adjustments = [
        {"seat": seat, "points": entry.adjust, "note": entry.note}
        for seat, entry in enumerate(entries)
        if entry.adjust or entry.note
    ]
    return hole | ({"adjustments": adjustments} if adjustments else {})
