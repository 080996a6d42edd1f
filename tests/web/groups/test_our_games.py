"""What a group's page and a person's page show, and when."""

import datetime

from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.rules import Rules
from scorekeeper.store.groups.lone_results import add_lone_results
from scorekeeper.store.groups.people import set_retired
from tests.support.clubs import Club, game
from tests.support.forms import parse, text_of


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def rows(page):
    return [words(row) for row in parse(page).findall(".//section[@id='standings']/table/tbody/tr")]


def tiles(page):
    """Each record's text and links, by its title."""
    found = parse(page).findall(".//div[@class='record-tile']")
    return {tile[0].text: (words(tile), [link.get("href") for link in tile.iter("a")]) for tile in found}


def test_a_figure_waits_until_there_are_enough_games(client):
    club = Club(client, "Ana", "Ben")
    paths = (f"/groups/{club.token}", f"/groups/{club.token}/people/{club.id('Ana')}")
    figures = ("Average hole", "Average game", "Best game", "Best hand", "in a row", "Who beats whom", "% won")
    first_shown = {}
    for count in range(1, 6):
        club.add(game({"Ana": "K 7 Q / 2 7 4", "Ben": 30}))
        text = " ".join(text_of(client.get(path)) for path in paths)
        first_shown = {figure: count for figure in figures if figure in text} | first_shown
    assert first_shown == dict.fromkeys(figures, 3) | {"% won": 5}


def test_every_record_leads_to_its_game(client):
    hands = [(9, 1), ("K 7 K / A 7 A", 30), (-4, 8), (7, 6), (7, 5)]
    club = Club(client, games=[game({"Ana": a, "Ben": b}, f"2026-03-0{day}") for day, (a, b) in enumerate(hands, 1)])
    pages = [f"/games/{listed['watch_token']}" for listed in club.state["games"]]
    shown = tiles(client.get(f"/groups/{club.watch_token}"))
    assert {title: links for title, (_text, links) in shown.items()} == {
        "Best game": [pages[2]],
        "Best hand": [pages[1]],
        "Most wins in a row": [pages[2], pages[4]],
        "Winning streak now": [pages[4]],
    }
    own = tiles(client.get(f"/groups/{club.watch_token}/people/{club.id('Ben')}"))
    assert own["Best game"] == ("Best game 1 1 March 2026", [pages[0]])
    assert (own["Wins"][0], own["Average game"][0]) == ("Wins 3 in 5 games 60% won", "Average game 10.0 in 5 games")


def test_a_persons_latest_games_are_their_own(client):
    club = Club(client, games=[game({"Ana": 1, "Cleo": 2}, title="Hers"), *[game({"Ana": 1, "Ben": 2})] * 6])
    page = parse(client.get(f"/groups/{club.token}/people/{club.id('Cleo')}"))
    assert [words(link)[:4] for link in page.findall(".//a[@class='game-link']")] == ["Hers"]


def test_a_retired_person_keeps_their_records_and_their_years_but_not_the_top_of_the_table(app, client):
    long_ago = [game({"Wes": 1, "Nell": 5, "Ravi": 6}, f"2018-05-0{day}") for day in (1, 2, 3)]
    club = Club(client, games=[*long_ago, game({"Nell": 2, "Ravi": 9})])
    set_retired(app.extensions["groups"], club.token, club.id("Wes"), True)
    page = client.get(f"/groups/{club.token}")
    assert rows(page) == ["1 Nell 1 4 4.3", "2 Ravi 0 4 6.8"]
    assert words(parse(page).find(".//details[@class='retired']//tbody")) == "Wes 3 3 1.0"
    assert ("Wes" in tiles(page)["Best game"][0], "Winning streak now" in tiles(page)) == (True, False)
    assert rows(client.get(f"/groups/{club.token}?from=2018-01-01&to=2018-12-31"))[0] == "1 Wes 3 3 1.0"
    printed = text_of(client.get(f"/groups/{club.token}/standings"))
    assert ("Nell" in printed, "Wes" in printed.replace("Nell, Ravi and Wes", "")) == (True, False)


def test_one_game_by_other_rules_does_not_take_the_averages_out_of_the_standings(client):
    club = Club(
        client, games=[*[game({"Ana": 7, "Ben": 4})] * 3, game({"Ana": 0, "Ben": 50}, rules={"holes": 1, "cards": 4})]
    )
    page = client.get(f"/groups/{club.token}")
    assert rows(page) == ["1 Ben 3 4 4.0", "2 Ana 1 4 7.0"]
    assert "are for these rules: Six cards" in text_of(page)


def test_lone_results_give_averages_and_nothing_else(app, client):
    club, groups = Club(client, "Ana", "Ben"), app.extensions["groups"]
    totals = {club.id("Ana"): 90, club.id("Ben"): 45}
    days = [datetime.date(year, 3, 1) for year in (2024, 2025, 2026)]
    with groups.changing(club.token) as (connection, group):
        results = [LoneResult(person, day, total, Rules()) for person, total in totals.items() for day in days]
        add_lone_results(connection, group.id, results)
    page = client.get(f"/groups/{club.token}")
    assert (rows(page), tiles(page), "from=2024-01-01" in page.text) == (["1 Ben 5.0", "2 Ana 10.0"], {}, True)
    assert list(tiles(client.get(f"/groups/{club.token}/people/{club.id('Ben')}"))) == ["Average game", "Average hole"]
    assert club.figures["Ben"] == (0, 0, 5)
    club.add(game({"Benn": 63, "Cleo": 99}, rules={"holes": 1}))
    assert club.change("Ben", same_as=club.id("Benn")).status_code == 200
    assert club.figures["Benn"] == (1, 1, (3 * 45 + 63) / 28)
