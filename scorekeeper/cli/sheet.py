"""`sheet`: a blank sheet or a game's scorecard, with no server."""

import argparse
import os
from dataclasses import replace
from pathlib import Path

from scorekeeper.cli.options import Commands, add_rules_option, load_game, load_rules
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.text import listed
from scorekeeper.sheets.errors import PdfError
from scorekeeper.sheets.options import PAPERS, BlankSheet, GameSheet, Sheet, paper_for_locale, players_for

_PLAIN_OPTIONS = ("players", "title", "per_page", "copies", "large_print", "card_boxes", "rules_page")


def register(commands: Commands) -> None:
    parser = commands.add_parser("sheet", help="make a blank score sheet, or the scorecard of a game file")
    add = parser.add_argument
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="a PDF; or FILE.html, to print from a browser")
    add("--paper", type=str.lower, choices=list(PAPERS), help="default: by the region in LC_PAPER or LANG")
    add("--game", type=Path, metavar="FILE", help="print this game file's scorecard, not a blank sheet")
    add("--players", type=int, metavar="N", help="2 to 12; default: one for each name, or 4")
    add("--name", action="append", help="a name to print; repeat it for each player")
    add("--title")
    add_rules_option(parser)
    add("--holes", type=int, metavar="N", help="1 to 36; default: as in the rules")
    add("--per-page", type=int, choices=(1, 2), help="games to a page")
    add("--copies", type=int, metavar="N")
    add("--large-print", action="store_true", default=None, help="no text under 12 pt")
    add("--card-boxes", action="store_true", default=None, help="add boxes for writing in each hand's cards")
    add("--rules-page", action="store_true", default=None, help="add how to play, for the back")
    parser.set_defaults(run=write_sheet, rules=None)


def write_sheet(arguments: argparse.Namespace) -> None:
    from scorekeeper.sheets.markup import describe_plan, plan_sheet, print_page
    from scorekeeper.sheets.pdf import PdfMaker

    sheet, output = _sheet(arguments), arguments.output
    if arguments.game and output.exists() and output.samefile(arguments.game):
        raise GolfError(f"{output} is the game file itself; choose another name for the scorecard.")
    plan = plan_sheet(sheet)
    if output.suffix.lower() in (".html", ".htm"):
        content = print_page(plan).html.encode()
    else:
        try:
            content = PdfMaker().make(sheet)
        except PdfError as error:
            raise GolfError(
                f"{str(error).rstrip('.')}. Or use -o sheet.html, and print that from a browser."
            ) from error
    output.write_bytes(content)
    if output.is_file() and not output.is_symlink():  # With -o /dev/stdout, this line would end up in the PDF.
        print(f"Wrote {output}: {describe_plan(plan)}.")


def _sheet(arguments: argparse.Namespace) -> Sheet:
    paper = arguments.paper or _usual_paper()
    given = {
        option: value
        for option in (*_PLAIN_OPTIONS, "name", "rules", "holes")
        if (value := getattr(arguments, option)) is not None
    }
    if arguments.game:
        if given:
            flags = listed(f"--{option.replace('_', '-')}" for option in given)
            raise GolfError(f"--game takes everything but the paper from its file; leave out {flags}.")
        return GameSheet(load_game(arguments.game), paper)
    names, rules = tuple(given.pop("name", ())), load_rules(given.pop("rules", "standard"))
    if "holes" in given:
        rules = Rules.from_dict(rules.to_dict() | {"holes": given.pop("holes")})
    return replace(BlankSheet(players_for(names), names, rules=rules, paper=paper), **given).checked()


def _usual_paper() -> str:
    return paper_for_locale(next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), ""))
