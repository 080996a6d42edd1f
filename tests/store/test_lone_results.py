import datetime

import orjson
import pytest

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.group.records import Period
from scorekeeper.golf.rules import STANDARD
from scorekeeper.store.groups.exporting import export_group
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.importing import create_group, restore
from scorekeeper.store.groups.lone_results import add_lone_results, remove_imported_lone_results
from scorekeeper.store.groups.people import merge_people, remove_person
from scorekeeper.store.groups.roster import Roster
from scorekeeper.wire.group_file import GroupFile, group_from_dict

MARCH, APRIL = datetime.date(2026, 3, 6), datetime.date(2026, 4, 3)
ANA, BEN = LoneResult("ana", APRIL, 83, STANDARD), LoneResult("ben", MARCH, -4, STANDARD)


@pytest.fixture
def groups(store):
    return Groups(store.database)


@pytest.fixture
def group(groups):
    made = create_group(groups, GroupFile("Tuesdays", [Person("ana", "Ana"), Person("ben", "Ben")]))
    with groups.changing(made.link) as (connection, _group):
        add_lone_results(connection, made.id, [ANA, BEN])
    return made


def test_they_are_listed_by_evening(groups, group):
    assert groups.lone_results(group) == [BEN, ANA]
    assert groups.lone_results(group, Period(APRIL, None)) == [ANA]
    assert groups.find(group.link).stamp != group.stamp


def test_an_import_takes_back_its_own_results_and_people(groups, group):
    with groups.changing(group.link) as (connection, _group):
        Roster(connection, group.id).add(Person("cy", "Cy"), listed=False)
        add_lone_results(connection, group.id, [ANA._replace(person="cy")], "first")
        add_lone_results(connection, group.id, [ANA._replace(total=9)], "second")
        assert remove_imported_lone_results(connection, group.id, "second") == 1
        assert "cy" in Roster(connection, group.id).people
        assert remove_imported_lone_results(connection, group.id, "first") == 1
    assert groups.lone_results(group) == [BEN, ANA]
    assert [person.name for person in groups.people(group)] == ["Ana", "Ben"]


def test_they_follow_a_merge_and_keep_their_person_in_the_group(groups, group):
    with pytest.raises(GolfError, match="Ben has games"):
        remove_person(groups, group.link, "ben")
    merge_people(groups, group.link, "ben", "ana")
    assert [result.person for result in groups.lone_results(group)] == ["ana", "ana"]


def test_they_come_back_from_the_groups_file_once(groups, group):
    file = group_from_dict(orjson.loads(b"".join(export_group(groups, group))))
    other = create_group(groups, GroupFile("Others", [Person("other-id", "ana")]))
    for target in (group, other, other):
        restore(groups, target.link, file)
    assert groups.lone_results(group) == groups.lone_results(create_group(groups, file)) == [BEN, ANA]
    assert groups.lone_results(other) == [BEN, ANA._replace(person="other-id")]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [({"person": "cy"}, "nobody with the id"), ({"evening": None}, "“evening”"), ({"total": 10**9}, "“total” must")],
)
def test_a_wrong_one_in_a_file_is_refused_with_the_cause(wrong, cause):
    result = {"person": "ana", "evening": "2026-03-06", "total": 83} | wrong
    with pytest.raises(GolfError, match=cause):
        group_from_dict({"people": [{"id": "ana", "name": "Ana"}], "lone_results": [result]})
