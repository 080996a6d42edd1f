"""Text is read as people type or dictate it, or refused; it is never misread."""

import datetime
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.golf.cards import AWAY, RANK_NAMES, RANKS, Deck, Hand, parse_card
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import clean_name, clean_note, clean_title, parse_hand_or_total
from scorekeeper.golf.notation.dates import parse_date
from scorekeeper.golf.notation.numbers import parse_number, parse_points
from scorekeeper.golf.rules import STANDARD, Rules, preset

ZEROS = [chr(code) for code in range(0x20000) if unicodedata.decimal(chr(code), None) == 0]
INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad\u061c\u202a\u202c\u2068\u2069\ufe0f"


def read(text, rules=STANDARD):
    found = parse_hand_or_total(text, rules)
    return found.text if isinstance(found, Hand) else found


@pytest.mark.parametrize(
    "text",
    [
        "King seven queen two seven four.",
        "king seven queen to seven for",
        "King, seven, queen, too, seven, and fore!",
        "a king, a seven, a queen, a two, a seven and a four",
        "A king, a 7, a queen, a 2, a 7, a 4",
        "king seven queen slash two seven four",
        "king 7 queen new line 274",
        "king of spades, 7, Q, 2, 7, 4",
        "the king of hearts, seven of clubs, queen diamonds, deuce, seven, four",
        "K-7-Q-2-7-4",
        "K – 7 – Q — 2 – 7 – 4",
        "K-7-Q / 2-7-4",
        "K7Q-274",
        "K. 7. Q. 2. 7. 4.",
        "K.7.Q.2.7.4",
        "K·7·Q·2·7·4…",
        "“K 7 Q / 2 7 4”",
        "« K 7 Q \\ 2 7 4 »",
        '[["K", "7", "Q"], ["2", "7", "4"]]',
        "- K 7 Q\n- 2 7 4",
        "| K | 7 | Q |\n| 2 | 7 | 4 |",
        "K\n7\nQ\n2\n7\n4",
        "K ٧ Q / ٢ ٧ ٤",
        "K، ۷، Q؛ ۲، ۷، ۴",
        "Ｋ、７、Ｑ／２、７、４。",
        "\u200fK 7\u200b Q\u00ad / 2 7 4\u200e",
        "K 7️⃣ Q / 2️⃣ ⑦ ④",
        "\u041a 7 Q / 2 7 4",
        "♥K ♠7 ♦Q / ♣2 ♥7 ♠4",
        "♥K♠7♦Q♣2♥7♠4",
        "HK S7 DQ / C2 H7 S4",
        "K ❤️ 7 ♠ Q ♦ / 2 ♣ 7 ♥ 4 ♠",
        "K H 7 S Q D / 2 C 7 H 4 S",
        "ks 7s qs / 2s 7h 4s",
        "🂮🂷🃍 / 🃒🂧🂴",
        "K 2 / 7 7 / Q 4",
        "K2\n77\nQ4",
        "(K 2) (7 7) (Q 4)",
    ],
)
def test_a_hand_as_typed_or_dictated(text):
    assert read(text) == "K 7 Q / 2 7 4"


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("🃏 7 Q / 2 7 4", "Joker 7 Q / 2 7 4"),
        ("won ate 🔟 / an ace, jack, tree", "A 8 10 / A J 3"),
        ("A King 7 / 2 7 4", "A K 7 / 2 7 4"),
        ("a 7 q / a 7 4", "A 7 Q / A 7 4"),
        ("10-4-2-3-5-6", "10 4 2 / 3 5 6"),
        ("274-735", "2 7 4 / 7 3 5"),
        ("٢٧٤٧٣٥.", "2 7 4 / 7 3 5"),
    ],
)
def test_other_hands(text, hand):
    assert read(text, preset("jokers")) == hand


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("two kings, two fives, two nines", "“kings” is more than one card"),
        ("TWO KINGS TWO FIVES TWO NINES", "more than one card"),
        ("two sevens, a king, a queen", "“sevens” is more than one card"),
        ("two sixes, 3 4 5 6", "“sixes” is more than one card"),
        ("two 7s, two 5s, two 9s", "“two 7s” is more than one card"),
        ("2 7s 2 5s 2 9s", "more than one card"),
        ("two 7’s, two 5’s, two 9’s", "more than one card"),
        ("a king, a queen, a seven", "“ace” for an Ace"),
        ("A KING, A QUEEN, A SEVEN", "“ace” for an Ace"),
        ("a 7, a 5 and a 9", "“ace” for an Ace"),
        ("A king seven queen two seven", "“ace” for an Ace"),
        ("pair of kings, 2 3 4 5", "“pair” is not a card"),
        ("K 7 4th / 2 7", "“4th” is not a card"),
        ("K 7 cat / 2 7", "“cat” is not a card"),
        ("K 7 D Q 2 7 4", "“D” is not a card"),
        ("K 7 Q / 12♠ 4", "is not a card"),
        ("K 7 Q / -5 7 4", "is not a card"),
        ("K 7 Q 2.5 4", "is not a card"),
        ("K 7 Q / ½ 4", "is not a card"),
        ("🂬 7 Q / 2 7 4", "is not a card"),
        ("K 7 x / 2 7 4", "“x” is not a card"),
        ("K-2 7-7 Q-4", "in rows or in columns"),
        ("K|2\n7|7\nQ|4", "in rows or in columns"),
        ("King two. Seven seven. Queen four.", "in rows or in columns"),
        ("5-7-3-2-7", "5 cards; this game needs 6"),
        ("27457", "5 cards; this game needs 6"),
    ],
)
def test_a_doubtful_hand_is_refused_with_its_cause(text, cause):
    with pytest.raises(GolfError, match=re.escape(cause)):
        read(text)


TOTALS = {
    12: ["12 points", "١٢", "12.", "10+4-2", "twelve", "“12”", "12 pts!", "=12", "12.0", "12,00", "10 + 4 − 2 = 12"],
    -2: ["minus 2", "Minus two.", "negative to", "\u200e–2", "➖２", "minus-two", "- 2 points", "0-2", "-2-2+2"],
    8: ["10-2", "ten minus two", "ate", "10 + -2", "four plus four equals eight", "12-2-2"],
    21: ["twenty-one", "Twenty one", "twenty won", "२१"],
    105: ["one hundred and five", "a hundred five"],
    0: ["zero", "nil", "-0"],
}


@pytest.mark.parametrize(("text", "total"), [(text, total) for total, texts in TOTALS.items() for text in texts])
def test_a_total_as_typed_or_dictated(text, total):
    assert read(text) == total


@pytest.mark.parametrize(
    "text",
    [
        *(
            "1.5",
            ".5",
            "1,5",
            "12.000",
            "1 2",
            "10²",
            "1½",
            "(2)",
            "2-",
            "10+",
            "1e2",
            "1_0",
            "12%",
            "10*2",
            "\u202e21",
        ),
        *("won", "ten-four", "one twenty", "12 point 5", "10 to 12", "10+4=15", "999+1", "points", "minus"),
    ],
)
def test_a_doubtful_total_is_refused(text):
    with pytest.raises(GolfError):
        read(text)


@pytest.mark.parametrize(
    ("rules", "text", "hand"),
    [
        ({"cards": 4}, "45-23", 22),
        ({"cards": 4}, "10-4-2-3", "10 4 / 2 3"),
        ({"cards": 4}, "10+4-2+3", 15),
        ({"cards": 12}, "A59 / 26T / 37J / 48Q", "A 2 3 4 / 5 6 7 8 / 9 10 J Q"),
        ({"cards": 16}, "A2345678" * 2, "A 2 3 4 / 5 6 7 8 / A 2 3 4 / 5 6 7 8"),
        ({"wild": ["JH"]}, "jack of hearts, J♠, J / ♥J 🂻 7H", "JH J J / JH JH 7"),
        ({"wild": ["JH"]}, "♥5 ♠J ♥J ♥2 ♣J ♥3", "5 J JH / 2 J 3"),
        ({"wild": ["JH"]}, "5♥J♠J♥2♥J♣3♥", "5 J JH / 2 J 3"),
        ({"gaps": True}, "K7X / gap × 4", "K 7 x / x x 4"),
        ("play-nine", "1 −5 12 0 / 11, minus five, ten, ٣.", "1 -5 12 0 / 11 -5 10 3"),
        ("play-nine", "1 2 / 3 4 / -5 -5 / 0 0", "1 3 -5 0 / 2 4 -5 0"),
        ("cabo", "13 X zero 1", "13 x / 0 1"),
        ("cabo", "10-2", 8),
        ({}, " Away. ", AWAY),
    ],
)
def test_the_rules_say_what_can_be_read(rules, text, hand):
    assert read(text, preset(rules) if isinstance(rules, str) else Rules.from_dict(rules)) == hand


@pytest.mark.parametrize("text", ["1-2-3-4", "12-13-11-5", "1234", "K 2 3 4", "14 2 3 4", "1.2 3 4"])
def test_number_cards_need_separators_and_a_place_in_the_deck(text):
    with pytest.raises(GolfError, match="is not a card"):
        read(text, preset("cabo"))


def test_one_card_keeps_its_suit():
    assert list(map(parse_card, ["jh", "Ten of clubs", "jack", "J 7", "?"])) == ["JH", "10C", "J", None, None]


@pytest.mark.parametrize(
    "text",
    [
        "2026/03/06",
        "6 March 2026",
        "6.3.2026",
        "Friday, March 6th, 2026",
        "06-Mar-26",
        "٢٠٢٦-٠٣-٠٦",
        "2026-03-06 20:15",
    ],
)
def test_a_date_as_written(text):
    assert parse_date(text) == datetime.date(2026, 3, 6)


def test_a_date_that_could_be_either_of_two_says_so():
    with pytest.raises(GolfError, match="ambiguous: it could be 3 June 2026 or 6 March 2026"):
        parse_date("03/06/2026")
    assert parse_date("25/03/2026") == parse_date("03/25/2026") == datetime.date(2026, 3, 25)


@pytest.mark.parametrize("reader", [read, parse_date, clean_title, clean_note, lambda text: clean_name(text, 1)])
def test_length_is_checked_before_text_is_normalised(reader, monkeypatch):
    text = "a" + "\u0301" * 65_000 + "\u0316" * 65_000
    with monkeypatch.context() as patch:
        patch.delattr(unicodedata, "normalize")
        assert parse_number(text) is parse_points(text) is parse_card(text) is None
        with pytest.raises(GolfError):
            reader(text)


def disguised(data, text):
    """The same text in another script's digits, with an invisible mark somewhere in it."""
    zero, at = ord(data.draw(st.sampled_from(ZEROS))), data.draw(st.integers(0, len(text)))
    text = text.translate({ord("0") + digit: zero + digit for digit in range(10)})
    return text[:at] + data.draw(st.sampled_from(INVISIBLE)) + text[at:]


@given(
    st.data(),
    st.lists(st.sampled_from(RANKS), min_size=8, max_size=8),
    st.sampled_from(["{rank}{symbol}", "{symbol}{rank}", "{name} of {suit}", "{rank} {suit}", "{symbol} {name}"]),
    st.sampled_from([" ", ", ", "-", " – ", ". ", " and "]),
    st.booleans(),
)
def test_any_hand_is_read_in_any_style(data, ranks, style, between, on_its_side):
    hand, suits = Hand(tuple(ranks)), {"♥": "hearts", "♠": "spades"}
    named = Deck(named=tuple(f"{rank}H" for rank in RANKS[:-1]))
    cards = [(rank, data.draw(st.sampled_from(list(suits)))) for rank in hand.ranks]
    typed = Hand(tuple(style.format(rank=r, name=RANK_NAMES[r], symbol=s, suit=suits[s]) for r, s in cards))
    rows = zip(*typed.rows, strict=True) if on_its_side else typed.rows
    text = disguised(data, " / ".join(map(between.join, rows)))
    assert Hand.parse(text, 8) == hand
    assert Hand.parse(text, 8, named).ranks == tuple(r + "H" * (s == "♥" and r != "Joker") for r, s in cards)


@given(st.data(), st.lists(st.integers(-99, 99), min_size=1, max_size=6), st.sampled_from(["-", "−", " – ", " minus "]))
def test_any_sum_is_read_in_any_style(data, terms, minus):
    text = "".join(f"{term:+}" for term in terms).replace("-", minus)
    assert parse_points(disguised(data, text)) == sum(terms)


@given(st.lists(st.sampled_from([*"aks7210-+/.,' ♥=x", "of ", "two ", "minus ", "hundred"]) | st.text(max_size=2)))
def test_any_text_is_read_or_refused_in_one_line(pieces):
    for rules in (STANDARD, preset("cabo")):
        try:
            found = read("".join(pieces), rules)
        except GolfError as error:
            found, message = None, str(error)
            assert message.isprintable()
        assert found is None or read(str(found), rules) == found
