"""Chooses a blank sheet's orientation and pages, or explains why its options cannot fit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scorekeeper.golf.game import FEWEST_PLAYERS
from scorekeeper.golf.text import listed
from scorekeeper.sheets.blank import Panel
from scorekeeper.sheets.drawing import CUT, Box
from scorekeeper.sheets.options import PAPER_NAMES, BlankSheet, DoesNotFitError
from scorekeeper.sheets.page import Page, Paper, Plan
from scorekeeper.sheets.rules_page import put_rules, rules_size

_BETWEEN_GAMES = 14.0
_ROOMY_COLUMN = 27.0
_MOST_PAGES = 60


@dataclass(frozen=True, slots=True)
class _Layout:
    paper: Paper
    places: list[Box]
    """Where each game goes on a page."""
    panels: list[Panel]
    """One for each page."""


def plan_blank_sheet(asked: BlankSheet) -> Plan:
    sheet = asked.checked()
    layout = _best_layout(sheet)
    if layout is None:
        raise DoesNotFitError(_explain(sheet))
    pages = []
    for panel in layout.panels:
        pages.append(_page(layout))
        for place in layout.places:
            panel.put(pages[-1], place.x, place.y)
        if sheet.rules_page:
            pages.append(_page(layout))
            for place in layout.places:
                put_rules(pages[-1], place, sheet.rules)
    if len(pages) * sheet.copies > _MOST_PAGES:
        most = f"{_MOST_PAGES // len(pages)} copies, or ask the printer for more"
        raise DoesNotFitError(f"One file holds up to {_MOST_PAGES} pages; choose at most {most}.")
    return Plan(f"{sheet.title or 'Golf'}: score sheet", layout.paper, pages, sheet.copies)


def _page(layout: _Layout) -> Page:
    page, first = Page(), layout.places[0]
    if len(layout.places) > 1 and layout.paper.landscape:
        page.drawing.down(CUT, first.right + _BETWEEN_GAMES / 2, first.y, first.height)
    elif len(layout.places) > 1:
        page.drawing.across(CUT, first.x, first.bottom + _BETWEEN_GAMES / 2, first.width)
    return page


def _best_layout(sheet: BlankSheet) -> _Layout | None:
    fitting = (layout for layout in _layouts(sheet) if all(panel.fits for panel in layout.panels))
    return next((layout for layout in fitting if not sheet.rules_page or _back_fits(layout)), None)


def _back_fits(layout: _Layout) -> bool:
    panel = layout.panels[0]
    return rules_size(layout.places[0], panel.sheet.rules) >= panel.scale.small


def _layouts(sheet: BlankSheet) -> Iterator[_Layout]:
    """From best to worst: the whole foot before a brief one, then few pages, then the handier way up."""
    upright, sideways = Paper(sheet.paper), Paper(sheet.paper, landscape=True)
    if sheet.per_page == 2:
        papers = (sideways, upright) if sheet.players <= 4 else (upright, sideways)
    else:
        papers = (
            (upright, sideways) if upright.area.width / (sheet.players + 0.5) >= _ROOMY_COLUMN else (sideways, upright)
        )
    for brief in (False, True):
        for parts in _partings(sheet):
            for paper in papers:
                places = _places(paper, sheet.per_page)
                yield _Layout(
                    paper, places, [Panel(sheet, places[0].width, places[0].height, part, brief) for part in parts]
                )


def _partings(sheet: BlankSheet) -> list[list[range]]:
    """Ways to share the holes among pages."""
    holes = sheet.rules.holes
    if sheet.open_ended:
        return [[range(1, last + 1)] for last in range(18, 8, -1)]
    # Half a page is cut off and kept, so its game has to be whole. Nor is a game of nine holes ever parted.
    whole = sheet.per_page == 2 or holes <= 9
    lengths = [holes] if whole else [holes, *(length for length in (18, 9, 6) if length < holes)]
    return [
        [range(first, min(first + length, holes + 1)) for first in range(1, holes + 1, length)] for length in lengths
    ]


def _places(paper: Paper, games: int) -> list[Box]:
    area = paper.area
    if games == 1:
        return [area]
    if paper.landscape:
        half = area._replace(width=(area.width - _BETWEEN_GAMES) / 2)
        return [half, half._replace(x=area.right - half.width)]
    half = area._replace(height=(area.height - _BETWEEN_GAMES) / 2)
    return [half, half._replace(y=area.bottom - half.height)]


def _explain(sheet: BlankSheet) -> str:
    """Name what was asked for, and each single change that would make it fit."""
    changes = {
        "print one game to a page": replace(sheet, per_page=1),
        "turn off large print": replace(sheet, large_print=False),
        "leave out the boxes for cards": replace(sheet, card_boxes=False),
        "leave out the rules page": replace(sheet, rules_page=False),
        "leave the names and title blank": replace(sheet, names=("",) * sheet.players, title=""),
        "choose nine holes": replace(sheet, rules=replace(sheet.rules, holes=min(9, sheet.rules.holes))),
    }
    cures = [words for words, changed in changes.items() if changed != sheet and _best_layout(changed)]
    for players in range(sheet.players - 1, FEWEST_PLAYERS - 1, -1):
        if _best_layout(replace(sheet, players=players, names=sheet.names[:players])):
            cures.append(f"choose at most {players} players")
            break
    chosen = {
        "two games to a page": sheet.per_page == 2,
        "large print": sheet.large_print,
        "boxes for cards": sheet.card_boxes,
        "a rules page": sheet.rules_page and "leave out the rules page" in cures,
    }
    extras = [words for words, on in chosen.items() if on] or ["these names and rules"]
    holes = "a game to a limit" if sheet.open_ended else f"{sheet.rules.holes} hole{'s' * (sheet.rules.holes > 1)}"
    problem = f"{sheet.players} players and {holes} with {listed(extras)} leave too little room"
    cure = listed(cures, "or") if cures else f"do without {listed(extras)}"
    return f"{problem} on {PAPER_NAMES[sheet.paper]} paper. To make it fit, {cure}."
