"""The rules page's practice hole and calculator."""

from playwright.sync_api import expect

from scorekeeper.golf import preset, score_hand
from tests.browser.phone import SMALL

NO_WAITING = "{ const later = setTimeout; window.setTimeout = work => later(work); }"
# Follows hints with the page's own buttons, as a tap would.
FOLLOW_HINTS = """async () => {
  const root = document.getElementById("practice");
  while (root.dataset.phase !== "over") {
    root.querySelector("[data-practice=hint]").click();
    root.querySelector("[data-hinted]")?.click();
    await new Promise(setTimeout);
  }
}"""


def test_a_practice_hole_is_played_offline_and_scored_as_python_scores_it(open_phone):
    page = open_phone("/rules?rules=twos-keep", size=SMALL, before=NO_WAITING).page
    coach, cards = page.locator("#coach"), page.get_by_role("group", name="Your hand").get_by_role("button")
    expect(coach).to_contain_text("Tap two of your cards")
    page.context.set_offline(True)
    cards.nth(0).tap()
    cards.nth(1).press("Enter")
    expect(coach).to_contain_text("Your turn")
    expect(cards.nth(1)).to_be_focused()
    expect(cards.nth(5)).to_have_accessible_name("Card 6, column 3: face down")
    discards = page.locator("[data-practice=discards]")
    discards.press("Space")
    discards.press("Space")
    expect(coach).to_contain_text("A card from the discards has to go into your hand.")
    cards.nth(5).evaluate("card => card.scrollIntoView({ block: 'center' })")
    expect(coach).to_be_in_viewport(ratio=0.95)

    page.evaluate(FOLLOW_HINTS)
    rules, hands = preset("twos-keep"), page.locator("#practice-working .example")
    expect(hands).to_have_count(2)
    for hand in hands.all():
        expect(hand).to_contain_text(
            score_hand(rules.parse_hand(hand.locator(".hand").get_attribute("aria-label")), rules).explanation
        )
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL[0]
    assert page.evaluate("[localStorage.length, sessionStorage.length, document.cookie]") == [0, 0, ""]
    page.get_by_role("button", name="Deal again").tap()
    expect(coach).to_contain_text("Tap two of your cards")


def test_cabo_has_no_practice_hole_and_its_calculator_takes_taps_and_text(open_phone):
    phone = open_phone("/rules?rules=cabo")
    answer = phone.page.locator("#answer")
    phone.press("13 x 5 back 4")
    expect(phone.page.locator("#practice")).to_be_hidden()
    expect(answer).to_have_text("So far: 17")
    phone.press("1")
    expect(answer).to_contain_text("13 + 4 + 1 = 18")
    phone.tap("[data-slot='0']")
    phone.press("0")
    expect(answer).to_contain_text("Scores 5")
    phone.page.locator("#hand").fill("12 12 / 13 13")
    expect(answer).to_contain_text("Scores 50")
    phone.page.locator("#hand").fill("one two three four")
    phone.button("Score it")
    expect(answer).to_contain_text("Scores 10")
