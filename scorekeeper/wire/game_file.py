"""Reads and writes the game file, which is what is exported, imported, and posted to create a game."""

import datetime
import json
from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from scorekeeper.golf.cards import Away, Hand
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.filled_zeros import without_filled_zeros
from scorekeeper.golf.game import (
    NO_ENTRY,
    Entry,
    Game,
    Player,
    WentOut,
    check_entry,
    check_player_count,
    clean_title,
    located,
    new_player,
    parse_hand_or_total,
)
from scorekeeper.golf.notation.dates import parse_date
from scorekeeper.golf.paper_scores import check_totals_agree
from scorekeeper.golf.questions import assume_nobody_remembers
from scorekeeper.golf.rules import Rules, preset
from scorekeeper.golf.scorecard import names_for_file, score_game
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.wire.formats import OPEN, UNKNOWN_DATE, check_format, format_needed
from scorekeeper.wire.identity import read_edits, read_id
from scorekeeper.wire.json_text import (
    as_list,
    as_number,
    as_object,
    as_points,
    as_text,
    optional_number,
    read_json,
    shown,
)

FORMAT = 1
"""An ordinary game's format. `formats` says when a file needs a later one."""
_MOST_ADJUSTMENTS = 1000
_NOBODY = "nobody"
_GAME_KEYS = (
    *("format", "title", "date", "rules", "players", "holes"),
    *("totals", "ended_after", "extra_holes", "id", "edits"),
)
_PLAYER_KEYS = ("name", "from_hole", "until_hole", "start_total")
_HOLE_KEYS = ("hands", "went_out", "dealer", "adjustments")


def read_game_file(data: bytes) -> Game:
    return game_from_dict(read_json(data))


def write_game_file(game: Game) -> str:
    """The game file as JSON with a line for each player and each hole, so that a person can read and edit it."""
    lines = []
    for key, value in game_to_dict(game).items():
        text = json.dumps(value, ensure_ascii=False)
        if key in ("players", "holes") and value:
            text = "[\n" + ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value) + "\n  ]"
        lines.append(f'  "{key}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def game_from_dict(data: object) -> Game:
    """Read and check a game file that has been parsed from JSON."""
    if _is_from_another_app(data):
        raise GolfError(
            _(
                "This file is from another app, or holds no game. In a game’s menu, choose "
                "“Print or save”, then “Save a copy of this game”."
            )
        )
    if isinstance(data, dict):
        if data.get("format") in (2, 3) and "games" in data and "players" not in data:
            raise GolfError(_("This file holds a group or a backup, not one game. Import it under “Start a group”."))
        check_format(data, _GAME_KEYS)
    given = as_object(data, _("A game"), _GAME_KEYS)
    if "players" not in given:
        raise GolfError(
            _("A game needs “players”: a list such as {example}.", example='[{"name": "North"}, {"name": "East"}]')
        )
    players = as_list(given["players"], "“players”")
    check_player_count(len(players))
    game = Game(
        players=tuple(_read_player(number, player) for number, player in enumerate(players, 1)),
        rules=read_rules(given.get("rules")),
        title=clean_title(as_text(given.get("title"), "“title”")),
        date=read_date(given.get("date")),
        date_unknown=_is_unknown_date(given.get("date")),
        ended_after=optional_number(given, "ended_after"),
        extra_holes=optional_number(given, "extra_holes") or 0,
        id=read_id(given.get("id")),
        edits=read_edits(given.get("edits")),
    ).checked()
    holes = [] if given.get("holes") is None else as_list(given["holes"], "“holes”")
    if len(holes) > game.rules.most_holes:
        raise GolfError(
            _(
                "The file has {count} holes, but its rules have {holes}; set “holes” in them.",
                count=len(holes),
                holes=game.rules.holes,
            )
        )
    for number, hole in enumerate(holes, 1):
        game = _with_hole(game, number, as_object(hole, _("Hole {number}", number=number), _HOLE_KEYS))
    marked_open = [number for number, hole in enumerate(holes, 1) if _went_out_word(hole) == OPEN]
    game = assume_nobody_remembers(game.checked(), keep_open=marked_open)
    return without_filled_zeros(game) if given.get("totals") is None else _with_totals(game, given["totals"])


def game_to_dict(game: Game, write_rules: Callable[[Rules], dict[str, Any]] = Rules.to_dict) -> dict[str, Any]:
    words = _went_out_words(game)
    holes = [_hole_to_dict(game, number, words.get(number)) for number in range(1, game.rules.most_holes + 1)]
    while holes and holes[-1] == {"hands": [None] * len(game.players), "went_out": None}:
        holes.pop()
    names = names_for_file(game)
    file = {
        "format": FORMAT,
        "title": game.title,
        "date": UNKNOWN_DATE if game.date_unknown else game.date and game.date.isoformat(),
        "rules": write_rules(game.rules),
        "players": [
            _player_to_dict(replace(player, name=name)) for player, name in zip(game.players, names, strict=True)
        ],
        "holes": holes,
    } | {key: getattr(game, key) for key in ("ended_after", "extra_holes") if getattr(game, key)}
    if game.totals and score_game(game).by_totals:  # Once every hole is in, totals that disagree would be refused.
        file["totals"] = [game.totals[player.id] for player in game.players]
    return file | {"format": format_needed(file, game.rules)}


def read_rules(value: object) -> Rules:
    """Read a rules object, a preset's name, or null for the standard game."""
    return preset(value) if isinstance(value, str) else _interned(Rules.from_dict({} if value is None else value))


@lru_cache(maxsize=64)
def _interned(rules: Rules) -> Rules:
    """One object for equal rules, so that what is cached on it, or looked up by it, serves a whole group's games."""
    return rules


def read_date(value: object) -> datetime.date | None:
    """Read a date. Null, empty text and “unknown” all give None."""
    text = as_text(value, "“date”").strip()
    return parse_date(text) if text and not _is_unknown_date(text) else None


def read_totals(value: object, game: Game) -> dict[str, int]:
    """Read a list of final totals by seat, and return them by player id."""
    given = as_list(value, "“totals”")
    if len(given) != len(game.players) or None in given:
        raise GolfError(_("“totals” needs a number for each of the {count} players.", count=len(game.players)))
    return {player.id: as_number(total, _("A total")) for player, total in zip(game.players, given, strict=True)}


def read_hand(value: object, rules: Rules) -> Hand | int | Away | None:
    """Read a hand from JSON: text is cards, a total or “away”; a number is a total; null or empty text is no hand."""
    if value is None:
        return None
    if isinstance(value, str):
        return parse_hand_or_total(value, rules)
    if isinstance(value, bool | list | dict):
        raise GolfError(_("A hand is cards as text, a total as a number, or null; not {given}.", given=shown(value)))
    return as_number(value, _("A total"))


def write_hand(hand: Hand | int | Away | None) -> str | int | None:
    """The hand as a JSON value: cards become text, and anything else stays as it is."""
    return hand.text if isinstance(hand, Hand) else hand


def _is_unknown_date(value: object) -> bool:
    """Whether a file's date is the word “unknown”."""
    return isinstance(value, str) and value.strip().lower() == UNKNOWN_DATE


def _with_totals(game: Game, value: object) -> Game:
    """Return the game with a file's final totals. If every hole is in, they are only checked against the holes."""
    totals = read_totals(value, game)
    scorecard = score_game(replace(game, totals=totals).checked())
    check_totals_agree(scorecard, totals)
    return scorecard.game if scorecard.by_totals else game


def _is_from_another_app(data: object) -> bool:
    """Whether the JSON looks like another program's: it has no “format”, and keys that can't be typing mistakes."""
    if isinstance(data, list):
        return bool(data) and isinstance(data[0], dict)
    if not isinstance(data, dict) or "format" in data:
        return False
    players = data.get("players")
    first = players[0] if isinstance(players, list) and players and isinstance(players[0], dict) else {}
    strange = [key for key in data if key not in _GAME_KEYS] + [key for key in first if key not in _PLAYER_KEYS]
    return len(strange) > 1 or any(
        not get_close_matches(key[:20], _GAME_KEYS) for key in strange if "players" not in data
    )


def _read_player(number: int, value: object) -> Player:
    given = (
        {"name": value}
        if isinstance(value, str)
        else as_object(value, _("Player {number}", number=number), _PLAYER_KEYS)
    )
    with located(_("Player {number}", number=number)):
        name = as_text(given.get("name"), "“name”")
        from_hole, until_hole, start_total = (optional_number(given, key) for key in _PLAYER_KEYS[1:])
    return new_player(number, name, 1 if from_hole is None else from_hole, until_hole, start_total or 0)


def _with_hole(game: Game, number: int, given: dict[str, Any]) -> Game:
    """Return the game with one of the file's holes added."""
    with located(_("Hole {number}", number=number)):
        hands = [None] * len(game.players) if given.get("hands") is None else as_list(given["hands"], "“hands”")
        if len(hands) != len(game.players):
            raise GolfError(
                ngettext(
                    "{count} hand for {players} players; use null for a hand not yet entered.",
                    "{count} hands for {players} players; use null for a hand not yet entered.",
                    len(hands),
                    players=len(game.players),
                )
            )
        adjustments = _read_adjustments(game, given.get("adjustments"))
        word = _went_out_word(given)
        out = WentOut(None if word else _player_id_at(game, given, "went_out"), 1, word == _NOBODY)
        dealer = _player_id_at(game, given, "dealer")
    entries = {}
    for player, hand in zip(game.players, hands, strict=True):
        adjust, note = adjustments.get(player.id, (0, ""))
        try:
            entry = check_entry(Entry(read_hand(hand, game.rules), adjust, note, version=1), game.rules)
        except GolfError:  # The place is worded only for a mistake, as this runs for every hand.
            with located(_("Hole {number}, {name}", number=number, name=player.name)):
                raise
        if entry != NO_ENTRY:
            entries[number, player.id] = entry
    return replace(
        game,
        entries={**game.entries, **entries},
        outs={**game.outs, number: out} if out.answered else game.outs,
        chosen_dealers={**game.chosen_dealers, number: dealer} if dealer else game.chosen_dealers,
    )


def _went_out_word(hole: dict[str, Any]) -> str | None:
    """`nobody` or `open`, if the hole's `went_out` is one of those words."""
    word = str(hole.get("went_out")).strip().lower()
    return word if word in (_NOBODY, OPEN) else None


def _read_adjustments(game: Game, value: object) -> dict[str, tuple[int, str]]:
    """Each player's points and note, by id. A cell holds one adjustment, so several for one seat are added up."""
    found: dict[str, tuple[int, str]] = {}
    items = [] if value is None else as_list(value, "“adjustments”")
    if len(items) > _MOST_ADJUSTMENTS:
        raise GolfError(_("A hole can have at most {most} adjustments.", most=_MOST_ADJUSTMENTS))
    for item in items:
        given = as_object(item, _("An adjustment"), ("seat", "points", "note"))
        player_id = _player_id_at(game, given, "seat")
        if player_id is None:
            raise GolfError(_("An adjustment needs a “seat”."))
        points, note = found.get(player_id, (0, ""))
        notes = filter(None, (note, as_text(given.get("note"), "“note”")))
        more = 0 if given.get("points") is None else as_points(given["points"], "“points”")
        found[player_id] = (points + more, "; ".join(notes))
    return found


def _player_id_at(game: Game, given: dict[str, Any], key: str) -> str | None:
    """The id of the player whose seat number is under this key, or None if the key is null or missing."""
    seat = optional_number(given, key)
    if seat is not None and not 0 <= seat < len(game.players):
        raise GolfError(
            _(
                "“{key}” must be a seat from 0 to {last}, not {given}.",
                key=key,
                last=len(game.players) - 1,
                given=quoted(seat),
            )
        )
    return None if seat is None else game.players[seat].id


def _player_to_dict(player: Player) -> dict[str, Any]:
    """The player as a game file has them: with no id, and only the keys that differ from their defaults."""
    plain = Player(player.id, "")
    return {key: getattr(player, key) for key in _PLAYER_KEYS if getattr(player, key) != getattr(plain, key)}


def _went_out_words(game: Game) -> dict[int, str]:
    """The holes whose `went_out` is written as a word, by number.

    A word needs a later format, so null is written wherever it reads back the same: in an unfinished game it is an open
    question, and in a finished one it is the “nobody remembers” that an older format left unsaid.
    """
    if not game.rules.going_out.matters:
        return {}
    nobody = {hole: _NOBODY for hole, out in game.outs.items() if out.nobody}
    assumed = {hole for hole in nobody if not game.outs[hole].version}
    if not assumed and all(game.went_out(hole).answered for hole, _player in game.entries):
        return nobody  # The usual case needs no scoring, which is slow for a large group's games.
    scorecard = score_game(game)
    if scorecard.by_totals or not scorecard.finished:
        return nobody
    return {hole: _NOBODY for hole in nobody if hole not in assumed} | dict.fromkeys(scorecard.open_questions, OPEN)


def _hole_to_dict(game: Game, number: int, went_out_word: str | None) -> dict[str, Any]:
    seats: dict[str | None, int] = {player.id: seat for seat, player in enumerate(game.players)}
    entries = [game.entry(number, player.id) for player in game.players]
    hole: dict[str, Any] = {
        "hands": [write_hand(entry.hand) for entry in entries],
        "went_out": went_out_word or seats.get(game.went_out(number).player),
    }
    if number in game.chosen_dealers:
        hole["dealer"] = seats[game.chosen_dealers[number]]
    adjustments = [
        {"seat": seat, "points": entry.adjust, "note": entry.note}
        for seat, entry in enumerate(entries)
        if entry.adjust or entry.note
    ]
    return hole | ({"adjustments": adjustments} if adjustments else {})
