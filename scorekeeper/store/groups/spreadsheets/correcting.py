"""Replaces stored scores with a file's, and puts them back. The group must be locked."""

import datetime
import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import replace

import sqlalchemy as sa

from scorekeeper.golf.game import Entry, Game, WentOut
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.names import default_name
from scorekeeper.store.games import lock_game, save_game
from scorekeeper.store.groups.membership import set_seats
from scorekeeper.store.groups.roster import Roster
from scorekeeper.store.groups.rows import EDIT_TOKEN, GROUP_GAMES
from scorekeeper.store.groups.spreadsheets.held_games import HeldGame
from scorekeeper.store.groups.spreadsheets.log import Changes
from scorekeeper.store.groups.spreadsheets.planning import Difference
from scorekeeper.store.rows import StoredGame
from scorekeeper.store.schema import group_games, lone_results, people
from scorekeeper.wire.document import decode_game, encode_game, encode_rules
from scorekeeper.wire.game_file import write_hand
from scorekeeper.wire.group_file import GroupGame


def correct(connection: sa.Connection, group_id: int, differences: Iterable[Difference], changes: Changes) -> None:
    """Store the file's side of each difference that can be corrected, and note in `changes` what it replaced."""
    for given, _given_scores, held, held_scores in differences:
        if isinstance(given, GroupGame) and isinstance(held, HeldGame):
            stored = lock_game(connection, held.stored.link)
            date, title = given.game.date or stored.game.date, stored.game.title or given.game.title
            game = replace(given.game, date=date, date_unknown=not date, title=title)
            _overwrite(connection, group_id, stored, game, given.people)
            before = encode_rules(stored.game.rules), encode_game(_without_names(stored.game))
            changes.corrected_games.append((held.file_id, *before, held.people, _digest(game)))
            _keep_people(connection, group_id, held.people.values(), given.people.values())
        elif isinstance(given, LoneResult) and isinstance(held, int):
            [(_person, total)] = held_scores.totals
            if held_scores.date == given.evening:
                _change_result(connection, held, "total", total, given.total)
                changes.corrected_results.append((held, total, given.total))
            else:
                _change_result(connection, held, "evening", held_scores.date, given.evening)
                changes.moved_results.append((held, str(held_scores.date), str(given.evening)))


def undo_corrections(connection: sa.Connection, group_id: int, changes: Changes) -> None:
    """Put back the scores that an import replaced, apart from any that have been changed again since."""
    for result_id, before, after in changes.corrected_results:
        _change_result(connection, result_id, "total", after, before)
    for result_id, *evenings in changes.moved_results:
        old_evening, new_evening = map(datetime.date.fromisoformat, evenings)
        _change_result(connection, result_id, "evening", new_evening, old_evening)
    roster = Roster(connection, group_id)
    for file_id, rules, document, seated, after_digest in changes.corrected_games:
        same = group_games.c.group_id == group_id, group_games.c.file_id == file_id
        link = connection.scalar(sa.select(EDIT_TOKEN).select_from(GROUP_GAMES).where(*same))
        if link and _digest((stored := lock_game(connection, link)).game) == after_digest:
            game = decode_game(rules, document)
            persons = {player: person for player, person_id in seated.items() if (person := roster.find(person_id))}
            players = (replace(one, name=persons[one.id].name) if one.id in persons else one for one in game.players)
            ids = {player: person.id for player, person in persons.items()}
            _overwrite(connection, group_id, stored, replace(game, players=tuple(players)), ids)


def _overwrite(
    connection: sa.Connection, group_id: int, stored: StoredGame, game: Game, seated: Mapping[str, str]
) -> None:
    """Save `game` in place of a stored one. Every version goes up, so a phone's older write is seen as a conflict."""
    old = stored.game
    versions = (*(entry.version for entry in old.entries.values()), *(out.version for out in old.outs.values()))
    version = max(versions, default=0) + 1
    entries = dict.fromkeys(old.entries, Entry()) | dict(game.entries)
    outs = dict.fromkeys(old.outs, WentOut()) | dict(game.outs)
    ids = {player.id for player in game.players}
    game = replace(
        game,
        entries={cell: replace(entry, version=version) for cell, entry in entries.items() if cell[1] in ids},
        outs={hole: replace(out, version=version) for hole, out in outs.items()},
        version=old.version + 1,
        id=old.id,
        edits=old.edits,
    )
    save_game(connection, stored, game)
    set_seats(connection, group_id, stored.id, seated)


def _digest(game: Game) -> str:
    """A hash of a game's date, hands and totals. It does not score the game, so it can be used under a lock."""
    hands = sorted((cell, write_hand(one.hand), one.adjust) for cell, one in game.entries.items() if one != Entry())
    return hashlib.sha256(repr((game.date, hands, sorted(game.totals.items()))).encode()).hexdigest()[:16]


def _without_names(game: Game) -> Game:
    """The game with blank names and no identity, so that it outlasts a renaming and keeps no name that was removed."""
    players = tuple(replace(player, name=default_name(player.number)) for player in game.players)
    return replace(game, players=players, id=None, edits={})


def _keep_people(connection: sa.Connection, group_id: int, before: Iterable[str], after: Iterable[str]) -> None:
    """Mark as listed the people whom a correction took out of a game, so that they are not deleted as unused."""
    if unseated := set(before) - set(after):
        theirs = people.c.group_id == group_id, people.c.id.in_(unseated)
        connection.execute(people.update().where(*theirs).values(listed=True))


def _change_result(connection: sa.Connection, result_id: int, column: str, old: object, new: object) -> None:
    """Change one column of a lone result to `new`, but only if it is still `old`."""
    same = lone_results.c.id == result_id, lone_results.c[column] == old
    connection.execute(lone_results.update().where(*same).values({column: new}))
