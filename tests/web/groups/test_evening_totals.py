"""Typing all of an evening's totals on one page."""

import pytest

from tests.support.evenings import Club
from tests.support.forms import fields_of, submit, text_of
from tests.support.pdf_reading import all_text, check_geometry, read_pages


@pytest.fixture
def club(client):
    drawn = Club(client, ["Ana", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Zoe"])
    drawn.draw()
    return drawn


def totals_of(club):
    return {one["name"]: one["total"] for game in club.games() if game["decided"] for one in game["players"]}


def test_the_winner_is_named_once_every_table_is_in(client, club):
    first, second = club.tables()
    club.type_totals(dict(zip(first, (41, 52, 63, 74), strict=True)))
    for path in ("", "/board", "/results"):
        assert "wins the evening" not in client.get(club.evening + path, follow_redirects=True).text
    club.type_totals(dict(zip(second, ("−3", 52, 60, 70), strict=True)))
    client.post(f"/api/games/{club.games()[0]['token']}/rematch")
    for path in ("", "/board"):
        assert f"{second[0]} wins the evening" in text_of(client.get(club.evening + path, follow_redirects=True))
    pages = read_pages(client.get(f"{club.evening}/results.pdf?paper=a4").data)
    check_geometry(pages, "a4")
    for words in (f"{second[0]} wins the evening", f"1st {second[0]} −3 2nd {first[0]} 41", f"8th {first[3]} 74"):
        assert words in all_text(pages)
    assert not any(entry["hand"] for game in club.games() for hole in game["holes"] for entry in hole["entries"])


@pytest.mark.parametrize("box", ["", "absent"])
def test_a_no_show_is_absent_and_can_be_put_back(client, club, box):
    a, b, c, d = club.tables()[0]
    club.type_totals({a: 41, b: box, c: 63, d: 74})
    assert totals_of(club) == {a: 41, c: 63, d: 74}
    assert f"Absent: {b}." in text_of(client.get(club.evening))
    table = club.games()[0]["watch_token"]
    submit(client, f"{club.evening}/totals/add", "total", person=club.id(b), total="30", table=table)
    assert totals_of(club) == {a: 41, b: 30, c: 63, d: 74}
    assert [person["name"] for person in club.state["people"] if person["wins"]] == [b]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [((41, 52, "", ""), "Type a total, or tick Absent"), ((41, 52, 63, "7x"), "“7x” is not a total")],
)
def test_a_mistake_saves_nothing_and_keeps_every_box(club, typed, cause):
    first, second = club.tables()
    answer = club.type_totals(dict(zip(first + second, (40, 50, 60, 70, *typed), strict=True)))
    assert (answer.status_code, totals_of(club)) == (422, {})
    assert cause in text_of(answer)
    boxes = [value for name, value in fields_of(answer, "form_key").items() if name.startswith("total-")]
    assert boxes == list(map(str, (40, 50, 60, 70, *typed)))


def test_an_unlikely_total_is_questioned_once(club):
    a, b, c, d = club.tables()[0]
    asked = club.type_totals({a: 880, b: 52, c: 63, d: 74})
    assert f"{a}: Is 880 right?" in text_of(asked)
    assert (club.type_totals({}, asked).status_code, totals_of(club)) == (422, {})
    club.type_totals({}, asked, tick=[a])
    club.type_totals({b: 25})
    assert totals_of(club) == {a: 880, b: 25, c: 63, d: 74}


def test_two_phones_keep_each_others_totals(client, club):
    first, second = club.tables()
    opened = [client.get(f"{club.evening}/totals") for _phone in range(3)]
    club.type_totals(dict.fromkeys(first, 40), opened[0])
    club.type_totals(dict.fromkeys(second, 50), opened[1])
    clash = club.type_totals(dict.fromkeys(first, 40) | {first[0]: 44}, opened[2])
    assert text_of(clash).count(f"{first[0]}: Someone else has saved 40 here") == 1
    assert totals_of(club) == dict.fromkeys(first, 40) | dict.fromkeys(second, 50)
    club.type_totals({}, clash)
    assert totals_of(club)[first[0]] == 44


def test_a_total_is_not_given_to_someone_who_has_taken_the_seat_meanwhile(client, club):
    first, second = club.tables()
    opened = client.get(f"{club.evening}/totals")
    club.change_seat(first[0], swap=club.id(second[0]))
    answer = club.type_totals(dict(zip(first, (41, 52, 63, 74), strict=True)), opened)
    assert "“41” has no box now" in text_of(answer)
    assert not any(name.startswith("absent") for name in fields_of(answer, "form_key"))
    assert totals_of(club) == {}


def test_totals_typed_at_the_wrong_table_can_be_cleared(club):
    first = club.tables()[0]
    club.type_totals(dict.fromkeys(first, 40))
    club.type_totals(dict.fromkeys(first, ""))
    assert (totals_of(club), club.tables()[0]) == ({}, first)


def test_a_lone_result_is_shown_corrected_and_removed(client, club):
    (a, *others), second = club.tables()
    club.type_totals({a: 30} | dict.fromkeys(others, "absent") | dict.fromkeys(second, 50))
    assert "Is 880 right?" in text_of(submit(client, f"{club.evening}/totals/add", "total", name="Nora", total="880"))
    submit(client, f"{club.evening}/totals/add", "total", name="Nora", total="35")
    assert club.tables() == [second]
    for name in ("Nora", second[0]):
        again = submit(client, f"{club.evening}/totals/add", "total", person=club.id(name), total="20")
        assert f"{name} is in this evening already" in text_of(again)
    assert f"With no table {a}30 Nora35" in text_of(client.get(club.evening))
    club.type_totals({a: "absent", "Nora": 36})
    assert club.copy().ranking() == [[(1, "Nora", "36"), *((2, name, "50") for name in sorted(second))]]
