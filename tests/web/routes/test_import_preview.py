"""The preview of an import, as a browser with no scripts uses it."""

import io

import pytest
import xlsxwriter
from werkzeug.datastructures import MultiDict

from tests.support.forms import fields_of, parse, state_at, text_of

EVENING = "Hole,Ana,Ben,Cy\n1,12,4,3\n2,0,19,2\n3,7,5,8\n"
GAMES = "Date,Ana,Ben,Cy,Winner\n2026-03-06,91,50,73,Ben\n2026-03-13,36,84,64,Ana\n"


class Page:
    def __init__(self, client, response):
        self.client, self.response, self.text = client, response, text_of(response)
        self.form = parse(response).find(".//form[@class='preview']")

    def chosen(self, label):
        return next(option.text for option in self._menu(label).iter("option") if "selected" in option.attrib)

    def choose(self, label, text):
        """Choose an option, in the menu that has this label or id."""
        for option in self._menu(label).iter("option"):
            option.attrib.pop("selected", None)
        next(option for option in self._menu(label).iter("option") if option.text == text).set("selected", "")
        return self

    def send(self, button="keep", **changes):
        fields = MultiDict({button: "yes"})
        for field in self.form.iter("input"):
            if field.get("type") != "radio" or "checked" in field.attrib:
                fields.add(field.get("name"), field.get("value", ""))
        for menu in self.form.iter("select"):
            fields.add(menu.get("name"), next(one.get("value") for one in menu if "selected" in one.attrib))
        for name, value in changes.items():
            fields[name] = value
        return self.client.post(self.form.get("action"), data=fields)

    def update(self, **changes):
        return Page(self.client, self.send("update", **changes))

    def _menu(self, label):
        return next(menu for menu in self.form.iter("select") if label in (menu.get("aria-label"), menu.get("id")))


def upload(client, data, path="/import"):
    data = data.encode() if isinstance(data, str) else data
    return Page(client, client.post(path, data={"file": (io.BytesIO(data), "scores.csv")}))


@pytest.fixture
def group(client):
    """The path of a group that this phone has opened."""
    made = client.post("/api/groups", json={"name": "Sundays", "people": ["Ana", "Ben", "Cyril"]}).json
    client.get(path := f"/groups/{made['token']}")
    return path


def games_by_person(client, path):
    return {person["name"]: person["games"] for person in state_at(client, path)["people"]}


def test_a_changed_mark_changes_the_winner_and_nothing_is_imported_unseen(client):
    page = upload(client, EVENING)
    assert [page.chosen(line) for line in ("Row 1", "Row 2", "Column A", "Column D")] == [
        "Names",
        "Hole",
        "Labels",
        "Player",
    ]
    assert "Cy wins with 13" in page.text
    page = Page(client, page.choose("Column D", "Left out").send())
    assert ("Ana wins with 19" in page.text, "Left out Cy (column D)" in page.text) == (True, True)
    assert "Cy wins with 13" in Page(client, page.send("reset")).text
    state = state_at(client, page.update().send().location)
    assert ([player["total"] for player in state["players"]], state["date"]) == ([19, 28], None)


def test_from_a_groups_page_it_goes_to_that_group_in_one_tap_and_comes_back_in_one(client, group):
    assert client.get(group).text.count(f'href="{group}/import"') == 2
    landed = upload(client, EVENING.replace("Ana,Ben", "Dot,Eli"), f"{group}/import").send(date="2019-08-04")
    assert [game["date"] for game in state_at(client, group)["games"]] == ["2019-08-04"]
    assert len(client.application.extensions["groups"].opened_on(client.get_cookie("scorekeeper-device").value)) == 1
    assert "Imported 1 game." in text_of(client.get(landed.location))
    [action] = (form.get("action") for form in parse(client.get(f"{group}/import")).iterfind(".//section/form"))
    assert "taken back" in text_of(client.post(action, follow_redirects=True))
    assert games_by_person(client, group) == {"Ana": 0, "Ben": 0, "Cyril": 0}


def test_a_game_file_goes_to_the_group_too(client, group):
    page = upload(client, '{"players": ["Ana", "Ben"], "totals": [40, 50]}', f"{group}/import")
    assert "When was this played?" in page.text
    page.send()
    assert [game["date"] for game in state_at(client, group)["games"]] == [None]


def test_the_group_and_the_people_are_shown_and_can_be_changed(client, group):
    page = upload(client, EVENING)
    assert (page.chosen("group"), page.chosen("who-3")) == ("Sundays", "Someone new")
    assert "two people" in page.choose("who-3", "Ana").update().text
    page.choose("who-3", "Cyril").send()
    assert games_by_person(client, group) == {"Ana": 1, "Ben": 1, "Cyril": 1}
    page = upload(client, EVENING)
    assert ("Nothing here is new" in page.text, page.chosen("who-3")) == (True, "Cyril")
    assert "/games/" in upload(client, EVENING.replace("19", "9")).choose("group", "No group").update().send().location
    assert len(state_at(client, group)["games"]) == 1


@pytest.mark.parametrize("path", ["/import", "/groups/import"])
def test_many_games_with_no_group_make_one_which_goes_when_they_are_taken_back(client, path):
    landed = upload(client, GAMES, path).update(answer="row-game").send(group_name="Cabin").location
    assert (state_at(client, landed)["name"], games_by_person(client, landed)) == (
        "Cabin",
        {"Ana": 2, "Ben": 2, "Cy": 2},
    )
    client.post(parse(client.get(landed)).find(".//div[@class='notice']/form").get("action"))
    assert client.get(landed).status_code == 404


def test_a_correction_needs_an_answer(client, group):
    upload(client, EVENING).send()
    page = Page(client, upload(client, EVENING.replace("19", "1")).send())
    assert "Say first which scores are right." in page.text
    assert ("Ben 10" in page.text, "Ben 28" in page.text) == (True, True)
    assert "Corrected 1 result." in text_of(client.get(page.send(verdict="use-file").location))
    assert [person["wins"] for person in state_at(client, group)["people"]] == [0, 1, 0, 0]


def test_an_equal_game_can_be_imported_again_on_purpose(client, group):
    upload(client, EVENING).send()
    upload(client, EVENING).send(verdict="add-again")
    assert len(state_at(client, group)["games"]) == 2


def test_what_was_typed_outlasts_marks_that_give_no_scores(client):
    page = upload(client, "Hole,Ana,Ben\n1,12,4\n2,0,19\n").choose("Column C", "Left out").update(title="Cabin")
    assert "There is a problem" in page.text
    assert state_at(client, Page(client, page.send("reset")).send().location)["title"] == "Cabin"


def test_a_long_file_names_what_it_leaves_out_and_keeps_marks_from_part_to_part(client):
    rows = [f"2026-03-06,{60 + number % 40},{61 + number % 7}" for number in range(130)]
    page = upload(client, "\n".join(["Date,Ana,Ben", *rows, "Average,70,63"])).update(answer="row-game")
    assert ("130 games" in page.text, "Average (row 132)" in page.text) == (True, True)
    page = page.choose("part", "Rows 51 to 100").update().choose("Row 60", "Left out").update()
    page = page.choose("part", "Rows 1 to 50").update()
    assert len(state_at(client, page.send().location)["games"]) == 129


def test_a_sheet_can_be_chosen(client):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as workbook:
        for name, last in (("March", 1), ("April", 30)):
            sheet = workbook.add_worksheet(name)
            for at, row in enumerate([["Hole", "Ana", "Ben"], [1, 12, 4], [2, 5, 19], [3, last, 2]]):
                sheet.write_row(at, 0, row)
    page = upload(client, file.getvalue())
    assert "2 games" in page.text
    assert "Ben wins with 25" in page.choose("switch-sheet", "April").update().text


def test_another_encoding_is_kept_while_marks_change(client):
    asked = upload(client, EVENING.replace("Cy", "Michał").encode("cp1250")).response
    page = Page(client, client.post("/import", data=fields_of(asked, "carried") | {"answer": "cp1250"}))
    assert "Michał wins with 5" in page.choose("Row 4", "Left out").update().text


@pytest.mark.parametrize("goes_to", ["Sundays", "No group"])
def test_one_game_can_be_taken_back_from_its_own_page(client, group, goes_to):
    game = upload(client, EVENING).choose("group", goes_to).update().send().location
    form = parse(client.get(game)).find(".//form[@id='take-back']")
    assert parse(client.get(game)).find(".//form[@id='take-back']") is None
    client.post(form.get("action"), data={field.get("name"): field.get("value", "") for field in form.iter("input")})
    assert client.get(game).status_code in (404, 410)
    assert sorted(games_by_person(client, group)) == ["Ana", "Ben", "Cyril"]


@pytest.mark.parametrize("goes_to", ["Sundays", "No group"])
def test_totals_alone_show_how_many_holes_they_are_taken_for_and_it_can_be_changed(client, group, goes_to):
    assert "Holes in the game" not in upload(client, EVENING).text
    page = upload(client, "Date,Player,Total\n2026-03-06,Ana,91\n2026-03-06,Ben,50\n").choose("group", goes_to).update()
    assert page.form.find(".//input[@name='holes']").get("value") == "9"
    assert "The holes must be from 1 to 99" in text_of(page.send(holes="0"))
    game = page.update(holes="18").send().location
    assert client.get(f"/api{game}").json["rules"]["holes"] == 18
