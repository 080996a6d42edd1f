"""Run with release 2 on Python's path: types sheets into its form, and saves what it then stores and exports."""

import json
import sys
from pathlib import Path

from scorekeeper.settings import Settings
from scorekeeper.web.app import create_app


def type_sheets(folder, sheets):
    app = create_app(Settings(database_url=f"sqlite:///{folder / 'scorekeeper.sqlite3'}", rate_limits=False))
    client = app.test_client()
    group, games = client.post("/api/groups", json={"name": "Sundays"}).json["token"], []
    for file, fields, language in sheets:
        token = client.post(f"/api/groups/{group}/games", json=file).json["token"]
        saved = client.post(f"/games/{token}/paper", data=fields, headers={"Accept-Language": language})
        assert saved.status_code == 303, saved.text
        state, exported = client.get(f"/api/games/{token}").json, client.get(f"/games/{token}/game.json").json
        csv = client.get(f"/games/{token}/game.csv").text
        games.append({"token": token, "state": state, "file": exported, "csv": csv})
    made = {
        "games": games,
        "group": client.get(f"/api/groups/{group}").json | {"token": group},
        "group_file": client.get(f"/groups/{group}/group.json").json,
    }
    app.extensions["store"].close()
    return made


if __name__ == "__main__":
    print(json.dumps(type_sheets(Path(sys.argv[1]), json.load(sys.stdin))))
