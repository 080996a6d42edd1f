import pytest

from scorekeeper.golf.describe import describe
from scorekeeper.golf.rules import PRESETS, preset
from tests.web.forms import parse, text_of


def test_the_standard_page_teaches_the_game_with_scored_examples(client):
    response = client.get("/rules")
    text = text_of(response)
    for words in ("Sevens cancel: 0 + 10 − 2 + 4 = 12", "12, doubled to 24: East had 9", "about 6", "average 5.5"):
        assert words in text
    assert len(parse(response).findall(".//dt")) == 7


@pytest.mark.parametrize("name", PRESETS)
def test_the_game_page_and_its_rules_page_share_one_description(client, game_path, name):
    path, description = game_path(rules=preset(name), holes=1), " ".join(describe(preset(name)))
    assert description in text_of(client.get(path))
    assert description in text_of(client.get(f"{path}/rules"))


def test_the_calculator_uses_the_rules_in_view_and_stores_nothing(app, client):
    response = client.get("/rules?rules=twos-keep&hand=2KK2KA")
    assert "Scores −3" in text_of(response)
    assert ("Set-Cookie" in response.headers, list(app.extensions["store"].all_games())) == (False, [])


def test_the_calculator_names_a_mistake_and_keeps_the_hand(client):
    response = client.get("/rules?hand=K7Q27")
    assert "5 cards; this game needs 6" in text_of(response)
    assert parse(response).find(".//input[@id='hand']").get("value") == "K7Q27"
