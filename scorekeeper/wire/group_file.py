"""The group file: a group's name, people and games, with no link. A phone's backup is read as one."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import orjson

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import LONGEST_TITLE, Game, located
from scorekeeper.golf.group.colours import COLOURS, next_colour
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import (
    MOST_GAMES,
    MOST_PEOPLE,
    Person,
    new_person_id,
    person_name,
)
from scorekeeper.golf.group.season import Season
from scorekeeper.golf.group.tables import Table, fits_evening
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.text import clean_line
from scorekeeper.golf.wording.language import N_, _
from scorekeeper.wire.evenings import (
    lone_result_to_dict,
    read_lone_results,
    read_table,
    read_table_number,
    table_to_dict,
)
from scorekeeper.wire.formats import check_format, format_of_collection
from scorekeeper.wire.game_file import game_from_dict, game_to_dict
from scorekeeper.wire.identity import read_id
from scorekeeper.wire.json_text import NotJsonError, as_list, as_object, as_text, optional_number, read_json
from scorekeeper.wire.seasons import read_seasons, season_to_dict

LARGEST_GROUP_FILE = 20 * 1024 * 1024
_KEYS = ("format", "name", "people", "games", "lone_results", "series", "seasons")
_PERSON_KEYS = ("id", "name", "anonymous", "colour", "retired", "kept_table", "former_names")


@dataclass(frozen=True, slots=True)
class GroupGame:
    """A game, and who its players are."""

    game: Game
    people: Mapping[str, str] = field(default_factory=dict)
    """Person ids, by player id. A player who is left out goes by their name."""
    id: str | None = None
    """The same in every file of the group, so that a restore knows which games it has."""
    table: Table | None = None
    """The table of a club evening that it was drawn for."""


@dataclass(frozen=True, slots=True)
class GroupFile:
    name: str = ""
    people: Sequence[Person] = ()
    games: Sequence[GroupGame] = ()
    lone_results: Sequence[LoneResult] = ()
    series: Sequence[Sequence[str]] = ()
    """The ids of the games in each series of rematches."""
    seasons: Sequence[Season] = ()


def is_group_file(data: bytes) -> bool:
    """Whether the bytes are a group file or a backup, rather than a game file or anything else."""
    try:
        given = read_json(data, LARGEST_GROUP_FILE)
    except NotJsonError:
        return False
    return isinstance(given, dict) and "players" not in given and ("games" in given or "people" in given)


def group_from_dict(data: object) -> GroupFile:
    if isinstance(data, dict):
        check_format(data, _KEYS)
    given = as_object(data, _("A group"), _KEYS)
    people, games = ([] if given.get(key) is None else as_list(given[key], f"“{key}”") for key in ("people", "games"))
    check_room(len(people), len(games))
    read = []
    for number, game in enumerate(games, 1):
        with located(_("Game {number}", number=number)):
            read.append(group_game_from_dict(game))
    file = GroupFile(group_name(as_text(given.get("name"), "“name”")), list(map(_read_person, people)), read)
    if len({person.id for person in file.people}) < len(people):
        raise GolfError(_("Two people in this file have the same id."))
    file = replace(file, series=_read_series(given.get("series")))
    file = replace(file, seasons=read_seasons(given.get("seasons")))
    return replace(file, lone_results=read_lone_results(given.get("lone_results"), {one.id for one in file.people}))


def group_game_from_dict(data: object) -> GroupGame:
    """Read a game file in which the game may have an `id` and a `table`, and each player a `person`."""
    if not (isinstance(data, dict) and isinstance(data.get("players"), list)):
        return GroupGame(game_from_dict(data))
    players = [dict(player) if isinstance(player, dict) else player for player in data["players"]]
    ids = [read_id(player.pop("person", None)) if isinstance(player, dict) else None for player in players]
    file = data | {"players": players}
    table = read_table(file.pop("table")) if "table" in file else None
    game = game_from_dict(file)
    if table and not fits_evening(table.evening, game.date):
        raise GolfError(_("A game with a “table” must have the date of its evening, or of the next day."))
    people = {player.id: person for player, person in zip(game.players, ids, strict=True) if person}
    # Only a phone's game has `edits`. Any other `id` names the game in its group's file, and no more.
    return GroupGame(game if game.edits else replace(game, id=None), people, game.id, table)


def write_group_file(
    name: str,
    people: Sequence[Person],
    games: Iterable[GroupGame],
    lone_results: Sequence[LoneResult] = (),
    series: Sequence[Sequence[str]] = (),
    seasons: Sequence[Season] = (),
) -> Iterator[bytes]:
    """JSON with a line for each person and each game, a piece at a time."""
    lines = _people_to_dicts(people)
    yield b'{"name": %s,\n"people": [\n%s\n],\n"games": [' % (orjson.dumps(name), b",\n".join(map(orjson.dumps, lines)))
    formats, separator = {3 for line in lines if line.keys() - {"id", "name", "anonymous"}}, b"\n"
    for game in map(_game_to_dict, games):
        yield separator + orjson.dumps(game)
        formats.add(3 if "table" in game else game["format"])
        separator = b",\n"
    if lone_results:
        yield b'\n],\n"lone_results": [\n' + b",\n".join(orjson.dumps(lone_result_to_dict(one)) for one in lone_results)
        formats.add(3)
    if series:
        yield b'\n],\n"series": [\n' + b",\n".join(map(orjson.dumps, series))
        formats.add(3)
    if seasons:
        yield b'\n],\n"seasons": [\n' + b",\n".join(orjson.dumps(season_to_dict(season)) for season in seasons)
        formats.add(3)
    # The format comes last, because it depends on the games.
    yield b'\n],\n"format": %d}\n' % format_of_collection(formats)


def check_file_size(
    name: str, people: Sequence[Person], games: Iterable[GroupGame], lone_results: Sequence[LoneResult] = ()
) -> None:
    """Refuse a group whose file could not be imported again."""
    if sum(map(len, write_group_file(name, people, games, lone_results))) > LARGEST_GROUP_FILE:
        raise GolfError(
            _(
                "With these games the group would be too large to back up: its file can be at most {size} MB. "
                "Start a new group for more.",
                size=LARGEST_GROUP_FILE >> 20,
            )
        )


def fingerprint(game: Game) -> str:
    """A hash that is the same for a game and for any copy of it that was exported and imported."""
    return hashlib.sha256(orjson.dumps(game_to_dict(game, _short_rules), option=orjson.OPT_SORT_KEYS)).hexdigest()[:32]


def group_name(text: str) -> str:
    """Clean and check a name that was typed for a group."""
    return clean_line(text, LONGEST_TITLE, N_("The group’s name has {count} characters; the most is {most}."))


def check_room(people: int = 0, games: int = 0) -> None:
    """Refuse if these numbers of people and games are more than a group can have."""
    if people > MOST_PEOPLE:
        raise GolfError(_("A group can have at most {most} people.", most=MOST_PEOPLE))
    if games > MOST_GAMES:
        raise GolfError(_("A group can have at most {most} games. Start a new group for more.", most=MOST_GAMES))


def _read_person(value: object) -> Person:
    given = {"name": value} if isinstance(value, str) else as_object(value, _("A person"), _PERSON_KEYS)
    name = person_name(as_text(given.get("name"), "“name”"))
    colour = optional_number(given, "colour")
    if colour is not None and not 0 <= colour < COLOURS:
        raise GolfError(_("“colour” must be from 0 to {last}, not {colour}.", last=COLOURS - 1, colour=colour))
    anonymous, retired = given.get("anonymous") is True, given.get("retired") is True
    kept_table = None if given.get("kept_table") is None else read_table_number(given, "kept_table")
    former_names = frozenset(filter(None, map(read_id, as_list(given.get("former_names", []), "“former_names”"))))
    return Person(
        read_id(given.get("id")) or new_person_id(), name, anonymous, colour, retired, kept_table, former_names
    )


def _read_series(value: object) -> list[list[str]]:
    lists = [] if value is None else as_list(value, "“series”")
    return [[as_text(one, "“series”") for one in as_list(ids, "“series”")] for ids in lists]


def _people_to_dicts(people: Sequence[Person]) -> list[dict[str, Any]]:
    """The people, in the order in which an import deals out colours.

    A colour is then seldom written, so most files keep to format 2, which release 2 can read.
    """
    waiting, lines = list(people), []
    taken: list[int] = []
    while waiting:
        dealt = next_colour(taken)
        person = next((person for person in waiting if person.colour in (dealt, None)), waiting[0])
        waiting.remove(person)
        taken.append(dealt if person.colour is None else person.colour)
        line: dict[str, Any] = {"id": person.id, "name": person.name}
        line |= {key: value for key in ("anonymous", "retired", "kept_table") if (value := getattr(person, key))}
        if person.former_names and not person.anonymous:  # A digest would confirm a guess at a removed name.
            line["former_names"] = sorted(person.former_names)
        lines.append(line if taken[-1] == dealt else line | {"colour": person.colour})
    return lines


def _game_to_dict(entry: GroupGame) -> dict[str, Any]:
    file = game_to_dict(entry.game, _short_rules)
    for player, written in zip(entry.game.players, file["players"], strict=True):
        if player.id in entry.people:
            written["person"] = entry.people[player.id]
    return {"id": entry.id} | file | ({"table": table_to_dict(entry.table)} if entry.table else {})


@lru_cache(maxsize=64)
def _short_rules(rules: Rules) -> dict[str, Any]:
    """Only the rules that differ from their defaults, to keep the file small. It is cached, so don't change it."""
    return rules.differences()
