"""A group's people, read once for a transaction and kept in step with its changes."""

from collections.abc import Mapping
from dataclasses import asdict, replace

import sqlalchemy as sa

from scorekeeper.golf.errors import MissingError
from scorekeeper.golf.game import Game
from scorekeeper.golf.group.colours import next_colour
from scorekeeper.golf.group.people import MOST_PEOPLE, Person, name_digest, named_players, new_person_id, unused_name
from scorekeeper.golf.names import name_key
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.store.schema import people
from scorekeeper.wire.group_file import check_room


class Roster:
    def __init__(self, connection: sa.Connection, group_id: int) -> None:
        self._connection, self.group_id = connection, group_id
        rows = connection.execute(people.select().where(people.c.group_id == group_id)).all()
        self.people = {
            row.id: Person(
                row.id,
                row.name,
                row.anonymous,
                row.colour,
                row.retired,
                row.kept_table,
                frozenset(row.former_names.split()),
            )
            for row in rows
            if not row.merged_into
        }
        self.unlisted = {row.id for row in rows if not row.listed}
        """The ids of people who were added only because they played. They are deleted with their last game."""
        self._merged = {row.id: row.merged_into for row in rows if row.merged_into}
        self._by_name = {name_key(person.name): person.id for person in self.people.values()}

    def find(self, person_id: str) -> Person | None:
        """The person with this id, or the person into whom they were merged."""
        return self.people.get(self._merged.get(person_id, person_id))

    def person(self, person_id: str) -> Person:
        """As `find`, but an unknown id is an error."""
        if person := self.find(person_id):
            return person
        raise MissingError(_("This group has nobody with the id {id}.", id=quoted(person_id)))

    def named(self, name: str) -> Person | None:
        """The person who now has this name, as `name_key` compares names, or None."""
        return self.people.get(self._by_name.get(name_key(name), ""))

    def add(self, person: Person, listed: bool = True) -> Person:
        """Store a new person, and return them. If their name is taken, it gets a number. A full group is an error.

        Unless `listed`, they will be deleted with their last game.
        """
        check_room(people=len(self.people) + 1)
        person = replace(person, name=unused_name(person.name, self._by_name))
        if person.colour is None:
            person = replace(person, colour=next_colour(other.colour for other in self.people.values()))
        self._insert(asdict(person) | {"listed": listed, "former_names": " ".join(person.former_names)})
        return self._cache(person, listed)

    def change(self, person: Person, listed: bool = True) -> Person:
        """Save a person's name and whether they are anonymous or retired, and return them.

        An old name is added to their former names. Unless `listed`, they will be deleted with their last game.
        """
        self._update(person.id, name=person.name, anonymous=person.anonymous, retired=person.retired, listed=listed)
        person = self.set_former_names(person, person.former_names | {name_digest(self.people[person.id].name)})
        del self._by_name[name_key(self.people[person.id].name)]
        return self._cache(person, listed)

    def set_former_names(self, person: Person, digests: frozenset[str]) -> Person:
        """Store the digests of a person's other names, and return the person with them."""
        digests -= {name_digest(person.name)}
        self._update(person.id, former_names=" ".join(digests))
        self.people[person.id] = replace(self.people[person.id], former_names=digests)
        return replace(person, former_names=digests)

    def merge(self, gone: Person, kept: Person) -> None:
        """Store that `gone` is now `kept`. The old id still finds them, for older files and programs."""
        earlier = people.update().where(people.c.group_id == self.group_id, people.c.merged_into == gone.id)
        self._connection.execute(earlier.values(merged_into=kept.id))
        self._update(gone.id, name="", merged_into=kept.id, listed=True)
        both = {"kept_table": kept.kept_table or gone.kept_table, "retired": kept.retired and gone.retired}
        self._update(kept.id, listed=True, **both)
        self.set_former_names(kept, kept.former_names | gone.former_names | {name_digest(gone.name)})

    def identify(self, game: Game, known: Mapping[str, str], strict: bool = True) -> dict[str, str]:
        """Match each player to a person: the `known` one, else the one of that name, else a newly stored one.

        Returns person ids by player id. A full group is an error if `strict`; otherwise that player is left out.
        """
        found: dict[str, str] = {}
        for player in game.players:
            person = self.find(known.get(player.id, ""))
            if person and person.id not in found.values():
                found[player.id] = person.id
        for player_id in named_players(game):
            if player_id in found:
                continue
            # The second John at a table is “John (2)”.
            name = unused_name(game.player(player_id).name, (name_key(self.people[id].name) for id in found.values()))
            if person := self.named(name):
                found[player_id] = person.id
            elif strict or len(self.people) < MOST_PEOPLE:
                found[player_id] = self.add(Person(new_person_id(), name), listed=False).id
        return found

    def _cache(self, person: Person, listed: bool) -> Person:
        """Remember the person in this roster, by id and by name, and return them. Nothing is written."""
        self.people[person.id] = person
        self._by_name[name_key(person.name)] = person.id
        (self.unlisted.discard if listed else self.unlisted.add)(person.id)
        return person

    def _insert(self, row: dict[str, object]) -> None:
        self._connection.execute(people.insert(), row | {"group_id": self.group_id})

    def _update(self, person_id: str, **values: object) -> None:
        own = (people.c.group_id == self.group_id) & (people.c.id == person_id)
        self._connection.execute(people.update().where(own).values(values))
