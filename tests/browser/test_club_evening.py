"""A club's three evenings, from the ticks to the season's standings, and its board on a TV."""

from collections import defaultdict
from itertools import combinations
from statistics import mean

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.club import COUNT_TAPS, MEMBERS, draw_and_print, new_club, save, tap_keys, taps_since, type_totals
from tests.support.pdf_reading import pdf_text, qr_codes


@pytest.fixture
def api(browser):
    with browser.new_context() as context:
        yield context.request


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).first.tap()


def begin_evening(page, date, without=()):
    """From the list of evenings. Gives the link on each table's sheet."""
    follow(page, "A new evening")
    page.get_by_label("Date", exact=True).fill(date)
    page.get_by_role("button", name="Tick everyone").tap()
    for name in without:
        page.get_by_label(name).tap()
    expect(page.get_by_text(f"{24 - len(without)} people ticked")).to_be_visible()
    return qr_codes(draw_and_print(page))


def tables_on(page):
    return [table.locator("bdi").all_inner_texts() for table in page.locator("article").all()]


def check_page(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []


def first_evening(desk):
    """All 24 come, and their totals go in with few taps."""
    begin_evening(desk, "2026-03-03")
    tables = tables_on(desk)
    totals = dict(zip((name for table in tables for name in table), range(110, -10, -5), strict=True))
    taps_since(desk)
    type_totals(desk, totals.values())
    assert taps_since(desk) <= sum(len(str(total)) for total in totals.values()) + 24 + 3
    expect(desk.locator(".winner")).to_have_text(f"{tables[5][3]} wins the evening")
    check_page(desk)
    return tables, totals


def second_evening(desk, earlier_tables):
    """Two people swap and one comes late. One is absent, 880 is a slip, and the connection drops at Save."""
    late = MEMBERS[0]
    begin_evening(desk, "2026-03-10", without=[late])
    tables = tables_on(desk)
    pairs = [pair for table in earlier_tables + tables for pair in combinations(sorted(table), 2)]
    assert len(set(pairs)) == len(pairs)
    follow(desk, "Who sits where")
    check_page(desk)
    follow(desk, tables[0][0])
    check_page(desk)
    desk.get_by_role("button", name=tables[1][2]).tap()
    tables[0][0], tables[1][2] = tables[1][2], tables[0][0]
    follow(desk, "Seat a latecomer")
    desk.get_by_label("One of the group’s people").select_option(label=late)
    check_page(desk)
    desk.get_by_role("button", name="Seat them").tap()
    expect(desk.get_by_text(f"{late} now sits at: Table 6.")).to_be_visible()
    tables[5].append(late)
    assert tables_on(desk) == tables

    absent, *present = (name for table in tables for name in table)
    totals = dict(zip(present, [88, *range(22)], strict=True))
    follow(desk, "Type the totals")
    desk.get_by_label(f"Absent: {absent}").tap()
    tap_keys(desk, " ".join(map(str, [880, *range(22)])))
    desk.context.set_offline(True)
    save(desk)
    expect(desk.get_by_text("No connection, so this is not saved yet.")).to_be_visible()
    desk.context.set_offline(False)
    follow(desk, "Back to the evening")
    follow(desk, "Type the totals")
    expect(desk.get_by_label(present[-1], exact=True)).to_have_value("21")
    save(desk)
    expect(desk.get_by_role("link", name="Is 880 right?")).to_be_visible()
    check_page(desk)
    desk.get_by_label(present[0], exact=True).tap()
    tap_keys(desk, "88")
    save(desk)
    expect(desk.get_by_text(f"Saved. Absent: {absent}.")).to_be_visible()
    return totals


def third_evening(desk, open_phone):
    """A no-show is removed. One table scores on a phone, and then types its whole sheet. A total is corrected."""
    links = begin_evening(desk, "2026-03-17", without=MEMBERS[8:])
    on_paper, on_phone = tables_on(desk)
    tv = open_phone(desk.get_by_role("link", name="for a TV").get_attribute("href"), size=(1280, 720)).page
    follow(desk, "Who sits where")
    follow(desk, on_paper.pop())
    desk.get_by_role("button", name="Didn’t come").tap()
    scanned = open_phone("/games/" + links[1].rpartition("/")[2]).page
    for key in "KKKKKK" + "A23456" * 3:
        scanned.locator(f'[data-key="{key}"]').dispatch_event("click")
    expect(tv.locator("li b")).to_have_text(["0.0", *["17.0"] * 3, *[""] * 3], timeout=20_000)
    type_totals(desk, [41, 52, 63])

    # The sheet's boxes outlast a lost connection too.
    desk.get_by_role("link", name="Type every hole").last.tap()
    expect(desk.locator("[data-box]").nth(4)).to_be_focused()
    desk.keyboard.type("2\n3\n4\n5\n" * 8)
    desk.context.set_offline(True)
    save(desk)
    expect(desk.get_by_text("No connection, so this is not saved yet.")).to_be_visible()
    desk.context.set_offline(False)
    save(desk)
    expect(desk.locator(".winner")).to_have_text(f"{on_phone[0]} wins the evening")

    follow(desk, "Correct the totals")
    desk.get_by_label(on_paper[0], exact=True).tap()
    tap_keys(desk, "14")
    save(desk)
    for page in (desk, tv):
        expect(page.locator(".winner")).to_have_text(f"{on_paper[0]} wins the evening", timeout=20_000)
    with desk.expect_download() as download:
        desk.get_by_role("link", name="The results, as a PDF").tap()
    assert f"1st {on_paper[0]} 14\n2nd {on_phone[0]} 16" in pdf_text(download.value.path().read_bytes())
    return dict(zip(on_paper + on_phone, (14, 52, 63, 16, 41, 49, 57), strict=True))


def test_three_evenings_make_a_season(open_phone, server, api):
    group = new_club(api, server)
    desk = open_phone(f"/groups/{group['token']}/evenings", before=COUNT_TAPS).page
    tables, first = first_evening(desk)
    follow(desk, "All the evenings")
    second = second_evening(desk, tables)
    follow(desk, "All the evenings")
    third = third_evening(desk, open_phone)
    follow(desk, "All the evenings")
    winners = [f"{min(totals, key=totals.get)} wins the evening" for totals in (third, second, first)]
    expect(desk.locator(".games bdi")).to_have_text(winners)

    results = defaultdict(list)
    for name, total in (*first.items(), *second.items(), *third.items()):
        results[name].append(total)
    season = api.get(f"{server.url}/api/groups/{group['token']}/standings").json()["people"]
    assert {person["name"]: person["evenings"] for person in season} == {name: len(results[name]) for name in MEMBERS}
    assert [person["figure"] for person in season] == pytest.approx(sorted(map(mean, results.values())), abs=0.01)


def test_a_tv_shows_sixty_whole_names_and_says_why_it_stops(open_phone, server, api):
    names = [f"{first} {last}" for first in ("Alexandrina", "Bartholomew", "Jo", "Evangeline") for last in MEMBERS[:15]]
    tables = [{"date": "2026-03-03", "players": names[at::15], "totals": [at, 89, 115, 60]} for at in range(15)]
    group = api.post(f"{server.url}/api/groups", data={"name": "Tuesdays", "games": tables}).json()
    in_play = {"date": "2026-03-03", "players": ["Ana", "Ben"], "holes": [{"hands": [3, 9]}]}
    tv = open_phone(f"/groups/{group['watch_token']}/evenings/2026-03-03/board", size=(1280, 720)).page
    api.post(f"{server.url}/api/groups/{group['token']}/games", data=in_play)
    expect(tv.locator("[data-fitted] li")).to_have_count(62)
    assert tv.locator("li bdi").evaluate_all("names => names.every(name => name.scrollWidth <= name.clientWidth)")
    assert tv.locator("li").first.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") >= 15
    assert tv.evaluate("document.documentElement.scrollHeight <= innerHeight")
    check_page(tv)

    tv.context.set_offline(True)
    expect(tv.get_by_text("No connection")).to_be_visible()
    tv.context.set_offline(False)
    assert api.post(f"{server.url}/api/groups/{group['token']}/watch-link").ok
    expect(tv.get_by_text("the group was given a new link")).to_be_visible()
    expect(tv.get_by_text("No connection")).to_be_hidden()
