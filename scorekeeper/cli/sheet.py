"""`sheet`: a blank sheet or a game's scorecard, with no server."""

import argparse
import os
import re
import sys
from dataclasses import replace
from pathlib import Path

from scorekeeper.cli.options import Commands, add_read_as_option, add_rules_option, load_game, load_rules
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules import MOST_HOLES, Rules
from scorekeeper.golf.text import listed
from scorekeeper.golf.wording.language import _, speaking
from scorekeeper.sheets.errors import PdfError, PdfUnavailableError
from scorekeeper.sheets.options import PAPERS, BlankSheet, GameSheet, Sheet, paper_for_locale, players_for
from scorekeeper.translations import load_language

_PLAIN_OPTIONS = ("players", "title", "per_page", "copies", "large_print", "card_boxes", "rules_page")
_STANDARD_OUTPUT = "-"
_PAGE_SUFFIXES = (".html", ".htm")
_PDF_OR_HTML = re.compile(rb"%PDF-|(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)


def register(commands: Commands) -> None:
    """Add the `sheet` command to the parser."""
    parser = commands.add_parser("sheet", help="make a blank score sheet, or the scorecard of a game file")
    add = parser.add_argument
    add(
        "-o",
        "--output",
        required=True,
        metavar="FILE",
        help="a PDF; FILE.html, to print from a browser; or - for a PDF on standard output",
    )
    add("--paper", type=str.lower, choices=list(PAPERS), help="default: by the region in LC_PAPER or LANG")
    add("--language", default="en", metavar="CODE", help="the language to print in; default: en")
    add("--game", type=Path, metavar="FILE", help="print the scorecard of a game file or a spreadsheet")
    add_read_as_option(parser)
    add("--players", type=int, metavar="N", help="2 to 12; default: one for each name, or 4")
    add("--name", action="append", help="a name to print; repeat it for each player")
    add("--title")
    add_rules_option(parser)
    add("--holes", type=int, metavar="N", help=f"1 to {MOST_HOLES}; default: as in the rules, or a page of them")
    add("--per-page", type=int, choices=(1, 2), help="games to a page")
    add("--copies", type=int, metavar="N")
    add("--large-print", action="store_true", default=None, help="no text under 12 pt")
    add("--card-boxes", action="store_true", default=None, help="add boxes for writing in each hand's cards")
    add("--rules-page", action="store_true", default=None, help="add how to play, for the back")
    parser.set_defaults(run=write_sheet, rules=None)


def write_sheet(arguments: argparse.Namespace) -> None:
    """Write the sheet as a PDF or an HTML page, in the language that was asked for."""
    with speaking(load_language(arguments.language)):
        _write_in_current_language(arguments)


def _write_in_current_language(arguments: argparse.Namespace) -> None:
    """Make the sheet, and send it to standard output, or save it and print what was saved."""
    from scorekeeper.sheets.render.markup import describe_plan, plan_sheet, print_page
    from scorekeeper.sheets.render.pdf import PdfMaker

    sheet, output, piped = _requested_sheet(arguments), Path(arguments.output), arguments.output == _STANDARD_OUTPUT
    if not piped:
        _check_output(output)
    elif sys.stdout.isatty():
        raise GolfError(_("-o - writes a PDF to standard output; send that to a file or a program, not the terminal."))
    plan = plan_sheet(sheet)
    if output.suffix.lower() in _PAGE_SUFFIXES:
        content = print_page(plan).html.encode()
    else:
        try:
            content = PdfMaker().make(sheet)
        except PdfError as error:
            advice = _("To print from a browser instead, use -o sheet.html.")
            # The advice on Pango ends in a command, with no full stop.
            between = ". " if isinstance(error, PdfUnavailableError) else " "
            raise GolfError(between.join((str(error), advice))) from error
    if piped:
        sys.stdout.buffer.write(content)
        return
    output.write_bytes(content)
    if output.is_file() and not output.is_symlink():  # With -o /dev/stdout, this line would end up in the PDF.
        print(_("Wrote {file}: {pages}.", file=output, pages=describe_plan(plan)))


def _check_output(output: Path) -> None:
    """Refuse to overwrite anything but a PDF or an HTML page, or to write a file with another extension."""
    if output.is_file() and output.stat().st_size:
        with output.open("rb") as file:
            if not _PDF_OR_HTML.match(file.read(1024)):
                raise GolfError(_("{file} exists and is not a PDF or an HTML page; choose another name.", file=output))
    # Only letters count as an extension, so that a name such as `golf-6.3.2026` is allowed.
    suffix = output.suffix.lower()
    if re.fullmatch(r"\.[a-z]{2,5}", suffix) and suffix not in (".pdf", *_PAGE_SUFFIXES):
        raise GolfError(_("A sheet cannot be a {suffix} file; end its name with .pdf or .html.", suffix=suffix))


def _requested_sheet(arguments: argparse.Namespace) -> Sheet:
    """The game's scorecard or the blank sheet that the arguments describe. Refuse options that conflict."""
    paper = arguments.paper or _paper_from_locale()
    given = {
        option: value
        for option in (*_PLAIN_OPTIONS, "name", "rules", "holes")
        if (value := getattr(arguments, option)) is not None
    }
    holes = given.pop("holes", None)
    if holes is not None and not 1 <= holes <= MOST_HOLES:
        raise GolfError(_("--holes must be from 1 to {most}, not {given}.", most=MOST_HOLES, given=holes))
    if arguments.game:
        if given:
            flags = listed(f"--{option.replace('_', '-')}" for option in given)
            raise GolfError(_("--game takes everything but the paper from its file; leave out {flags}.", flags=flags))
        return GameSheet(load_game(arguments.game, getattr(arguments, "read_as", ())), paper, holes)
    names, rules = tuple(given.pop("name", ())), load_rules(given.pop("rules", "standard"))
    if holes:
        given["every_hole"] = True
        rules = Rules.from_dict(rules.to_dict() | {"holes": holes})
    return replace(BlankSheet(players_for(names), names, rules=rules, paper=paper), **given).checked()


def _paper_from_locale() -> str:
    return paper_for_locale(next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), ""))
