import json
import re
from pathlib import Path

from tests.support.tables import routes

MANUAL = (Path(__file__).parents[3] / "docs" / "api.md").read_text("utf-8")


def test_the_manual_has_every_route(app):
    manual = MANUAL.replace("GAME", "/api/games/<token>").replace("GROUP", "/api/groups/<link>")
    documented = set(re.findall(r"^\| `([A-Z]+ \S+)`", manual, re.MULTILINE))
    served = {f"{method} {rule}" for method, rule in routes(app) if rule.endpoint.startswith("api")}
    assert documented == {re.sub(r"<\w+_id>", "<id>", route.replace("<int:hole>", "<n>")) for route in served}


def test_the_manuals_game_file_gives_its_entry_and_every_key_of_the_state_is_explained(client):
    entry, game_file, *_ = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
    state = client.post("/api/games", data=game_file).json
    assert state["holes"][0]["entries"][0] == json.loads(entry)
    assert [key for key in (*state, *state["players"][0], *state["holes"][0]) if f"`{key}`" not in MANUAL] == []
