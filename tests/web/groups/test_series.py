"""The series page shows a group's records, for one game and its rematches."""

from scorekeeper.golf.scorecard import scorecard
from scorekeeper.web.views.series import SeriesView
from tests.support.clubs import Club, game
from tests.support.forms import parse, text_of
from tests.support.games import played_game

DOUBLING = {"holes": 1, "going_out": {"beaten": {"times": 2}}}


def play_series(client, *files):
    """Store each game as a rematch of the first, and give their edit tokens."""
    tokens = []
    for number, file in enumerate(files):
        headers = {"Idempotency-Key": str(number), "Scorekeeper-Rematch-Of": tokens[0] if tokens else ""}
        tokens.append(client.post("/api/games", json=file, headers=headers).json["token"])
    return tokens


def records_on(page):
    """The text of each row of figures and of each record."""
    root = parse(page)
    shown = [*root.findall(".//tbody/tr"), *root.findall(".//div[@class='record-tile']")]
    return [" ".join(" ".join(element.itertext()).split()) for element in shown]


def test_a_series_and_a_group_of_the_same_games_show_the_same_records(client):
    tokens = play_series(
        client,
        game({"Ana": "K 7 Q / 2 7 4", "Ben": 9}),
        game({"Ana": 30, "ben": 1, "Cleo": 5}),
        game({"Ana": 2, "Ben": 3}, rules={"holes": 1, "values": {"Joker": -5}}),
        game({"Ana": -9, "Ben": 3}, rules={"holes": 2}),
    )
    series = records_on(client.get(f"/games/{tokens[0]}/series"))
    club = Club(client)
    for token in tokens:
        club.send("PUT", f"/games/{token}")
    assert series[:3] == ["1 Ben 2 3", "2 Ana 1 3", "3 Cleo 0 1"]
    assert series == records_on(client.get(f"/groups/{club.token}"))


def test_an_undecided_game_is_left_out_with_a_line_that_says_so(client):
    [first, second] = play_series(client, game({"Ana": 1, "Ben": 2}), game({"Ana": 9, "Ben": None}, rules=DOUBLING))
    client.put(f"/api/games/{second}/holes/1/players/p2", json={"hand": 8})
    club = Club(client)
    for token in (first, second):
        club.send("PUT", f"/games/{token}")
    pages = (f"/games/{first}/series", f"/groups/{club.token}")
    for page in map(client.get, pages):
        assert (records_on(page)[1], "1 game has no result yet" in text_of(page)) == ("2 Ben 0 1", True)
    client.put(f"/api/games/{second}/holes/1/went-out", json={"player": "p2"})
    for page in map(client.get, pages):
        assert ("Ben 1 2" in " ".join(records_on(page)[:2]), "no result yet" in text_of(page)) == (True, False)


def test_a_series_keeps_the_colours_of_its_latest_game():
    games = {"first": played_game(["Gone", "ben"]), "second": played_game(["Ana", "Ben"])}
    assert SeriesView({token: scorecard(played) for token, played in games.items()}, "").colours() == [2, 1, 0]
