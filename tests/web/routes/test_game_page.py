"""What the server says of a game before any script runs."""

import gzip
import re
from html import unescape

import brotli
import pytest

from scorekeeper.assets import STATIC
from scorekeeper.golf import changes
from scorekeeper.golf.group.colours import colour_index
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.web.serving.static_files import asset_url
from scorekeeper.web.views import charts
from tests.support.games import NAMES, played_game


def test_a_watch_link_has_a_preview_with_the_standings_and_no_edit_token(client):
    game = {"title": 'The "Open"', "players": ["Ana", "<Ben>"], "holes": [{"hands": [12, 3]}]}
    made = client.post("/api/games", json=game).json
    page = client.get(f"/games/{made['watch_token']}", base_url="http://golf.test").text
    preview = {name: unescape(text) for name, text in re.findall(r'property="og:(\w+)"[^>]*content="([^"]*)"', page)}
    assert preview["title"] == 'The "Open": <Ben> leads with 3'
    assert preview["description"] == "Hole 2 of 9. <Ben> 3, Ana 12."
    assert preview["url"] == f"http://golf.test/games/{made['watch_token']}"
    assert client.get(preview["image"]).mimetype == "image/png"
    assert made["token"] not in page


def test_a_game_to_a_limit_shows_only_a_few_of_its_99_holes(client):
    for played, rows in ((0, 9), (20, 22)):
        game = {"players": ["Ana", "Ben"], "rules": {"holes": 99, "limit": 100}, "holes": [{"hands": [1, 2]}] * played}
        page = client.get(f"/games/{client.post('/api/games', json=game).json['token']}").text
        assert page.count("<tr data-hole") == rows


def test_in_the_chart_leading_is_up():
    lines = charts.running_totals(scorecard(played_game())).plot.lines
    from_the_top = sorted(lines, key=lambda line: line.points[-1][1])
    assert [line.last_value for line in from_the_top] == sorted(line.last_value for line in lines)
    assert from_the_top == sorted(lines, key=lambda line: line.label_y)


@pytest.mark.parametrize(
    ("accepted", "unpack"), [("gzip, deflate, br", brotli.decompress), ("gzip, deflate", gzip.decompress), ("", bytes)]
)
def test_scripts_come_in_the_smallest_form_that_the_browser_takes(client, accepted, unpack):
    answer = client.get(asset_url("built/game.js"), headers={"Accept-Encoding": accepted})
    assert unpack(answer.data) == (STATIC / "built/game.js").read_bytes()


def test_late_joiners_have_colours_of_their_own():
    game = played_game(holes=1)
    for name in NAMES[4:]:
        game = changes.join(game, name, 2)
    assert sorted(map(colour_index, game.players)) == list(range(12))
