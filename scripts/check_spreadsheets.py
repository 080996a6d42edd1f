"""Check that each spreadsheet in a folder gives the result that the folder's expected.json has under its name."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.wire.importing import Found, read_file

_REMARKS = ("or", "never", "note", "read_as")
"""Keys that state no result. The other reading that `or` allows is not accepted here."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/check-spreadsheets", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--workbooks", action="store_true", help="also as LibreOffice saves them: xlsx, xls and ods")
    arguments = parser.parse_args()
    expected = json.loads((arguments.folder / "expected.json").read_text("utf-8"))
    checked, wrong = 0, 0
    with TemporaryDirectory() as scratch:
        files = [(arguments.folder / name, wanted) for name, wanted in expected.items()]
        for kind in ("xlsx", "xls", "ods") if arguments.workbooks else ():
            _save_as(kind, [arguments.folder / name for name in expected], scratch)
            files += [(Path(scratch, name).with_suffix(f".{kind}"), wanted) for name, wanted in expected.items()]
        for path, wanted in files:
            mistakes = list(_mistakes(path, wanted))
            checked, wrong = checked + 1, wrong + bool(mistakes)
            for mistake in mistakes:
                print(f"{path.name}: {mistake}")
    print(f"{checked - wrong} of {checked} spreadsheets give their right result.")
    return int(wrong > 0 or not checked)


def _save_as(kind: str, paths: list[Path], folder: str) -> None:
    profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
    # The filter's options say: parted by commas, quoted with ", and in UTF-8.
    options = [
        "--headless",
        "--infilter=Text - txt - csv (StarCalc):44,34,76",
        "--convert-to",
        kind,
        "--outdir",
        folder,
    ]
    subprocess.run(["libreoffice", profile, *options, *paths], check=True, capture_output=True)


def _mistakes(path: Path, wanted: dict[str, Any]) -> Iterator[str]:
    try:
        found = read_file(path.read_bytes(), [wanted["read_as"]] if "read_as" in wanted else [], path.name)
        if "ask" in wanted:
            if not any(wanted["ask"] in question.text for question in found.open_questions):
                yield f"it doesn’t ask for {wanted['ask']}"
            return
        facts = _facts(found.checked())
    except GolfError as error:
        yield str(error)
        return
    for key, value in wanted.items():
        if key not in _REMARKS and facts.get(key) != value:
            yield f"“{key}” is {facts.get(key)}, not {value}"


def _facts(found: Found) -> dict[str, object]:
    """What was read, by the keys of expected.json."""
    cards = [scorecard(reading.game) for reading in found.games]
    games = [{standing.label: standing.total for standing in card.players} for card in cards]
    dates = [card.game.date and card.game.date.isoformat() for card in cards]
    facts: dict[str, object] = {"games": games, "dates": dates, "left_out": [one.heading for one in found.left_out]}
    if len(cards) == 1 and not found.results:
        game = cards[0].game
        facts |= {"totals": games[0], "date": dates[0], "holes": game.rules.holes, "finished": cards[0].finished}
        facts["from_hole"] = {player.name: player.from_hole for player in game.players if player.from_hole > 1}
    if not cards:
        facts["evenings"] = sorted({str(result.date) for result in found.results})
        facts |= {"people": len({result.name for result in found.results}), "results": len(found.results)}
    return facts


if __name__ == "__main__":
    sys.exit(main())
