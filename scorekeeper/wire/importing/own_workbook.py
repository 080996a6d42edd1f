"""Reads a workbook that Scorekeeper saved. Its Games sheet says everything, so nothing is guessed."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from statistics import mean

from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _, speaking
from scorekeeper.translations import language_codes, load_language
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.found import Found, FoundResult, LeftOut, Reading, with_date_if_undated
from scorekeeper.wire.importing.workbooks import Sheet
from scorekeeper.wire.workbook.reading import Exported, Rows, read_exported

_NAME_COLUMN, _FIGURE_COLUMN = 1, 2
_ROUNDING = 0.001


def read_own_workbook(workbook: Sequence[Sheet], answers: Answers) -> Found | None:
    """The Games sheet's games and results. None if there is no such sheet, or if the user has chosen another."""
    names, sheets = [sheet.name for sheet in workbook], [sheet.rows for sheet in workbook]
    if not (exported := read_exported(sheets)):
        return None
    others = [at for at, rows in enumerate(sheets) if rows and at != exported.sheet]
    if any(f"sheet-{at + 1}" in answers.given for at in others):
        return None
    if changed := [at for at in others if _is_changed_grid(sheets[at], exported)]:
        options = {f"sheet-{at + 1}": names[at] for at in (exported.sheet, *changed)}
        answers.ask(_("This workbook was changed, and its sheets no longer agree. Which has the scores?"), options)
    return Found(
        games=[Reading(with_date_if_undated(game, answers.date)) for game in exported.games],
        results=[FoundResult(*result) for result in exported.results],
        questions=list(answers.questions.values()),
        left_out=[LeftOut(names[at], _("sheet {name}", name=quoted(names[at]))) for at in others],
    )


def _is_changed_grid(rows: Rows, exported: Exported) -> bool:
    """Whether this is a season's grid, and was edited so that its scores no longer match the exported games."""
    if len(rows[0]) <= _FIGURE_COLUMN or rows[0][_FIGURE_COLUMN] not in _words_for_average():
        return False
    totals: dict[tuple[str, datetime.date | None], list[int]] = defaultdict(list)
    for game in exported.games:
        for standing in scorecard(game).players:
            if standing.place:
                totals[standing.player.name, game.date].append(standing.total)
    for result in exported.results:
        totals[result.name, result.date].append(result.total)
    return any(not totals[key] or abs(mean(totals[key]) - score) > _ROUNDING for key, score in _grid_scores(rows))


def _grid_scores(rows: Rows) -> Iterator[tuple[tuple[str, datetime.date], float]]:
    """Each number that stands under a date, with its row's name and that date."""
    for row in rows[1:]:
        for heading, cell in zip(rows[0], row, strict=False):
            with suppress(ValueError):
                yield (row[_NAME_COLUMN], datetime.date.fromisoformat(heading)), float(cell)


def _words_for_average() -> Iterator[str]:
    """The heading, in each language, of a grid that holds scores and not points or wins."""
    for code in language_codes():
        with speaking(load_language(code)):
            word = _("Average")
        yield word
