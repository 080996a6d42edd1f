"""A club that runs its evenings through the pages' forms."""

from tests.support.forms import fields_of, parse

DATE = "2026-03-06"


class Club:
    def __init__(self, client, names, date=DATE, file=None):
        made = client.post("/api/groups", json=file or {"name": "Tuesdays", "people": list(names)}).json
        self.client, self.made, self.ids = client, made, [person["id"] for person in made["people"]]
        self.page, self.watch = (f"/groups/{made[link]}" for link in ("token", "watch_token"))
        self.date, self.evening = date, f"{self.page}/evenings/{date}"

    @property
    def state(self):
        return self.client.get(f"/api{self.page}").json

    @property
    def names(self):
        return [person["name"] for person in self.state["people"]]

    def id(self, name):
        return next(person["id"] for person in self.state["people"] if person["name"] == name)

    def copy(self):
        """The club that importing this one's file makes."""
        return Club(self.client, (), self.date, self.client.get(f"{self.page}/group.json").json)

    def draw(self, **fields):
        return self.client.post(f"{self.page}/evenings/new", data={"came": self.ids, "date": self.date} | fields)

    def games(self):
        return [self.client.get(f"/api/games/{game['token']}").json | game for game in self.state["games"]]

    def tables(self):
        return list(map(names_in, self.games()))

    def change_seat(self, name, **button):
        return self.client.post(f"{self.evening}/seats/{self.id(name)}", data=button)

    def type_totals(self, totals, page=None, tick=()):
        """Send the totals page with these boxes filled in, by name. `tick` names those whose total is confirmed."""
        page = page or self.client.get(f"{self.evening}/totals")
        fields = fields_of(page, "form_key")
        boxes = {"".join(label.itertext()): label.get("for") for label in parse(page).iter("label")}
        for name, total in totals.items():
            fields[boxes[name].replace("total", "absent", 1) if total == "absent" else boxes[name]] = total
        fields |= {boxes[name].replace("total", "sure", 1): fields[boxes[name]] for name in tick}
        return self.client.post(f"{self.evening}/totals", data=fields)

    def ranking(self):
        """The place, name and figure of each line of the evening's results, with a list for each kind of game."""
        lists = parse(self.client.get(self.evening)).iterfind(".//section[@data-results]/ol")
        return [[(int(row[0].text), row[1].text, row[-1].text) for row in rows] for rows in lists]


def names_in(game):
    return [player["name"] for player in game["players"]]
