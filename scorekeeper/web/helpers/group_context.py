"""What routes share about groups: their store, and the groups that this phone has opened."""

import datetime
from dataclasses import replace
from typing import NamedTuple, cast

from flask import current_app, render_template, request

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game
from scorekeeper.golf.group.people import Person, person_name
from scorekeeper.golf.group.records import Period
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.wording.group import group_title
from scorekeeper.golf.wording.language import _
from scorekeeper.store.games import StoredGame
from scorekeeper.store.groups import auto_grouping, moving
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.web.helpers.context import device, store
from scorekeeper.wire.game_file import read_date

_GAMES_OFFERED = 50


class OpenedGroup(NamedTuple):
    """A group that has been opened on this phone."""

    group: StoredGroup
    title: str
    people: list[Person]


def groups() -> Groups:
    """The app's store of groups."""
    return cast(Groups, current_app.extensions["groups"])


def requested_period() -> Period:
    """The period in the request's `from` and `to` arguments."""
    first, last = read_date(request.args.get("from")), read_date(request.args.get("to"))
    if first and last and first > last:
        raise GolfError(_("The first date must not be after the last."))
    return Period(first, last)


def typed_names(text: str) -> list[str]:
    """The names in a text box that has one on each line."""
    return [person_name(line) for line in text.splitlines() if line.strip()]


def settings_page(link: str, problem: str | None = None) -> str:
    """Render a group's settings, which offer this phone's other games to move in."""
    group = groups().find(link).editable()
    inside = {listed.watch_token for listed in groups().listed_games(group) if listed.token}
    opened = [stored for stored in store().opened_on(device()) if stored.can_edit and stored.watch_token not in inside]
    outside = [(stored, scorecard(stored.game)) for stored in opened[:_GAMES_OFFERED]]
    context = {"people": groups().people(group), "outside": outside, "problem": problem}
    return render_template("groups/settings.html", group=group, **context)


def opened_groups() -> list[OpenedGroup]:
    """The groups that have been opened on this phone, newest first."""
    found = [(group, groups().people(group)) for group in groups().opened_on(device())]
    return [OpenedGroup(group, group_title(group.name, people), people) for group, people in found]


def opened_groups_games_on(date: datetime.date | None) -> list[StoredGame]:
    """The games of this date, or of today if it is None, in the groups that this phone has opened."""
    day = date or datetime.date.today()
    opened = groups().opened_on(device())
    return [stored for group in opened for stored, _ in groups().games(groups().find(group.link), Period(day, day))]


def latest_game_in(link: str | None) -> StoredGame | None:
    """The latest game of the group with this edit link, if this phone has opened that group."""
    opened = [group for group in groups().opened_on(device()) if group.can_edit and group.link == link] if link else []
    return next((stored for group in opened for stored, _people in groups().games(group, most=1)), None)


def with_peoples_names(stored: StoredGame) -> Game:
    """The game with each player named as its group names them, if this phone has opened that group."""
    if not (group := groups().opened_group_of(device(), stored)):
        return stored.game
    names = {person.id: person.name for person in groups().people(group)}
    _stored, seated = moving.game_in_group(groups(), group, stored.watch_token)
    players = [replace(each, name=names.get(seated.get(each.id, ""), each.name)) for each in stored.game.players]
    return replace(stored.game, players=tuple(players))


def add_to_matching_group(stored: StoredGame) -> StoredGame:
    """Note that this phone started the game, put it in the chosen or its players' group, and return it.

    The same people's second game creates a group. If the user chose “none”, nothing is done.
    """
    auto_grouping.group_new_game(groups(), device(), stored, chosen_group())
    return stored


def chosen_group() -> str | None:
    """The link of the group that the user chose, or “none”. None if they left the start form's suggestion alone."""
    group = request.values.get("group")
    return group if group and group != request.values.get("suggested_group") else None
