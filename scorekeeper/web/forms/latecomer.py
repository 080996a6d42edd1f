"""The form that adds one person to an evening after the draw: to a seat, or with a total."""

from collections.abc import Mapping

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.people import Person, person_name
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.evenings import Evening, EveningGame
from scorekeeper.web.forms.newcomers import Newcomers

NO_TABLE = "none"


class LatecomerForm:
    def __init__(self, evening: Evening, tables: list[EveningGame], sent: Mapping[str, str]) -> None:
        self.evening, self.tables, self.sent = evening, tables, sent
        self.newcomers = Newcomers((), (), sent)

    def person(self) -> Person:
        """The member who was chosen, or the person whose name was typed. Anything else raises `GolfError`."""
        member, typed = self.evening.people.get(self.sent.get("person", "")), self.sent.get("name", "").strip()
        if bool(member) == bool(typed):
            raise GolfError(_("Choose one of the group’s people, or type a new name, but not both."))
        if member:
            return member
        self.newcomers = Newcomers([person_name(typed)], self.evening.people.values(), self.sent)
        if self.newcomers.unanswered:
            raise GolfError(self.newcomers.unanswered[0].text)
        return self.newcomers.people[0]

    def table(self) -> EveningGame:
        """The table that was chosen. Raises `GolfError` if it is not on offer."""
        return chosen_table(self.tables, self.sent.get("table", ""))


def chosen_table(tables: list[EveningGame], watch_token: str) -> EveningGame:
    """The table that a form names by its game's watch token. It must be one of those on offer."""
    for table in tables:
        if table.stored.watch_token == watch_token:
            return table
    raise GolfError(_("That table can’t take anyone now. Choose another."))
