import base64
import hashlib
import io
import logging
import sqlite3
from contextlib import closing

import pytest
from werkzeug import Response
from werkzeug.test import create_environ

from scorekeeper.store.games import new_token
from scorekeeper.web.serving.security import TokenHidingFormatter
from tests.support.markup import elements
from tests.support.servers import Server
from tests.support.services import fetch
from tests.support.tables import EVENTFUL_GAME, FOUR_PLAYERS, Table, concrete_path, routes


@pytest.fixture
def table(client):
    return Table(client, EVENTFUL_GAME)


@pytest.fixture
def answers(app, client, table):
    """Every route that can be read, and an error page."""
    table.send("POST", "/rematch")
    paths = [concrete_path(rule, table.token) for method, rule in routes(app) if method == "GET"]
    return {path: client.get(path) for path in [*paths, "/games/unknown"]}


@pytest.mark.slow
def test_every_page_has_a_strict_policy_and_needs_nothing_that_it_forbids(answers):
    pages = {path: answer for path, answer in answers.items() if answer.mimetype == "text/html"}
    assert len(pages) > 15
    for path, page in pages.items():
        policy = page.headers["Content-Security-Policy"]
        assert policy.startswith(("default-src 'self'", "default-src 'none'")), path
        assert [word for word in ("unsafe-", "*", "http") if word in policy] == [], path
        assert (page.headers["X-Content-Type-Options"], page.headers["Referrer-Policy"]) == ("nosniff", "same-origin")
        for element in elements(page.text):
            assert [name for name in element.attrib if name.startswith("on")] == [], path
            if element.tag == "script" and element.text and element.get("type") != "application/json":
                # A print page must work as a saved file, so it alone carries its script.
                digest = base64.b64encode(hashlib.sha256(element.text.encode()).digest()).decode()
                assert (path.endswith(("/print", "/preview")), f"'sha256-{digest}'" in policy) == (True, True), path


def test_the_cameras_worker_may_run_webassembly(client):
    assert "'wasm-unsafe-eval'" in client.get("/static/1/built/camera/worker.js").headers["Content-Security-Policy"]


def test_games_are_kept_from_search_engines_and_shared_caches(answers):
    for path, answer in answers.items():
        of_a_game = path.startswith(("/games/", "/groups/", "/api/"))
        assert ("noindex" in answer.headers.get("X-Robots-Tag", "")) == of_a_game, path
        assert answer.cache_control.private or not of_a_game, path


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": "http://localhost"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://localhost.elsewhere.test"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"Origin": "http://["},
        {"Referer": "http://elsewhere.test/localhost"},
    ],
)
def test_no_route_takes_a_write_from_another_site(app, client, table, headers):
    for method, rule in routes(app):
        if method != "GET":
            answer = client.open(concrete_path(rule, table.token), method=method, headers=headers)
            assert (answer.status_code, "another website" in answer.text) == (403, True), rule
    assert client.get(f"/games/{table.token}", headers=headers).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "same-origin"},
        {"Origin": "http://localhost"},
        {"Origin": "https://golf.example"},
        {"Referer": "http://localhost/rules"},
        {},
    ],
)
def test_our_own_forms_need_nothing_that_could_expire(make_app, headers):
    client = make_app(public_url="https://golf.example").test_client(use_cookies=False)
    assert client.post("/", data={"name_1": "North"}, headers=headers).status_code == 303


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cookies_are_hidden_from_scripts_and_secure_when_the_page_is(client, scheme):
    cookies = client.post("/forget", base_url=f"{scheme}://localhost").headers.getlist("Set-Cookie")
    assert len(cookies) == 2
    for parts in (cookie.split("; ") for cookie in cookies):
        assert ("HttpOnly" in parts, "SameSite=Lax" in parts, "Secure" in parts) == (True, True, scheme == "https")


@pytest.mark.parametrize(
    "malformed", [{"HTTP_HOST": "xn--"}, {"HTTP_HOST": "x." * 1500 + "test"}, {"QUERY_STRING": "rules=\xff"}]
)
def test_a_malformed_address_is_refused(app, table, malformed):
    for path in ("/rules", f"/games/{table.token}", f"/games/{table.token}/qr.svg"):
        answer = Response.from_app(app, create_environ(path) | malformed, buffered=True)
        assert (answer.status_code, b"not well formed" in answer.data) == (400, True)


def test_an_oversized_form_or_upload_is_refused_in_words(client):
    for path, data in (("/", {"title": "x" * 300_000}), ("/import", {"file": (io.BytesIO(b"{" * 300_000), "a")})):
        answer = client.post(path, data=data)
        assert (answer.status_code, "256 KB" in answer.text) == (413, True)


@pytest.mark.slow
def test_a_server_that_fails_logs_why_but_no_token(tmp_path):
    with Server(tmp_path) as server, closing(sqlite3.connect(tmp_path / "scorekeeper.sqlite3")) as database:
        game = server.create(FOUR_PLAYERS)
        tokens = [game["token"], game["watch_token"]]
        for damage, status in (("UPDATE games SET document = '{}'", 422), ("DROP TABLE games", 503)):
            database.executescript(damage)
            answers = [fetch(f"{server.url}{start}/games/{token}") for start in ("", "/api") for token in tokens]
            assert {(answer.status, "Traceback" in answer.text) for answer in answers} == {(status, False)}
    log = server.log.read_text("utf-8")
    assert ("Game 1 is damaged" in log, "no such table" in log) == (True, True)
    assert [token for token in tokens if token in log] == []


@pytest.mark.parametrize("line", ["Client disconnected while serving /games/{}/print", "Key (token)=({}) exists"])
def test_a_library_cannot_log_a_token(line):
    record = logging.makeLogRecord({"msg": "%s", "args": (line.format(f"A{new_token()[1:]}"),)})
    assert TokenHidingFormatter().format(record) == line.format("<token>")
