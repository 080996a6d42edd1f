"""From a file's bytes to its text, whichever program saved it."""

import codecs
import json
import re
from contextlib import suppress

from scorekeeper.golf.wording.language import N_, _

# Windows' “ANSI” depends on the country, and a file doesn't say which it is in. The likeliest come first.
_ENCODINGS = "cp1252 cp1250 cp1254 cp1257 mac_roman cp1251 cp1253 cp1255 cp1256 cp932 gbk cp949 cp950 cp874 cp850"
# The accented letters of each Western language. A word that mixes them was probably saved somewhere else.
_WESTERN = (
    "àâæçéèêëîïôœùûüÿ",
    "äöüßé",
    "áéíñóúü",
    "áàâãçéêíóôõú",
    "àèéìòóù",
    "æøåäöé",
    "áðéíóúýþæö",
    "šžäöõü",
    "áéíóúýšž",
)
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f\xa0‘’“”„«»–—…·•°€]+")
_WORKBOOK = N_("This is a spreadsheet’s workbook, which can’t be read here. Save it as CSV.")
_KINDS = {
    rb"PK\x03\x04.*(?:xl/|spreadsheet|Index/|Index\.zip)": _WORKBOOK,
    rb"\xd0\xcf\x11\xe0": _WORKBOOK,
    rb"PK\x03\x04.*(?:word/|opendocument)|\{\\rtf": N_("This is a word processor’s document. Save it as plain text."),
    rb"PK\x03\x04|\x1f\x8b": N_("This is a compressed archive. Unpack it, and choose the file inside."),
    rb"%PDF": N_("This is a PDF, which can’t be imported. In the game’s menu, choose “Export the game file”."),
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|....ftyp": N_("This is a picture, not a text file."),
    rb"SQLite format": N_("This is a database, such as a server’s backup, and not one game’s file."),
    rb"(?i:\s*<(?:!doctype|html|\?xml))": N_(
        "This is a saved web page. In the game’s menu, choose “Export the game file”."
    ),
}


def other_kind(data: bytes) -> str | None:
    """What the file is, in a sentence, if it is of a kind that is never read."""
    return next((_(sentence) for start, sentence in _KINDS.items() if re.match(start, data, re.DOTALL)), None)


def unicode_text(data: bytes) -> str | None:
    """None unless it is UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    with suppress(UnicodeDecodeError):
        return data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    return None


def guesses(data: bytes) -> dict[str, str]:
    """Each different text that a file in an older encoding may hold, by encoding, the likeliest first."""
    texts: dict[str, str] = {}
    if b"\0" not in data and not data.startswith(codecs.BOM_UTF8):
        for encoding in _ENCODINGS.split():
            with suppress(UnicodeDecodeError):
                if (text := data.decode(encoding)) not in texts.values():
                    texts[encoding] = text
    return dict(sorted(texts.items(), key=lambda guess: _oddness(guess[1])))


def western_text(data: bytes) -> str | None:
    """The text in Windows-1252, if every word then looks as it should. For when nobody can be asked."""
    with suppress(UnicodeDecodeError):
        text = data.decode("cp1252")
        if not data.startswith(codecs.BOM_UTF8) and all(map(_is_western, accented_words(text))):
            return text
    return None


def accented_words(text: str) -> list[str]:
    """The words that depend on the encoding, each once."""
    return list(dict.fromkeys(word for word in _WORD.findall(text) if not word.isascii()))


def _is_western(word: str) -> bool:
    accents = {letter for letter in word.lower() if not letter.isascii()}
    if re.search(r"[^\x00-\x7f]{3}", word) or _has_stray_capital(word):
        return False
    return bool(re.fullmatch(r"[£¥§½×¿¡]|[¿¡].+|[A-Za-z][ºª]?|[ºª]", word)) or any(
        accents <= set(letters) for letters in _WESTERN
    )


def _has_stray_capital(word: str) -> bool:
    return not word.isupper() and any(letter.isupper() and not letter.isascii() for letter in word[1:])


def _oddness(text: str) -> int:
    """How many words hold a symbol, a misplaced capital, two alphabets, or nothing but accented Latin letters."""

    def is_odd(word: str) -> bool:
        latin = [letter < "\u0250" for letter in word]
        all_accents = all(latin) and bool(re.search(r"[^\x00-\x7f]{3}", word))
        return not word.isalpha() or _has_stray_capital(word) or len(set(latin)) > 1 or all_accents

    return sum(map(is_odd, accented_words(text)))
