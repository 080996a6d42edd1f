import pytest
from playwright.sync_api import expect

from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import signed
from scorekeeper.golf.wording.scorecard import headline
from tests.browser.phone import IN_SAFARI, hands
from tests.support.games import played_game

CARD = scorecard(played_game())


def start(phone):
    for line in CARD.players:
        phone.page.get_by_label(f"Player {line.seat + 1}", exact=True).fill(line.label)
    phone.button("Start")
    phone.page.wait_for_url("**/games/*")
    assert phone.taps == 1


def check_the_end(phone):
    expect(phone.page.locator("#headline")).to_have_text(headline(CARD))
    phone.expect_totals(line.total for line in CARD.players)
    text = phone.download_pdf()
    assert headline(CARD) in text
    totals = text[text.index("Total ") :].split()
    assert [word for word in totals if word.isdigit()][:4] == [str(line.total) for line in CARD.players]
    for cell in (cell for hole in CARD.holes for cell in hole.cells):
        assert f"{' '.join(cell.entry.hand.ranks)} {signed(cell.score)}" in text


def test_nine_holes_by_taps_alone_then_the_pdf(open_phone):
    phone = open_phone("/")
    start(phone)
    for hole in CARD.holes:
        phone.taps = 0
        for cell in hole.cells:
            phone.press(cell.entry.hand)
        phone.expect_scores(hole.number, *(cell.score for cell in hole.cells))
        if hole is not CARD.holes[-1]:
            phone.tap('[data-action="next-hole"]')
        assert phone.taps <= 25
    check_the_end(phone)


def test_nine_holes_with_javascript_off_then_the_pdf(open_phone):
    phone = open_phone("/", java_script_enabled=False)
    start(phone)
    for hole in CARD.holes:
        phone.tap(phone.page.get_by_role("link", name=f"Enter hole {hole.number}"))
        for line, cell in zip(CARD.players, hole.cells, strict=True):
            phone.page.get_by_role("textbox", name=line.label).fill("".join(cell.entry.hand.ranks))
        phone.button("Save")
        phone.expect_text("#just-scored", hole.cells[0].cards.arithmetic)
    check_the_end(phone)


def test_a_hole_of_two_digit_totals_takes_fourteen_taps(open_phone, new_game, server):
    phone = open_phone(game := new_game(), IN_SAFARI)
    phone.press("total")
    for total in (12, 56, 30, 21):
        phone.total(total)
    phone.tap('[data-action="next-hole"]')
    assert phone.taps == 14
    phone.expect_sync("saved")
    assert hands(server, game, 1) == [12, 56, 30, 21]


def test_start_tapped_twice_is_one_game(open_phone):
    phone = open_phone("/")
    # The first tap reaches the server, but its answer is slow enough for the second to overtake it.
    phone.page.route("**/", lambda route: route.fulfill(status=204), times=1)
    with phone.page.expect_response(lambda response: response.status == 204) as overtaken:
        phone.button("Start")
    first = phone.page.evaluate(
        "body => fetch('/', {method: 'POST', body: new URLSearchParams(body)}).then(answer => answer.url)",
        overtaken.value.request.post_data,
    )
    phone.button("Start")
    phone.page.wait_for_url(first)


@pytest.mark.either_origin
def test_the_game_page_is_at_most_50_kb_and_asks_no_other_host(open_phone, new_game, server, host):
    phone = open_phone(new_game(holes=8))
    phone.press("K 7 Q 2 7 4")
    phone.expect_sync("saved")
    loaded = phone.page.evaluate(
        "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"
        ".map(entry => [entry.name, entry.encodedBodySize])"
    )
    assert all(url.startswith(f"http://{host}:{server.port}/") for url, _ in loaded)
    # The result's podium, chart and picture are fetched in the background, and play doesn't wait for them.
    sizes = {url: size for url, size in loaded if "/api/" not in url}
    for_result = sum(size for url, size in sizes.items() if "/built/result." in url)
    assert 20_000 < sum(sizes.values()) - for_result <= 50_000
    assert 0 < for_result <= 12_000
