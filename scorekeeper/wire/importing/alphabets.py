"""From an imported file's bytes to its text, asking for the alphabet if the file doesn't say."""

import codecs
import re
from collections.abc import Collection
from contextlib import suppress

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.doubts import settle
from scorekeeper.wire.importing.grid import LARGEST_SPREADSHEET, check_size
from scorekeeper.wire.json_text import check_file
from scorekeeper.wire.text_files import WINDOWS_1252, DecodedText, decode, legacy_texts


def file_text(data: bytes, answers: Collection[str], guess_western: bool = True) -> DecodedText:
    """Decode a file. If it is not Unicode, `answers` may name its encoding.

    Otherwise it is read as Windows-1252, or without `guess_western` a `DoubtError` asks which encoding is right.
    """
    check_size(data)
    check_file(data, LARGEST_SPREADSHEET)
    with suppress(UnicodeDecodeError):
        decoded = decode(data)
        if not decoded.guessed and "\0" not in decoded.text:
            return decoded
    if b"\0" in data or data.startswith(codecs.BOM_UTF8):
        raise GolfError(_("This is not a text file. Choose a game file, or a spreadsheet saved as CSV."))
    texts = legacy_texts(data)
    if guess_western and WINDOWS_1252 in texts and texts.keys().isdisjoint(answers):
        return DecodedText(texts[WINDOWS_1252], guessed=True)
    return DecodedText(texts[_chosen_encoding(texts, answers)])


def _chosen_encoding(texts: dict[str, str], answers: Collection[str]) -> str:
    """The encoding that `answers` names. Until it names one, ask by showing each different spelling of the names."""
    samples: dict[str, str] = {}
    for encoding, text in texts.items():
        sample = _accented_words(text)
        if encoding in answers or sample not in samples.values():
            samples[encoding] = sample
    question = _("This file doesn’t say which alphabet it was saved in. Which spelling is right?")
    return settle(question, samples, answers)


def _accented_words(text: str) -> str:
    """The first few words that are not plain ASCII, which are usually names."""
    words = dict.fromkeys(word for word in re.split(r'[ \t\r\n,;:"\[\]{}]+', text) if not word.isascii())
    return " · ".join(list(words)[:6])[:80]
