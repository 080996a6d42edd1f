"""The things that can be printed, and their options: a blank sheet, a game's scorecard, or a group's standings."""

import datetime
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import FEWEST_PLAYERS, LONGEST_NAME, MOST_PLAYERS, Game, clean_title
from scorekeeper.golf.rules import MOST_HOLES, STANDARD, Rules
from scorekeeper.golf.text import one_line, parse_number, quoted
from scorekeeper.golf.wording.language import N_, _
from scorekeeper.sheets.group.year_sheet import YearSheet

# Portrait width and height, in mm.
PAPERS = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}
PAPER_NAMES = {"letter": N_("Letter"), "a4": "A4"}
USUAL_PLAYERS = 4
MOST_COPIES = 30
_LETTER_REGIONS = ("US", "CA", "MX")


class DoesNotFitError(GolfError):
    """Each option is valid, but together they leave too little room on the page."""


@dataclass(frozen=True, slots=True)
class BlankSheet:
    players: int = USUAL_PLAYERS
    names: tuple[str, ...] = ()
    """By seat; an empty or missing name leaves room to write one."""
    title: str = ""
    rules: Rules = STANDARD
    paper: str = "letter"
    per_page: int = 1
    copies: int = 1
    large_print: bool = False
    card_boxes: bool = False
    rules_page: bool = False
    every_hole: bool = False
    """Whether to print all 36 holes of a game to a limit, and not only those that fill one page."""
    link: str = ""
    """The address of a game, to print as a QR code."""
    date: datetime.date | None = None

    @property
    def open_ended(self) -> bool:
        """Whether the game has no set length, in which case the sheet has as many holes as fill one page."""
        return self.rules.open_ended and not self.every_hole

    def checked(self) -> "BlankSheet":
        """Return a copy with tidy text and one name for each seat. Raises `GolfError` for an invalid option."""
        if not FEWEST_PLAYERS <= self.players <= MOST_PLAYERS:
            problem = N_("A sheet is for {least} to {most} players, not {given}.")
            raise GolfError(_(problem, least=FEWEST_PLAYERS, most=MOST_PLAYERS, given=self.players))
        names = [
            one_line(name, _("The name of player {number}", number=number), LONGEST_NAME)
            for number, name in enumerate(self.names, 1)
        ]
        if any(names[self.players :]):
            raise GolfError(_("There are {names} names for {players} players.", names=len(names), players=self.players))
        if self.per_page not in (1, 2):
            raise GolfError(_("A page holds one game or two, not {given}.", given=self.per_page))
        if not 1 <= self.copies <= MOST_COPIES:
            problem = N_("The number of copies must be from 1 to {most}, not {given}.")
            raise GolfError(_(problem, most=MOST_COPIES, given=self.copies))
        seated = (*names, *[""] * self.players)[: self.players]
        return replace(self, names=seated, title=clean_title(self.title), paper=check_paper(self.paper))


@dataclass(frozen=True, slots=True)
class GameSheet:
    game: Game
    paper: str = "letter"
    holes: int | None = None
    """How many holes to print for an unfinished game to a limit. By default they fill the page."""


@dataclass(frozen=True, slots=True)
class TableSheets:
    """A club evening's blank sheets, one for each table, in one file and on one paper size."""

    title: str
    sheets: tuple[BlankSheet, ...]


@dataclass(frozen=True, slots=True)
class Listing:
    """One headed grid of text in a group's standings."""

    heading: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """Each row is a place, a name, and then its figures."""


@dataclass(frozen=True, slots=True)
class StandingsSheet:
    """A group's standings, already in words."""

    title: str
    caption: str
    listings: tuple[Listing, ...]
    footnote: str = ""
    paper: str = "letter"


class EveningHeading(NamedTuple):
    date: datetime.date
    month: str
    year: str
    """Empty unless it is needed to tell the evenings apart."""


class SeasonCell(NamedTuple):
    """What one person's evening was worth. It is empty if they were absent."""

    text: str = ""
    dropped: bool = False


class SeasonLine(NamedTuple):
    place: int | None
    person: str
    name: str
    figure: str
    evenings: int
    cells: tuple[SeasonCell, ...]


@dataclass(frozen=True, slots=True)
class SeasonSheet:
    """A season's grid of people by evenings, already in words."""

    title: str
    group: str
    caption: str
    how: str
    """How places are decided."""
    notes: str
    """What is dropped or left out."""
    figure_heading: str
    evenings: tuple[EveningHeading, ...]
    lines: tuple[SeasonLine, ...]
    paper: str = "letter"


@dataclass(frozen=True, slots=True)
class Notice:
    """A page for a club's wall, already in words. A column that is empty in every row is not printed."""

    title: str
    caption: str
    headline: str
    listings: tuple[Listing, ...]
    footnote: str = ""
    paper: str = "letter"


Sheet = BlankSheet | GameSheet | TableSheets | StandingsSheet | YearSheet | Notice | SeasonSheet


def check_paper(paper: str) -> str:
    """Return `letter` or `a4`, or raise `GolfError`."""
    name = paper.strip().lower()
    if name not in PAPERS:
        raise GolfError(_("The paper must be letter or a4, not {given}.", given=quoted(paper)))
    return name


def check_holes(text: str) -> int:
    """Parse a number of holes, or raise `GolfError`."""
    holes = parse_number(text)
    if holes is None or not 1 <= holes <= MOST_HOLES:
        raise GolfError(_("The holes must be from 1 to {most}, not {given}.", most=MOST_HOLES, given=quoted(text)))
    return holes


def paper_for_locale(locale: str) -> str:
    """Return the paper size for a locale such as `en-GB` or `es_MX.UTF-8`. English with no region gets Letter."""
    language, *rest = locale.split(".")[0].replace("_", "-").upper().split("-")
    region = next((part for part in rest if len(part) == 2), None)
    return "letter" if region in _LETTER_REGIONS or (not region and language in ("EN", "C", "POSIX", "*", "")) else "a4"


def players_for(names: tuple[str, ...]) -> int:
    """Return how many players a sheet is for: one for each name, or the usual four if there are fewer than two."""
    return len(names) if len(names) >= FEWEST_PLAYERS else USUAL_PLAYERS


def typed_texts(sheet: Sheet) -> list[tuple[str, str]]:
    """List every text on the sheet that a user typed, with its kind: `("name", "Ana")`."""
    if isinstance(sheet, TableSheets):
        return [text for one in sheet.sheets for text in typed_texts(one)]
    if isinstance(sheet, SeasonSheet):
        return [*(("name", line.name) for line in sheet.lines), ("title", sheet.title), ("title", sheet.group)]
    if isinstance(sheet, StandingsSheet | Notice):
        return [*(("name", row[1]) for listing in sheet.listings for row in listing.rows), ("title", sheet.title)]
    if isinstance(sheet, YearSheet):
        return [*(("name", row.name) for row in sheet.rows), ("title", sheet.title)]
    if isinstance(sheet, BlankSheet):
        return [*(("name", name) for name in sheet.names), ("title", sheet.title)]
    notes = [("note", entry.note) for entry in sheet.game.entries.values()]
    return [*(("name", player.name) for player in sheet.game.players), ("title", sheet.game.title), *notes]
