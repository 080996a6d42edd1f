"""A game played through the API, and a game file that uses all of its format."""

FOUR_PLAYERS = {"players": [{"name": name} for name in ("North", "East", "South", "West")]}
EVENTFUL_GAME = {
    "format": 1,
    "title": "Friday at Zoë’s",
    "date": "2026-03-06",
    "rules": {"values": {"Joker": -5}, "matched": {"2": "keep"}, "going_out": {"beaten": {"times": 2}}, "holes": 4},
    "players": [
        {"name": "North"},
        {"name": "Zoë", "until_hole": 2},
        {"name": "South", "from_hole": 2, "start_total": 24},
    ],
    "holes": [
        {"hands": ["K 7 Q / 2 7 4", 9, None], "went_out": 0},
        {
            "hands": ["2 K K / 2 K K", "Joker 3 K / A 3 K", -2],
            "went_out": None,
            "dealer": 2,
            "adjustments": [{"seat": 1, "points": 5, "note": "peeked"}],
        },
        {"hands": ["9 9 K / 9 4 K", None, None], "went_out": None},
    ],
}


class Table:
    """Paths are relative to the game's address in the API."""

    def __init__(self, client, game_file=FOUR_PLAYERS):
        created = client.post("/api/games", json=game_file)
        assert created.status_code == 201, created.text
        self.client, self.token, self.watch_token = client, created.json["token"], created.json["watch_token"]
        self.url = f"/api/games/{self.token}"

    @property
    def state(self):
        return self.client.get(self.url).json

    def send(self, method, path="", **body):
        return self.client.open(self.url + path, method=method, json=body)

    def write(self, hand, hole=1, player="p1", **more):
        return self.send("PUT", f"/holes/{hole}/players/{player}", hand=hand, **more)

    def entry(self, hole=1, player="p1"):
        return next(entry for entry in self.state["holes"][hole - 1]["entries"] if entry["player"] == player)


def concrete_path(rule, token, **values):
    """A real path for one of the app's routes."""
    usual = {"hole": 1, "number": 1, "player_id": "p1", "action": "delete", "version": "1", "name": "built/site.css"}
    usual |= {"season_id": "spring", "import_id": "none"}
    values = (
        usual
        | {"token": token, "link": token, "game_link": token, "person_id": "nobody", "date": "2026-03-01"}
        | values
    )
    return rule.build({name: values[name] for name in rule.arguments})[1]


def routes(app):
    """Every route, as a method and its rule."""
    return [
        (method, rule) for rule in app.url_map.iter_rules() for method in sorted(rule.methods - {"HEAD", "OPTIONS"})
    ]
