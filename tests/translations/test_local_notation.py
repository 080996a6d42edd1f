"""A language's card letters, words and spreadsheets, on its pages and nowhere else."""

from gettext import NullTranslations

import pytest

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import parse_hand_or_total
from scorekeeper.golf.notation.local import in_standard_notation
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.wording.language import Language, speaking

RULES = Rules.from_dict({"values": {"JH": 0, "KD": -1}})


class Sample(NullTranslations):
    """Some German, with French articles."""

    def pgettext(self, context, message):
        return {
            "J": "B",
            "Q": "D",
            "ace, jack, queen, king, joker": "Ass/As, Bube/Bauer, Dame, König, Joker",
            "hearts, diamonds, clubs, spades": "Herz, Karo, Kreuz, Pik",
            "zero": "null, eins/un, zwei/zwo, drei, vier, fünf, sechs, sieben" + "," * 13,
        }.get("zero" if message.startswith("zero") else message, message)


def read(text):
    with speaking(Language("de", Sample())):
        return str(parse_hand_or_total(in_standard_notation(text, RULES.notation), RULES))


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("K 7 D / B 7 4", "K 7 Q / J 7 4"),
        ("k7db74", "K 7 Q / J 7 4"),
        ("König, sieben, Dame, Bauer, sieben, vier.", "K 7 Q / J 7 4"),
        ("König Herz Bube Dame zwo Ass 4", "K JH Q / 2 A 4"),
        ("KS 7D DD / BH 7C 4S", "K 7 Q / JH 7 4"),
        ("KD 7 Q / JH 7 4", "KD 7 Q / JH 7 4"),
        ("minus zwei", "-2"),
    ],
)
def test_a_languages_letters_and_words_are_read(text, hand):
    assert read(text) == hand


@pytest.mark.parametrize("text", ["un König, un Bube, un sieben", "zwei Könige, zwei Damen, zwei Buben", "K7D2745"])
def test_they_are_never_misread(text):
    with pytest.raises(GolfError):
        read(text)


def test_the_api_reads_only_the_standard_notation():
    with speaking(Language("de", Sample())), pytest.raises(GolfError, match="“D” is not a card"):
        RULES.parse_hand("K 7 D / 2 7 4")
