"""The year in review: when it is offered, what it says, and that it is always one tidy page."""

import datetime
import html
import random
import re
from collections import Counter
from dataclasses import replace
from itertools import groupby

import pytest

from scorekeeper.golf.text import tenths
from scorekeeper.web.views.year_review import year_sheet
from tests.support.clubs import Club, game
from tests.support.games import NAMES
from tests.support.histories import Played, random_history
from tests.support.pdf_reading import all_text, check_geometry, read_pages

AWKWARD_NAMES = [
    *("Maximiliane Freifrau von Hohenzollern-Si", "Wolfeschlegelsteinhausenbergerdorffsenio", "W" * 40),
    *("Александра Константинова", "山田太郎" * 10, "محمد عبد الرحمن", "שרה כהן", "<b>Oma</b> 🎉"),
]


def club_of(client, history, **more):
    return Club(client, format=3, games=[played.file() for played in history], **more)


def monthly_games(count, year=2025):
    return [game({"Ana": 5, "Ben": 9}, f"{year}-{1 + number % 12:02}-01") for number in range(count)]


def offered(club, query=""):
    return re.findall(r"(\d+) in review", club.client.get(f"/groups/{club.watch_token}{query}").text)


def holders(scores):
    """The lowest of some scores, each given with a name, and everyone who made it."""
    lowest = min(score for name, score in scores if name)
    return str(lowest), {name for name, score in scores if name and score == lowest}


def longest_streak(games, name):
    runs = groupby(name in played.winners for played in games if name in played.names)
    return max((len(list(run)) for won, run in runs if won), default=0)


@pytest.mark.parametrize("seed", range(4))
def test_its_figures_are_the_recomputed_ones_and_those_on_the_groups_page(client, seed):
    history = random_history(seed, games=90)
    club, groups = club_of(client, history), client.application.extensions["groups"]
    games = [played for played in history if played.date and played.date.year == 2026]
    usual = [played for played in games if played.cards == 6]
    with client.application.test_request_context():
        sheet = year_sheet(groups, groups.find(club.token), 2026, "a4")

    names = {name for played in games for name in played.names if name}
    wins = Counter(name for played in games for name in played.winners)
    hands = {
        name: [p for one in usual if name in one.names for p in one.hands[one.names.index(name)]] for name in names
    }
    average = {name: tenths(sum(hands[name]) / len(hands[name])) for name in names}
    wanted = {name: (wins[name], sum(name in played.names for played in games), average[name]) for name in names}
    assert {row.name: (row.wins, row.games, row.average) for row in sheet.rows} == wanted
    assert [row.wins for row in sheet.rows] == sorted((wins[name] for name in names), reverse=True)
    evenings = len({played.date for played in games})
    assert f"{len(games)} games · {evenings} evenings · {len(names)} players" in sheet.caption

    for number, month in enumerate(sheet.months, 1):
        played = [one for one in games if one.date.month == number]
        won = Counter(name for one in played for name in one.winners)
        most = max(won.values(), default=0)
        assert (month.games, month.most_wins) == (len(played), most)
        assert {row.name for row in month.winners} == {name for name in won if won[name] == most}

    best_game, best_hand, streak, rivals = sheet.awards
    whole = [one for one in usual if one.holes == 2 and not one.stopped_early]
    totals = [pair for one in whole for pair in zip(one.names, one.totals, strict=True)]
    assert (best_game.title, best_game.figure, set(best_game.names)) == ("Best game, two holes", *holders(totals))
    with_cards = [one for one in usual if one.entered_as == "cards"]
    lowest = [pair for one in with_cards for pair in zip(one.names, map(min, one.hands), strict=True)]
    assert (best_hand.figure, set(best_hand.names)) == holders(lowest)
    streaks = {name: longest_streak(games, name) for name in names}
    assert {name: int(streak.figure) for name in streak.names} == {
        name: length for name, length in streaks.items() if length == max(streaks.values())
    }
    first, second = rivals.names[0].split(" against ")
    leads = [one.total_of(second) - one.total_of(first) for one in games if {first, second} <= set(one.names)]
    assert rivals.figure == f"{sum(lead > 0 for lead in leads)} – {sum(lead < 0 for lead in leads)}"

    page = client.get(f"/groups/{club.token}?from=2026-01-01&to=2026-12-31").text
    shown = " ".join(html.unescape(re.sub("<[^>]+>", " ", page)).split())
    [printed] = read_pages(client.get(f"/groups/{club.token}/year-in-review.pdf?year=2026").data)
    for row in sheet.rows:
        assert re.search(rf"{row.place} {row.name} \D*{row.wins} \D*{row.games} ", shown)
        assert re.search(rf"{row.place}\w\w {row.name} {row.wins} {row.games} {row.average}", all_text([printed]))
        assert row.average in shown
    for award in (best_game, best_hand, streak):
        assert f"{award.title} {award.figure} " in shown
    assert rivals.figure in shown


@pytest.mark.parametrize(
    ("people", "language", "paper"),
    [
        (2, "fr", "letter"),
        (5, "en", "a4"),
        (10, "es", "letter"),
        (11, "fr", "a4"),
        (30, "de", "letter"),
        (34, "es", "a4"),
    ],
)
def test_it_is_one_tidy_page_whoever_plays(client, people, language, paper):
    rng, names = (
        random.Random(people),
        [*AWKWARD_NAMES, *(f"{name} {end}." for end in "ABC" for name in NAMES)][:people],
    )
    history = []
    for number in range(max(12, 2 * people)):
        table = tuple(dict.fromkeys([names[number % people], *rng.sample(names, 2)]))
        hands = tuple((rng.randint(0, 20),) for _ in table)
        history.append(Played(datetime.date(2025, rng.randint(1, 12), 28), table, hands))
    club = club_of(client, [replace(history[0], cards=4), *history], name="Kartenfreunde " * 5 + "e. V.")
    pages = read_pages(
        client.get(f"/groups/{club.token}/year-in-review.pdf?year=2025&paper={paper}&lang={language}").data
    )
    assert len(pages) == 1
    check_geometry(pages, paper)
    assert sum(name in all_text(pages) for name in names[len(AWKWARD_NAMES) :]) >= min(people, 30) - len(AWKWARD_NAMES)


@pytest.mark.parametrize(("people", "paper"), [(11, "a4"), (30, "letter")])
def test_long_names_are_whole_in_a_clubs_standings(client, people, paper):
    names = [f"Josephine Featherstonehaugh-Montgomery{number:02}" for number in range(people)]
    games = [game({name: 1, names[at - 1]: 2}, f"2025-{1 + at % 12:02}-01") for at, name in enumerate(names)]
    club = Club(client, games=games)
    pages = read_pages(client.get(f"/groups/{club.token}/year-in-review.pdf?year=2025&paper={paper}").data)
    assert len(pages) == 1
    check_geometry(pages, paper)
    assert "…" not in all_text(pages)
    assert all(name.rpartition("-")[2] in all_text(pages) for name in names)


def test_a_year_is_offered_once_it_has_ten_games_in_three_months(client):
    club = Club(client, games=monthly_games(9))
    assert offered(club) == []
    refused = client.get(f"/groups/{club.token}/year-in-review.pdf?year=2025")
    assert refused.status_code == 404
    assert "needs 10 finished games over 3 months, and 2025 has fewer" in refused.text
    club.add(monthly_games(1)[0])
    assert offered(club) == ["2025"]
    for number in range(12):
        club.add(game({"Ana": 5, "Ben": 9}, f"2026-0{1 + number % 2}-01"))
    assert offered(club) == ["2025"]
    assert offered(club, "?from=2026-01-01&to=2026-12-31") == []
    club.add(game({"Ana": 5, "Ben": 9}, "2026-03-01"))
    assert offered(club) == ["2026"]
    assert offered(club, "?from=2025-01-01&to=2025-12-31") == ["2025"]


def test_the_print_page_holds_no_link_and_a_bad_year_is_named(client):
    club = Club(client, games=monthly_games(10))
    page = client.get(f"/groups/{club.token}/year-in-review?year=2025")
    assert "10 wins" in page.text
    assert club.token not in page.text
    for year in ("", "0", "20255", "last"):
        refused = client.get(f"/groups/{club.token}/year-in-review.pdf?year={year}")
        assert refused.status_code == 422
        assert "The year must be a number such as 2026" in refused.text
