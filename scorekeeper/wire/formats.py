"""Chooses and checks a game file's format number. A file has the oldest format that can hold its game."""

from collections.abc import Collection, Iterable
from typing import Any

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.json_text import as_number

NEWEST_FORMAT = 3
OPEN = "open"
"""A finished game's `went_out` where the question is still open. It needs format 3."""
UNKNOWN_DATE = "unknown"
"""The `date` of a game that has none, and must not be dated today. It needs format 3."""

# The keys of format 1. Never add to them: any other key makes a file at least format 2.
_GAME_KEYS = {"format", "title", "date", "rules", "players", "holes", "ended_after"}
_PLAYER_KEYS = {"name", "from_hole", "until_hole", "start_total"}
_HOLE_KEYS = {"hands", "went_out", "dealer", "adjustments"}
_ADJUSTMENT_KEYS = {"seat", "points", "note"}


def format_needed(file: dict[str, Any], rules: Rules) -> int:
    """The oldest format that can hold a file that is about to be written."""
    holes = file["holes"]
    if "totals" in file or file["date"] == UNKNOWN_DATE or any(hole["went_out"] == OPEN for hole in holes):
        return 3
    fits_format_1 = (
        _has_only_keys(_GAME_KEYS, [file])
        and rules.fits_release_1
        and _has_only_keys(_PLAYER_KEYS, file["players"])
        and _has_only_keys(_HOLE_KEYS, holes)
        and all(_has_only_keys(_ADJUSTMENT_KEYS, hole.get("adjustments", ())) for hole in holes)
        and not any(isinstance(hole["went_out"], str) or "away" in hole["hands"] for hole in holes)
    )
    return 1 if fits_format_1 else 2


def format_of_collection(game_formats: Iterable[int]) -> int:
    """The format of a group file or a backup that holds games in these formats. Such files began with format 2."""
    return max([2, *game_formats])


def check_format(file: dict[str, Any], known_keys: Collection[str]) -> None:
    """Refuse a file from a newer release, before its keys are taken for mistakes."""
    number = 1 if file.get("format") is None else as_number(file["format"], "“format”")
    if number < 1:
        raise GolfError(
            _(
                "There is no format {number}; this release reads formats 1 to {newest}.",
                number=number,
                newest=NEWEST_FORMAT,
            )
        )
    if number > NEWEST_FORMAT:
        raise GolfError(
            _("This file is in format {number}, from a newer release; update Scorekeeper to open it.", number=number)
        )
    # Format 1 is closed, but later releases may add keys to the others.
    if number > 1 and (unknown := [key for key in file if key not in known_keys]):
        raise GolfError(
            _(
                "This file has an unknown key, {key}. Either that is mistyped, or the file is in format {number}, "
                "from a newer release; update Scorekeeper to open it.",
                key=quoted(unknown[0]),
                number=number,
            )
        )


def _has_only_keys(keys: set[str], objects: Iterable[dict[str, Any]]) -> bool:
    return all(keys.issuperset(given) for given in objects)
