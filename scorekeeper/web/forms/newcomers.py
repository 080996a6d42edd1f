"""Turns the names typed for an evening into people, and asks about each name that someone has already."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scorekeeper.golf.group.people import Person, new_person_id, unused_name
from scorekeeper.golf.names import name_key
from scorekeeper.golf.wording.language import _

SAME, OTHER = "same", "other"


class NamesakeQuestion(NamedTuple):
    field: str
    text: str
    options: Mapping[str, str]
    answer: str
    """`SAME`, `OTHER`, or empty while it is open."""


class Newcomers:
    """`people` are whom the names stand for. They are only right once `unanswered` is empty."""

    def __init__(self, names: Sequence[str], members: Iterable[Person], sent: Mapping[str, str]) -> None:
        self.people: list[Person] = []
        self.questions: list[NamesakeQuestion] = []
        known = {name_key(person.name): person for person in members}
        member_keys, times_typed = set(known), Counter[str]()
        for name in names:
            key = name_key(name)
            times_typed[key] += 1
            person = Person(new_person_id(), unused_name(name, known))
            if key in known:
                # The field is named after the name, so that an answer never passes to a line that was edited.
                field = f"namesake-{times_typed[key]}-{key}"
                self.questions.append(
                    _same_person_question(field, known[key], person, key in member_keys, sent.get(field, ""))
                )
                person = person if self.questions[-1].answer == OTHER else known[key]
            known[name_key(person.name)] = person
            self.people.append(person)

    @property
    def unanswered(self) -> list[NamesakeQuestion]:
        return [question for question in self.questions if not question.answer]


def _same_person_question(field: str, known: Person, new: Person, is_member: bool, answer: str) -> NamesakeQuestion:
    if is_member:
        text = _("This group has someone called {name} already. Is this the same person?", name=known.name)
    else:
        text = _("{name} is typed more than once. Is this the same person?", name=known.name)
    options = {SAME: _("The same person"), OTHER: _("Someone else, to be called {name}", name=new.name)}
    return NamesakeQuestion(field, text, options, answer if answer in options else "")
