import datetime
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.game import Entry
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.store.groups import people
from scorekeeper.store.groups.exporting import export_group
from scorekeeper.store.groups.groups import Groups
from scorekeeper.store.groups.importing import create_group
from scorekeeper.store.groups.spreadsheets import storing
from scorekeeper.store.groups.spreadsheets.names import SOMEONE_NEW
from scorekeeper.store.groups.spreadsheets.storing import Choices, Verdict, store_import
from scorekeeper.store.groups.spreadsheets.taking_back import list_imports, take_back
from scorekeeper.wire.game_file import game_from_dict
from scorekeeper.wire.group_file import GroupFile, group_from_dict
from scorekeeper.wire.importing.doubts import DoubtError
from scorekeeper.wire.importing.found import Found, FoundResult, Reading

MARCH, APRIL = datetime.date(2026, 3, 6), datetime.date(2026, 4, 3)


def game(date=MARCH, **scores):
    """A game from each player's total, or from each player's list of holes."""
    file = {"players": list(scores), "date": date and str(date)}
    if all(isinstance(total, int) for total in scores.values()):
        return Reading(game_from_dict(file | {"totals": list(scores.values())}))
    holes = [{"hands": list(hands)} for hands in zip(*scores.values(), strict=True)]
    return Reading(game_from_dict(file | {"holes": holes, "rules": {"holes": len(holes)}}))


FIRST, SECOND = game(Ana=40, Ben=52, Cy=61), game(APRIL, Ana=[3, 9, 4], Ben=[8, 1, 20])


class Club:
    """A group with one member, Ana."""

    def __init__(self, groups, file=None):
        self.groups = groups
        self.link = create_group(groups, file or GroupFile("Tuesdays", [Person("ana", "Ana")])).link

    def add(self, *items, **choices):
        results = [item for item in items if isinstance(item, FoundResult)]
        found = Found([item for item in items if isinstance(item, Reading)], results)
        return store_import(self.groups, self.link, found, Choices(**choices))[1]

    def added(self, *items, **choices):
        return self.add(*items, **choices).changes.added

    @property
    def group(self):
        return self.groups.find(self.link)

    def ids(self):
        return {person.name: person.id for person in self.groups.people(self.group)}

    def stored(self):
        return [stored for stored, _people in reversed(self.groups.games(self.group))]

    def totals(self):
        return [{one.label: one.total for one in scorecard(stored.game).players} for stored in self.stored()]

    def lone_totals(self):
        return [result.total for result in self.groups.lone_results(self.group)]


@pytest.fixture
def club(store, scored_under_lock):
    return Club(Groups(store.database))


def test_only_what_is_new_is_added(club):
    assert [club.added(FIRST), club.added(FIRST), club.added(FIRST, SECOND)] == [1, 0, 1]
    assert club.added(game(Cy=61, ana=40, Ben=52), game(APRIL, Ana=16, Ben=29)) == 0
    assert list(club.ids()) == ["Ana", "Ben", "Cy"]
    assert len(list_imports(club.groups, club.group)) == 2


def test_separate_games_with_equal_scores_are_all_kept(club):
    assert [club.added(FIRST, FIRST), club.added(FIRST, FIRST), club.added(FIRST, FIRST, FIRST)] == [2, 0, 1]
    assert club.added(game(APRIL, Ana=40, Ben=52, Cy=61)) == 1
    assert club.added(game(Dot=40, Eli=52, Fay=61)) == 1
    assert [club.added(FIRST, verdict=Verdict.ADD_AGAIN), club.added(*[FIRST] * 4)] == [1, 0]


def test_a_game_with_no_date_stays_undated_and_a_date_for_it_is_asked_about(club):
    undated = game(None, Ana=40, Ben=52, Cy=61)
    assert [club.added(undated), club.added(undated)] == [1, 0]
    assert [listed.date for listed in club.groups.listed_games(club.group)] == [None]
    with pytest.raises(DoubtError):
        club.add(FIRST)
    club.add(FIRST, verdict=Verdict.USE_FILE)
    assert [listed.date for listed in club.groups.listed_games(club.group)] == [MARCH]


@pytest.mark.parametrize("change", ["rename", "merge", "anonymous", "swap"])
def test_an_old_name_still_finds_its_person(club, change):
    club.add(FIRST, FoundResult("Ben", APRIL, 70))
    ben = club.ids()["Ben"]
    if change == "merge":
        people.merge_people(club.groups, club.link, ben, ben := people.add_person(club.groups, club.link, "Benny").id)
    elif change == "anonymous":
        people.make_anonymous(club.groups, club.link, ben)
    else:
        people.rename_person(club.groups, club.link, ben, "Benjamin")
    if change == "swap":
        people.rename_person(club.groups, club.link, "ana", "Ben")
    before = club.ids()
    assert club.added(FIRST, FoundResult("Ben", APRIL, 70), game(APRIL, Ben=5, Cy=9)) == 1
    assert (club.ids(), club.groups.records(club.group).tally(ben).games) == (before, 2)


def test_a_name_that_was_typed_over_on_its_only_seat_is_free_for_someone_else(club, store):
    club.add(FIRST)
    store.change(club.stored()[0].link, lambda game: changes.rename(game, {"p3": "Dot"}))
    assert club.added(game(APRIL, Ana=50, Cy=45)) == 1
    records = club.groups.records(club.group)
    games = {name: records.tally(person).games for name, person in club.ids().items()}
    assert games == {"Ana": 2, "Ben": 1, "Cy": 1, "Dot": 1}
    with pytest.raises(DoubtError, match="nearly the same"):
        club.add(FIRST)


def test_an_old_name_survives_the_groups_file_unless_it_was_removed(club):
    club.add(FIRST)
    people.rename_person(club.groups, club.link, club.ids()["Ben"], "Benjamin")
    file = json.loads(b"".join(export_group(club.groups, club.group)))
    assert Club(club.groups, group_from_dict(file)).added(FIRST) == 0
    people.make_anonymous(club.groups, club.link, club.ids()["Benjamin"])
    assert b"former_names" not in b"".join(export_group(club.groups, club.group))


def test_a_chosen_person_is_remembered_until_the_import_is_taken_back(club):
    done = club.add(game(Annie=7, Ben=9), people={"Annie": "ana"})
    assert (club.totals(), club.added(game(Annie=7, Ben=9))) == ([{"Ana": 7, "Ben": 9}], 0)
    take_back(club.groups, club.link, done.id)
    club.add(game(Annie=7, Ana=9), people={"Ana": SOMEONE_NEW})
    assert club.totals() == [{"Annie": 7, "Ana (2)": 9}]
    with pytest.raises(GolfError, match="played in the same game"):
        club.add(FIRST, people={"Ben": "ana", "Cy": "ana"})


@pytest.mark.parametrize(
    ("verdict", "games", "results"),
    [(Verdict.USE_FILE, [30], [71]), (Verdict.KEEP_STORED, [29], [70]), (Verdict.ADD_SEPARATELY, [29, 30], [70, 71])],
)
def test_a_corrected_score_is_asked_about_and_the_answer_can_be_taken_back(club, verdict, games, results):
    club.add(SECOND, FoundResult("Cy", MARCH, 70))
    corrected = game(APRIL, Ana=[3, 9, 4], Ben=[8, 2, 20]), FoundResult("Cy", MARCH, 71), FoundResult("Dot", MARCH, 5)
    with pytest.raises(DoubtError, match="2 results"):
        club.add(*corrected)
    assert "Dot" not in club.ids()
    done = club.add(*corrected, verdict=verdict)
    assert ([totals["Ben"] for totals in club.totals()], sorted(club.lone_totals())) == (games, [5, *results])
    people.rename_person(club.groups, club.link, "ana", "Anna")
    take_back(club.groups, club.link, done.id)
    assert (club.totals(), club.lone_totals()) == ([{"Anna": 16, "Ben": 29}], [70])


def test_a_game_that_was_edited_after_its_import_is_still_known(club, store):
    club.add(SECOND)
    store.change(club.stored()[0].link, lambda game: game.with_entry(1, "p1", Entry(30)))
    assert club.added(SECOND, FIRST) == 1
    assert club.totals()[1] == {"Ana": 43, "Ben": 29}


def test_an_evenings_total_is_known_if_the_persons_games_give_it(club):
    club.add(FIRST, game(Ana=45, Ben=9))
    assert club.added(FoundResult("Ana", MARCH, 43), FoundResult("Dot", MARCH, 43)) == 1
    with pytest.raises(DoubtError):
        club.add(FoundResult("Cy", MARCH, 99))


def test_the_same_file_sent_several_times_at_once_is_added_once(club):
    with ThreadPoolExecutor(4) as pool:
        counts = pool.map(lambda _number: club.added(FIRST, SECOND, FoundResult("Dot", MARCH, 5)), range(4))
    assert (sorted(counts), len(club.ids())) == ([0, 0, 0, 3], 4)


def test_an_import_that_fails_leaves_nothing(club, monkeypatch):
    def fail(*_arguments):
        raise GolfError("The disk is full.")

    monkeypatch.setattr(storing, "save_import", fail)
    with pytest.raises(GolfError):
        club.add(FIRST, FoundResult("Dot", MARCH, 5))
    assert (club.totals(), club.lone_totals(), list(club.ids())) == ([], [], ["Ana"])


def test_taking_back_removes_the_people_whom_it_alone_brought(club, store):
    first = club.add(FIRST, FoundResult("Dot", MARCH, 5))
    second = club.add(FIRST, SECOND)
    people.rename_person(club.groups, club.link, club.ids()["Cy"], "Cyril")
    link = club.stored()[0].link
    take_back(club.groups, club.link, first.id)
    assert (club.totals(), club.lone_totals(), list(club.ids())) == ([{"Ana": 16, "Ben": 29}], [], ["Ana", "Ben"])
    assert store.why_closed([link]) == {link: "deleted"}
    take_back(club.groups, club.link, second.id)
    assert list(club.ids()) == ["Ana"]
    with pytest.raises(MissingError):
        take_back(club.groups, club.link, second.id)
    assert club.added(FIRST) == 1


def test_an_imported_game_whose_year_was_corrected_is_asked_about(club):
    club.add(game(MARCH.replace(year=2025), Ana=40, Ben=52, Cy=61), game(APRIL.replace(month=9), Ana=1, Ben=2))
    corrected = FIRST, game(APRIL.replace(month=9), Ana=1, Ben=2)
    with pytest.raises(DoubtError, match="nearly the same"):
        club.add(*corrected)
    assert club.added(*corrected, verdict=Verdict.USE_FILE) == 0
    assert [stored.game.date for stored in club.stored()] == [MARCH, APRIL.replace(month=9)]


def test_an_evening_of_lone_results_whose_date_was_corrected_is_moved_and_can_be_moved_back(club):
    def evening(date):
        return FoundResult("Ana", date, 70), FoundResult("Ben", date, 64)

    def stored():
        return [(result.evening, result.total) for result in club.groups.lone_results(club.group)]

    club.add(*evening(MARCH))
    with pytest.raises(DoubtError, match="nearly the same"):
        club.add(*evening(APRIL))
    done = club.add(*evening(APRIL), verdict=Verdict.USE_FILE)
    assert (done.changes.added, done.changes.corrected, stored()) == (0, 2, [(APRIL, 70), (APRIL, 64)])
    assert club.added(*evening(APRIL)) == 0
    take_back(club.groups, club.link, done.id)
    assert stored() == [(MARCH, 70), (MARCH, 64)]
    # A file that has both evenings leaves no doubt.
    assert club.added(*evening(MARCH), *evening(APRIL)) == 2
