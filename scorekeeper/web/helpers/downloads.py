"""Responses that are files: downloads with safe names, and QR codes."""

import io
import re
from contextlib import suppress
from typing import IO

import segno
from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol
from flask import Response, abort, request, send_file

from scorekeeper.golf.game import Game
from scorekeeper.golf.wording.language import _, current_language
from scorekeeper.web.helpers.context import shared_origin

# Switzerland and Liechtenstein write a decimal point, but their spreadsheets still expect semicolons.
_SEMICOLON_REGIONS = ("CH", "LI")


def file_name(game: Game, extension: str) -> str:
    """A download's name, from the game's title and date: `Friday 2026-03-06.pdf`."""
    return f"{safe_title(game.title)}{f' {game.date}' if game.date else ''}.{extension}"


def safe_title(title: str) -> str:
    """The title without the characters that file names can't have, or “Golf” if nothing is left."""
    return " ".join(re.sub(r"""[\\/:*?"<>|;%]""", " ", title).split()).strip(". ") or "Golf"


def list_separator() -> str:
    """What the reader's spreadsheet expects between a CSV's cells: a semicolon where decimals have a comma.

    That goes by the browser's region, whichever language our pages are in.
    """
    language, *rest = (request.accept_languages.best or "").replace("_", "-").split("-")
    region = next((part.upper() for part in rest if len(part) in (2, 3)), "")
    if region in _SEMICOLON_REGIONS:
        return ";"
    # “und” stands for the region's usual language.
    for name in (f"{language}_{region}", f"und_{region}", language, current_language().code):
        with suppress(ValueError, UnknownLocaleError):
            return ";" if get_decimal_symbol(Locale.parse(name)) == "," else ","
    return ","


def download(content: bytes | IO[bytes], mimetype: str, name: str) -> Response:
    """A response that the browser saves as a file with this name. An open file is closed once it is sent."""
    file = io.BytesIO(content) if isinstance(content, bytes) else content
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    response = send_file(file, mimetype, as_attachment=True, download_name=name, conditional=False)
    response.content_length = size
    response.headers["Cache-Control"] = "private, no-cache"
    return response


def qr_code(path: str) -> Response:
    """An SVG QR code of the address at which other phones can open this path. A 404 if they can't reach us."""
    origin = shared_origin()
    if origin is None:
        abort(404, _("Other phones can’t reach this server; start it with --lan."))
    code = segno.make_qr(origin + path, error="m")
    svg = io.BytesIO()
    code.save(svg, kind="svg", xmldecl=False, light="#fff", border=3, omitsize=True)
    return Response(svg.getvalue(), mimetype="image/svg+xml")
