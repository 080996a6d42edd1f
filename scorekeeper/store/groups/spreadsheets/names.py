"""Finds which of a group's people each name in a file is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.people import Person, name_digest
from scorekeeper.golf.group.recognising import Scores
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.roster import Roster

SOMEONE_NEW = "new"
"""Chosen for a name, in place of a person's id."""


def match_names(
    roster: Roster, names: Iterable[str], chosen: Mapping[str, str], given: Sequence[Scores], stored: Sequence[Scores]
) -> dict[str, Person | None]:
    """The person for each name, or None for someone new. `given` are the file's scores, by these names.

    A name is the `chosen` person, or else whoever has it or once had it. If that is several people, it is the one whose
    stored totals the file repeats most.
    """
    met: dict[str, set[str]] = defaultdict(set)
    totals = defaultdict(list)
    for scores in given:
        for name, total in scores.totals:
            met[name].update(other for other, _total in scores.totals if other != name)
            totals[name].append((scores.date, total))
    known = {(person, scores.date, total) for scores in stored for person, total in scores.totals}

    found: dict[str, Person | None] = {}
    claims: Counter[tuple[str, Person]] = Counter()
    for name in names:
        if name in chosen:
            found[name] = None if chosen[name] == SOMEONE_NEW else roster.person(chosen[name])
        for person in _holders(roster, name):
            repeated = sum((person.id, *result) in known for result in totals[name])
            claims[name, person] = 2 * repeated + (person == roster.named(name))
    for (name, person), _strength in claims.most_common():
        rivals = [other for other in met[name] if found.get(other) == person]
        # A former name gives way to a rival. A clash between a present name and the user's choice is refused below.
        is_clash = person == roster.named(name) and any(rival in chosen for rival in rivals)
        if name not in found and (is_clash or not rivals):
            found[name] = person
    _check_nobody_plays_twice(found, met)
    return {name: found.get(name) for name in names}


def _holders(roster: Roster, name: str) -> list[Person]:
    """Everyone who has this name, or has had it."""
    digest, holder = name_digest(name), roster.named(name)
    return [person for person in roster.people.values() if person == holder or digest in person.former_names]


def _check_nobody_plays_twice(people: Mapping[str, Person | None], met: Mapping[str, set[str]]) -> None:
    """Raise `GolfError` if two names that share a game in the file are matched to one person."""
    for name, person in people.items():
        for other in sorted(met[name]):
            if person and people.get(other) == person:
                raise GolfError(
                    _("{one} and {other} played in the same game, so they are two people.", one=name, other=other)
                )
