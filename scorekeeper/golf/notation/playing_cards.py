"""Reads playing cards in text: ranks as letters, names or symbols, with or without suits on either side."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorekeeper.golf.deck import GAP, JOKER, RANKS, Deck
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.notation.numbers import NUMBER_WORDS
from scorekeeper.golf.notation.words import GAP_WORDS, Word
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _

_NAME_WORDS = "ace two three four five six seven eight nine ten jack queen king joker"
_NAMES = dict(zip(_NAME_WORDS.split(), RANKS, strict=True))
# Escaped here: the Cyrillic and Greek letters that look like A and K.
_SIGNS = {"t": "10", "1": "A"} | dict.fromkeys("\u0430\u03b1", "A") | dict.fromkeys("\u043a\u03ba", "K")
_RANKS = _NAMES | {rank.lower(): rank for rank in RANKS} | _SIGNS | dict.fromkeys("*★☆⭐🃏🂿🃟", JOKER)
_ONLY_AS_WORDS = (
    {word: RANKS[number - 1] for word, number in NUMBER_WORDS.items() if 1 <= number <= 10}
    | {"deuce": "2", "trey": "3", "knave": "J", "jak": "J", "jay": "J", "cue": "Q", "queue": "Q", "kay": "K"}
    | {"jkr": JOKER, "star": JOKER, "asterisk": JOKER}
)
_SUIT_SPELLINGS = {
    "S": "s spade spades ♠ ♤",
    "H": "h heart hearts ♥ ♡ ❤",
    "D": "d diamond diamonds ♦ ♢",
    "C": "c club clubs ♣ ♧",
}
_SUITS = {spelling: suit for suit, spellings in _SUIT_SPELLINGS.items() for spelling in spellings.split()}
# Unicode has a row of sixteen for each suit, with a Knight between Jack and Queen.
_PICTURES = {
    chr(0x1F0A0 + 16 * row + place): (rank, suit)
    for row, suit in enumerate(_SUIT_SPELLINGS)
    for place, rank in zip((*range(1, 12), 13, 14), RANKS, strict=False)
}
_PIECE = re.compile("|".join(map(re.escape, sorted([*_RANKS, *_SUITS], key=len, reverse=True))) + "|.", re.I | re.A)


class _Piece(NamedTuple):
    """A rank, a suit, or both."""

    rank: str
    suit: str
    typed: str
    before: str
    """The text between this piece and the one before."""

    @property
    def is_name(self) -> bool:
        """Whether this is a rank that was spelt out, such as “king”."""
        return bool(self.rank) and len(self.typed) > 1 and self.typed.isalpha()


def rank_named(word: str) -> str | None:
    """The rank that one word names, or None."""
    return _RANKS.get(word.lower()) or _ONLY_AS_WORDS.get(word.lower())


def read_playing_cards(words: Sequence[Word], deck: Deck, cards: int) -> list[Word]:
    """Return one word for each card in these words, in its canonical spelling. Refuse any that is unclear."""
    pieces = [piece for word in _without_articles(words) for piece in _split_into_pieces(word, deck)]
    _refuse_plurals(pieces)
    if len(words) == cards and (at := next((at for at in range(cards) if _is_article(words, at)), None)) is not None:
        phrase = quoted(f"{words[at].text} {words[at + 1].text}")
        raise GolfError(_("{words} could be one card or two; write “ace” for an Ace.", words=phrase))
    return [
        Word(card.rank + card.suit if card.rank + card.suit in deck.named else card.rank, card.before)
        for card in _with_suits(pieces)
    ]


def _without_articles(words: Sequence[Word]) -> Iterator[Word]:
    """Drop the “a” of “a king”, and the “of” of “king of spades”."""
    carried = None
    for index, word in enumerate(words):
        following = words[index + 1] if index + 1 < len(words) else None
        if following and word.text.lower() == "of" and index and following.text.lower() in _SUITS:
            carried = "of"
        elif _is_article(words, index):
            carried = word.before
        else:
            yield word if carried is None else Word(word.text, carried)
            carried = None


def _is_article(words: Sequence[Word], index: int) -> bool:
    """Whether a word is “a”, “an” or “the” before a card. The hard case is “a”, which may also be an Ace."""

    def is_name(word: Word) -> bool:
        return len(word.text) > 1 and word.text.isalpha() and rank_named(word.text) is not None

    def starts_phrase(at: int) -> bool:
        return at in (0, len(words)) or ", " in words[at].before or "&" in words[at].before

    text = words[index].text
    if index + 1 == len(words) or words[index + 1].before.strip(" "):
        return False
    if text.lower() != "a":
        return text.lower() in ("an", "the")
    if text == "a" and is_name(words[index + 1]):
        return True
    # Dictation starts a sentence with a capital, so a first “A” before spoken names is the article.
    if index == 0 and all(is_name(word) and not word.starts_row for word in words[1:]):
        return True
    phrases = [at for at in range(len(words)) if starts_phrase(at)]
    phrases_with_a = [
        at for at in phrases if words[at].text.lower() == "a" and at + 1 < len(words) and starts_phrase(at + 2)
    ]
    return len(phrases) > 2 and index in phrases_with_a and (len(phrases_with_a) > 1 or is_name(words[index + 1]))


def _split_into_pieces(word: Word, deck: Deck) -> list[_Piece]:
    """Split a word such as `K♥7s` into ranks and suits. Refuse it if any part is neither."""
    lower = word.text.lower()
    if rank := rank_named(lower):
        return [_Piece(rank, "", word.text, word.before)]
    if deck.gaps and lower in GAP_WORDS:
        return [_Piece(GAP, "", word.text, word.before)]
    pieces = []
    for index, typed in enumerate(_PIECE.findall(word.text)):
        key = typed.lower()
        rank, suit = _PICTURES.get(key) or (_RANKS.get(key, ""), _SUITS.get(key, ""))
        pieces.append(
            _Piece(GAP if deck.gaps and key in GAP_WORDS else rank, suit, typed, "" if index else word.before)
        )
    unread = [piece.typed for piece in pieces if not piece.rank and not piece.suit]
    if lower.removesuffix("es") == "six":
        raise _plural_error(word.text)
    if len(unread) == 1 and len(word.text) > 2 and not word.text.isalpha():
        raise GolfError(
            _(
                "{letter} in {word} is not a card; use A, 2 to 10, J, Q, K, or * for a Joker.",
                letter=quoted(unread[0].upper()),
                word=quoted(word.text),
            )
        )
    if unread or _only_looks_like_cards(word, pieces):
        raise not_a_card(word.text)
    return pieces


def _only_looks_like_cards(word: Word, pieces: Sequence[_Piece]) -> bool:
    """Whether a word splits into cards only by accident, as “4th”, “cat” and 11 (meaning a Jack) do."""
    ranks = [piece.typed for piece in pieces if piece.rank]
    if not word.alone and re.fullmatch(r"1[1-9]", "".join(ranks)) and "".join(ranks) in word.text:
        return True
    if not word.alone and re.fullmatch(r"\d+(?:st|th)", word.text):
        return True
    return len(pieces[0].typed) == 1 and pieces[0].typed in "hdcsHDCS" and len(pieces) not in (1, 2 * len(ranks))


def _refuse_plurals(pieces: Sequence[_Piece]) -> None:
    """Refuse a plural such as “kings”, “7's” or “two 7s”. In “KingS” and “7s”, the s means spades."""
    counted = []
    for index, piece in enumerate(pieces[1:], 1):
        card = pieces[index - 1]
        if piece.typed not in ("s", "S") or not card.rank or piece.before not in ("", "'"):
            continue
        if piece.before or (card.is_name and (piece.typed == "s" or card.typed.isupper())):
            raise _plural_error(card.typed + piece.before + piece.typed)
        count = pieces[index - 2]
        if index > 1 and card.before == " " and count.rank == "2":
            words = f"{count.typed} {card.typed}{piece.typed}"
            if count.is_name and (piece.typed == "s" or count.typed.isupper()):
                raise _plural_error(words)
            if count.typed == "2" and piece.typed == "s" and (index == 2 or count.before):
                counted.append(words)
    if counted and len(counted) == sum(bool(piece.suit) for piece in pieces):
        raise _plural_error(counted[0])


def _with_suits(pieces: Sequence[_Piece]) -> list[_Piece]:
    """Join each suit to the nearer rank or, in a tie, as in the first card. Refuse a suit that has no rank."""
    cards = {index: piece for index, piece in enumerate(pieces) if piece.rank}
    suits_lead = bool(pieces) and not pieces[0].rank
    all_suited = sum(bool(piece.suit) for piece in pieces) >= sum(c.rank not in (JOKER, GAP) for c in cards.values())
    for index, piece in enumerate(pieces):
        if piece.rank:
            continue
        choices = [
            (distance, (at > index) != suits_lead, at)
            for at in (index - 1, index + 1)
            if at in cards
            and not cards[at].suit
            and (distance := _separator_distance(pieces[max(at, index)].before)) is not None
        ]
        # A suit's letter on its own is more likely a typing mistake, or the D of a French or German Queen.
        if not choices or (min(choices)[0] and piece.typed in "hdcsHDCS" and not all_suited):
            raise not_a_card(piece.typed)
        at = min(choices)[2]
        cards[at] = cards[at]._replace(suit=piece.suit, before=pieces[min(at, index)].before)
    return list(cards.values())


def _separator_distance(between: str) -> int | None:
    """How closely a separator joins a suit to a rank: 0 if they touch, 1 if they may belong together, else None."""
    if between in ("", "of"):
        return 0
    return None if between.strip(" \t-(") else 1


def not_a_card(word: str) -> GolfError:
    """The error to raise for a word that is not a card."""
    return GolfError(_("{word} is not a card; use A, 2 to 10, J, Q, K, or * for a Joker.", word=quoted(word)))


def _plural_error(words: str) -> GolfError:
    """The error for words that name several cards at once."""
    return GolfError(_("{words} is more than one card; give each card in its place, row by row.", words=quoted(words)))
