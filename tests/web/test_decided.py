"""No page, file or record names a winner while an open question could change who won."""

import pytest

from scorekeeper.golf import score_game
from scorekeeper.wire.importing import DoubtError, read_game
from tests.support.clubs import Club
from tests.support.forms import fields_of, parse, submit, text_of
from tests.support.tables import Table

DOUBLED = {"going_out": {"beaten": {"times": 2}}}
TEN_MORE = {"going_out": {"beaten": {"plus": 10}}, "holes": 3}


def undecided_game(client, open_holes, club=None):
    """Ana has 12 to Ben's 14, but she loses if she went out of hole 1 or hole 3."""
    file = {"date": "2026-03-01", "players": ["Ana", "Ben"], "rules": DOUBLED | {"holes": 3}}
    token = club.add(file) if club else Table(client, file).token
    for hole, hands in enumerate([(5, 4), (2, 6), (5, 4)], 1):
        for player, hand in zip(("p1", "p2"), hands, strict=True):
            client.put(f"/api/games/{token}/holes/{hole}/players/{player}", json={"hand": hand})
        if hole not in open_holes:
            client.put(f"/api/games/{token}/holes/{hole}/went-out", json={"player": None})
    return token


def state_of(client, token):
    return client.get(f"/api/games/{token}").json


def is_under_carry_on(client):
    return parse(client.get("/")).find(".//a[@data-unfinished]") is not None


@pytest.mark.parametrize("open_hole", [3, 1], ids=["the last hole", "an earlier hole"])
def test_no_winner_is_named_anywhere_until_the_question_is_answered(client, open_hole):
    club = Club(client)
    token = undecided_game(client, [open_hole], club)
    game, group = f"/games/{token}", f"/groups/{club.token}"
    watch = f"/games/{club.state['games'][0]['watch_token']}"
    pages = [game, watch, f"{game}/print", "/", group, f"{group}/games"]
    assert [page for page in [*pages, f"{watch}/series"] if "Ana wins with 12" in client.get(page).text] == []
    assert "data-winner" not in client.get(f"{group}/evenings/2026-03-01").text
    assert client.get(f"{game}/game.csv").text.splitlines()[-2:] == ["Total,Ana,,,,,,,12,,,", "Total,Ben,,,,,,,14,,,"]
    assert is_under_carry_on(client)
    assert club.figures == {"Ana": (0, 0, None), "Ben": (0, 0, None)}
    assert "1 game has no result yet" in text_of(client.get(group))
    state, listed = state_of(client, token), club.state["games"][0]
    assert (state["finished"], state["decided"], state["players"][0]["winner"]) == (True, False, True)
    assert (listed["finished"], listed["decided"]) == (True, False)

    client.put(f"/api{game}/holes/{open_hole}/went-out", json={"player": "p1"})
    assert [page for page in pages if "Ben wins with 14" not in client.get(page).text] == []
    assert "data-winner" in client.get(f"{group}/evenings/2026-03-01").text
    assert not is_under_carry_on(client)
    assert club.figures["Ben"][:2] == (1, 1)
    assert "no result yet" not in text_of(client.get(group))


def test_with_no_scripts_one_tap_answers_every_question_that_is_still_open(client):
    token = undecided_game(client, [1, 2, 3])
    page = f"/games/{token}"
    assert "Nobody has said who went out in holes 1, 2 and 3." in text_of(client.get(page))
    form = next(form for form in parse(client.get(page)).iter("form") if "Nobody remembers" in "".join(form.itertext()))
    client.put(f"/api{page}/holes/2/went-out", json={"player": "p2"})  # Another phone remembers this one.
    holes = [field.get("value") for field in form.iter("input") if field.get("name") == "hole"]
    assert "Ana wins with 12" in client.post(form.get("action"), data={"hole": holes}, follow_redirects=True).text
    assert [hole["went_out"]["player"] for hole in state_of(client, token)["holes"]] == [None, "p2", None]


def test_with_no_scripts_the_game_opens_on_its_question(client):
    page = f"/games/{undecided_game(client, [1])}"
    assert "Who went out in hole 1?" in text_of(client.get(page))
    answer = fields_of(client.get(page), "out_base") | {"went_out": "p1"}
    assert "Ben wins with 14" in client.post(f"{page}/holes/1", data=answer, follow_redirects=True).text


def test_a_question_stays_open_through_a_game_file_and_a_group_file(client):
    club = Club(client)
    file = client.get(f"/games/{undecided_game(client, [1], club)}/game.json").json
    assert (file["format"], [hole["went_out"] for hole in file["holes"]]) == (3, ["open", "nobody", "nobody"])
    assert Table(client, file).state["decided"] is False
    group_file = client.get(f"/groups/{club.token}/group.json").json
    assert group_file["format"] == 3
    assert Club(client, **group_file).figures["Ana"] == (0, 0, None)


@pytest.mark.parametrize("declared", [{}, {"format": 1}, {"format": 2}])
def test_a_finished_game_from_an_older_file_counts_and_is_exported_as_it_came(client, declared):
    club = Club(client)
    token = club.add({"players": ["Ana", "Ben"], "rules": DOUBLED, "holes": [{"hands": [3, 4]}] * 9} | declared)
    assert (state_of(client, token)["decided"], club.figures["Ana"]) == (True, (1, 1, 3))
    file = client.get(f"/games/{token}/game.json").json
    assert (file["format"], {hole["went_out"] for hole in file["holes"]}) == (1, {None})
    assert client.get(f"/groups/{club.token}/group.json").json["format"] == 2


def test_a_typed_sheet_that_finishes_a_game_decides_it_once_earlier_questions_are_answered(client):
    table = Table(client, {"players": ["Ana", "Ben"], "rules": DOUBLED | {"holes": 2}, "holes": [{"hands": [3, 4]}]})
    submit(client, f"/games/{table.token}/paper", "date", **{"hand-2-p1": "1", "hand-2-p2": "2"})
    assert not table.state["decided"]
    submit(client, f"/games/{table.token}/paper", "date", **{"out-1": ""})
    assert table.state["decided"]


def test_someone_who_leaves_a_table_has_no_place_for_the_evening(client):
    club = Club(client)
    players = ["Ana", "Ben", {"name": "Cleo", "until_hole": 1}]
    holes = [{"hands": [5, 8, 2]}, {"hands": [5, 8, None]}]
    club.add({"date": "2026-03-01", "players": players, "rules": {"holes": 2}, "holes": holes})
    board = parse(client.get(f"/groups/{club.watch_token}/evenings/2026-03-01/board")).find(".//div[@class='leaders']")
    places = [(row.find(".//bdi").text, row.find(".//span[@class='place']").text) for row in board.iter("li")]
    assert places == [("Ana", "1"), ("Ben", "2"), ("Cleo", "–")]


@pytest.mark.parametrize(("holes", "expected"), [(9, [(3, 23)]), (2, [])], ids=["a middle hole", "the last hole"])
def test_a_joiner_does_not_reopen_a_hole_that_another_phone_has_completed(client, holes, expected):
    played = [{"hands": [3, 10]}, {"hands": [20, None]}]
    table = Table(client, {"players": ["Ana", "Ben"], "rules": {"holes": holes}, "holes": played})
    page = f"/games/{table.token}/table"
    form = fields_of(client.get(page), "join") | {"join-name": "Cleo"}
    table.write(1, hole=2, player="p2")
    answer = client.post(page, data=form)
    joined = [(player["from_hole"], player["start_total"]) for player in table.state["players"][2:]]
    assert joined == expected
    assert ("The game has ended in the meantime" in answer.text) == (not expected)
    assert table.state["holes"][1]["complete"]


def test_a_hole_that_settled_a_tie_is_not_part_of_the_next_game(client):
    table = Table(client, {"players": ["Ana", "Ben"], "holes": [{"hands": [3, 3]}] * 9})
    client.get(f"/games/{table.token}")
    submit(client, f"/games/{table.token}/table", "length", **{"length-holes": "10"})
    assert table.state["rules"]["holes"] == 10
    assert client.get(f"/api{submit(client, '/', 'players').location}").json["rules"]["holes"] == 9


def test_a_playoff_is_dealt_in_turn_by_those_who_are_in_it(client):
    rules = {"holes": 1, "standings": {"ties": ["playoff"]}}
    holes = [{"hands": [9, 9, 2, 2]}, {"hands": [None, None, 4, 4]}]
    state = Table(client, {"players": ["Ana", "Ben", "Cleo", "Dev"], "rules": rules, "holes": holes}).state
    assert [hole["dealer"] for hole in state["holes"]] == ["p1", "p3", "p4"]


def test_a_seat_with_only_an_adjustment_is_not_offered_for_removal(client):
    hole = {"adjustments": [{"seat": 0, "points": 5}]}
    table = Table(client, {"players": ["Ana", "Ben", "Cleo"], "holes": [hole]})
    choices = parse(client.get(f"/games/{table.token}/table")).find(".//select[@name='remove-player']")
    assert [option.text for option in choices] == ["Ben", "Cleo"]


def test_a_wrong_last_hole_is_told_the_holes_that_this_game_has(client):
    table = Table(client, {"players": ["Ana", {"name": "Ben", "from_hole": 4}]})
    assert "from 4 to 9, not" in table.send("PATCH", "/players/p2", until_hole=2, base=0).json["error"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_csv_of_an_undecided_game_is_imported_only_after_asking(client, language):
    token = undecided_game(client, [1, 3])
    client.put(f"/api/games/{token}/rules", json={"base": state_of(client, token)["version"], "rules": TEN_MORE})
    data = client.get(f"/games/{token}/game.csv?lang={language}").data
    with pytest.raises(DoubtError, match="who went out in holes 1 and 3"):
        read_game(data)
    assert [standing.total for standing in score_game(read_game(data, ["nobody-remembers"]).game).players] == [12, 14]


def test_the_leaderboard_says_that_a_table_has_not_answered(client):
    club = Club(client)
    token = undecided_game(client, [1], club)
    board = f"/groups/{club.watch_token}/evenings/2026-03-01/board?part"
    assert "Who went out?" in client.get(board).text
    client.put(f"/api/games/{token}/holes/1/went-out", json={"player": "p1"})
    assert "Who went out?" not in client.get(board).text
