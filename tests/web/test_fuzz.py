"""No request gets a 500. Each starts as a right one, so that what is spoilt in it reaches far."""

import io
import json
import re
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from hypothesis import given, settings
from hypothesis import strategies as st
from werkzeug import Response
from werkzeug.test import EnvironBuilder

from scorekeeper.golf.cards import RANKS
from scorekeeper.golf.rules import PRESETS, preset
from scorekeeper.settings import Settings
from scorekeeper.web.app import create_app
from tests.tables import EVENTFUL_GAME, FOUR_PLAYERS, Table, concrete_path, routes
from tests.web.markup import forms

RULES = preset("eight-card").to_dict() | {"cards": 6, "kind_bonus": {"4": -10}, "limit": 30}
GAMES = [
    FOUR_PLAYERS,
    EVENTFUL_GAME,
    {"players": ["A", "A"], "rules": RULES, "holes": [{"hands": ["******", 40]}, {"hands": [1, None]}]},
    {"players": [{"until_hole": 1}, {"from_hole": 2}, {"from_hole": 30}], "rules": {"holes": 2}, "ended_after": 1},
]
BODIES = {
    "api.create": EVENTFUL_GAME | {"rules": RULES, "ended_after": 2},
    "api.write_hand": {"hand": "K7Q274", "adjust": 1, "note": "peeked", "base": 0, "id": "write"},
    "api.write_went_out": {"player": "p1", "base": 0, "id": "write"},
    "api_table.change_rules": {"rules": RULES, "base": 0},
    "api_table.retitle": {"title": "Friday", "date": "2026-03-06", "base": 0},
    "api_table.end": {"after": 1, "base": 0},
    "api_table.reseat": {"players": ["p2", "p3", "p1", "p4"], "base": 0},
    "api_table.choose_dealer": {"player": "p1", "base": 0},
    "api_table.join": {"name": "Late", "from_hole": 2, "start_total": 5, "seat": 1, "base": 0},
    "api_table.change_player": {"name": "Nora", "from_hole": 1, "until_hole": 3, "start_total": 5, "base": 0},
    "api_table.remove": {"base": 0},
}
READ_FIELDS = ("home.index", "home.start", "home.import_file", "holes.save", "table.change", "table.change_rules")
HEADERS = [
    "CONTENT_TYPE",
    *(f"HTTP_{name}" for name in ("ACCEPT_ENCODING", "ACCEPT_LANGUAGE", "COOKIE", "HOST", "IF_NONE_MATCH", "ORIGIN")),
]
AWKWARD = [
    *(
        "",
        " ",
        "\0",
        "\n",
        "−2",
        "-",
        "²",
        "٣",
        "1e9",
        "9" * 30,
        "9" * 5000,
        "x" * 81,
        "\u0301",
        "\u200d",
        "\u202e",
        "🎉",
    ),
    *("李", "%", "../", "[", "{", "null", "p1", "p2", "p3", "p9", "keep", "worst", "0001-01-01", "9999-12-31T23:59Z"),
    *('{"cards":9,"holes":36}', '{"values":{"\\ud800":1}}', '{"cancel":[[]]}', "{" + "[" * 2000, *PRESETS),
]
AWKWARD_HEADERS = [
    "[",
    "a:b",
    "a:99999",
    "xn--",
    "[::1",
    "x" * 3000,
    "x." * 1500 + "test",
    "*;q=x",
    "multipart/form-data; boundary=x",
]

numbers = st.integers(-2, 13) | st.sampled_from([36, 37, 999, -999, 1000, 99_999, 2**31, 2**64, -(10**400)])
hands = st.lists(st.sampled_from([*RANKS, "/", "*", "♥", "1", "x"]), min_size=3, max_size=10).map(" ".join)
texts = st.sampled_from(AWKWARD) | numbers.map(str) | hands | st.text(max_size=12)
values = st.recursive(
    st.none() | st.booleans() | numbers | st.floats() | texts | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=3,
)
header_values = st.sampled_from(AWKWARD_HEADERS) | st.text(st.characters(min_codepoint=32, max_codepoint=255))


def seldom(draw):
    return draw(st.sampled_from([False] * 7 + [True]))


def spoilt_json(draw, value):
    """The value with one of its parts replaced, dropped or added."""
    if not (value and isinstance(value, dict | list)) or seldom(draw):
        return draw(numbers | values if isinstance(value, int) else texts | values)
    copy = value.copy()
    key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    if seldom(draw):
        del copy[key]
    else:
        copy[draw(texts) if isinstance(copy, dict) and seldom(draw) else key] = spoilt_json(draw, copy[key])
    return copy


def json_body(draw, value):
    for _ in range(draw(st.integers(0, 2))):
        value = spoilt_json(draw, value)
    content = json.dumps(value).encode()
    return content[: draw(st.integers(0, len(content)))] + draw(st.binary(max_size=4)) if seldom(draw) else content


def spoilt_fields(draw, page_forms):
    """One of a page's forms, with a few fields changed; links' own parameters are thrown in too."""
    sent, offered = draw(st.sampled_from(page_forms))
    in_links = {"rules": list(PRESETS), "paper": ["a4"], "name": ["North"], "hand": ["K7Q274"], "scored": ["1"]}
    offered = in_links | {"today": [""], "confirmed": [""], "pdf": ["unavailable"]} | offered
    names = st.sampled_from(list(offered)) | st.sampled_from(list(sent or offered))
    fields = dict(sent)
    for name in draw(st.lists(names, max_size=4)):
        fields[name] = draw(st.sampled_from(offered[name]) | texts | st.none())
    return {name: value for name, value in fields.items() if value is not None}


def pytest_generate_tests(metafunc):
    with TemporaryDirectory() as folder:
        app = create_app(Settings(data=Path(folder)))
        with closing(app.extensions["store"]):
            found = routes(app)
    metafunc.parametrize(("method", "rule"), found, ids=[f"{method} {rule}" for method, rule in found])


def test_no_request_gets_a_500(app, method, rule):
    client, statuses = app.test_client(), set()
    page = "/sheet" if rule.rule.startswith("/sheet") else "/" if rule.rule == "/rules/example" else None
    reads_fields = page or rule.endpoint in BODIES or rule.endpoint in READ_FIELDS

    @cache
    def forms_at(game):
        path = page or concrete_path(rule, Table(client, GAMES[game]).token)
        answer = client.get(path)
        return list(forms(answer.text if answer.mimetype == "text/html" else "")) or [({}, {})]

    # For a longer hunt: scripts/test tests/web/test_fuzz.py --hypothesis-profile=long
    @settings(max_examples=settings.default.max_examples // (2 if reads_fields and ".pdf" not in rule.rule else 8))
    @given(st.data())
    def send(data):
        draw = data.draw
        game = draw(st.integers(0, len(GAMES) - 1))
        table = Table(client, GAMES[game])
        table.send("POST", "/rematch")
        parts = {"hole": draw(st.integers(1, 4)), "player_id": draw(st.sampled_from(["p1", "p2", "p3"]))}
        path = concrete_path(rule, table.watch_token if seldom(draw) else table.token, **parts, number=parts["hole"])
        if seldom(draw):
            path = path.replace(draw(st.sampled_from(path.split("/")[1:])) or "?", quote(draw(texts), safe="") or "_")
        request = {}
        if rule.rule.startswith("/api/"):
            request["data"] = json_body(draw, BODIES.get(rule.endpoint))
        elif rule.endpoint == "home.import_file":
            request["data"] = {"file": (io.BytesIO(json_body(draw, BODIES["api.create"])), "game.json")}
        else:
            request["query_string" if method == "GET" else "data"] = spoilt_fields(draw, forms_at(game))
        # Straight into the request, as the test client would itself refuse some of these.
        headers = draw(st.dictionaries(st.sampled_from(HEADERS), header_values, max_size=2)) if seldom(draw) else {}
        environ = EnvironBuilder(path, "http://golf.test", method=method, **request).get_environ() | headers
        answer = Response.from_app(app, environ, buffered=True)
        assert answer.status_code < 500
        statuses.add(answer.status_code)

        if method != "GET" and answer.status_code < 400:
            token = re.search(r"/games/([\w-]+)|$", answer.location or "")[1] or table.token
            for view in ("", "/table", "/print", "/series", "/game.csv", "/game.json"):
                assert client.get(f"/games/{token}{view}").status_code < 500

    send()
    assert min(statuses) < 400, "no request got far enough to succeed"
