"""What can be asked for: a blank sheet with its options, or a game's scorecard."""

from dataclasses import dataclass, replace

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import FEWEST_PLAYERS, LONGEST_NAME, MOST_PLAYERS, Game, clean_title
from scorekeeper.golf.rules import MOST_HOLES, STANDARD, Rules
from scorekeeper.golf.text import listed, one_line, quoted

# Upright width and height, in mm.
PAPERS = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}
PAPER_NAMES = {"letter": "Letter", "a4": "A4"}
USUAL_PLAYERS = 4
MOST_COPIES = 30
_LETTER_REGIONS = ("US", "CA", "MX")


class DoesNotFitError(GolfError):
    """The options are each possible, but together leave too little room to write."""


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
    """Whether a game to a limit was asked to have all 36 holes, which its rules also say when nobody asked."""

    @property
    def open_ended(self) -> bool:
        """Whether the game has no set length, and so gets the holes that fill one page."""
        return bool(self.rules.limit) and self.rules.holes == MOST_HOLES and not self.every_hole

    def checked(self) -> "BlankSheet":
        """This sheet with its text tidied and a name for every seat, if each option is possible."""
        if not FEWEST_PLAYERS <= self.players <= MOST_PLAYERS:
            raise GolfError(f"A sheet is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {self.players}.")
        names = [one_line(name, f"The name of player {n}", LONGEST_NAME) for n, name in enumerate(self.names, 1)]
        if any(names[self.players :]):
            raise GolfError(f"There are {len(names)} names for {self.players} players.")
        if self.per_page not in (1, 2):
            raise GolfError(f"A page holds one game or two, not {self.per_page}.")
        if not 1 <= self.copies <= MOST_COPIES:
            raise GolfError(f"The number of copies must be from 1 to {MOST_COPIES}, not {self.copies}.")
        seated = (*names, *[""] * self.players)[: self.players]
        return replace(self, names=seated, title=clean_title(self.title), paper=check_paper(self.paper))


@dataclass(frozen=True, slots=True)
class GameSheet:
    game: Game
    paper: str = "letter"


Sheet = BlankSheet | GameSheet


def check_paper(paper: str) -> str:
    name = paper.strip().lower()
    if name not in PAPERS:
        raise GolfError(f"The paper must be {listed(PAPERS, 'or')}, not {quoted(paper)}.")
    return name


def paper_for_locale(locale: str) -> str:
    """The paper sold where `en-GB` or `es_MX.UTF-8` is spoken. With no region, only English means Letter."""
    language, *rest = locale.split(".")[0].replace("_", "-").upper().split("-")
    region = next((part for part in rest if len(part) == 2), None)
    return "letter" if region in _LETTER_REGIONS or (not region and language in ("EN", "C", "POSIX", "*", "")) else "a4"


def players_for(names: tuple[str, ...]) -> int:
    """How many columns to give when only names were asked for."""
    return len(names) if len(names) >= FEWEST_PLAYERS else USUAL_PLAYERS


def typed_texts(sheet: Sheet) -> list[tuple[str, str]]:
    """Everything on the sheet that somebody typed, with what it is: `("name", "Ana")`."""
    if isinstance(sheet, BlankSheet):
        return [*(("name", name) for name in sheet.names), ("title", sheet.title)]
    notes = [("note", entry.note) for entry in sheet.game.entries.values()]
    return [*(("name", player.name) for player in sheet.game.players), ("title", sheet.game.title), *notes]
