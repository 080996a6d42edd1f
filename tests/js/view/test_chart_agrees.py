"""The phone draws the chart that the PDF has: the same axes, lines, dashes and colours, and the same date."""

import datetime
import json
import random
import re
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from scorekeeper.assets import STATIC
from scorekeeper.golf.group.colours import colour_index
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import long_date, signed
from scorekeeper.sheets.game.chart import chart_title, gap_chart, gap_label
from scorekeeper.sheets.layout.colours import PLAYER_COLOURS
from scorekeeper.wire.game_file import game_from_dict
from scorekeeper.wire.state import game_state
from tests.js.node import TSX
from tests.support.random_games import random_game

SIZE = (200, 150, 16)


def chart_of(scored):
    return gap_chart(scored, [standing.label for standing in scored.players], *SIZE)


def reference(scored):
    chart = chart_of(scored)
    players = [scored.players[line.index].player for line in chart.lines]
    coordinates = [tick.at for tick in (*chart.x_ticks, *chart.y_ticks)]
    coordinates += [number for line in chart.lines for point in line.points for number in point]
    return {
        "title": chart_title(scored),
        "date": long_date(scored.game.date),
        "ticks": [*(str(tick.value) for tick in chart.x_ticks), *(gap_label(tick.value) for tick in chart.y_ticks)],
        "lines": {
            player.id: [signed(line.last_value), colour_index(player), list(line.dashes)]
            for player, line in zip(players, chart.lines, strict=True)
        },
        "coordinates": pytest.approx(coordinates, abs=0.011),
    }


def test_the_phone_and_python_agree_on_the_charts_of_random_games():
    dates = [datetime.date(2026, 1, 1) + datetime.timedelta(3 * seed) for seed in range(120)]
    games = [replace(random_game(random.Random(seed)), date=date) for seed, date in enumerate(dates)]
    charted = [one for one in map(scorecard, games) if sum(hole.counted and hole.complete for hole in one.holes) > 1]
    assert len(charted) > 50
    question = json.dumps({"states": [game_state(one.game) for one in charted], "size": SIZE})
    answers = subprocess.check_output([TSX, Path(__file__).with_name("plot-twin.js")], input=question.encode())
    assert json.loads(answers) == [reference(one) for one in charted]


def test_a_line_is_the_gap_to_the_average_of_those_who_played_the_hole():
    players = ["Ana", "Ben", {"name": "Cleo", "from_hole": 2, "start_total": 30}]
    holes = [{"hands": [10, 30, None]}, {"hands": [0, 20, 0]}]
    chart = chart_of(scorecard(game_from_dict({"players": players, "holes": holes})))
    gap_at = {tick.at: tick.value for tick in chart.y_ticks}
    assert [[gap_at[y] for _x, y in line.points] for line in chart.lines] == [[0, -10, -20], [0, 10, 20], [0]]
    assert [line.last_value for line in chart.lines] == [10, 50, 30]


def test_paper_has_the_colours_of_the_screen():
    stylesheet = (STATIC / "css/common/players.css").read_text("utf-8")
    assert tuple(re.findall(r"--deep: (#\w+)", stylesheet)) == PLAYER_COLOURS
