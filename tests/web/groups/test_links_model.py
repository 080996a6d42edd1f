"""Several phones do ordinary things at random, and then follow every link. None may get more than it was given."""

import html
import re
from random import Random
from urllib.parse import urljoin

import pytest

from tests.support.link_model import LinkModel, read_rows

TOKEN = re.compile(r"(?<![\w-])[\w-]{22}(?![\w-])")
ADDRESS = re.compile(r'(?:href|src|action)="([^"#]+)')
# PDFs and QR codes are not text. Each PDF is its print page, and each code is of a link that is on its page.
NOT_TEXT = re.compile(r"\.(pdf|svg|xlsx)")
UNLINKED_PAGES = {"games": ("/api/games/{}", "/games/{}/next"), "groups": ("/api/groups/{}", "/groups/{}/standings")}
TABLES = (("Ana", "Ben"), ("Ana", "Ben"), ("Cleo", "Dev"))


class Phone:
    def __init__(self, app):
        self.client = app.test_client()
        self.links = {}
        """Every link that it was given or shown, working or not, with its kind."""
        self.newest = None
        self.started = set()


class World:
    def __init__(self, app, seed):
        self.app, self.random, self.model = app, Random(seed), LinkModel()
        self.phones = [Phone(app) for _ in range(3)]

    def pick(self, phone, kind):
        """Mostly a new link that can change something, but sometimes one that watches or was replaced."""
        working = {row.edit_link for row in self.model.rows.values()}
        links = [link for link in phone.links if phone.links[link] == kind]
        weights = [(40 if link == phone.newest else 10) if link in working else 1 for link in links]
        return self.random.choices(links, weights)[0] if links else "none"

    def give(self, phone, thing):
        phone.links[self.model.rows[thing].edit_link] = thing.kind

    def look_at(self, phone, response):
        """Check that a response holds no forbidden link, and let the phone keep the others."""
        shown = set(TOKEN.findall(response.get_data().decode("latin-1") + str(response.headers)))
        forbidden = self.model.forbidden_links(set(phone.links))
        assert not [forbidden[link] for link in shown if link in forbidden], response.request.path
        for thing, row in self.model.rows.items():
            phone.links |= {link: thing.kind for link in (row.edit_link, row.watch_link) if link in shown}

    def open(self, phone, path):
        response = phone.client.get(path)
        assert response.status_code < 500, path
        assert read_rows(self.app) == self.model.rows, f"Opening {path} changed something."
        self.look_at(phone, response)
        return response

    def send(self, phone, path, method="POST", *, in_group=False, any_group=False, **request):
        """Send a form or an API call, check that it changed only what it may, and bring the model up to date.

        `in_group` says that its new games begin in a group, and `any_group` that it may take a game from any group.
        """
        model, before = self.model, self.model.rows
        editable = model.reach(set(phone.links))[1]
        response = phone.client.open(path, method=method, **request)
        assert response.status_code < 500, path
        after = model.rows = read_rows(self.app)
        earlier = {row.rematch: game for game, row in after.items()}
        for thing, old in before.items():
            new = after.get(thing)
            if new is None and thing.kind == "groups" and not old.content:
                continue  # A group with no name goes with its last game.
            if new is None and old.rematch and thing in model.lost_to_earlier_game:
                model.lost_to_earlier_game.add(old.rematch)
            if new is None or new[:3] != old[:3] or (new.rematch and new.rematch not in before):
                assert thing in editable, f"{path} changed {thing}."
            if new and old.group and new.group != old.group and not any_group:
                assert old.group in editable, f"{path} took {thing} out of {old.group}."
            if new and new.group and new.group != old.group:
                assert thing in editable, f"{path} put {thing} in a group."
                assert new.group in editable or new.group not in before, f"{path} added to {new.group}."
                model.note_joined(thing, began_there=False)
        for thing in (thing for thing in after if thing not in before):
            if thing.kind == "games":
                if thing not in earlier or earlier[thing] in phone.started:
                    phone.started.add(thing)
                assert thing in earlier or after[thing].group in {None, *editable, *after.keys() - before}, path
                began_there = earlier[thing] in model.began_in_group if thing in earlier else in_group
                model.note_joined(thing, began_there and after[thing].group)
            else:
                assert all(game in phone.started or game not in before for game in self.games_in(thing)), path
            self.give(phone, thing)
        return response

    def games_in(self, group):
        return [game for game, row in self.model.rows.items() if row.group == group]

    def act(self, phone, path, method="POST", **request):
        response = self.send(phone, path, method, **request)
        self.follow(phone, response)

    def follow(self, phone, response):
        self.look_at(phone, response)
        if response.location:
            self.open(phone, response.location)

    def replace(self, phone, kind, path, link, **request):
        before, replaced = self.model.rows, self.model.reach({link})[1]
        held = self.model.reach(set(phone.links))[1]
        response = self.send(phone, path, **request)
        for thing in replaced:
            assert self.model.rows[thing].edit_link != before[thing].edit_link, f"{path} left the link of {thing}."
            if before[thing].edit_link == link:
                self.give(phone, thing)
        trusted = held if kind == "games" and not path.startswith("/api") else replaced
        self.model.note_replaced({thing for thing in replaced if thing.kind == "games"}, trusted)
        self.follow(phone, response)
        # Look at once, because a later step might hand out the new link rightly and so hide a leak.
        for other in self.phones:
            for group in [link for link, kind in other.links.items() if kind == "groups"]:
                self.open(other, f"/api/groups/{group}")

    def crawl(self, phone):
        """Open every address that holds a link, from the home page and from each link that the phone has."""
        waiting, seen = ["/"], set()
        while waiting:
            seen.add(path := waiting.pop())
            response = self.open(phone, path)
            found = [html.unescape(address) for address in ADDRESS.findall(response.text)] + [response.location or ""]
            found = [urljoin(path, address) for address in found if "lang=" not in address]
            found += [
                page.format(link)
                for link, kind in phone.links.items()
                for page in (f"/{kind}/{{}}", *UNLINKED_PAGES[kind])
            ]
            new = {address for address in found if TOKEN.search(address) and not NOT_TEXT.search(address)}
            waiting += sorted(new - seen - set(waiting))


def start_game(world, phone):
    first, second = world.random.choice(TABLES)
    form = {"players": 2, "name_1": first, "name_2": second, "holes": 1, "start_key": world.random.random()}
    group = world.pick(phone, "groups") if world.random.random() < 0.3 else ""
    in_group = bool(world.model.reach({group})[1])
    world.act(phone, "/", data=form | {"group": group}, in_group=in_group)


def share_link(world, phone):
    kind = world.random.choices(("games", "groups"), (5, 1))[0]
    link, friend = world.pick(phone, kind), world.random.choice(world.phones)
    friend.links[link], friend.newest = kind, link
    world.open(friend, f"/{kind}/{link}")
    world.random.choice((rematch, move_game_in, move_game_in, replace_game_link, look_at_home))(world, friend)


def play(world, phone):
    link = world.pick(phone, "games")
    for player in ("p1", "p2"):
        hand = {"hand": world.random.randrange(20)}
        world.act(phone, f"/api/games/{link}/holes/1/players/{player}", "PUT", json=hand)


def rematch(world, phone):
    link = world.pick(phone, "games")
    world.act(phone, f"/games/{link}/rematch")
    world.open(phone, f"/games/{link}/series")


def send_rematch_played_offline(world, phone):
    played = {"players": ["Ana", "Ben"], "rules": {"holes": 1}, "holes": [{"hands": [1, 2]}]}
    headers = {"Idempotency-Key": str(world.random.random()), "Scorekeeper-Rematch-Of": world.pick(phone, "games")}
    world.act(phone, "/api/games", json=played, headers=headers)


def make_group(world, phone):
    world.act(phone, "/groups", data={"name": "Ours"})


def draw_tables(world, phone):
    form = {"newcomers": "Eli\nFay", "table_size": 4, "date": "2026-03-01", "holes": 1}
    world.act(phone, f"/groups/{world.pick(phone, 'groups')}/evenings/new", data=form, in_group=True)


def move_game_in(world, phone):
    group, link = world.pick(phone, "groups"), world.pick(phone, "games")
    if world.random.random() < 0.75:
        response = world.send(phone, f"/groups/{group}/games", data={"game": link})
    else:
        response = world.send(phone, f"/api/groups/{group}/games/{link}", "PUT", any_group=True)
    if response.status_code < 400:  # Moving a game in again gives the group its new link.
        world.model.lost_to_group -= {game for game, row in world.model.rows.items() if row.edit_link == link}
    world.follow(phone, response)


def move_game_out(world, phone):
    world.act(phone, f"/groups/{world.pick(phone, 'groups')}/games/{world.pick(phone, 'games')}/out")


def rename_or_hide_someone(world, phone):
    group = world.pick(phone, "groups")
    if people := world.open(phone, f"/api/groups/{group}").json.get("people"):
        person = world.random.choice(sorted(people, key=lambda person: person["name"]))["id"]
        action = world.random.choice(("name", "anonymous"))
        world.act(phone, f"/groups/{group}/people/{person}/{action}", data={"name": "Gus"}, in_group=True)


def replace_game_link(world, phone):
    link = world.pick(phone, "games")
    world.replace(
        phone, "games", world.random.choice((f"/games/{link}/new-link", f"/api/games/{link}/edit-link")), link
    )


def replace_group_link(world, phone):
    link = world.pick(phone, "groups")
    world.replace(phone, "groups", f"/groups/{link}/edit-link", link, data={"games_too": "on", "watch_too": "on"})


def delete_game(world, phone):
    world.act(phone, f"/games/{world.pick(phone, 'games')}/delete")


def look_at_home(world, phone):
    world.open(phone, "/")
    world.open(phone, f"/api/groups/{world.pick(phone, 'groups')}")


WEIGHTS = {
    start_game: 3,
    share_link: 12,
    play: 1,
    rematch: 3,
    send_rematch_played_offline: 1,
    make_group: 1,
    draw_tables: 1,
    move_game_in: 5,
    move_game_out: 1,
    rename_or_hide_someone: 2,
    replace_game_link: 5,
    replace_group_link: 1,
    delete_game: 1,
    look_at_home: 3,
}


def play_history(app, seed, steps):
    world = World(app, seed)
    for phone in world.phones:
        world.random.choice((make_group, start_game))(world, phone)
        start_game(world, phone)
    for action in world.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=steps):
        action(world, world.random.choice(world.phones))
    return world


# Between them, these histories take a game from a group and replace the link of one that was moved in.
@pytest.mark.parametrize("seed", [0, 4])
@pytest.mark.slow
def test_no_phone_reads_or_changes_what_it_was_not_given(app, seed):
    world = play_history(app, seed, steps=40)
    for phone in world.phones:
        world.crawl(phone)
