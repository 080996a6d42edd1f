"""Lays a year in review out on one page: the title, the podium, the records, the months and the standings.

Colour only tints shapes that also have an outline and a name, so the page reads the same in black and white.
"""

import math
from collections.abc import Sequence

from scorekeeper.golf.text import listed, ordinal
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.golf.wording.phrases import capitalised
from scorekeeper.sheets.group.year_sheet import Award, YearMonth, YearRow, YearSheet
from scorekeeper.sheets.group.year_standings import put_standings, standings_height
from scorekeeper.sheets.layout.card_font import PITCH_ACROSS, PITCH_DOWN, hand_text
from scorekeeper.sheets.layout.colours import draw_tinted
from scorekeeper.sheets.layout.drawing import FINE, FRAME, Box, Drawing, Pen
from scorekeeper.sheets.layout.fitting import fitted, unbroken, write_in
from scorekeeper.sheets.layout.grid import draw_flag
from scorekeeper.sheets.layout.page import Page, Paper, Plan, Text
from scorekeeper.sheets.layout.typeface import POINT, SMALLEST, isolated
from scorekeeper.sheets.options import check_paper

_TITLE, _HEADING, _FOOTNOTE, _GUTTER = 27.0, 7.0, 9.5, 3.0
_PODIUM, _AWARDS, _MONTHS, _GAP = 46.0, 33.0, 42.0, 4.0
"""The least heights. A short table of standings leaves room for them to grow."""
_MOST_GROWTH = 1.45
_MOST_NAMES = 3
_GOLD, _GOLD_EDGE = Pen(0.01, "#ffd666", filled=True), Pen(0.3, "#8a5d00")


def plan_year(sheet: YearSheet) -> Plan:
    """Lay out a year in review. It is always one page."""
    paper, page = Paper(check_paper(sheet.paper)), Page()
    area = paper.area
    _put_title(page, sheet, area._replace(height=_TITLE))
    table, awards = standings_height(sheet.rows, area.width), _AWARDS if sheet.awards else 0
    room = area.height - _TITLE - _HEADING - table - _FOOTNOTE * bool(sheet.footnote)
    growth = min(_MOST_GROWTH, room / (_PODIUM + awards + _MONTHS + 4 * _GAP))
    gap = (room - growth * (_PODIUM + awards + _MONTHS)) / 4
    box = Box(area.x, area.y + _TITLE + gap, area.width, growth * _PODIUM)
    _put_podium(page, sheet.rows, box)
    box = Box(area.x, box.bottom + gap, area.width, growth * awards)
    for award, tile in zip(sheet.awards, _columns(box, len(sheet.awards)), strict=True):
        _put_award(page, award, tile)
    box = Box(area.x, box.bottom + gap, area.width, _HEADING)
    write_in(page, box, _("Most wins each month"), 12, "bold green", sink=0, level=2)
    box = Box(area.x, box.bottom, area.width, growth * _MONTHS)
    _put_months(page, sheet.months, box)
    put_standings(page, sheet.rows, Box(area.x, box.bottom + gap, area.width, table))
    if sheet.footnote:
        foot = Box(area.x, area.bottom - _FOOTNOTE, area.width, _FOOTNOTE)
        write_in(page, foot, sheet.footnote, 8, "muted", sink=1)
    return Plan(_("{title}: {year} in review", title=sheet.title, year=sheet.year), paper, [page])


def _put_title(page: Page, sheet: YearSheet, box: Box) -> None:
    """Write the year large on the right, and the group's name and the caption on the left."""
    year_width, flag = 56.0, draw_flag(page.drawing, box.x, box.y + 2, 52)
    left, width = box.x + flag - 1, box.width - flag - year_width
    write_in(page, Box(left, box.y, width, 16), isolated(sheet.title), 28, "bold green", sink=1, level=1)
    write_in(page, Box(left, box.y + 16.5, width, 6), sheet.caption, 11, sink=0)
    page.write(box.right - year_width, box.y - 0.5, year_width, Text(str(sheet.year), 60, "bold green right"))
    page.drawing.across(FRAME, box.x, box.bottom, box.width)


def _put_podium(page: Page, rows: Sequence[YearRow], box: Box) -> None:
    """Draw a step for each of the first three places that has a win. People who share a place share its step."""
    steps = [(place, [row for row in rows if row.place == place and row.wins]) for place in (2, 1, 3)]
    steps = [(place, people) for place, people in steps if people]
    width = min(56.0, box.width / len(steps))
    left, scale = box.x + (box.width - width * len(steps)) / 2, box.height / _PODIUM
    for at, (place, people) in enumerate(steps):
        height = scale * {1: 26, 2: 20, 3: 15}[place]
        step = Box(left + at * width + 1, box.bottom - height, width - 2, height)
        draw_tinted(page.drawing, step, people[0].colour if len(people) == 1 else None, radius=2)
        name = Box(step.x, step.y - 11 * scale - 0.5, step.width, 11 * scale)
        if place == 1:
            _draw_star(page.drawing, name.x + name.width / 2, box.y + 4.5 * scale, 4.6 * scale)
        _put_names(page, name, [row.name for row in people], (22 if place == 1 else 17) * scale, sink=1)
        wins = ngettext("{count} win", "{count} wins", people[0].wins)
        middle = step.y + height / 2
        figure = Box(step.x + 1, middle - 6.5 * scale, step.width - 2, 8.5 * scale)
        write_in(page, figure, wins, (19 if place == 1 else 16) * scale, "bold centre")
        write_in(page, figure._replace(y=figure.bottom, height=4.5 * scale), ordinal(place), 10 * scale, "centre", 0)


def _put_award(page: Page, award: Award, tile: Box) -> None:
    """Draw a framed record: its title, its figure with any cards, who holds it, and when."""
    page.drawing.rounded(FRAME, tile, 2.5)
    scale, inside = tile.height / _AWARDS, Box(tile.x + 2, tile.y + 1, tile.width - 4, tile.height - 2)
    title, figure, names, detail = _rows(inside, (6.5, 11.5, 8.5, 4.5))
    write_in(page, title, award.title, 9 * min(scale, 1.2), "bold green centre", level=2)
    if award.hand:
        across, down = len(award.hand.hand.rows[0]), len(award.hand.hand.rows)
        size = min(10, figure.height / down / PITCH_DOWN / POINT, 0.6 * figure.width / across / PITCH_ACROSS / POINT)
        if size >= SMALLEST:
            width, height = across * PITCH_ACROSS * size * POINT, down * PITCH_DOWN * size * POINT
            left, top = figure.x + (figure.width - width) / 2 + 8, figure.y + (figure.height - height) / 2
            page.write(left, top, width + 2, Text(hand_text(award.hand), size, "cards"))
            figure = figure._replace(x=left - 17, width=16)
    write_in(page, figure, award.figure, 24 * scale, "bold centre")
    _put_names(page, names, award.names, 12 * min(scale, 1.2))
    if award.detail:
        write_in(page, detail, award.detail, 8 * min(scale, 1.15), "muted centre", sink=0)


def _put_months(page: Page, months: Sequence[YearMonth], box: Box) -> None:
    """Draw the months as two rows of a calendar, each with whoever won most in it."""
    height = (box.height - _GUTTER / 1.5) / 2
    halves = [Box(box.x, top, box.width, height) for top in (box.y, box.bottom - height)]
    cells = [cell for half in halves for cell in _columns(half, 6, _GUTTER / 1.5)]
    for month, cell in zip(months, cells, strict=True):
        if month.games:
            colour = month.winners[0].colour if len(month.winners) == 1 else None
            draw_tinted(page.drawing, cell, colour, radius=1.5, strength=0.4)
        else:
            page.drawing.rounded(FINE, cell, 1.5)
        name, winners, count = _rows(Box(cell.x + 1, cell.y + 0.6, cell.width - 2, cell.height - 1.2), (4.3, 10, 4.3))
        write_in(page, name, capitalised(month.name), 9, "centre" if month.games else "muted centre")
        if month.winners:
            _put_names(page, winners, [row.name for row in month.winners], min(15, height * 0.62))
            blanks = {"won": month.most_wins, "played": month.games}
            words = _("{won} of {played} each", **blanks) if month.winners[1:] else _("{won} of {played}", **blanks)
            write_in(page, count, words, 9, "centre")
        else:
            write_in(page, winners, "–", 12, "muted centre")


def _put_names(page: Page, box: Box, names: Sequence[str], largest: float, sink: float = 0.5) -> None:
    """Write the names, or how many people there are if there are too many to fit."""
    words = listed(map(unbroken, names)) if names[1:] else isolated(names[0])
    if names[_MOST_NAMES:] or (names[1:] and fitted(words, largest, box.width, box.height).words != words):
        words = ngettext("{count} player", "{count} players", len(names))
    write_in(page, box, words, largest, "bold centre", sink)


def _columns(box: Box, count: int, gutter: float = _GUTTER) -> list[Box]:
    """Divide a box into equal columns."""
    width = (box.width + gutter) / max(count, 1)
    return [box._replace(x=box.x + at * width, width=width - gutter) for at in range(count)]


def _rows(box: Box, shares: Sequence[float]) -> list[Box]:
    """Divide a box into rows whose heights are in these proportions."""
    unit = box.height / sum(shares)
    return [box._replace(y=box.y + unit * sum(shares[:at]), height=unit * share) for at, share in enumerate(shares)]


def _draw_star(drawing: Drawing, x: float, y: float, radius: float) -> None:
    reaches = [(radius * (0.45 if corner % 2 else 1), corner * math.pi / 5) for corner in range(11)]
    corners = [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for reach, angle in reaches]
    for pen in (_GOLD, _GOLD_EDGE):
        drawing.line(pen, *corners)
