"""No request gets a 500. Each starts as a right one, so that what is spoilt in it reaches far."""

import io
import json
import re
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from werkzeug import Response
from werkzeug.test import EnvironBuilder

from scorekeeper.golf.cards import RANKS
from scorekeeper.golf.group.year import FEWEST_GAMES
from scorekeeper.golf.rules import PRESETS, preset
from scorekeeper.settings import Settings
from scorekeeper.web.app import create_app
from scorekeeper.web.helpers.context import DEVICE_COOKIE
from scorekeeper.web.offline.old_sheets import OLD_SHEETS
from scorekeeper.web.offline.pages import PAGES
from tests.support import clubs
from tests.support.markup import forms
from tests.support.tables import EVENTFUL_GAME, FOUR_PLAYERS, Table, concrete_path, routes

RULES = preset("eight-card").to_dict() | {"cards": 6, "kind_bonus": {"4": -10}, "limit": 30}
GAMES = [
    FOUR_PLAYERS,
    EVENTFUL_GAME,
    {"players": ["A", "A"], "rules": RULES, "holes": [{"hands": ["******", 40]}, {"hands": [1, None]}]},
    {"players": [{"until_hole": 1}, {"from_hole": 2}, {"from_hole": 30}], "rules": {"holes": 2}, "ended_after": 1},
]
EVENING = "2026-03-08"
GROUP_GAME = clubs.game({"Ana": 5, "Ben": 9}, id="first", players=[{"name": "Ana", "person": "ana"}, {"name": "Ben"}])
GROUP = {
    "format": 2,
    "name": "Sundays",
    "people": [{"id": name.lower(), "name": name} for name in ("Ana", "Ben", "Cy", "Idle")],
    "games": [GROUP_GAME],
    "seasons": [{"id": "spring", "name": "Spring", "by": "points", "best": 1}],
}
SEASON = {"from": "2026-01-01", "to": "2026-12-31", "by": "average", "best": "2", "minimum": "1"}
LARGER_GROUP = GROUP | {"games": [GROUP_GAME, EVENTFUL_GAME]}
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
    "api_table.set_totals": {"totals": [83, 105, 101, 90], "holes": 9, "base": 0},
    "api_table.remove": {"base": 0},
    "api_groups.create": LARGER_GROUP,
    "api_groups.restore": LARGER_GROUP,
    "api_imports.import_file": EVENTFUL_GAME,
    "api_seasons.create": SEASON | {"name": "Summer"},
    "api_seasons.change": SEASON | {"name": "Summer"},
    "api_groups.rename": {"name": "Mondays"},
    "api_groups.start_game": GROUP_GAME | {"id": "second"},
    "api_groups.add_person": {"name": "Nora"},
}
PERSON_CHANGES = [{"name": "Nora"}, {"same_as": "idle"}, {"anonymous": True}, {"retired": True}]
PERIOD = {"from": "2026-01-01", "to": "2026-12-31"}
# What is typed into a form or carried by a link. Other routes start from the forms on their own page.
FIELDS = {
    "home.index": {"rules": "eight-card"},
    "api_groups.read": PERIOD,
    "groups.page": PERIOD,
    "groups.games": PERIOD | {"page": "1"},
    "groups.person": PERIOD,
    "group_files.create": {"name": "Sundays", "people": "Ana\nBen"},
    "home.group_choice": {"name": "Ana", "players": "3", "group": "none"},
    "group_settings.rename": {"name": "Mondays"},
    "group_settings.add_people": {"people": "Nora\nOmar"},
    "group_settings.rename_person": {"name": "Nora"},
    "group_settings.merge": {"same_as": "idle"},
    "group_settings.say_who_played": {"is_p1": "cy", "is_p2": "idle"},
    "group_settings.replace_edit_link": {"games_too": "on"},
    "evening.new": {"again": EVENING},
    "evening.draw": {"came": "idle", "newcomers": "Nora\nOmar", "table_size": "2", "date": EVENING},
    "evening.board": {"part": "1"},
    "evening_printing.sheets_print": {"round": "1"},
    "evening_printing.sheets_pdf": {"round": "1", "large_print": "1"},
    "evening_seating.change": {"absent": "y"},
    "evening_totals.add": {"name": "Nora", "total": "41", "table": "none"},
    "api_seasons.standings": SEASON,
    "workbooks.standings": SEASON,
    "seasons.save": {"name": "Summer", "first": EVENING, "last": EVENING, "by": "wins", "best": "2", "minimum": "1"},
    "group_printing.standings_print": SEASON,
    "group_printing.standings_pdf": PERIOD,
    "group_printing.year_print": {"year": "2026"},
    "group_printing.year_pdf": {"year": "2026"},
}
GAME_VIEWS = ("", "/table", "/print", "/series", "/game.csv", "/game.json")
GROUP_VIEWS = ("", "/seasons/spring", "/settings", "/group.json", f"/evenings/{EVENING}")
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


def typed_into(page_forms, typed):
    return [(sent | typed, offered | {name: [typed[name]] for name in typed}) for sent, offered in page_forms]


def upload(content, name="game.json"):
    return {"file": (io.BytesIO(content), name)}


def spoilt_import(draw, table):
    """A game, a group or a spreadsheet, as a file, pasted, or carried from the page before."""
    if file := draw(st.sampled_from([BODIES["api.create"], None, None, LARGER_GROUP])):
        return upload(json_body(draw, file))
    cells = re.split(r"([,\n])", table.client.get(f"/games/{table.token}/game.csv").text)
    for _ in range(draw(st.integers(0, 2))):
        cells[draw(st.integers(0, 500)) % len(cells)] = draw(texts)
    text = "".join(cells)
    if draw(st.booleans()):
        return upload(text.encode(), "game.csv")
    next_page = table.client.post("/import", data={"pasted": text})
    assert next_page.status_code < 500
    return spoilt_fields(draw, [*forms(next_page.text), *typed_into([({}, {})], {"pasted": text, "keep": "1"})])


def club_around(table, endpoint):
    """A group with a finished game and a drawn evening. The table's game is in it, unless the route moves it in."""
    club = clubs.Club(table.client, **GROUP)
    if not endpoint.endswith(".move_in"):
        assert club.send("PUT", f"/games/{table.token}").status_code == 200
    came = {"came": ["ana", "ben", "cy"], "table_size": "4", "date": EVENING}
    assert table.client.post(f"/groups/{club.token}/evenings/new", data=came).status_code == 303
    return club


def links_to_send(endpoint, table, club):
    """The fields that name this example's own games."""
    if endpoint == "api.deleted_games":
        table.send("DELETE")
        return {"links": f"{table.token},{table.watch_token}"}
    if endpoint == "group_choice.change":
        club = clubs.Club(table.client, **GROUP)
        table.client.delete_cookie(DEVICE_COOKIE)
        table.client.get(f"/groups/{club.token}")
        return {"group": club.watch_token}
    if endpoint.startswith("group_printing.year"):
        for month in range(1, FEWEST_GAMES + 1):
            club.add(clubs.game({"Ana": 5, "Ben": month}, f"2026-{month:02}-02"))
    if endpoint == "group_settings.move_in":
        return {"game": table.token, "pasted": f"http://golf.test/games/{table.token}"}
    if endpoint.startswith("evening"):
        drawn = next(game["watch_token"] for game in club.state["games"] if game["date"] == EVENING)
        return {
            "evening.cancel": {"game": drawn},
            "evening_seating.seat_latecomer": {"name": "Nora", "table": drawn},
            "evening_totals.save": {f"total-{drawn}-p{seat}": "41" for seat in (1, 2, 3)},
        }.get(endpoint, {})
    return {}


def share_of_examples(rule):
    """Routes that read many fields get the most. A group is slow to set up, so its routes get the fewest."""
    if "/groups" in rule.rule:
        return 1 / 16
    reads_fields = form_page(rule) or rule.endpoint in BODIES or rule.endpoint in READ_FIELDS
    return 1 / 2 if reads_fields and ".pdf" not in rule.rule else 1 / 8


def form_page(rule):
    """Where the route's form is, if not at its own address."""
    return "/sheet" if rule.rule.startswith("/sheet") else "/" if rule.rule == "/rules/example" else None


def pytest_generate_tests(metafunc):
    with TemporaryDirectory() as folder:
        app = create_app(Settings(data=Path(folder)))
        with closing(app.extensions["store"]):
            found = routes(app)
    metafunc.parametrize(("method", "rule"), found, ids=[f"{method} {rule}" for method, rule in found])


@pytest.mark.slow
def test_no_request_gets_a_500(app, method, rule):
    client, statuses, endpoint = app.test_client(), set(), rule.endpoint

    @cache
    def forms_at(game):
        link = clubs.Club(client, **GROUP).token if endpoint == "evening.draw" else "none"
        answer = client.get(form_page(rule) or concrete_path(rule, Table(client, GAMES[game]).token, link=link))
        return list(forms(answer.text if answer.mimetype == "text/html" else "")) or [({}, {})]

    # The first example is the simplest, in which nothing is spoilt. Shrinking a failure would take minutes.
    # For a longer hunt: scripts/test tests/web/test_fuzz.py --hypothesis-profile=long
    @settings(max_examples=int(settings.default.max_examples * share_of_examples(rule)), phases=[Phase.generate])
    @given(st.data())
    def send(data):
        draw = data.draw
        game = draw(st.integers(0, len(GAMES) - 1))
        table = Table(client, GAMES[game])
        table.send("POST", "/rematch")
        club = club_around(table, endpoint) if "link" in rule.arguments else None
        parts = {"hole": draw(st.integers(1, 4)), "player_id": draw(st.sampled_from(["p1", "p2", "p3"]))}
        if club:
            people = ["idle", "ana"] if endpoint.endswith(".remove_person") else ["ana", "cy", "idle"]
            link = club.watch_token if seldom(draw) else club.token
            parts |= {"link": link, "person_id": draw(st.sampled_from(people)), "date": EVENING}
        if "import_id" in rule.arguments:
            parts["import_id"] = client.post(f"/api/groups/{club.token}/import", json=EVENTFUL_GAME).json["import_id"]
        if endpoint in ("offline.page", "offline.sheet"):
            parts["name"] = draw(st.sampled_from(list(PAGES if endpoint == "offline.page" else OLD_SHEETS)))
        path = concrete_path(rule, table.watch_token if seldom(draw) else table.token, **parts, number=parts["hole"])
        if seldom(draw):
            path = path.replace(draw(st.sampled_from(path.split("/")[1:])) or "?", quote(draw(texts), safe="") or "_")
        request, typed = {}, FIELDS.get(endpoint, {}) | links_to_send(endpoint, table, club)
        if endpoint == "api_groups.change_person":
            request["data"] = json_body(draw, draw(st.sampled_from(PERSON_CHANGES)))
        elif rule.rule.startswith("/api/") and not typed:
            request["data"] = json_body(draw, BODIES.get(endpoint))
        elif endpoint in ("home.import_file", "importing.into_group", "importing.into_new_group"):
            request["data"] = spoilt_import(draw, table)
        elif endpoint in ("group_files.import_file", "group_files.restore"):
            request["data"] = upload(json_body(draw, LARGER_GROUP))
        else:
            fields = spoilt_fields(draw, typed_into(forms_at(game), typed))
            request["query_string" if method == "GET" else "data"] = fields
        # Straight into the request, as the test client would itself refuse some of these.
        headers = draw(st.dictionaries(st.sampled_from(HEADERS), header_values, max_size=2)) if seldom(draw) else {}
        if endpoint == "group_choice.change":  # Only a phone that has opened the group can choose it.
            request["headers"] = {"Cookie": f"{DEVICE_COOKIE}={client.get_cookie(DEVICE_COOKIE).value}"}
        environ = EnvironBuilder(path, "http://golf.test", method=method, **request).get_environ() | headers
        answer = Response.from_app(app, environ, buffered=True)
        assert answer.status_code < 500, (path, request, headers)
        statuses.add(answer.status_code)

        if method != "GET" and answer.status_code < 400:
            token = re.search(r"/games/([\w-]+)|$", answer.location or "")[1] or table.token
            link = re.search(r"/groups/([\w-]+)|$", answer.location or "")[1] or (club and club.token)
            home, views = (f"/groups/{link}", GROUP_VIEWS) if link else (f"/games/{token}", GAME_VIEWS)
            for view in views:
                assert client.get(home + view).status_code < 500, (view, path, request)

    send()
    assert min(statuses) < 400, "no request got far enough to succeed"
