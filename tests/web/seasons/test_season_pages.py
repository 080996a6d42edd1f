"""A season's form, page and PDF, and what it does to the group's page."""

import datetime
import random
import re

import pytest
from markupsafe import Markup

from tests.support.clubs import Club, game
from tests.support.forms import fields_of, submit
from tests.support.pdf_reading import all_text, check_geometry, read_pages
from tests.support.seasons import standings, totals_game

# Ana has the most wins, and Ben the lowest average.
GAMES = [
    totals_game({"Ana": 80, "Ben": 81, "Cy": 90}, "2020-03-01"),
    totals_game({"Ana": 80, "Ben": 82}, "2020-03-08"),
    totals_game({"Ana": 120, "Ben": 40}, "2020-03-15"),
    game({"Ana": 1, "Ben": 2}, "2020-03-15"),
]
SPRING = {"name": "Spring", "from": "2020-03-01", "to": "2020-05-31", "best": 2, "minimum": 2}


def text_of(response):
    """The page's words, with a space between a table's cells."""
    return " ".join(Markup(response.text.replace("<t", " <t")).striptags().split())


def weekly_club(client, names, evenings):
    rng, dates = random.Random(1), [datetime.date(2020, 1, 1) + datetime.timedelta(7 * n) for n in range(evenings)]
    tables = [names[first : first + 4] for first in range(0, len(names), 4)]
    games = [totals_game({name: rng.randint(60, 130) for name in table}, str(day)) for day in dates for table in tables]
    return Club(client, games=games)


def test_the_page_and_the_pdf_show_one_grid_and_explain_it(client):
    club = Club(client, games=GAMES)
    form = {"name": "Spring", "first": "2020-03-01", "last": "2020-05-31", "best": "2", "minimum": "2"}
    path = submit(client, f"/groups/{club.token}/seasons/new", "name", **form).location
    assert club.send("GET", "/seasons").json["seasons"][0].items() >= SPRING.items()
    page = client.get(path.replace(club.token, club.watch_token))
    assert club.token not in page.text
    pdf = client.get(re.search(r'href="([^"]+standings\.pdf[^"]*)"', page.text)[1]).data
    for text in (text_of(page), all_text(read_pages(pdf))):
        assert "1 Ben 60.5 3 81 (82) 40 2 Ana 80.0 3 80 80 (120) – Cy 90.0 1 90" in text
        assert "lowest average score for an evening is first. Only each person’s best 2 evenings count." in text
        assert "It takes 2 evenings to get a place." in text
        assert "1 game was left out" in text
        assert "Six cards · nine holes" in text


def test_the_groups_page_has_one_ranking(client):
    club = Club(client, games=GAMES)
    page = f"/groups/{club.watch_token}"
    wins = text_of(client.get(page))
    assert "1 Ana 3 4" in wins
    assert "eason" not in wins

    season = club.send("POST", "/seasons", SPRING).json["id"]
    answer = client.get(page)
    assert "1 Ben 60.5 3 2 Ana 80.0 3" in text_of(answer)
    assert answer.text.count("<table") == 1
    assert re.findall(r'standings\.pdf([^"]*)"', answer.text) == [f"?season={season}"]
    for asked in (text_of(client.get(f"{page}?from=")), all_text(read_pages(client.get(f"{page}/standings.pdf").data))):
        assert "Ana 3 4" in asked
        assert "60.5" not in asked

    assert submit(client, f"/groups/{club.token}/seasons/{season}/change", "name", by="wins").status_code == 303
    assert "1 Ana 2 3 2 Ben 1 3" in text_of(client.get(page))
    assert client.post(f"/groups/{club.token}/seasons/{season}/delete", follow_redirects=True).status_code == 200
    assert text_of(client.get(page)) == wins


def test_a_season_heads_the_groups_page_until_they_play_after_it(client):
    club, today = Club(client, games=GAMES), datetime.date.today()

    def heading():
        return re.search(r'id="standings">\s*<h2>(?:<bdi>)?(\w+)', client.get(f"/groups/{club.token}").text)[1]

    club.send("POST", "/seasons", {"name": "Next", "from": str(today + datetime.timedelta(2))})
    assert heading() == "Standings"
    club.send("POST", "/seasons", SPRING)
    assert heading() == "Spring"
    club.add(totals_game({"Ana": 80, "Ben": 81}, "2020-07-01"))
    assert heading() == "Standings"
    club.send("POST", "/seasons", {"name": "Always"})
    club.send("POST", "/seasons", {"name": "Now", "from": "2021-01-01"})
    assert heading() == "Now"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"name": " "}, "A season needs a name."),
        ({"name": "spring"}, "already has a season called"),
        ({"first": "2020-02-02", "last": "2020-02-01"}, "The first date must not be after the last."),
        ({"last": "soon"}, "year-month-day"),
        ({"best": "0"}, "Enter a whole number from 1"),
    ],
)
def test_the_form_names_a_mistake_and_keeps_what_was_typed(client, typed, cause):
    club = Club(client, seasons=[SPRING])
    typed = {"name": "Summer", "minimum": "3"} | typed
    answer = submit(client, f"/groups/{club.token}/seasons/new", "name", **typed)
    assert answer.status_code == 422
    assert cause in text_of(answer)
    assert dict(fields_of(answer, "name")).items() >= typed.items()


def test_a_watch_link_changes_no_season(client):
    club = Club(client, seasons=[SPRING | {"id": "spring"}])
    for path in ("new", "spring/change", "spring/delete"):
        assert client.post(f"/groups/{club.watch_token}/seasons/{path}", data={"name": "Mine"}).status_code == 403
    assert "Spring From 1 March 2020 to 31 May 2020" in text_of(client.get(f"/groups/{club.watch_token}/seasons"))


def test_seasons_survive_export_import_and_restore(client):
    club = Club(client, games=GAMES, seasons=[SPRING, {"name": "Ever", "by": "wins"}])
    saved, file = club.send("GET", "/seasons").json, client.get(f"/groups/{club.token}/group.json").json
    assert (file["format"], len(saved["seasons"])) == (3, 2)
    copy, spring = Club(client, **file), saved["seasons"][0]["id"]
    assert copy.send("GET", "/seasons").json == saved
    assert standings(copy, season=spring) == standings(club, season=spring)
    club.send("DELETE", f"/seasons/{spring}")
    for _again in range(2):
        assert club.send("POST", "/restore", file).status_code == 200
        assert club.send("GET", "/seasons").json == saved
    assert club.send("DELETE").status_code == 204


def test_different_places_never_show_the_same_figure(client):
    totals = [{"Ana": 80, "Ben": 80}] * 24 + [{"Ana": 80, "Ben": 81}]
    club = Club(client, games=list(map(totals_game, totals)), seasons=[{"name": "Ever"}])
    assert "1 Ana 80.00 1 2 Ben 80.04 1" in text_of(client.get(f"/groups/{club.token}"))


@pytest.mark.parametrize(
    ("paper", "language", "by", "name"),
    [("a4", "en", "average", "Margaret Brown"), ("letter", "de", "points", "Wolfgang Maximilian Mannheim-Hohenems")],
)
def test_24_people_and_12_evenings_are_one_readable_page(client, paper, language, by, name):
    club = weekly_club(client, [f"{name} {number:02}" for number in range(24)], 12)
    query = {"by": by, "best": 8, "minimum": 6, "paper": paper, "lang": language}
    pages = read_pages(client.get(f"/groups/{club.token}/standings.pdf", query_string=query).data)
    check_geometry(pages, paper)
    [page] = pages
    sizes = [run.size for run in page.runs if name in run.text]
    assert len(sizes) == 24
    assert round(min(sizes)) >= (11 if language == "en" else 10)


def test_a_larger_season_keeps_its_type_size_and_repeats_the_names(client):
    club = weekly_club(client, [f"Member{number:02}" for number in range(36)], 30)
    pages = read_pages(client.get(f"/groups/{club.token}/standings.pdf?by=average&best=20").data)
    check_geometry(pages, "letter")
    assert len(pages) > 1
    assert all("Place Name Average Evenings" in page.text for page in pages)
    assert {round(run.size) for page in pages for run in page.runs if "Member" in run.text} == {10}
    assert len(re.findall(r"\(\d+\)", all_text(pages))) == 36 * 10


def test_a_very_long_season_shows_its_latest_evenings_and_an_empty_one_says_so(client):
    club = weekly_club(client, ["Ana", "Ben"], 62)
    path = f"/groups/{club.token}/standings.pdf?by=wins"
    pages = read_pages(client.get(path).data)
    check_geometry(pages, "letter")
    assert "All 62 evenings count, but only the latest 60 are shown." in all_text(pages)
    assert "This season has no results yet." in all_text(read_pages(client.get(f"{path}&from=2030-01-01").data))


def test_the_table_of_wins_has_true_headings_after_a_short_game(client):
    short = {"players": ["Ana", "Ben"], "date": "2020-04-01", "rules": {"holes": 4}, "holes": [{"hands": [1, 2]}] * 4}
    club = Club(client, games=[*GAMES[:3], short])
    text = all_text(read_pages(client.get(f"/groups/{club.token}/standings.pdf").data))
    assert "four holes" not in text
    assert "Best game, nine" in text
    assert "Ana 9.2 31 80 – Ben 6.8 31 40 –" in text
