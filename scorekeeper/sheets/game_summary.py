"""What follows a scorecard's table: the standings, the chart, the rules in force and the notes."""

from dataclasses import replace

from scorekeeper.golf import describe
from scorekeeper.golf.cards import JOKER
from scorekeeper.golf.names import short_labels
from scorekeeper.golf.scorecard import Scorecard, explain_extras
from scorekeeper.golf.text import ordinal, signed
from scorekeeper.sheets.chart import Series, line_chart
from scorekeeper.sheets.page import BLACK, FAINT, FINE, GREEN, Box, Cell, Page, Pen, Row, Table, Text
from scorekeeper.sheets.prose import (
    GUTTER,
    Headed,
    Paragraph,
    Passage,
    Together,
    balanced_height,
    column_width,
    heading_height,
    put_heading,
)
from scorekeeper.sheets.typeface import SMALLEST, isolated, largest_size, line_height, text_height, text_width

COLUMNS = 3
_HEADING = 8
_PLACE_WIDTH, _TOTAL_WIDTH, _LINE_SAMPLE = 8.0, 13.0, 8.0


def results_height(card: Scorecard, width: float) -> float:
    """The least height of the standings and the chart beside them; 0 if no hole is complete."""
    if not card.leaders:
        return 0
    standings = sum(row.height for row in _standings(card, column_width(width, COLUMNS)))
    return heading_height(_HEADING) + max(standings, len(card.players) * line_height(SMALLEST) + 7, 20)


def put_results(page: Page, card: Scorecard, box: Box) -> None:
    width, top = column_width(box.width, COLUMNS), box.y + heading_height(_HEADING)
    heading = "Standings" if card.finished else "Standings, from complete holes"
    put_heading(page, box.x, box.y, width, heading, _HEADING)
    rows = _standings(card, width)
    spare = min(3.5, (box.bottom - top - sum(row.height for row in rows)) / len(rows))
    rows = [row._replace(height=row.height + spare) for row in rows]
    page.blocks.append(Table(box.x, top, (_PLACE_WIDTH, width - _PLACE_WIDTH - _TOTAL_WIDTH, _TOTAL_WIDTH), None, rows))
    y = top
    for row in rows[:-1]:
        y += row.height
        page.drawing.across(FAINT, box.x, y, width)
    left = box.x + width + GUTTER
    put_heading(page, left, box.y, box.right - left, "Running totals", _HEADING)
    _put_chart(page, card, Box(left, top, box.right - left, box.bottom - top))


def small_print(card: Scorecard, width: float) -> list[Passage]:
    def headed(heading: str, first: str, *rest: str) -> list[Passage]:
        paragraphs = [Paragraph(words, SMALLEST, 0.3) for words in (first, *rest)]
        paragraphs[-1] = Paragraph(paragraphs[-1].words, SMALLEST, 1.8)
        return [Headed(heading, _HEADING, paragraphs[0]), *paragraphs[1:]]

    rules = headed("Rules in force", " ".join(describe.describe(card.game.rules)))
    key = headed("Reading the card", _key(card))
    notes = headed("Notes", *sentences) if (sentences := _notes(card)) else []
    flowing, one_each = [*rules, *key, *notes], [*rules, *key, Together(notes)]
    costs = balanced_height(one_each, width, COLUMNS) - balanced_height(flowing, width, COLUMNS)
    return one_each if notes and costs < 2 else flowing


def dense_small_print(card: Scorecard) -> list[Passage]:
    """The same words in one wide column with no headings, for when that keeps a game on one page."""
    parts = (describe.describe(card.game.rules), [_key(card)], _notes(card))
    return [Paragraph(" ".join(sentences), SMALLEST, 0.5) for sentences in parts if sentences]


def _standings(card: Scorecard, width: float) -> list[Row]:
    room = width - _PLACE_WIDTH - _TOTAL_WIDTH
    names = short_labels([line.label for line in card.players], 26)
    size = largest_size(names, (10, 9, 8, SMALLEST), room)
    rows = []
    for line in card.ranking:
        look = "bold green" if line.place == 1 else ""
        place = ordinal(line.place) if line.place else "left" if line.left else "–"
        cells = [
            Cell(Text(place, min(size, 8), f"left {look or 'muted'}")),
            Cell(Text(names[line.seat], size, f"left {look}")),
            Cell(Text(signed(line.settled_total), size, f"right {look}")),
        ]
        rows.append(Row(text_height(names[line.seat], size, room, True) + 0.5, cells))
    return rows


def _put_chart(page: Page, card: Scorecard, box: Box) -> None:
    ranking, line_room = card.ranking, line_height(SMALLEST)
    names = short_labels([line.label for line in ranking], 12)
    series = [Series(name, card.running_totals(line.seat)) for name, line in zip(names, ranking, strict=True)]
    totals = [signed(total) for one in series for total in one.values if total is not None]
    axis = text_width("0" * max(map(len, totals)), SMALLEST) + 2
    labels = max(text_width(name, SMALLEST, True) for name in names) + 1
    plot = Box(box.x + axis, box.y + 2, box.width - axis - labels - _LINE_SAMPLE - 5, box.height - 3.5 - line_room)
    chart = line_chart(series, plot.width, plot.height, line_room)

    endings = ", ".join(f"{line.label} {signed(line.last_value)}" for line in chart.lines)
    page.drawing.description += f"; a chart of running totals, ending at {endings}"
    for tick in chart.y_ticks:
        page.drawing.across(FAINT if tick.value else FINE, plot.x, plot.y + tick.at, plot.width)
        page.write(
            box.x, plot.y + tick.at - line_room / 2, axis - 1.2, Text(signed(tick.value), SMALLEST, "muted right")
        )
    for tick in chart.x_ticks:
        page.drawing.down(FINE, plot.x + tick.at, plot.bottom, 0.9)
        page.write(plot.x + tick.at - 2.5, plot.bottom + 1.5, 5, Text(str(tick.value), SMALLEST, "muted centre"))
    for line in chart.lines:
        leads = ranking[line.index].place == 1
        width = 0.6 if leads else 0.32
        pen = Pen(width, GREEN if leads else BLACK, tuple(round(length * width, 2) for length in line.dashes))
        points = [(plot.x + x, plot.y + y) for x, y in line.points]
        page.drawing.line(pen, *points)
        page.drawing.small_circle(Pen(0, pen.colour, filled=True), *points[-1], 0.6)
        # A sample of the line before each name identifies it even when its label had to move.
        y = plot.y + line.label_y
        page.drawing.across(pen, plot.right + 3.5, y, _LINE_SAMPLE)
        page.write(
            box.right - labels, y - line_room / 2, labels, Text(line.label, SMALLEST, "left" + " bold green" * leads)
        )


def _key(card: Scorecard) -> str:
    cells = [cell for hole in card.holes for cell in hole.cells if cell]
    hands = [cell.cards for cell in cells if cell.cards]
    sentences = {
        "A ring marks the hole’s best score, and a dark corner its dealer.": True,
        "Dotted cards cancelled.": any(hand.cancelled for hand in hands),
        "Cards in a heavy frame matched, and kept their value.": any(hand.kept for hand in hands),
        "A star is a Joker.": any(JOKER in hand.hand.ranks for hand in hands),
        "“Out” is who went out.": any(cell.went_out for cell in cells),
        "A score without cards was typed as a total.": hands
        and any(c.points is not None and not c.cards for c in cells),
        "In an empty cell, write the score left of the dots and the total right; fill in the circle for going out.": (
            not card.finished
        ),
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def _notes(whole: Scorecard) -> list[str]:
    names = map(isolated, short_labels([line.label for line in whole.players], 14))
    players = tuple(replace(line, label=name) for line, name in zip(whole.players, names, strict=True))
    card = replace(whole, players=players)
    notes = []
    for line in card.players:
        player = line.player
        if player.from_hole > 1:
            notes.append(f"{line.label} joined at hole {player.from_hole}, on {signed(player.start_total)}.")
        if line.left:
            notes.append(f"{line.label} left after hole {player.until_hole}.")
    if card.finished and card.last_hole < card.game.rules.holes:
        notes.append(f"The game ended after hole {card.last_hole}.")
    for hole in card.holes:
        for cell in hole.cells:
            if cell and (extras := explain_extras(cell, card)):
                notes.append(f"Hole {hole.number}, {players[cell.seat].label}: {extras}.")
    return notes
