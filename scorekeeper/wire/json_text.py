"""JSON as people really save it, and its values checked one at a time."""

import codecs
import json
import re
from collections.abc import Collection
from typing import Any

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.text import listed, parse_number, quoted

LARGEST_FILE = 256 * 1024
DEEPEST_NESTING = 16


class NotJsonError(GolfError):
    """The bytes are not JSON at all."""


def read_json(data: bytes) -> object:
    """Parse UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252."""
    if len(data) > LARGEST_FILE:
        raise NotJsonError(f"The file is larger than {LARGEST_FILE // 1024} KB.")
    try:
        text = _decode(data)
        if not text.strip():
            raise NotJsonError("Expected JSON, but it is empty.")
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise NotJsonError(f"Not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}.") from None
    except UnicodeDecodeError:
        raise NotJsonError("Not JSON: this is not a text file.") from None
    except RecursionError:
        raise _too_deep() from None
    except NotJsonError:
        raise
    except ValueError:
        raise NotJsonError("The JSON holds a number with too many digits.") from None
    _check_nesting(value)
    return value


def as_object(value: object, what: str, keys: Collection[str]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise GolfError(f"{what} must be an object in braces, not {shown(value)}.")
    for key in value:
        if key not in keys:
            raise GolfError(f"{what} has an unknown key, {quoted(key)}; use {listed(keys, 'or')}.")
    return value


def as_list(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise GolfError(f"{what} must be a list in brackets, not {shown(value)}.")
    return value


def as_text(value: object, what: str) -> str:
    """Null counts as empty."""
    if value is not None and not isinstance(value, str):
        raise GolfError(f"{what} must be text in quotes, not {shown(value)}.")
    return value or ""


def as_number(value: object, what: str) -> int:
    """`2`, `2.0` or `"−2"`."""
    if type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    number = parse_number(value) if isinstance(value, str) else None
    if number is None:
        raise GolfError(f"{what} must be a whole number, not {shown(value)}.")
    return number


def optional_number(given: dict[str, Any], key: str) -> int | None:
    return None if given.get(key) is None else as_number(given[key], f"“{key}”")


def shown(value: object) -> str:
    return quoted(value if isinstance(value, str) else json.dumps(value))


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        if encoding != "utf-8" or data.startswith(codecs.BOM_UTF8):
            raise
        # Notepad's “ANSI” depends on the country. Western text has lone accents; other alphabets come in runs.
        if re.search(rb"[\x80-\xff]{3}", data):
            raise NotJsonError("Not JSON in a known encoding; if it is a text file, save it as UTF-8.") from None
        return data.decode("cp1252")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise NotJsonError(f"The JSON gives the key {quoted(key)} twice in one object.")
        found[key] = value
    return found


def _refuse_constant(name: str) -> None:
    raise NotJsonError(f"Not valid JSON: {name} is not a number.")


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_constant=_refuse_constant)


def _check_nesting(value: object) -> None:
    level = [value]
    for _ in range(DEEPEST_NESTING + 1):
        containers = [
            item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)
        ]
        if not containers:
            return
        level = [inner for container in containers for inner in container]
    raise _too_deep()


def _too_deep() -> NotJsonError:
    return NotJsonError(f"The JSON is nested more than {DEEPEST_NESTING} levels deep.")
