"""A family and a club with believable histories, for the manual's pictures."""

import datetime
import random

FAMILY = ["Ana", "Ben", "Cleo", "Dev"]
CLUB = ["Alma", "Bert", "Carmen", "Dieter", "Élodie", "Frank", "Grace", "Hugo", "Iris", "Jamal", "Kay", "Luis"]


def week(number):
    return (datetime.date(2026, 1, 9) + datetime.timedelta(weeks=number)).isoformat()


def family_game(rng, date, highest=(24, 26, 22, 28)):
    """`highest` is the most that each person scores in a hole."""
    holes = [{"hands": [rng.randint(0, most) for most in highest]} for _ in range(9)]
    return {"date": date, "players": FAMILY, "holes": holes}


def family():
    """Its last game is Ana's, and the best ever."""
    rng = random.Random(3)
    games = [family_game(rng, week(number)) for number in range(40)]
    return {"name": "Sunday Golf", "games": [*games, family_game(rng, week(40), highest=(9, 26, 22, 28))]}


def club():
    rng, games = random.Random(5), []
    for number in range(6):
        came = rng.sample(CLUB, rng.choice([11, 12]))
        for first in range(3):
            players = came[first::3]
            games.append({"date": week(number), "players": players, "totals": [rng.randint(55, 130) for _ in players]})
    return {"name": "Elm Street Golf Club", "people": [{"name": name} for name in CLUB], "games": games}


def family_spreadsheet():
    rng = random.Random(1)
    rows = [["Date", *FAMILY], *([week(-number), *(rng.randint(55, 130) for _ in FAMILY)] for number in (4, 3, 2))]
    return "\n".join(",".join(map(str, row)) for row in rows)
