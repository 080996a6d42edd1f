"""Games that are known by their final totals, and games with no date."""

import pytest

from tests.support.forms import parse

PLAYERS = ["Ana", "Ben", "Zoë"]
ALONE = {"players": PLAYERS, "totals": [83, 105, 101]}


def create(client, **file):
    state = client.post("/api/games", json=ALONE | file).json
    return f"/api/games/{state['token']}", state


def results(state):
    return [(player["total"], player["place"]) for player in state["players"]]


def test_totals_alone_decide_a_game_and_survive_its_file(client):
    api, state = create(client, date="unknown", rules="doubled", holes=[{"hands": [5, 6, 7]}])
    assert (results(state), state["decided"], state["date"]) == ([(83, 1), (105, 3), (101, 2)], True, None)
    assert {entry["hand"] for hole in state["holes"][1:] for entry in hole["entries"]} == {None}
    file = client.get(f"{api.removeprefix('/api')}/game.json").json
    assert (file["format"], file["totals"], file["date"], len(file["holes"])) == (3, [83, 105, 101], "unknown", 1)
    assert create(client)[1]["date"] is not None


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ({"totals": [83, 105]}, "a number for each of the 3 players"),
        ({"totals": [83, None, 1]}, "a number for each of the 3 players"),
        ({"totals": [83, "many", 1]}, "A total"),
        ({"totals": [83, 10**6, 1]}, "Ben: A total must be from"),
        ({"rules": {"standings": {"by": "holes"}}}, "won by holes"),
        ({"rules": {"holes": 1}, "holes": [{"hands": [83, 104, 101]}]}, "Ben’s holes add up to 104, not 105"),
    ],
)
def test_impossible_totals_are_refused(client, file, cause):
    response = client.post("/api/games", json=ALONE | file)
    assert response.status_code == 422
    assert cause in response.json["error"]


def test_totals_stay_with_their_players_and_can_be_corrected_or_removed(client):
    api, _state = create(client)
    assert results(client.put(f"{api}/seats", json={"players": ["p3", "p1", "p2"], "base": 0}).json)[0] == (101, 2)
    assert client.put(f"{api}/totals", json={"totals": [1, 2, 3], "base": 0}).status_code == 409
    state = client.put(f"{api}/totals", json={"totals": [70, 83, 105], "holes": 6, "base": 1}).json
    assert (results(state), state["ended_after"]) == ([(70, 1), (83, 2), (105, 3)], 6)
    assert not client.put(f"{api}/totals", json={"totals": None, "base": state["version"]}).json["finished"]
    assert client.put(f"/api/games/{_state['watch_token']}/totals", json={"totals": None, "base": 0}).status_code == 403


def test_taking_back_the_last_hand_brings_the_totals_back(client):
    api, _state = create(client, rules={"holes": 1}, holes=[{"hands": [83, 105, None]}])
    assert results(client.put(f"{api}/holes/1/players/p3", json={"hand": 2}).json)[2] == (2, 1)
    assert results(client.put(f"{api}/holes/1/players/p3", json={"hand": None}).json)[2] == (101, 2)


def test_a_leaver_has_no_place_and_a_tie_that_needs_missing_holes_is_shared(client):
    players = ["Ana", {"name": "Ben", "until_hole": 3}, {"name": "Zoë", "from_hole": 4, "start_total": 30}]
    rules = {"standings": {"ties": ["last_hole", "playoff"]}}
    _api, state = create(client, players=players, totals=[83, 20, 83], rules=rules)
    assert (results(state), state["decided"]) == ([(83, 1), (20, None), (83, 1)], True)


def test_totals_refuse_match_play_and_joiners_and_a_rematch_starts_afresh(client):
    api, _state = create(client, date="unknown")
    refused = client.put(f"{api}/rules", json={"rules": {"standings": {"by": "holes"}}, "base": 0})
    assert "won by holes" in refused.json["error"]
    assert "Clear them" in client.post(f"{api}/players", json={"from_hole": 2, "base": 0}).json["error"]
    rematch = client.post(f"{api}/rematch").json
    assert (rematch["finished"], rematch["date"] is None) == (False, False)


@pytest.fixture
def group(client):
    """Ana wins two dated games, Ben wins an undated one that is stored between them, and Ana wins another."""
    path = f"/api/groups/{client.post('/api/groups', json={'name': 'Sundays'}).json['token']}"
    for date, totals in (("2026-03-06", [9, 18]), ("unknown", [36, 27]), ("2026-03-07", [9, 18]), ("unknown", [0, 9])):
        client.post(f"{path}/games", json={"players": PLAYERS[:2], "date": date, "totals": totals})
    return path


def test_an_undated_game_counts_in_all_time_only_and_sorts_first(client, group):
    def ana(query=""):
        person = client.get(group + query).json["people"][0]
        return person["games"], person["wins"], person["average"]

    assert (ana(), ana("?to=2026-12-31"), ana("?from=2026-03-07")) == ((4, 3, 1.5), (2, 2, 1), (1, 1, 1))
    dates = [None, None, "2026-03-06", "2026-03-07"]
    assert [game["date"] for game in client.get(group).json["games"]] == dates
    copy = client.post("/api/groups", data=client.get(f"{group.removeprefix('/api')}/group.json").data).json
    assert [game["date"] for game in copy["games"]] == dates


def test_a_date_can_be_given_later_and_taken_away(client, group):
    api = f"/api/games/{client.get(group).json['games'][0]['token']}"
    for base, (date, games) in enumerate([("2026-01-01", 3), ("unknown", 2)]):
        client.patch(api, json={"date": date, "base": base})
        assert len(client.get(f"{group}?from=2026-01-01").json["games"]) == games


@pytest.mark.slow
def test_every_page_that_the_group_leads_to_opens_and_shows_no_missing_date(client, group):
    waiting, seen = [group.removeprefix("/api")], set()
    while waiting:
        if (path := waiting.pop()) in seen or not path.startswith(("/groups/", "/games/")) or path.endswith("/next"):
            continue
        seen.add(path)
        response = client.get(path, follow_redirects=True)
        assert response.status_code == 200, path
        if response.mimetype == "text/html":
            page = parse(response)
            # Only a form may have “None”, as a choice of jokers.
            in_forms = "".join(text for form in page.iter("form") for text in form.itertext())
            assert "".join(page.find(".//main").itertext()).count("None") == in_forms.count("None"), path
            links = (link.get("href", "").partition("#")[0] for link in page.iter("a"))
            waiting += [link for link in links if "lang=" not in link and "/holes/" not in link.replace("/holes/1", "")]
    assert len(seen) > 20
