"""Random groups for seasons, and a plain recomputation of their standings that shares no code with the product."""

import datetime
from fractions import Fraction

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.rules import Rules
from scorekeeper.store.groups.lone_results import add_lone_results
from tests.support.clubs import Club

NAMES = ("Ana", "=1+1", "007", "Élodie", "Total", "李明", "Ronda", "2026-03-01")
DATES = [f"2026-03-{day:02}" for day in (1, 8, 15, 22, 29)]
USUAL = {"holes": 3}
MATCH_PLAY = USUAL | {"standings": {"by": "holes"}}
OTHER_RULES = [{"holes": 2}, USUAL | {"cards": 4}, MATCH_PLAY]


def totals_game(totals, date="2026-03-01", **more):
    """A nine-hole game of which only the totals are known, from totals by name."""
    return {"format": 3, "date": date, "players": list(totals), "totals": list(totals.values())} | more


def add_lone(club, results):
    """Give the club some results with no table, each as a name, a date, a total and rules."""
    groups = club.client.application.extensions["groups"]
    ids = {person["name"]: person["id"] for person in club.state["people"]}
    lone = [
        LoneResult(ids[name], datetime.date.fromisoformat(date), total, Rules.from_dict(rules))
        for name, date, total, rules in results
    ]
    with groups.changing(club.token) as (connection, group):
        add_lone_results(connection, group.id, lone)


def random_club(client, rng):
    """A club with every sort of game in it, and its results with no table. Scores are small, so ties are common."""
    club = Club(client, *NAMES, games=[_random_game(rng) for _ in range(rng.randint(0, 14))])
    seats = rng.sample([(name, date) for name in NAMES for date in DATES], rng.choice([0, 3, 12]))
    lone = [(name, date, rng.randint(-2, 8), rng.choice([USUAL, USUAL, {"holes": 2}])) for name, date in seats]
    add_lone(club, lone)
    return club, lone


def _random_game(rng):
    rules = rng.choice([USUAL] * 4 + OTHER_RULES)
    players = [{"name": name} for name in rng.sample([*NAMES, ""], rng.randint(3, 5))]
    holes = [{"hands": [rng.randint(-1, 3) for _ in players]} for _ in range(rules["holes"])]
    game = {"format": 3, "date": rng.choice([*DATES, *DATES, "unknown"]), "rules": rules, "players": players}
    match rng.choice(["whole", "whole", "totals", "joiner", "leaver", "unfinished", "cut short"]):
        case "totals" if rules != MATCH_PLAY:
            game["totals"] = [rng.randint(-2, 8) for _ in players]
            holes = holes[: rng.randint(0, 1)]
        case "joiner":
            players[0] |= {"from_hole": 2, "start_total": rng.randint(0, 4)}
            holes[0]["hands"][0] = None
        case "leaver":
            players[0]["until_hole"] = rules["holes"] - 1
            holes[-1]["hands"][0] = None
        case "unfinished":
            holes.pop()
        case "cut short":
            holes.pop()
            game["ended_after"] = len(holes)
    return game | {"holes": holes}


def random_query(rng):
    first, last = sorted(rng.choices(DATES, k=2))
    values = {"from": first, "to": last, "best": rng.randint(1, 4), "minimum": rng.randint(0, 4)}
    return {key: value for key, value in values.items() if rng.random() < 0.4}


def standings(club, **query):
    """The API's standings, each person as their name, evenings, figure and place."""
    answer = club.client.get(f"/api/groups/{club.watch_token}/standings", query_string=query)
    assert answer.status_code == 200, answer.text
    return [(one["name"], one["evenings"], one["figure"], one["place"]) for one in answer.json["people"]]


def played_games(club):
    """Each game's state, with its date and the hole after which it was ended, in the order played."""
    games = []
    for listed in club.state["games"]:
        stopped = club.client.get(f"/games/{listed['token']}/game.json").json.get("ended_after")
        state = club.client.get(f"/api/games/{listed['token']}").json
        games.append(state | {"date": listed["date"], "stopped": stopped})
    return games


def recomputed(games, lone, by, query):
    """What `standings` should give, in any order, worked out the slow way."""

    def in_season(date):
        return date in DATES and query.get("from", date) <= date <= query.get("to", date)

    def sort_of(rules, stopped=None):
        return rules.get("cards", 6), stopped or rules["holes"]

    games = [game for game in games if game["decided"] and in_season(game["date"])]
    games = [game for game in games if by == "wins" or "standings" not in game["rules"]]
    lone = sorted((result for result in lone if in_season(result[1])), key=lambda result: result[1])
    sorts = [sort_of(game["rules"], game["stopped"]) for game in games]

    def sort_of_lone(rules):
        as_long = [sort for sort in sorts if sort[1] == rules["holes"]]
        return max(reversed(as_long), key=as_long.count, default=sort_of(rules))

    played = []
    for date in DATES:
        played += dict.fromkeys(sort_of_lone(rules) for _, day, _, rules in lone if day == date)
        played += [sort_of(game["rules"], game["stopped"]) for game in games if game["date"] == date]
    chosen = max(reversed(played), key=played.count, default=None)

    scores = [(name, date, total, False) for name, date, total, rules in lone if sort_of_lone(rules) == chosen]
    for game in games:
        if sort_of(game["rules"], game["stopped"]) == chosen:
            placed = [player for player in game["players"] if player["place"] and player["name"] in NAMES]
            scores += [(player["name"], game["date"], player["total"], player["winner"]) for player in placed]

    def result(name, date):
        totals = [total for who, day, total, _ in scores if (who, day) == (name, date)]
        return Fraction(sum(totals), len(totals)) if totals else None

    def worth(name, date):
        own = result(name, date)
        others = [result(other, date) for other in NAMES if other != name and result(other, date) is not None]
        points = 1 + sum(other > own for other in others) + Fraction(others.count(own), 2)
        wins = sum(won for who, day, _, won in scores if (who, day) == (name, date))
        return {"average": own, "points": points, "wins": wins}[by]

    people = {}
    for name in NAMES:
        if worths := sorted(worth(name, date) for date in DATES if result(name, date) is not None):
            kept = (worths if by == "average" else worths[::-1])[: query.get("best")]
            people[name] = len(worths), Fraction(sum(kept), len(kept) if by == "average" else 1)
    ranked = {name: figure for name, (evenings, figure) in people.items() if evenings >= query.get("minimum", 0)}

    def place(name):
        ahead = sum(other < ranked[name] if by == "average" else other > ranked[name] for other in ranked.values())
        return 1 + ahead

    return [
        (name, came, float(figure), place(name) if name in ranked else None) for name, (came, figure) in people.items()
    ]
