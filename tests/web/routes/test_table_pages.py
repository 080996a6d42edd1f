import re

import pytest

from scorekeeper.golf.rules import preset
from tests.support.forms import fields_of, parse, state_at, submit, text_of


def change(client, path, action, **typed):
    typed = {name if name == "up" else f"{action}-{name}": value for name, value in typed.items()}
    return submit(client, f"{path}/table", action, **typed)


def standings(client, path):
    return {player["name"]: (player["total"], player["place"]) for player in state_at(client, path)["players"]}


def test_renaming_and_reseating_keep_scores_with_the_person(client, game_path):
    path = game_path(holes=3)
    before = standings(client, path)
    change(client, path, "seats", p2="Bea", up="p2")
    after = standings(client, path)
    assert list(after) == ["Bea", "Ana", "Cleo", "Dev"]
    assert (after["Bea"], after["Ana"]) == (before["Ben"], before["Ana"])


def test_a_joiner_is_offered_the_worst_total_and_does_not_lead(client, game_path):
    path = game_path(holes=3)
    worst = max(standings(client, path).values())
    change(client, path, "join", name="Eli")
    assert standings(client, path)["Eli"] == worst
    assert client.get(f"{path}/game.json").json["players"][4] == {
        "name": "Eli",
        "from_hole": 4,
        "start_total": worst[0],
    }


def test_a_leaver_keeps_their_holes_cannot_win_and_is_not_waited_for(client, game_path):
    path = game_path(holes=6)
    total = standings(client, path)["Ben"][0]
    change(client, path, "leave", player="p2")
    for hole in (7, 8, 9):
        for player in ("p1", "p3", "p4"):
            client.put(f"/api{path}/holes/{hole}/players/{player}", json={"hand": 99})
    assert state_at(client, path)["finished"]
    assert standings(client, path)["Ben"] == (total, None)
    change(client, path, "p2", until_hole="")
    assert not state_at(client, path)["finished"]


def test_a_game_can_end_early_play_on_and_be_lengthened(client, game_path):
    path = game_path(holes=4)
    change(client, path, "end")
    assert (state_at(client, path)["finished"], state_at(client, path)["ended_after"]) == (True, 4)
    change(client, path, "play-on")
    assert not state_at(client, path)["finished"]
    change(client, path, "length", holes="18")
    assert len(state_at(client, path)["holes"]) == 18


def test_dealer_title_and_an_unused_seat(client, game_path):
    path = game_path(holes=0)
    change(client, path, "dealer", player="p3")
    change(client, path, "title", title="Cabin", date="2026-07-01")
    change(client, path, "remove", player="p4")
    state = state_at(client, path)
    assert [hole["dealer"] for hole in state["holes"][:2]] == ["p3", "p1"]
    assert (state["title"], state["date"], len(state["players"])) == ("Cabin", "2026-07-01", 3)


@pytest.mark.parametrize(
    ("action", "typed", "cause"),
    [
        ("leave", {"player": "p2", "until_hole": "1"}, "Ben has a hand in hole 3"),
        ("join", {"name": "Eli", "from_hole": "12"}, "no hole 12"),
        ("length", {"holes": "2"}, "Hole 3 has hands"),
        ("title", {"title": "Cabin", "date": "soon"}, "year-month-day"),
    ],
)
def test_an_impossible_change_is_explained_and_kept_in_the_form(client, game_path, action, typed, cause):
    path = game_path(holes=3)
    response = change(client, path, action, **typed)
    assert (response.status_code, cause in text_of(response)) == (422, True)
    assert set(typed.values()) <= set(fields_of(response, action).values())
    assert state_at(client, path)["revision"] == 0


def test_a_change_from_a_stale_page_is_put_to_the_person(client, game_path):
    path = game_path(holes=1)
    form = fields_of(client.get(f"{path}/table"), "join") | {"join-name": "Eli"}
    change(client, path, "join", name="Eli")
    assert client.post(f"{path}/table", data=form).status_code == 409
    assert len(standings(client, path)) == 5


def test_new_rules_are_previewed_before_they_apply(client, game_path):
    path = game_path(holes=0)
    client.put(f"/api{path}/holes/1/players/p1", json={"hand": "2 5 K / 2 3 A"})
    client.put(f"/api{path}/holes/1/players/p2", json={"hand": 9})
    preview = submit(client, f"{path}/change-rules", "base", keep_2="y")
    rows = [["".join(cell.itertext()) for cell in row] for row in parse(preview).findall(".//tbody/tr")]
    assert rows[:2] == [["Ana", "9", "5", "−4"], ["Ben", "9", "9", "none"]]
    assert "Typed totals stay as typed; this game has 1" in text_of(preview)
    assert standings(client, path)["Ana"][0] == 9
    client.post(f"{path}/change-rules", data=fields_of(preview, "base") | {"confirmed": ""})
    assert standings(client, path)["Ana"][0] == 5


def test_rules_that_stored_hands_cannot_meet_are_refused(client, game_path):
    response = submit(client, f"{game_path(holes=1)}/change-rules", "base", layout="4")
    assert (response.status_code, "this game can’t change to 4" in text_of(response)) == (422, True)


def test_two_phones_that_tap_rematch_reach_the_same_game(app, client, game_path):
    path = game_path(rules=preset("jokers"))
    first, second = (phone.post(f"{path}/rematch").location for phone in (client, app.test_client()))
    assert first == second != path
    before, after = state_at(client, path), state_at(client, first)
    assert (after["rules"], list(standings(client, first))) == (before["rules"], list(standings(client, path)))
    assert (before["holes"][8]["dealer"], after["holes"][0]["dealer"]) == ("p1", "p2")


def test_a_series_has_records_and_its_watch_links_reveal_no_edit_link(client):
    game = {"players": ["Ana", "Ben"], "rules": {"holes": 1}, "holes": [{"hands": [3, 8]}]}
    first = client.post("/api/games", json=game).json
    second = client.post(f"/api/games/{first['token']}/rematch").json
    for player, total in (("p1", -2), ("p2", 5)):
        client.put(f"/api/games/{second['token']}/holes/1/players/{player}", json={"hand": total})
    client.get(f"/games/{second['token']}")
    series = client.get(f"/games/{first['token']}/series")
    rows = [["".join(cell.itertext()) for cell in row] for row in parse(series).findall(".//tbody/tr")]
    assert rows == [["1 Ana", "2", "2"], ["2 Ben", "0", "2"]]
    assert series.text.count("<polyline") == 2
    assert second["token"] in series.text

    waiting, seen = [f"/games/{first['watch_token']}"], set()
    while waiting:
        seen.add(path := waiting.pop())
        response = client.get(path)
        served = response.get_data().decode("latin-1") + str(response.headers)
        assert first["token"] not in served
        assert second["token"] not in served
        waiting += set(re.findall(r"/games/[\w./-]+", served)) - seen
    assert f"/games/{second['watch_token']}/series" in seen


def test_deleting_and_replacing_the_link_are_confirmed_first(client, game_path):
    path = game_path(holes=1)
    assert "can’t be brought back" in text_of(client.get(f"{path}/delete"))
    assert "stops working" in text_of(client.get(f"{path}/new-link"))
    new_path = client.post(f"{path}/new-link").location
    assert (client.get(path).status_code, client.get(new_path).status_code) == (404, 200)
    client.post(f"{new_path}/delete")
    assert client.get(new_path).status_code == 404


def test_a_joiners_offered_total_follows_their_first_hole(client, game_path):
    path = game_path(holes=3)
    warned = change(client, path, "join", name="Eli", from_hole="6")
    assert (warned.status_code, "may give them a free hole" in text_of(warned)) == (422, True)
    assert client.post(f"{path}/table", data=fields_of(warned, "join")).status_code == 303
    change(client, path, "join", name="Fay", from_hole="2")
    state = state_at(client, path)
    assert state["players"][-1]["start_total"] == max(entry["score"] for entry in state["holes"][0]["entries"])


def test_a_finished_game_offers_no_joining_or_leaving(client, game_path):
    page = text_of(client.get(f"{game_path()}/table"))
    assert ("This game is over" in page, "Someone joins" in page, "Someone leaves" in page) == (True, False, False)


def test_saving_names_from_a_stale_page_keeps_another_phones_renaming(client, game_path):
    path = game_path(holes=1)
    form = fields_of(client.get(f"{path}/table"), "seats") | {"seats-p1": "Annie"}
    change(client, path, "seats", p2="Robert")
    stale = client.post(f"{path}/table", data=form)
    assert stale.status_code == 409
    client.post(f"{path}/table", data=fields_of(stale, "seats"))
    assert list(standings(client, path)) == ["Annie", "Robert", "Cleo", "Dev"]


def test_someone_who_leaves_as_the_game_ends_is_not_in_the_rematch(client, game_path):
    path = game_path(holes=2)
    change(client, path, "leave", player="p1")
    change(client, path, "end")
    assert list(standings(client, client.post(f"{path}/rematch").location)) == ["Ben", "Cleo", "Dev"]


def test_the_phone_that_replaces_a_link_can_still_score_the_rematch(client, game_path):
    path = game_path()
    client.post(f"{path}/rematch", follow_redirects=True)
    rematch = client.get(f"{client.post(f'{path}/new-link').location}/next").location
    assert f'href="{rematch}"' in client.get("/").text


def test_the_home_page_counts_towards_a_points_limit(client):
    game = client.post("/api/games", json={"players": ["Ana", "Ben"], "rules": {"limit": 100}}).json
    client.get(f"/games/{game['token']}")
    assert "Hole 1, to 100" in text_of(client.get("/"))


def test_replacing_a_link_renews_the_phones_cookie_once(client, game_path):
    cookies = client.post(f"{game_path()}/new-link").headers.getlist("Set-Cookie")
    assert sum(cookie.startswith("scorekeeper-device=") for cookie in cookies) == 1


def test_only_people_at_the_table_can_leave(client, game_path):
    path = game_path(holes=3)
    change(client, path, "leave", player="p1", until_hole="3")
    offered = parse(client.get(f"{path}/table")).findall(".//select[@name='leave-player']/option")
    assert [option.text for option in offered] == ["Ben", "Cleo", "Dev"]
    assert change(client, path, "leave", player="p1", until_hole="5").status_code == 422
    assert client.get(f"{path}/game.json").json["players"][0]["until_hole"] == 3


@pytest.mark.parametrize("page", ["/", "/sheet", "{}/table"])
def test_enter_presses_a_plain_button_that_old_safari_does_not_skip(client, game_path, page):
    first = parse(client.get(page.format(game_path()))).find(".//main//form//button")
    assert not {"hidden", "name", "formaction"} & set(first.attrib)
