"""From a file's bytes to its text, whichever program saved it."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

import chardet

from scorekeeper.golf.wording.language import N_, _

WINDOWS_1252 = "cp1252"
# A file in one of these doesn't say which, and a few names are too little to tell from. The likeliest come first.
LEGACY_ENCODINGS = (
    *(WINDOWS_1252, "cp1250", "cp1251", "cp1254", "cp1257", "mac_roman", "cp1253", "cp1255", "cp1256"),
    *("cp932", "gbk", "cp949", "cp950", "cp874", "cp850"),
)
_WORKBOOK = N_("This is a spreadsheet’s workbook. The Import page reads those saved as xlsx, xls or ods.")
# How each kind of file begins -> what to tell someone who tries to import it.
_KINDS = {
    rb"PK\x03\x04.*(?:xl/|spreadsheet|Index/|Index\.zip)": _WORKBOOK,
    rb"\xd0\xcf\x11\xe0": _WORKBOOK,
    rb"PK\x03\x04.*(?:word/|opendocument)|\{\\rtf": N_("This is a word processor’s document. Save it as plain text."),
    rb"PK\x03\x04|\x1f\x8b": N_("This is a compressed archive. Unpack it, and choose the file inside."),
    rb"%PDF": N_(
        "This is a PDF, which can’t be imported. In the game’s menu, choose "
        "“Print or save”, then “Save a copy of this game”."
    ),
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|....ftyp": N_("This is a picture, not a text file."),
    rb"SQLite format": N_("This is a database, such as a server’s backup, and not one game’s file."),
    rb"(?i:\s*<(?:!doctype|html|\?xml))": N_(
        "This is a saved web page. In the game’s menu, choose “Print or save”, then “Save a copy of this game”."
    ),
}


def other_kind(data: bytes) -> str | None:
    """If this is a kind of file that can't be imported, such as a PDF, the message that says so."""
    return next((_(sentence) for start, sentence in _KINDS.items() if re.match(start, data, re.DOTALL)), None)


class DecodedText(NamedTuple):
    text: str
    guessed: bool = False
    """The file is not Unicode and was read as Windows-1252, so its accented letters may be wrong."""


def decode(data: bytes) -> DecodedText:
    """Read a file as UTF-8, UTF-16, UTF-32 or Windows-1252. Raises `UnicodeDecodeError` if it is none of them."""
    # chardet mistakes the byte order of short UTF-16, or gives no answer, so it is told which form of Unicode to try.
    unicode_form = json.detect_encoding(data)
    found = chardet.detect(
        data, include_encodings=["ascii", unicode_form, WINDOWS_1252], max_bytes=len(data) + 1, compat_names=False
    )
    encoding = found["encoding"] or unicode_form
    text = data.decode(encoding).lstrip("\ufeff")
    return DecodedText(text, guessed=encoding == WINDOWS_1252 and not text.isascii())


def legacy_texts(data: bytes) -> dict[str, str]:
    """The file's text in each legacy encoding that can read it, for a person to choose from."""
    texts = {}
    for encoding in LEGACY_ENCODINGS:
        with suppress(UnicodeDecodeError):
            texts[encoding] = data.decode(encoding)
    return texts
