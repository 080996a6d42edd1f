"""Arguments that several commands share."""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import Game, located
from scorekeeper.golf.rules import PRESETS, Rules, preset
from scorekeeper.golf.text import listed, quoted
from scorekeeper.settings import Settings
from scorekeeper.wire.game_file import read_rules
from scorekeeper.wire.importing import LARGEST_SPREADSHEET, DoubtError, Found, only_game, read_file
from scorekeeper.wire.json_text import read_json
from scorekeeper.wire.text_files import LEGACY_ENCODINGS

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


def add_rules_option(parser: argparse.ArgumentParser) -> None:
    help_text = f"a JSON file of rules, or a preset: {', '.join(PRESETS)}"
    parser.add_argument("--rules", default="standard", metavar="PRESET|FILE", help=help_text)


def load_rules(name: str) -> Rules:
    """The rules of the preset with this name, or else those in the JSON file at this path."""
    if name in PRESETS:
        return preset(name)
    if not Path(name).exists():
        raise GolfError(f"“{name}” is neither a file nor a preset; the presets are {listed(PRESETS)}.")
    with located(name):
        given = read_json(_read_limited(Path(name)))
        if isinstance(given, dict) and "players" in given:
            raise GolfError("This is a game file; --rules takes only the object under its “rules”.")
        return read_rules(given)


def add_read_as_option(parser: argparse.ArgumentParser) -> None:
    help_text = "an answer about an unclear spreadsheet, a mark such as C=left-out, or an encoding such as cp1250"
    parser.add_argument("--read-as", action="append", default=[], metavar="ANSWER", help=help_text)


def load_game(path: Path, answers: Sequence[str] = ()) -> Game:
    """Read a game file, or a spreadsheet of one game. Print a warning of anything that was guessed or left out."""
    with located(str(path)):
        try:
            found = read_file(_read_limited(path), answers, path.name)
            game = only_game(found).game
        except DoubtError as doubt:
            raise GolfError(f"{doubt} {_how_to_answer(doubt.options)}") from None
    for warning in _warnings(path, found):
        print(f"Warning: {warning}", file=sys.stderr)
    return game


def _how_to_answer(options: Mapping[str, str]) -> str:
    return f"Add --read-as with {listed((f'{answer} ({label})' for answer, label in options.items()), 'or')}."


def _warnings(path: Path, found: Found) -> Iterator[str]:
    """Yield a warning for a guessed encoding, for whatever was left out, and for each open question about the date."""
    if found.encoding_guessed:
        advice = f"If a name is wrong, add --read-as with {listed(LEGACY_ENCODINGS[1:], 'or')}."
        yield f"{path} is not Unicode, so it was read as Windows-1252. {advice}"
    if found.left_out:
        lines = (place if heading == place else f"{quoted(heading)} ({place})" for heading, place in found.left_out)
        yield f"left out {listed(lines)}."
    for question in found.open_questions:
        yield f"the game has no date. {question.text} {_how_to_answer(question.options) if question.options else ''}"


def add_database_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=Path, metavar="DIR", help="the folder for the database; default: your data folder"
    )
    parser.add_argument("--database-url", metavar="URL", help="a PostgreSQL database to use instead")


def load_settings(arguments: argparse.Namespace) -> Settings:
    """The environment's settings, overridden by the flags given. `--data` also overrides its database URL."""
    settings = Settings.from_environment()
    if arguments.data:
        settings = replace(settings, database_url=None)
    flags = {name: getattr(arguments, name, None) for name in Settings.__dataclass_fields__}
    return replace(settings, **{name: value for name, value in flags.items() if value is not None})


def _read_limited(path: Path) -> bytes:
    """Read a file up to one byte past the size limit, which is enough to tell that it is too large."""
    with path.open("rb") as file:
        return file.read(LARGEST_SPREADSHEET + 1)
