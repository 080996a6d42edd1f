"""Ranks, hands and their text notation."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.text import quoted

JOKER = "Joker"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", JOKER)
_NAMES = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Joker"
RANK_NAMES = dict(zip(RANKS, _NAMES.split(), strict=True))

# Cards in a hand -> rows, columns.
LAYOUTS = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 10: (2, 5)}

_SPELLINGS = (
    {name.upper(): rank for rank, name in RANK_NAMES.items()}
    | {rank.upper(): rank for rank in RANKS}
    | {"T": "10", "1": "A", "*": JOKER, "★": JOKER}
)
_LONGEST_FIRST = "|".join(map(re.escape, sorted(_SPELLINGS, key=len, reverse=True)))
_CARD = re.compile(f"({_LONGEST_FIRST})(?:[HSDC♥♠♦♣♡♤♢♧][\ufe0e\ufe0f]?)?")
_LONGEST_TEXT = 400


@dataclass(frozen=True)
class Hand:
    """One player's cards, in reading order."""

    ranks: tuple[str, ...]

    @staticmethod
    def parse(text: str, cards: int = 6) -> "Hand":
        """Read any spelling of a hand of this many cards."""
        if len(text) > _LONGEST_TEXT:
            raise GolfError(f"{quoted(text)} is too long to be a hand of {cards} cards.")
        return _parse(text, cards)

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        columns = LAYOUTS[len(self.ranks)][1]
        return tuple(self.ranks[start : start + columns] for start in range(0, len(self.ranks), columns))

    @cached_property
    def text(self) -> str:
        """`K 7 Q / 2 7 4`"""
        return " / ".join(map(" ".join, self.rows))

    def __str__(self) -> str:
        return self.text


def parse_rank(text: str) -> str | None:
    """The canonical rank for one card's name; None if there is none."""
    return _SPELLINGS.get(text.strip().upper())


def plural(rank: str) -> str:
    """`Kings`, `sixes`"""
    name = RANK_NAMES[rank].lower() if rank.isdigit() else RANK_NAMES[rank]
    return name + ("es" if rank == "6" else "s")


@lru_cache(maxsize=4096)
def _parse(text: str, cards: int) -> Hand:
    # The phone and the database always use the canonical spelling.
    canonical = Hand(tuple([word for word in text.split() if word in RANK_NAMES]))
    if len(canonical.ranks) == cards and canonical.text == text:
        return canonical
    lines = re.split(r"[/;|\r\n]", unicodedata.normalize("NFKC", text))
    rows = [row for line in lines if (row := _parse_row(line))]
    ranks = tuple(rank for row in rows for rank in row)
    if len(ranks) != cards:
        raise GolfError(f"{len(ranks)} card{'' if len(ranks) == 1 else 's'}; this game needs {cards}.")
    height, width = LAYOUTS[cards]
    if len(rows) > 1 and any(len(row) != width for row in rows):
        lengths = " and ".join(str(len(row)) for row in rows)
        raise GolfError(f"Rows of {lengths} cards; this game needs {height} rows of {width}.")
    return Hand(ranks)


def _parse_row(line: str) -> list[str]:
    words = line.replace(",", " ").split()
    ranks = []
    for word in words:
        # Among spaced cards, 11 is somebody's Jack; reading it as two Aces would be a silent mistake.
        mistaken_number = len(words) > 1 and re.fullmatch("1[1-9]", word)
        if mistaken_number or _CARD.sub("", word.upper()):
            raise GolfError(f"{_culprit(word)} is not a card; use A, 2 to 10, J, Q, K, or * for a Joker.")
        ranks += [_SPELLINGS[spelling] for spelling in _CARD.findall(word.upper())]
    return ranks


def _culprit(word: str) -> str:
    unread = _CARD.sub("", word.upper())
    return f"{quoted(unread)} in {quoted(word)}" if len(unread) == 1 and len(word) > 2 else quoted(word)
