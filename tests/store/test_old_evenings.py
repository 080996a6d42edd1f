"""A club evening that the real release 2 drew, and whose first table played on past midnight."""

import datetime
import os
import subprocess
import sys

import pytest

from tests.support.forms import text_of
from tests.support.old_databases import install_old_database
from tests.support.releases import release_2

pytestmark = pytest.mark.slow

PLAY = """
import sys
from scorekeeper.settings import Settings
from scorekeeper.web.app import create_app

app = create_app(Settings(database_url=f"sqlite:///{sys.argv[2]}"))
client = app.test_client()
group = client.post("/api/groups", json={"name": "Club", "people": list("ABCDEFGH")}).json
came = [person["id"] for person in group["people"]]
client.post(f"/groups/{group['token']}/evenings/new", data={"came": came, "date": sys.argv[1], "table_size": "4"})
game = client.get(f"/api/groups/{group['token']}").json["games"][0]
for _ in range(2):
    game = client.post(f"/api/games/{game['token']}/rematch").json
app.extensions["store"].close()
print(group["token"])
"""


def test_rematches_that_release_2_stored_after_midnight_are_in_their_evening(tmp_path, make_app, database_url):
    release, yesterday = release_2(tmp_path / "release"), datetime.date.today() - datetime.timedelta(1)
    command = [sys.executable, "-c", PLAY, str(yesterday), release / "old.sqlite3"]
    token = subprocess.check_output(command, cwd=release, env=os.environ | {"PYTHONPATH": str(release)})
    install_old_database(release / "old.sqlite3", database_url)
    page = text_of(make_app().test_client().get(f"/groups/{token.decode().strip()}/evenings/{yesterday}"))
    assert [name in page for name in ("Table 1 · Game 2", "Table 1 · Game 3", "Table 2", "Round")] == [
        True,
        True,
        True,
        False,
    ]
