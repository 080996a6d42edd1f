"""Importing and exporting whole groups: once, all or nothing, in a queue, and so that every export can be imported."""

import gc
import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

import pytest
import sqlalchemy as sa

from scorekeeper.store import sent_forms
from scorekeeper.store.database import Database
from scorekeeper.store.games import new_token
from scorekeeper.store.schema import metadata
from scorekeeper.wire import group_file
from tests.support.clubs import Club, game


def games(count, first=0):
    return [game({"Ana": number % 900, "Ben": 5}, title=f"Game {number}") for number in range(first, first + count)]


def row_counts(app):
    with app.extensions["store"].database.reading() as connection:
        tables = (metadata.tables[name] for name in ("groups", "people", "games", "group_games", "seats"))
        return [connection.scalar(sa.select(sa.func.count()).select_from(table)) for table in tables]


def test_a_form_sent_again_after_the_first_seems_abandoned_makes_no_second_group(app, client, monkeypatch):
    key, file = new_token(), json.dumps({"games": games(3)}).encode()
    monkeypatch.setattr(sent_forms.SentForms, "finish", lambda *_: None)  # As if the first were still at work.
    monkeypatch.setattr(sent_forms, "ABANDONED_SECONDS", -1)
    first, second = (
        client.post("/groups/import", data={"form_key": key, "file": (io.BytesIO(file), "group.json")}).location
        for _ in range(2)
    )
    assert (second, row_counts(app)) == (first, [1, 2, 3, 3, 6])


def test_an_idempotency_key_gives_the_same_group_but_never_its_replaced_link(app, client):
    def send():
        return client.post("/api/groups", json={"games": games(3)}, headers={"Idempotency-Key": "long random text"})

    token = send().json["token"]
    assert (send().json["token"], row_counts(app)[0]) == (token, 1)
    client.post(f"/api/groups/{token}/edit-link")
    assert (send().status_code, row_counts(app)[0]) == (404, 1)


@pytest.mark.parametrize("path", ["/api/groups/{token}/restore", "/api/groups"])
def test_a_file_without_ids_that_reaches_two_servers_at_once_is_added_once(make_app, app, monkeypatch, path):
    token = Club(app.test_client()).token
    clients = [make_app().test_client() for _ in range(2)]
    writing, both_ready, waited = Database.writing, threading.Barrier(2), set()

    def write_together(database):
        if database not in waited:
            waited.add(database)
            both_ready.wait(30)
        return writing(database)

    def send(client):
        return client.post(path.format(token=token), json={"games": games(3)}, headers={"Idempotency-Key": "key"})

    monkeypatch.setattr(Database, "writing", write_together)
    with ThreadPoolExecutor(2) as pool:
        assert [len(answer.json["games"]) for answer in pool.map(send, clients)] == [3, 3]
    assert row_counts(app)[1:] == [2, 3, 3, 6]


def test_a_file_whose_players_are_only_person_ids_is_restored_once(client):
    club = Club(client, "Ana", "Ben")
    file = {"games": [game({}, players=[{"person": club.id("Ana")}, "Ben"], holes=[{"hands": [1, 2]}])]}
    assert [club.send("POST", "/restore", file).json["added"] for _ in range(2)] == [1, 0]


@pytest.mark.parametrize("change", ["merge", "rename"])
def test_games_with_no_ids_are_not_restored_again_under_an_old_spelling(client, change):
    games = [game({"Ana": 1, "Jon": 2}), game({"Ana": 4, "John": 3})]
    club = Club(client, games=games)
    club.change("Jon", **({"same_as": club.id("John")} if change == "merge" else {"name": "Jonas"}))
    before = club.figures
    assert (club.send("POST", "/restore", {"games": games}).json["added"], club.figures) == (0, before)


@pytest.mark.parametrize("path", ["/api/groups/{token}/restore", "/api/groups"])
def test_an_import_that_is_cut_short_at_its_last_game_leaves_nothing(app, client, path):
    token, before = Club(client).token, row_counts(app)

    @sa.event.listens_for(app.extensions["store"].database.engine, "after_cursor_execute")
    def stop(_connection, _cursor, statement, values, *_):
        if statement.startswith("INSERT") and "Game 149" in str(values):
            raise SystemExit

    with pytest.raises(SystemExit):
        client.post(path.format(token=token), json={"people": ["Cleo"], "games": games(150)})
    assert row_counts(app) == before


def test_exports_and_imports_past_the_queue_get_503_and_leave_threads_for_the_tables(app, client, monkeypatch):
    club, go_on = Club(client, games=games(2)), threading.Event()
    game_to_dict = group_file.game_to_dict
    monkeypatch.setattr(group_file, "game_to_dict", lambda *given: go_on.wait(30) and game_to_dict(*given))
    path = f"/groups/{club.watch_token}/group.json"
    with ThreadPoolExecutor(8) as pool:
        asked = [pool.submit(app.test_client().get, path, buffered=True) for _ in range(8)]
        try:
            refused = [answer.result() for answer in islice(as_completed(asked, 10), 5)]
            refused += [club.send("POST", "/restore", {}), client.post("/api/groups", json={"games": games(200)})]
            assert client.post("/api/groups", json={"name": "Mondays", "people": ["Ana"]}).status_code == 201
        finally:
            go_on.set()
    assert {(answer.status_code, answer.headers["Retry-After"]) for answer in refused} == {(503, "5")}
    assert "try again in a few seconds" in refused[-1].json["error"]
    assert sorted(answer.result().status_code for answer in asked) == [200] * 3 + [503] * 5
    assert len(client.get(path).json["games"]) == 2


def test_an_export_reads_each_game_only_as_it_writes_it(client, monkeypatch):
    token, game_to_dict, in_memory = Club(client, games=games(150)).token, group_file.game_to_dict, []

    def count_then_write(game, *more):
        if game.title == "Game 149":
            gc.collect()
            in_memory.append(sum(type(thing) is group_file.GroupGame for thing in gc.get_objects()))
        return game_to_dict(game, *more)

    monkeypatch.setattr(group_file, "game_to_dict", count_then_write)
    titles = [game["title"] for game in client.get(f"/groups/{token}/group.json").json["games"]]
    assert titles == [game["title"] for game in games(150)]
    assert max(in_memory) < 10


def test_a_group_takes_no_file_that_would_make_its_own_too_large_to_import(client, monkeypatch):
    club = Club(client, games=games(11))
    size = len(client.get(f"/groups/{club.token}/group.json").data)
    monkeypatch.setattr(group_file, "LARGEST_GROUP_FILE", size * 20 // 11)
    refused = club.send("POST", "/restore", {"games": games(11, first=11)})
    assert (refused.status_code, "too large to back up" in refused.text) == (422, True)
    assert club.send("POST", "/restore", {"games": games(8, first=11)}).json["added"] == 8
    exported = client.get(f"/groups/{club.token}/group.json").data
    assert len(exported) <= group_file.LARGEST_GROUP_FILE
    assert len(client.post("/api/groups", data=exported).json["games"]) == 19
