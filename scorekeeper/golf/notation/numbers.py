"""Whole numbers and sums, in digits or in words."""

import re

from scorekeeper.golf.notation.characters import LONGEST_TEXT, tidy

_SMALL = """zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_MISHEARD = {"won": 1, "to": 2, "too": 2, "tree": 3, "for": 4, "fore": 4, "sicks": 6, "sex": 6, "ate": 8, "fourty": 40}
NUMBER_WORDS = (
    {word: number for number, word in enumerate(_SMALL.split())}
    | {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
    | dict.fromkeys(("nil", "nought", "naught"), 0)
    | _MISHEARD
)


def _words(numbers: range) -> str:
    return "(?:{})\\b".format("|".join(word for word, number in NUMBER_WORDS.items() if number in numbers))


_BELOW_100 = f"(?:{_words(range(20, 100))}(?:(?: +|-){_words(range(1, 10))})?|{_words(range(20))})"
_IN_WORDS = re.compile(
    rf"\b(?:(?:(?P<hundreds>a|{_words(range(1, 10))})[ -]+)?(?P<hundred>hundred)\b"
    rf"(?:[ -]+(?:and +)?(?={_BELOW_100}))?)?"
    rf"(?P<rest>{_BELOW_100})?"
)
# 12.0 is twelve, but 12.000 is twelve thousand in half the world.
_DIGITS = r"[0-9]{1,18}(?:[.,]00?)?"
_NUMBER = re.compile(rf"([+-]?) ?({_DIGITS})")
_SUM = re.compile(rf"[+-]? ?{_DIGITS}(?: ?[+-] ?(?:- ?)?{_DIGITS})*")
_TERM = re.compile(rf"([ +-]*)({_DIGITS})")
_DASH_BETWEEN_WORDS = re.compile(r"[a-z] ?- ?[a-z]")


def parse_number(text: str) -> int | None:
    """Read one whole number; None if the text is anything else.

    >>> [parse_number(text) for text in ("−2", "minus two", "١٢ points.", "1.5")]
    [-2, -2, 12, None]
    """
    digits = _bare(text)
    return _added_up(digits) if _NUMBER.fullmatch(digits) else None


def parse_points(text: str) -> int | None:
    """Read a whole number or a sum, which may end with its own answer; None if the text is anything else.

    >>> [parse_points(text) for text in ("10+4-2", "ten plus four", "10 + 4 = 14", "10 + 4 = 15")]
    [12, 14, 14, None]
    """
    sides = [side.strip() for side in _bare(text).split("=")]
    answers = {_added_up(side) if _SUM.fullmatch(side) else None for side in sides}
    return answers.pop() if len(answers) == 1 else None


def is_miscounted_hand(text: str, cards: int) -> bool:
    """`2345678` and `2-3-4-5-6` are cards with one too many or too few, and no number or sum."""
    digits = _bare(text).replace(" ", "").replace("10", "T")
    if re.fullmatch("[1-9T]{4,}", digits):
        return True
    terms = digits.split("-")
    return len(terms) >= max(4, cards - 1) and all(re.fullmatch("[0-9T]|1[1-3]", term) for term in terms)


def in_digits(text: str) -> str:
    """Tidy, lower-case text with its number words and spoken signs replaced: `minus twenty-one` gives `-21`."""
    text = _IN_WORDS.sub(_spelt_number, text)
    return re.sub(r"\b(?:minus|negative|take away)(?![a-z])(?:-(?=\d)| *)", "-", text)


def _spelt_number(found: re.Match[str]) -> str:
    if not found[0]:
        return ""
    hundreds = NUMBER_WORDS.get(found["hundreds"], 1) if found["hundred"] else 0
    return str(100 * hundreds + sum(NUMBER_WORDS[word] for word in re.findall("[a-z]+", found["rest"] or "")))


def _bare(text: str) -> str:
    """Only the digits and signs, if the rest is what people put around a number. Empty if it can't be one."""
    text = text.strip()
    if len(text) > LONGEST_TEXT:
        return ""
    # A full stop is dropped only from the end: .5 is not 5.
    text = " ".join(tidy(text).lower().split()).lstrip("'\" ").rstrip("'\" .,;!")
    # “Won” may be just that, and “ten-four” is as likely two cards as a sum.
    if text == "won" or _DASH_BETWEEN_WORDS.search(
        _IN_WORDS.sub(lambda found: found[0] and "n", text).replace("minus-", "")
    ):
        return ""
    text = re.sub(r"\bplus(?![a-z])", "+", re.sub(r"\bequals?\b", "=", in_digits(text)))
    return re.sub(r"(?<=\d) ?(?:points?|pts?)\b(?![ .,]*\d)", "", text).strip("= ")


def _added_up(text: str) -> int:
    return sum((-1) ** signs.count("-") * int(re.split("[.,]", digits)[0]) for signs, digits in _TERM.findall(text))
