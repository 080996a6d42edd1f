"""Chooses a blank sheet's orientation and pages, or explains why its options cannot fit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scorekeeper.golf.game import FEWEST_PLAYERS
from scorekeeper.golf.text import listed
from scorekeeper.golf.wording.how_to_play import boxed_game
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.sheets.blank.panel import Panel
from scorekeeper.sheets.blank.rules_page import put_rules, rules_size
from scorekeeper.sheets.layout.drawing import CUT, Box
from scorekeeper.sheets.layout.page import Page, Paper, Plan
from scorekeeper.sheets.options import PAPER_NAMES, BlankSheet, DoesNotFitError, TableSheets

_BETWEEN_GAMES = 14.0
_ROOMY_COLUMN = 27.0
_MOST_PAGES, _MOST_EVENING_PAGES = 60, 120


@dataclass(frozen=True, slots=True)
class _Layout:
    paper: Paper
    places: list[Box]
    """Where each game goes on a page."""
    panels: list[Panel]
    """One for each page."""


def plan_blank_sheet(asked: BlankSheet) -> Plan:
    """Lay out a blank sheet. Raises `DoesNotFitError` if its options leave too little room."""
    sheet = asked.checked()
    layout = _fitting_layout(sheet)
    pages = _pages(sheet, layout)
    if len(pages) * sheet.copies > _MOST_PAGES:
        raise DoesNotFitError(
            ngettext(
                "One file holds up to {pages} pages; choose at most {count} copy, or ask the printer for more.",
                "One file holds up to {pages} pages; choose at most {count} copies, or ask the printer for more.",
                _MOST_PAGES // len(pages),
                pages=_MOST_PAGES,
            )
        )
    return Plan(
        _("{title}: score sheet", title=sheet.title or boxed_game(sheet.rules) or _("Golf")),
        layout.paper,
        pages,
        sheet.copies,
    )


def plan_table_sheets(asked: TableSheets) -> Plan:
    """Lay out a club evening's sheets, all in the orientation that suits the largest table. Refuse too many pages."""
    sheets = [sheet.checked() for sheet in asked.sheets]
    paper = _fitting_layout(max(sheets, key=lambda sheet: sheet.players)).paper
    pages = [page for sheet in sheets for page in _pages(sheet, _fitting_layout(sheet, paper))]
    if len(pages) > _MOST_EVENING_PAGES:
        raise DoesNotFitError(_("These sheets would take over {pages} pages.", pages=_MOST_EVENING_PAGES))
    return Plan(asked.title, paper, pages)


def _fitting_layout(sheet: BlankSheet, paper: Paper | None = None) -> _Layout:
    """Return the best layout, or raise `DoesNotFitError` with what to change."""
    if layout := _best_layout(sheet, paper):
        return layout
    raise DoesNotFitError(_refusal_message(sheet))


def _pages(sheet: BlankSheet, layout: _Layout) -> list[Page]:
    """Draw the layout's pages, each followed by a rules page if one was asked for."""
    pages = []
    for panel in layout.panels:
        pages.append(_page_with_cut_line(layout))
        for place in layout.places:
            panel.put(pages[-1], place.x, place.y)
        if sheet.rules_page:
            pages.append(_page_with_cut_line(layout))
            for place in layout.places:
                put_rules(pages[-1], place, sheet.rules, panel.scale.small)
    return pages


def _page_with_cut_line(layout: _Layout) -> Page:
    """Return an empty page, with a line to cut along if it holds two games."""
    page, first = Page(), layout.places[0]
    if len(layout.places) > 1 and layout.paper.landscape:
        page.drawing.down(CUT, first.right + _BETWEEN_GAMES / 2, first.y, first.height)
    elif len(layout.places) > 1:
        page.drawing.across(CUT, first.x, first.bottom + _BETWEEN_GAMES / 2, first.width)
    return page


def _best_layout(sheet: BlankSheet, paper: Paper | None = None) -> _Layout | None:
    """Return the first layout that fits, or None. `paper` limits the choice to one orientation."""
    layouts = (layout for layout in _layouts(sheet) if paper in (None, layout.paper))
    fitting = (layout for layout in layouts if all(panel.fits for panel in layout.panels))
    possible = (layout for layout in fitting if not sheet.rules_page or _rules_page_fits(layout))
    best = next(possible, None)
    if best and not best.panels[0].names_are_whole:
        # Turning the paper is better than hyphenating a name, unless that takes more pages.
        no_longer = (layout for layout in possible if len(layout.panels) <= len(best.panels))
        return next((layout for layout in no_longer if layout.panels[0].names_are_whole), best)
    return best


def _rules_page_fits(layout: _Layout) -> bool:
    """Whether the rules, shortened if need be, fit on the sheet's back in type no smaller than its small print."""
    panel = layout.panels[0]
    return any(rules_size(layout.places[0], panel.sheet.rules, brief) >= panel.scale.small for brief in (False, True))


def _layouts(sheet: BlankSheet) -> Iterator[_Layout]:
    """Yield layouts from best to worst: a full footer matters most, then few pages, then the orientation."""
    portrait, landscape = Paper(sheet.paper), Paper(sheet.paper, landscape=True)
    if sheet.per_page == 2:
        papers = (landscape, portrait) if sheet.players <= 4 else (portrait, landscape)
    else:
        papers = (
            (portrait, landscape)
            if portrait.area.width / (sheet.players + 0.5) >= _ROOMY_COLUMN
            else (landscape, portrait)
        )
    for brief in (False, True):
        for parts in _hole_ranges(sheet):
            for paper in papers:
                places = _game_boxes(paper, sheet.per_page)
                yield _Layout(
                    paper, places, [Panel(sheet, places[0].width, places[0].height, part, brief) for part in parts]
                )


def _hole_ranges(sheet: BlankSheet) -> list[list[range]]:
    """List the ways to split the holes among pages, best first. Each way has one range of holes for each page."""
    holes = sheet.rules.holes
    tall_boxes = sheet.card_boxes and sheet.rules.cards > 10
    if sheet.open_ended:
        return [[range(1, last + 1)] for last in range(18, 4 if tall_boxes else 8, -1)]
    # A half page is cut off, so it must hold a whole game. Nine holes are seldom split.
    whole = sheet.per_page == 2 or (holes <= 9 and not tall_boxes)
    lengths = [holes] if whole else [holes, *(length for length in (18, 9, 6, *[5] * tall_boxes) if length < holes)]
    if whole and holes > 5 and sheet.large_print and sheet.link:
        lengths.append(5)  # Under a QR code, nine large rows don't fit on A4 that is turned for a big table.
    return [
        [range(first, min(first + length, holes + 1)) for first in range(1, holes + 1, length)] for length in lengths
    ]


def _game_boxes(paper: Paper, games: int) -> list[Box]:
    """Return the area of the page that each of its one or two games takes."""
    area = paper.area
    if games == 1:
        return [area]
    if paper.landscape:
        half = area._replace(width=(area.width - _BETWEEN_GAMES) / 2)
        return [half, half._replace(x=area.right - half.width)]
    half = area._replace(height=(area.height - _BETWEEN_GAMES) / 2)
    return [half, half._replace(y=area.bottom - half.height)]


def _refusal_message(sheet: BlankSheet) -> str:
    """Say which options don't fit, and list each single change that would make them fit."""
    without_rules_page = replace(sheet, rules_page=False)
    changes = [
        (_("print one game to a page"), replace(sheet, per_page=1)),
        (_("turn off large print"), replace(sheet, large_print=False)),
        (_("leave out the boxes for cards"), replace(sheet, card_boxes=False)),
        (_("leave out the rules page"), without_rules_page),
        (_("leave the names and title blank"), replace(sheet, names=("",) * sheet.players, title="")),
        (_("choose nine holes"), replace(sheet, rules=replace(sheet.rules, holes=min(9, sheet.rules.holes)))),
    ]
    fitting = [(words, changed) for words, changed in changes if changed != sheet and _best_layout(changed)]
    remedies = [words for words, _changed in fitting]
    for players in range(sheet.players - 1, FEWEST_PLAYERS - 1, -1):
        if _best_layout(replace(sheet, players=players, names=sheet.names[:players])):
            remedies.append(ngettext("choose at most {count} player", "choose at most {count} players", players))
            break
    chosen = [
        (_("two games to a page"), sheet.per_page == 2),
        (_("large print"), sheet.large_print),
        (_("boxes for cards"), sheet.card_boxes),
        (_("a rules page"), any(changed is without_rules_page for _words, changed in fitting)),
    ]
    options = listed([words for words, on in chosen if on] or [_("these names and rules")])
    blanks = {"players": sheet.players, "options": options, "paper": _(PAPER_NAMES[sheet.paper])}
    if sheet.open_ended:
        problem = _(
            "{players} players and a game to a limit with {options} leave too little room on {paper} paper.", **blanks
        )
    else:
        problem = ngettext(
            "{players} players and {count} hole with {options} leave too little room on {paper} paper.",
            "{players} players and {count} holes with {options} leave too little room on {paper} paper.",
            sheet.rules.holes,
            **blanks,
        )
    if remedies:
        return " ".join((problem, _("To make it fit, {changes}.", changes=listed(remedies, "or"))))
    return " ".join((problem, _("To make it fit, do without {options}.", options=options)))
