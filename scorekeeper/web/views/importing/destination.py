"""Which group an import goes to."""

from typing import NamedTuple

from scorekeeper.golf.group.people import name_digest, named_players
from scorekeeper.golf.wording.group import group_title
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.web.forms.importing import NEW_GROUP, NO_GROUP
from scorekeeper.web.helpers.group_context import OpenedGroup, chosen_group, groups, opened_groups
from scorekeeper.web.views.importing.grid import Option
from scorekeeper.wire.importing.found import Found


class Destination(NamedTuple):
    value: str
    """A group's edit link, `NEW_GROUP` or `NO_GROUP`."""
    guess: str
    """What the value would be if the user had not chosen."""
    options: list[Option]
    group: StoredGroup | None
    title: str


def find_destination(found: Found, meant: str | None) -> Destination:
    """The group that the user chose; or else the one `meant` by the page that they came from; or else the likeliest.

    With no likely group, a single game goes to none and more make a new one. No group is guessed for a game file.
    """
    held = {opened.group.link: opened for opened in opened_groups() if opened.group.can_edit}
    if meant and meant != NEW_GROUP and meant not in held:
        own = groups().find(meant).editable()
        people = groups().people(own)
        held[meant] = OpenedGroup(own, group_title(own.name, people), people)
    titles = {link: opened.title for link, opened in held.items()} | {NEW_GROUP: _("A new group")}
    if len(found.games) <= 1 and not found.results:
        titles[NO_GROUP] = _("No group")
    is_game_file = len(found.games) == 1 and not found.games[0].from_spreadsheet
    guess = meant or (not is_game_file and _likeliest(found, held)) or list(titles)[-1]
    chosen = chosen_group()
    value = chosen if chosen and chosen in titles else guess
    options = [Option(key, title, key == value) for key, title in titles.items()]
    group = groups().find(value) if value in held else None
    return Destination(value, guess, options, group, titles[value])


def _likeliest(found: Found, held: dict[str, OpenedGroup]) -> str | None:
    """The link of the group that knows the most of the file's names, if that is more than half of them."""
    players = (name for reading in found.games for name in named_players(reading.game).values())
    names = set(map(name_digest, {*players, *(result.name for result in found.results)}))

    def known(link: str) -> int:
        return sum(not names.isdisjoint({name_digest(one.name), *one.former_names}) for one in held[link].people)

    best = max(held, key=known, default=None)
    return best if best and known(best) > max(1, len(names) / 2) else None
