"""Changing who sits where after the draw."""

import pytest

from scorekeeper.golf.errors import GolfError
from scorekeeper.store.groups import evening_seating as seating
from scorekeeper.store.groups.evenings import read_evening
from scorekeeper.web.helpers.evening_context import evening_date
from tests.support.evenings import DATE, Club
from tests.support.forms import fields_of, submit, text_of
from tests.support.pdf_reading import all_text, check_geometry, read_pages
from tests.support.sample_sheets import LONG_NAMES


@pytest.fixture
def club(client):
    """Seven of its eight members are drawn, at tables of four and three."""
    drawn = Club(client, ["Ana", "Ben", "Cleo", "Dev", "Élodie", "Finn", "Gus", "Zoe"])
    drawn.draw(came=drawn.ids[:7])
    return drawn


def score_hole(client, game, points):
    for player, hand in zip(game["players"], points, strict=False):
        client.put(f"/api/games/{game['token']}/holes/1/players/{player['id']}", json={"hand": hand})


def test_a_swap_gives_each_the_others_seat_and_their_own_results(client, club):
    (a, b, c, d), (e, f, g) = club.tables()
    links = [game["token"] for game in club.games()]
    for _sent_twice in range(2):
        assert club.change_seat(b, swap=club.id(g), form_key="k" * 22).location == club.evening
    assert club.tables() == [[a, g, c, d], [e, f, b]]
    assert [game["token"] for game in club.games()] == links
    club.type_totals({a: 50, g: 20, c: 50, d: 50, e: 50, f: 50, b: 30})
    assert {person["name"] for person in club.state["people"] if person["wins"]} == {b, g}


def test_someone_is_moved_and_a_no_show_removed(club):
    (a, b, c, d), (e, f, g) = club.tables()
    club.change_seat(a, move=club.games()[1]["watch_token"])
    club.change_seat(f, absent="y")
    assert club.tables() == [[b, c, d], [e, g, a]]


def test_nobody_is_left_alone_at_a_table(client, club):
    first, (e, f, g) = club.tables()
    club.change_seat(e, absent="y")
    club.change_seat(f, absent="y")
    assert club.tables() == [[*first, g]]
    assert f"{g} now sits at: Table 1." in text_of(client.get(club.evening))
    answers = [club.change_seat(name, absent="y") for name in first]
    assert [answer.status_code for answer in answers] == [303, 303, 303, 422]
    assert "one person alone" in text_of(answers[-1])


def test_someone_who_has_a_score_stays(client, club):
    before = club.tables()
    score_hole(client, club.games()[0], [5])
    for name, button in ((before[0][0], {"absent": "y"}), (before[1][0], {"swap": club.id(before[0][0])})):
        assert f"{before[0][0]} already has a score" in text_of(club.change_seat(name, **button))
    assert club.tables() == before


def test_a_hand_that_arrives_during_a_swap_is_not_lost(app, client, club):
    groups, before = app.extensions["groups"], club.tables()
    evening = read_evening(groups, groups.find(club.made["token"]), evening_date(DATE))
    score_hole(client, club.games()[1], [5])
    with pytest.raises(GolfError, match="nothing was saved"):
        seating.swap(groups, evening, *(evening.people[club.id(table[0])] for table in before))
    assert club.tables() == before


@pytest.mark.parametrize("name", ["Zoe", "Nora"], ids=["a member", "a newcomer"])
def test_drawing_one_latecomer_offers_the_table_with_room(client, club, name):
    first, second = club.tables()
    offer = club.draw(came=club.ids[7:]) if name == "Zoe" else club.draw(came=[], newcomers=name)
    assert (offer.status_code, club.tables()) == (200, [first, second])
    client.post(f"{club.evening}/latecomer", data=fields_of(offer, "table"))
    assert club.tables() == [first, [*second, name]]


def test_a_latecomer_joins_a_table_that_has_begun_level_with_its_highest_total(client, club):
    table = club.games()[1]
    score_hole(client, table, [5, 17, 9])
    submit(client, f"{club.evening}/latecomer", "table", person=club.id("Zoe"), table=table["watch_token"])
    late = club.games()[1]["players"][-1]
    assert (late["name"], late["from_hole"], late["total"]) == ("Zoe", 2, 17)


def test_a_latecomer_with_a_members_name_is_asked_about(client, club):
    path = f"{club.evening}/latecomer"
    assert "Is this the same person?" in text_of(submit(client, path, "table", name="Ana"))
    assert "Ana has a seat already" in text_of(submit(client, path, "table", name="Ana", **{"namesake-1-ana": "same"}))
    submit(client, path, "table", name="Ana", **{"namesake-1-ana": "other"})
    assert club.tables()[1][-1] == "Ana (2)"


def test_a_kept_table_outlasts_the_evening_a_new_name_and_the_groups_file(client, club):
    name = club.tables()[1][0]
    club.change_seat(name, keep="y")
    client.patch(f"/api{club.page}/people/{club.id(name)}", json={"name": "Old Tom"})
    copy = club.copy()
    for day in range(10, 18):
        copy.draw(date=f"2026-03-{day}")
    assert [game["title"] for game in copy.games() if "Old Tom" in str(game["players"])] == ["Table 2"] * 9
    club.change_seat("Old Tom", release="y")
    assert "kept_table" not in client.get(f"{club.page}/group.json").text


def test_the_list_by_name_is_the_same_on_the_page_and_on_paper(client, club):
    tables = {name: number for number, table in enumerate(club.tables(), 1) for name in table}
    lines = " ".join(f"{name} Table {tables[name]}" for name in club.names[:7])
    assert "Élodie Table" in lines.partition("Finn")[0]
    assert lines in text_of(client.get(f"{club.evening}/seats"))
    assert lines in all_text(read_pages(client.get(f"{club.evening}/seating.pdf").data))


def test_a_long_list_by_name_runs_on(client):
    club = Club(client, [f"N{number:03} {LONG_NAMES[number % 3]}"[:40].strip() for number in range(70)])
    club.draw(table_size="8")
    pages = read_pages(client.get(f"{club.evening}/seating.pdf?paper=a4").data)
    check_geometry(pages, "a4")
    assert len(pages) > 1
    assert all(f"N{number:03}" in all_text(pages) for number in range(70))


def test_the_same_swap_from_a_second_phone_does_not_swap_them_back(client, club):
    (a, b, c, d), (e, f, g) = club.tables()
    forms = [fields_of(client.get(f"{club.evening}/seats/{club.id(b)}"), "form_key") for _phone in range(2)]
    answers = [club.change_seat(b, **form, swap=club.id(g)) for form in forms]
    assert club.tables() == [[a, g, c, d], [e, f, b]]
    assert f"{b} has moved since this page was opened" in text_of(answers[1])
