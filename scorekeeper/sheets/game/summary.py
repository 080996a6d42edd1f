"""A scorecard's results: the standings, and the chart beside them."""

from scorekeeper.golf.scorecard import Scorecard
from scorekeeper.golf.text import signed
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.game.chart import chart_title, name_height, put_chart
from scorekeeper.sheets.game.hands import place_words
from scorekeeper.sheets.game.rows import is_match_play
from scorekeeper.sheets.layout.columns import GUTTER, column_width
from scorekeeper.sheets.layout.drawing import FAINT, Box
from scorekeeper.sheets.layout.grid import fitted_label
from scorekeeper.sheets.layout.page import Grid, GridCell, GridRow, Page, Text
from scorekeeper.sheets.layout.prose import heading_height, put_heading
from scorekeeper.sheets.layout.typeface import (
    hyphenated,
    isolated,
    largest_size,
    text_height,
)

COLUMNS = 3
HEADING = 8
_PLACE_WIDTH, _TOTAL_WIDTH = 8.0, 11.0


def results_height(card: Scorecard, width: float) -> float:
    """Return the least height of the standings and the chart beside them, or 0 if no hole is complete."""
    if not card.leaders:
        return 0
    column = column_width(width, COLUMNS)
    standings = sum(row.height for row in _standings_rows(card, column))
    return heading_height(HEADING, _standings_heading(card), column) + max(
        standings, len(card.players) * name_height(card) + 7, 20
    )


def put_results(page: Page, card: Scorecard, box: Box) -> None:
    """Draw the standings in the left third of the box, and any chart in the rest."""
    width = column_width(box.width, COLUMNS)
    top = box.y + heading_height(HEADING, _standings_heading(card), width)
    put_heading(page, box.x, box.y, width, _standings_heading(card), HEADING)
    rows = _standings_rows(card, width)
    spare = min(3.5, (box.bottom - top - sum(row.height for row in rows)) / len(rows))
    rows = [row._replace(height=row.height + spare) for row in rows]
    page.blocks.append(Grid(box.x, top, (_PLACE_WIDTH, width - _PLACE_WIDTH - _TOTAL_WIDTH, _TOTAL_WIDTH), None, rows))
    y = top
    for row in rows[:-1]:
        y += row.height
        page.drawing.across(FAINT, box.x, y, width)
    if card.by_totals:
        return
    left = box.x + width + GUTTER
    put_heading(page, left, box.y, box.right - left, chart_title(card), HEADING)
    put_chart(page, card, Box(left, top, box.right - left, box.bottom - top))


def _standings_heading(scorecard: Scorecard) -> str:
    if scorecard.undecided:
        return _("Standings, before going out")
    if is_match_play(scorecard):
        return _("Standings, by holes won")
    return _("Standings") if scorecard.finished else _("Standings, from complete holes")


def _standings_rows(scorecard: Scorecard, width: float) -> list[GridRow]:
    room = width - _PLACE_WIDTH - _TOTAL_WIDTH
    names = [isolated(standing.label) for standing in scorecard.players]
    size = largest_size(names, (10, 9, 8), room)
    rows = []
    for standing in scorecard.ranking:
        figure = standing.holes_won if is_match_play(scorecard) else standing.settled_total
        look = "bold green" if standing.place == 1 else ""
        place = fitted_label(place_words(standing) or "–", min(size, 8), _PLACE_WIDTH, f"left {look or 'muted'}")
        cells = [
            GridCell(place),
            GridCell(Text(hyphenated(names[standing.seat], size, room, True), size, f"left {look}")),
            GridCell(Text(signed(figure), size, f"right {look}")),
        ]
        height = max(
            text_height(names[standing.seat], size, room, True), text_height(place.words, place.size, _PLACE_WIDTH)
        )
        rows.append(GridRow(height + 0.5, cells))
    return rows
