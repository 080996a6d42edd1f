"""JSON as people really save it, and its values checked one at a time."""

import json
import re
from collections.abc import Collection
from typing import Any

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.notation.numbers import parse_points
from scorekeeper.golf.text import listed, parse_number, quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.text_files import other_kind, unicode_text, western_text

LARGEST_FILE = 256 * 1024
DEEPEST_NESTING = 16


class NotJsonError(GolfError):
    """The bytes are not JSON at all."""


def read_json(data: bytes, largest: int = LARGEST_FILE) -> object:
    """Parse UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252."""
    if kind := other_kind(data[:LARGEST_FILE]):
        raise NotJsonError(kind)
    if len(data) > largest:
        raise NotJsonError(_("The file is larger than {size} KB.", size=largest // 1024))
    try:
        text = _decode(data)
        if not text.strip():
            raise NotJsonError(_("Expected JSON, but it is empty."))
        # Each object costs a call, so a flood of empty ones is refused unread. The largest game has under 2,000.
        if text.count("},") > largest // 32:
            raise NotJsonError(_("The JSON holds more objects than any game needs."))
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno, "mistake": _mistake(error)}
        raise NotJsonError(_("Not valid JSON at line {line}, column {column}: {mistake}", **place)) from None
    except RecursionError:
        raise _too_deep() from None
    except NotJsonError:
        raise
    except ValueError:
        raise NotJsonError(_("The JSON holds a number with too many digits.")) from None
    _check_nesting(value)
    return value


def as_object(value: object, what: str, keys: Collection[str]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise GolfError(_("{what} must be an object in braces, not {given}.", what=what, given=shown(value)))
    for key in value:
        if key not in keys:
            raise GolfError(
                _("{what} has an unknown key, {key}; use {keys}.", what=what, key=quoted(key), keys=listed(keys, "or"))
            )
    return value


def as_list(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise GolfError(_("{what} must be a list in brackets, not {given}.", what=what, given=shown(value)))
    return value


def as_text(value: object, what: str) -> str:
    """Null counts as empty."""
    if value is not None and not isinstance(value, str):
        raise GolfError(_("{what} must be text in quotes, not {given}.", what=what, given=shown(value)))
    return value or ""


def as_number(value: object, what: str) -> int:
    """`2`, `2.0` or `"−2"`."""
    if type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    number = parse_number(value) if isinstance(value, str) else None
    if number is None:
        raise GolfError(_("{what} must be a whole number, not {given}.", what=what, given=shown(value)))
    return number


def as_points(value: object, what: str) -> int:
    """A number, or a sum such as `"5+5"`."""
    points = parse_points(value) if isinstance(value, str) else None
    return as_number(value, what) if points is None else points


def optional_number(given: dict[str, Any], key: str) -> int | None:
    return None if given.get(key) is None else as_number(given[key], f"“{key}”")


def shown(value: object) -> str:
    return quoted(value if isinstance(value, str) else json.dumps(value))


def _decode(data: bytes) -> str:
    text = unicode_text(data)
    if text is None:
        text = western_text(data)
    if text is None and b"\0" not in data:
        raise NotJsonError(
            _(
                "The file’s letters are in an old encoding, and could be misread; "
                "save it as UTF-8, or use the Import page."
            )
        )
    if text is None or "\0" in text:
        raise NotJsonError(_("Not JSON: this is not a text file."))
    return text


def _mistake(error: json.JSONDecodeError) -> str:
    """What is wrong, told from the text around the place."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not rest or (rest[0] == '"' and '"' not in rest[1:]):
        return _("it stops too soon, as if its end were cut off.")
    if not before:
        return _("it should begin with a brace, not {given}.", given=quoted(rest))
    if rest[0] in "“”„‘’'":
        return _("text needs straight double quotes around it.")
    if re.match(r",\s*[\]}]", rest) or (before[-1] == "," and rest[0] in "]}"):
        return _("there is a comma with nothing after it.")
    return _(
        "a comma, quote or bracket is missing or out of place, near {given}.", given=quoted(" ".join(rest[:40].split()))
    )


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise NotJsonError(_("The JSON gives the key {key} twice in one object.", key=quoted(key)))
        found[key] = value
    return found


def _refuse_constant(name: str) -> None:
    raise NotJsonError(_("Not valid JSON: {name} is not a number.", name=name))


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_constant=_refuse_constant)


def _check_nesting(value: object) -> None:
    level = [value]
    for _depth in range(DEEPEST_NESTING + 1):
        containers = [
            item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)
        ]
        if not containers:
            return
        level = [inner for container in containers for inner in container]
    raise _too_deep()


def _too_deep() -> NotJsonError:
    return NotJsonError(_("The JSON is nested more than {most} levels deep.", most=DEEPEST_NESTING))
