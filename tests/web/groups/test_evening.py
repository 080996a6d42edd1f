import datetime
import io
import re
from collections import Counter
from itertools import combinations, permutations
from random import Random

import pdfplumber
import pytest

from scorekeeper.golf.group.draw import draw_numbered_tables, draw_tables, table_sizes
from scorekeeper.golf.rules import PRESETS
from scorekeeper.golf.text import long_date
from scorekeeper.store.groups.people import set_retired
from tests.support.evenings import DATE, Club, names_in
from tests.support.forms import fields_of, parse, submit, text_of
from tests.support.pdf_reading import all_text, check_geometry, qr_codes, read_pages
from tests.support.sample_sheets import LONG_NAMES


@pytest.fixture
def club(client):
    return Club(client, [f"Member {letter}" for letter in "ABCDEFGH"])


def test_every_head_count_gets_even_tables_that_a_game_can_hold():
    for people in range(2, 201):
        for wanted in range(2, 9):
            sizes = table_sizes(people, wanted)
            assert sum(sizes) == people
            assert 2 <= min(sizes) >= max(sizes) - 1
            assert max(sizes) <= wanted + 1


@pytest.mark.parametrize("seed", range(3))
def test_twenty_people_meet_nobody_twice_in_three_evenings(seed):
    people, met, rng = [str(number) for number in range(20)], Counter(), Random(seed)
    for _ in range(3):
        tables = draw_tables(people, 4, met, rng)
        assert sorted(person for table in tables for person in table) == sorted(people)
        met.update(pair for table in tables for pair in permutations(table, 2))
    assert max(met.values()) == 1


def test_each_tables_sheet_has_its_names_and_a_code_that_opens_its_game(client, club):
    assert club.draw(newcomers="Zoë").location == club.evening
    games, pdf = club.games(), client.get(f"{club.evening}/sheets.pdf?paper=a4", base_url="http://golf.test").data
    pages = read_pages(pdf)
    check_geometry(pages, "a4")
    assert [len(game["players"]) for game in games] == [3, 3, 3]
    assert qr_codes(pdf) == [f"http://golf.test/games/{game['token']}" for game in games]
    for number, (page, game) in enumerate(zip(pages, games, strict=True), 1):
        for words in (f"Table {number}", "6 March 2026", "This sheet is a key", " ".join(names_in(game))):
            assert words in all_text([page])
    assert qr_codes(client.get(f"/games/{games[0]['token']}/scorecard.pdf").data) == [None]


def test_a_second_round_mixes_people_whose_sheets_are_not_yet_typed_in(client, club):
    club.draw(table_size="2")
    again = parse(client.get(f"{club.page}/evenings/new?again={DATE}"))
    assert len(again.findall(".//input[@name='came'][@checked]")) == 8
    for _ in range(2):
        club.draw(table_size="2")
    games = club.games()
    assert len({pair for game in games for pair in combinations(sorted(names_in(game)), 2)}) == 12
    assert [games[at]["title"] for at in (3, 4, 11)] == ["Table 4", "Round 2, table 1", "Round 3, table 4"]
    assert client.get(f"{club.evening}/sheets").text.count("<section>") == 4


def test_taking_a_draw_back_spares_a_table_that_has_begun(client, club):
    club.draw()
    first, second = club.games()
    client.put(f"/api/games/{first['token']}/holes/1/players/p1", json={"hand": 3})
    client.post(f"{club.evening}/cancel", data={"game": [first["watch_token"], second["watch_token"]]})
    assert [game["token"] for game in club.games()] == [first["token"]]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"came": []}, "at least two"), ({"date": "soon"}, "Date: "), ({"newcomers": "x" * 41}, "41 characters")],
)
def test_a_mistake_draws_nothing_and_keeps_the_ticks(club, fields, cause):
    response = club.draw(**fields)
    assert (response.status_code, club.games()) == (422, [])
    assert cause in text_of(response)
    assert len(parse(response).findall(".//input[@name='came'][@checked]")) == len(fields.get("came", club.ids))


def test_the_leaderboard_is_fair_to_a_table_that_is_further_on(client, club):
    club.draw(came=club.ids[:6], table_size="2")
    quick, slow, idle = club.games()
    for game, holes in ((quick, [(4, 9), (4, 9), (4, 9)]), (slow, [(5, 9), (1, None)])):
        for hole, scores in enumerate(holes, 1):
            for seat, score in enumerate(scores, 1):
                client.put(f"/api/games/{game['token']}/holes/{hole}/players/p{seat}", json={"hand": score})
    response = client.get(f"{club.evening}/board", follow_redirects=True)
    (a, b), (c, d), (e, f) = names_in(quick), names_in(slow), sorted(names_in(idle))
    tied = " ".join(sorted([f"3 {b} 3 holes 9.0", f"3 {d} 1 hole 9.0"]))
    assert f"1 {a} 3 holes 4.0 2 {c} 1 hole 5.0 {tied} – {e} – {f}" in text_of(response)
    assert response.request.path.startswith(club.watch)


def test_nothing_under_the_watch_link_holds_an_edit_token_or_changes_anything(client, club):
    club.draw()
    secrets, evening = [club.made["token"], *(game["token"] for game in club.games())], f"{club.watch}/evenings/{DATE}"
    pages = [evening + end for end in ("", "/board", "/board?part", "/seats", "/seating", "/results")]
    for path in (*pages, f"{club.watch}/evenings", f"{club.watch}/standings"):
        response = client.get(path)
        assert (response.status_code, [secret for secret in secrets if secret in response.text]) == (200, [])
    refused = [
        client.get(path) for path in (f"{evening}/sheets", f"{evening}/sheets.pdf", f"{club.watch}/evenings/new")
    ]
    refused += [client.post(path) for path in (f"{evening}/cancel", f"{club.watch}/evenings/new")]
    for end in ("totals", "totals/add", "latecomer", f"seats/{club.ids[0]}"):
        refused += [client.get(f"{evening}/{end}"), client.post(f"{evening}/{end}", data={"absent": "y"})]
    assert {response.status_code for response in refused} == {403}
    assert {client.get(f"{club.page}/evenings/{end}").status_code for end in ("soon", "2020-01-01/sheets")} == {404}


def test_the_standings_print_for_the_dates_asked_and_keep_kinds_of_game_apart(client):
    club = Club(client, ["Ana", "Ben"])
    for date, rules, hands in (
        ("2025-12-31", {}, [50, 1]),
        (DATE, {}, ["K 7 Q / 2 7 4", 20]),
        (DATE, PRESETS["cabo"], [30, 7]),
        (DATE, {}, [14, 30]),
    ):
        game = {"players": ["Ana", "Ben"], "date": date, "rules": rules | {"holes": 1}, "holes": [{"hands": hands}]}
        client.post(f"/api/groups/{club.made['token']}/games", json=game)
    text = all_text(read_pages(client.get(f"{club.watch}/standings.pdf?from=2026-01-01").data))
    for words in (
        "From 1 January 2026 · 3 finished games",
        "1st Ana 2 3 1 2nd Ben 1 3 1",
        "Ana 13.0 2 12 12 Ben 25.0 2 20 –",
        "Ben 0.0",
    ):
        assert words in text


def test_long_standings_run_on_with_their_column_heads(client):
    names = [f"{number:02} {LONG_NAMES[number % 3]}"[:40].strip() for number in range(36)]
    club = Club(client, names)
    for first in range(0, 36, 12):
        game = {"players": names[first : first + 12], "rules": {"holes": 1}, "holes": [{"hands": list(range(12))}]}
        client.post(f"/api/groups/{club.made['token']}/games", json=game)
    pages = read_pages(client.get(f"{club.page}/standings.pdf").data)
    check_geometry(pages, "letter")
    assert len(pages) > 1
    assert all("Name" in page.text for page in pages)
    assert len(re.findall(r"\d(?:st|nd|rd|th) \d\d ", all_text(pages))) == 36


def test_people_who_keep_a_table_get_it_as_far_as_there_is_room():
    rng = Random(1)
    for _ in range(60):
        people = [str(number) for number in range(rng.randint(4, 20))]
        kept = {person: rng.randint(1, 7) for person in rng.sample(people, rng.randint(0, 4))}
        taken = set(rng.sample(range(1, 8), rng.randint(0, 2)))
        tables = draw_numbered_tables(people, 4, {}, rng, kept, taken)
        assert sorted(person for table in tables.values() for person in table) == sorted(people)
        assert list(map(len, tables.values())) == table_sizes(len(people), 4)
        assert taken.isdisjoint(tables)
        for person, number in kept.items():
            if person not in tables.get(number, ()) and number not in taken:
                is_full = number in tables and all(kept.get(other) == number for other in tables[number])
                assert is_full or (number not in tables and set(tables) <= set(kept.values()))


@pytest.mark.parametrize(
    ("typed", "field", "answer", "new"),
    [
        ("John\njohn", "namesake-2-john", "other", ["John", "john (2)"]),
        ("John\njohn", "namesake-2-john", "same", ["John"]),
        ("member a", "namesake-1-member a", "other", ["member a (2)"]),
        ("member a", "namesake-1-member a", "same", []),
    ],
)
def test_a_newcomer_with_a_name_that_is_taken_is_asked_about(club, typed, field, answer, new):
    members = club.names
    asked = club.draw(newcomers=typed)
    assert (asked.status_code, club.games(), club.names) == (422, [], members)
    assert {radio.get("name") for radio in parse(asked).iterfind(".//input[@value='other']")} >= {field}
    assert club.draw(newcomers=typed, **{field: answer}).status_code == 303
    assert sorted(name for game in club.games() for name in names_in(game)) == sorted(members + new)


def test_someone_who_is_retired_is_off_the_roll(app, client, club):
    set_retired(app.extensions["groups"], club.made["token"], club.ids[0], True)
    roll = parse(client.get(f"{club.page}/evenings/new")).iterfind(".//input[@name='came']")
    assert [box.get("value") for box in roll] == club.ids[1:]


@pytest.mark.parametrize(("days_later", "stays"), [(0, True), (1, True), (7, False)])
def test_a_rematch_is_its_tables_second_game_of_the_evening(client, days_later, stays):
    today = datetime.date.today()
    club = Club(client, list("ABCDEFGH"), str(today - datetime.timedelta(days_later)))
    club.draw()
    client.post(f"/api/games/{club.games()[0]['token']}/rematch")
    for copy in (club, club.copy()):
        page = text_of(client.get(copy.evening))
        assert ("Table 1 · Game 2" in page, "Round" in page) == (stays, False)
        again = parse(client.get(f"{copy.page}/evenings/new?again={copy.date}"))
        assert len(again.findall(".//input[@name='came'][@checked]")) == 8
        assert (long_date(today) in text_of(client.get(f"{copy.page}/evenings"))) == (days_later != 1)


def test_a_table_that_is_given_another_date_moves_to_that_evening(client, club):
    club.draw()
    client.get(club.evening)
    moved = submit(client, f"/games/{club.games()[0]['token']}/paper?back=evening", "date", date="2026-04-03")
    assert moved.location == f"{club.page}/evenings/2026-04-03"
    assert [len(parse(client.get(path)).findall(".//article")) for path in (club.evening, moved.location)] == [1, 1]


def test_an_evening_stored_with_no_tables_still_has_its_rounds(client, club):
    """Release 2 stored only each game's date and title."""
    for title, players in (
        ("Table 1", "AB"),
        ("Table 2", "CD"),
        ("Round 2, table 1", "AC"),
        ("Round 2, table 2", "BD"),
    ):
        game = {"title": title, "date": DATE, "players": [f"Member {letter}" for letter in players]}
        client.post(f"/api/groups/{club.made['token']}/games", json=game)
    first_round = all_text(read_pages(client.get(f"{club.evening}/sheets.pdf?round=1").data))
    assert ("Table 2" in first_round, "Round 2" in first_round) == (True, False)
    assert "Member A Round 2, table 1 Member B Round 2, table 2" in text_of(client.get(f"{club.evening}/seats"))
    club.draw(came=club.ids[4:6])
    club.draw()
    assert [game["title"] for game in club.games()[4:]] == ["Round 2, table 3", "Round 3, table 1", "Round 3, table 2"]


def test_the_group_leads_to_a_list_of_evenings_with_their_winners(client, club):
    club.draw()
    club.type_totals({name: 40 + at for at, name in enumerate(club.names)})
    club.draw(date="2026-04-03")
    assert f'"{club.watch}/evenings"' in client.get(club.watch).text
    listed = text_of(client.get(f"{club.watch}/evenings"))
    assert "3 April 2026 Not all the results are in 6 March 2026 Member A wins the evening" in listed


@pytest.mark.parametrize(("language", "table_size"), [("en", 4), ("de", 4), ("fr", 8)])
def test_sheets_come_in_large_print(client, club, language, table_size):
    club.draw(table_size=table_size)
    path = f"{club.evening}/sheets.pdf?paper=a4&lang={language}"
    usual, large = (client.get(path + more, follow_redirects=True).data for more in ("", "&large_print=1"))
    check_geometry(read_pages(large), "a4")
    assert smallest_type(large) > smallest_type(usual)
    assert set(qr_codes(large)) - {None} == set(qr_codes(usual))


def smallest_type(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return min(letter["size"] for letter in document.pages[0].chars)


@pytest.mark.parametrize(
    ("titles", "stays"),
    [
        (["Table 1", "Table 2", "Round 2, table 1", "Round 2, table 2"], True),
        (["Tisch 1", "Tisch 2", "Durchgang 2, Tisch 1", "Durchgang 2, Tisch 2"], True),
        (["At the lake"] * 4, False),
    ],
)
@pytest.mark.parametrize("table", [0, 2])
def test_a_rematch_after_midnight_stays_at_a_table_that_release_2_drew(client, titles, stays, table):
    today = datetime.date.today()
    date = str(today - datetime.timedelta(1))
    seated = zip(titles, ("AB", "CD", "AC", "BD"), strict=True)
    games = [{"title": title, "date": date, "players": list(players)} for title, players in seated]
    club = Club(client, (), date, {"games": games})
    client.post(f"/api/games/{club.games()[table]['token']}/rematch")
    for copy in (club, club.copy()):
        assert ("Game 2" in text_of(client.get(copy.evening))) == stays
        assert (long_date(today) in text_of(client.get(f"{copy.page}/evenings"))) != stays
        assert f"B {titles[3]}" in text_of(client.get(f"{copy.evening}/seats"))
        again = parse(client.get(f"{copy.page}/evenings/new?again={date}"))
        assert len(again.findall(".//input[@name='came'][@checked]")) == 4


@pytest.mark.parametrize("rounds", [0, 1])
def test_a_draw_that_another_phone_has_made_is_not_repeated_without_a_question(client, club, rounds):
    for _ in range(rounds):
        club.draw()
    address = f"{club.page}/evenings/new" + f"?again={DATE}" * rounds
    forms = [fields_of(client.get(address), "table_size") | {"came": club.ids, "date": DATE} for _phone in range(2)]
    assert club.draw(**forms[0]).status_code == 303
    asked = club.draw(**forms[1])
    assert ("seated already" in text_of(asked), len(club.games())) == (True, 2 * rounds + 2)
    club.draw(**fields_of(asked, "table_size") | {"came": club.ids})
    assert len(club.games()) == 2 * rounds + 4
