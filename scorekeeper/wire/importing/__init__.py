"""A game from whatever somebody brings: a game file, a CSV, or cells pasted from a spreadsheet."""

from collections.abc import Collection
from typing import NamedTuple

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.game_file import read_game_file
from scorekeeper.wire.importing.cells import NoScoresError, read_cells
from scorekeeper.wire.importing.doubts import DoubtError, settle
from scorekeeper.wire.importing.endings import Caveat
from scorekeeper.wire.importing.hand_list import read_hand_list
from scorekeeper.wire.importing.score_grid import read_score_grid
from scorekeeper.wire.json_text import LARGEST_FILE
from scorekeeper.wire.text_files import accented_words, guesses, other_kind, unicode_text, western_text

__all__ = ["DoubtError", "Reading", "read_game"]


class Reading(NamedTuple):
    game: Game
    from_spreadsheet: bool = False
    running_totals: bool | None = None
    """How a grid's numbers were taken. None if they can be taken only one way."""
    cards_lost: bool = False
    """The file has cards, but none of the usual rules give its scores."""
    caveat: Caveat | None = None
    """Why the result of our own export is not, or may not be, that of the game it came from."""


def read_game(data: bytes, answers: Collection[str] = (), name: str = "", guess_western: bool = True) -> Reading:
    """Raises `DoubtError` until `answers` holds one of its options.

    With `guess_western`, an old encoding is no doubt if the text looks right in Windows-1252.
    """
    if len(data) > LARGEST_FILE or other_kind(data):
        return Reading(read_game_file(data))  # That names the refusal.
    text = _text(data, answers, guess_western)
    if not text.strip() or text.lstrip().startswith(("{", "[")):
        return Reading(read_game_file(text.encode(errors="surrogatepass")))
    try:
        rows = read_cells(text)
        if listed := read_hand_list(rows, answers):
            return Reading(listed[0], from_spreadsheet=True, cards_lost=listed[1], caveat=listed[2])
        game, running_totals = read_score_grid(rows, answers)
    except NoScoresError:
        if name.lower().endswith(".json"):
            return Reading(read_game_file(data))
        raise
    return Reading(game, True, running_totals)


def _text(data: bytes, answers: Collection[str], guess_western: bool) -> str:
    text = unicode_text(data)
    if text is None and (texts := guesses(data)):
        if guess_western and texts.keys().isdisjoint(answers) and (western := western_text(data)):
            return western
        samples = {encoding: " · ".join(accented_words(text)[:4])[:80] or "…" for encoding, text in texts.items()}
        question = _("This file doesn’t say which alphabet it was saved in. Which spelling is right?")
        return texts[settle(question, samples, answers)]
    if text is None or "\0" in text:
        raise GolfError(_("This is not a text file. Choose a game file, or a spreadsheet saved as CSV."))
    return text
