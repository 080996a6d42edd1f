"""Files named after a game, whatever its title."""

import io
import re

from flask import Response, send_file

from scorekeeper.golf.game import Game


def file_name(game: Game, extension: str) -> str:
    """`Friday 2026-03-06.pdf`"""
    return f"{safe_title(game.title)}{f' {game.date}' if game.date else ''}.{extension}"


def safe_title(title: str) -> str:
    return " ".join(re.sub(r"""[\\/:*?"<>|;%]""", " ", title).split()).strip(". ") or "Golf"


def download(content: bytes, mimetype: str, name: str) -> Response:
    response = send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=name, conditional=False)
    response.headers["Cache-Control"] = "private, no-cache"
    return response
