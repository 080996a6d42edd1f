"""An evening's ranking, checked against a plain recomputation and against a season of that one evening."""

from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest

from tests.support.evenings import DATE, Club
from tests.support.forms import parse, text_of

NAMES = [f"Member {letter}" for letter in "ABCDEFGHIJ"]
RULES = {"holes": 3}


def random_evening(rng, in_play):
    """A group file, and for each person the total, points and holes of everything that gives them a place."""
    games, scores = [], defaultdict(list)
    for number in range(rng.randint(1, 6)):
        players = [{"name": name} for name in rng.sample(NAMES, rng.randint(3, 5))]
        length = 1 if in_play and not number else 3
        hands = [[rng.randint(-2, 4) for _ in players] for _ in range(length)]
        twist = rng.choice(["none", "totals", "leaver", "joiner"]) if length == 3 else "none"
        if twist == "leaver":
            players[0]["until_hole"], hands[2][0] = 2, None
        if twist == "joiner":
            players[0] |= {"from_hole": 2, "start_total": 7}
            hands[0][0] = None
        played = [[hand for hand in own if hand is not None] for own in zip(*hands, strict=True)]
        scored = {"totals": list(map(sum, played))} if twist == "totals" else {"holes": [{"hands": h} for h in hands]}
        games.append({"date": DATE, "rules": RULES, "players": players} | scored)
        for player, own in zip(players, played, strict=True):
            if "until_hole" not in player:
                scores[player["name"]].append((player.get("start_total", 0) + sum(own), sum(own), len(own)))
    games.append({"date": "2026-03-07", "rules": RULES, "players": NAMES[:2], "totals": [-6, 30]})
    lone = [(name, rng.randint(-3, 9)) for name in rng.sample(NAMES, rng.randint(0, 3))]
    for name, total in lone:
        scores[name].append((total, total, 3))
    results = [{"person": name[-1], "evening": DATE, "total": total, "rules": RULES} for name, total in lone]
    people = [{"id": name[-1], "name": name} for name in NAMES]
    return {"people": people, "games": games, "lone_results": results}, scores


def ranked(figures):
    return sorted((1 + sum(other < own for other in figures.values()), name, own) for name, own in figures.items())


@pytest.mark.parametrize("in_play", [False, True], ids=["over", "in play"])
def test_random_evenings_are_ranked_as_by_hand(client, in_play):
    rng = Random(23)
    for _ in range(25):
        file, scores = random_evening(rng, in_play)
        club, figures = Club(client, (), file=file), {}
        for name, own in scores.items():
            totals, points, holes = map(sum, zip(*own, strict=True))
            figures[name] = Fraction(points, holes) if in_play else Fraction(totals, len(own))
        expected, [shown] = ranked(figures), club.ranking()
        assert [row[:2] for row in shown] == [row[:2] for row in expected]
        assert [float(row[2].replace("−", "-")) for row in shown] == pytest.approx(
            [float(row[2]) for row in expected], abs=0.051
        )
        board = parse(client.get(f"{club.watch}/evenings/{DATE}/board")).iter("li")
        assert [(int(row[0].text), row[1].text, row[-1].text) for row in board if row[-1].text] == shown

        winner = parse(client.get(club.evening)).find(".//p[@class='winner']")
        assert (winner is None) == in_play
        if not in_play:
            assert [name for name in NAMES if name in winner.text] == [row[1] for row in expected if row[0] == 1]
            assert f"6 March 2026 {winner.text}" in text_of(client.get(f"{club.page}/evenings"))
            season = client.get(f"/api{club.page}/standings?from={DATE}&to={DATE}").json["people"]
            assert [(person["place"], person["name"]) for person in season] == [row[:2] for row in expected]


def test_a_short_game_and_match_play_are_ranked_apart_and_do_not_win_the_evening(client):
    match = {"holes": 3, "standings": {"by": "holes"}}
    games = [
        {"players": ["Ana", "Ben"], "rules": RULES, "totals": [20, 30]},
        {"players": ["Ana", "Ben"], "rules": RULES, "totals": [25, 10]},
        {"players": ["Cy", "Dev"], "rules": RULES, "holes": [{"hands": [1, 2]}], "ended_after": 1},
        {"players": ["Eve", "Finn"], "rules": match, "holes": [{"hands": hands} for hands in ([2, 1], [2, 1], [2, 9])]},
    ]
    club = Club(client, (), file={"games": [game | {"date": DATE} for game in games]})
    assert club.ranking() == [
        [(1, "Ben", "20.0"), (2, "Ana", "22.5")],
        [(1, "Cy", "1"), (2, "Dev", "2")],
        [(1, "Finn", "1"), (2, "Eve", "0")],
    ]
    assert "Ben wins the evening" in text_of(client.get(club.evening))


def test_people_with_different_places_never_seem_to_have_the_same_average(client):
    holes = [{"hands": [6, 6]}] * 7 + [{"hands": [4, 5]}] + [{"hands": [6, 6]}] * 4
    game = {"date": DATE, "rules": {"holes": 18}, "players": ["Ana", "Ben"], "holes": [*holes, {"hands": [5, 5]}]}
    assert Club(client, (), file={"games": [game]}).ranking() == [[(1, "Ana", "5.77"), (2, "Ben", "5.85")]]
