"""Files named after a game, whatever its title."""

import io
import re

from flask import Response, send_file

from scorekeeper.golf.game import Game


def file_name(game: Game, extension: str) -> str:
    """`Friday 2026-03-06.pdf`"""
    title = " ".join(re.sub(r"""[\\/:*?"<>|;%]""", " ", game.title).split()).strip(". ")
    return f"{title or 'Golf'}{f' {game.date}' if game.date else ''}.{extension}"


def download(content: bytes, mimetype: str, name: str) -> Response:
    response = send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=name, conditional=False)
    response.headers["Cache-Control"] = "private, no-cache"
    return response
