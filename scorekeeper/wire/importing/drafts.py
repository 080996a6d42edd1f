"""Sorts a table's cells into games, by its marks alone. Nothing here is parsed as a score yet."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import LONGEST_TITLE
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules import MOST_HOLES
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import is_blank
from scorekeeper.wire.importing.dates import Calendar, find_date, is_date, title_date
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.headings import hole_number, meaning, numbered, player_name
from scorekeeper.wire.importing.marks import SCORES, Line, Mark, Table, marked

_NINE = 9


@dataclass(slots=True)
class Draft:
    """The cells of one game, or of one evening whose tables are not known. People are in the order of their seats."""

    table: int
    title: str
    date: datetime.date | None
    tables_unknown: bool
    running: bool | None
    """Whether the holes hold running totals, if a heading says."""
    names: dict[str, str] = field(default_factory=dict)
    """Each person's first spelling, by its `name_key`. The rest are by that key too."""
    holes: dict[int, dict[str, str]] = field(default_factory=dict)
    totals: dict[str, str] = field(default_factory=dict)
    starts: dict[str, str] = field(default_factory=dict)
    records: list[dict[str, str]] = field(default_factory=list)
    """In place of the scores, if the table has details such as cards: each row's cells by their English headings."""


@dataclass(slots=True)
class _Place:
    """What the marked lines say about one line of scores, or about one player's line."""

    at: int
    line: Line
    title: str
    date: str
    game: tuple[object, ...]
    """The same for the lines of one game."""
    label: str
    name: str = ""
    hole: int | None = None


def read_drafts(table: Table, number: int, heading: str, calendar: Calendar, answers: Answers) -> list[Draft]:
    """The table's games and evenings in order. `heading` has the date that applies unless the table gives another."""
    people = _places(table.player_lines, table.score_lines, (Mark.PLAYER,))
    scores = _places(table.score_lines, table.player_lines, SCORES)
    _number_holes(scores, answers)
    scores = _without_subtotals(scores)
    weeks = [n for place in (*people, *scores) if (n := _week(place, table)) is not None]
    first_week = min(weeks, default=0)
    details = marked(Mark.DETAILS, table.columns)
    said_running = any(
        meaning(cell) == "Running total"
        for row in table.rows[:9]
        for cell in row.cells
        if row.mark in (Mark.TITLE, Mark.NAMES)
    )
    drafts: dict[object, Draft] = {}
    for side, (seats, own_scores) in enumerate(_people_with_their_scores(table, people, scores, answers)):
        pairs = [(seat, score) for seat in seats for score in own_scores]
        for seat, score in sorted(pairs, key=lambda pair: pair[1].at) if table.names_across else pairs:
            key = (seat.game, score.game, side) if seat.game else (seat.at,)
            if key not in drafts:
                week = next((n for place in (seat, score) if (n := _week(place, table)) is not None), None)
                written = score.date or seat.date or (heading if week is None else "")
                date = calendar.date(written) if written else None if week is None else calendar.week(week - first_week)
                running = {"Running total": True, "Score": False}.get(meaning(score.label) or "", said_running or None)
                drafts[key] = Draft(number, seat.title or score.title, date, score.line.mark == Mark.EVENING, running)
            _add_cell(drafts[key], seat, score, details)
    return list(drafts.values())


def too_many_holes() -> GolfError:
    return GolfError(_("A game can have at most {most} holes.", most=MOST_HOLES))


def _places(lines: Sequence[Line], across: Sequence[Line], marks: Sequence[Mark]) -> list[_Place]:
    """The title, date, game and label of each line with one of these marks. A blank date or game repeats the last."""
    dates, games, labels = (marked(mark, across) for mark in (Mark.DATES, Mark.GAME_NUMBERS, Mark.LABELS))
    places: list[_Place] = []
    section, title, date, game = 0, "", "", [""] * len(games)
    for at, line in enumerate(lines):
        if line.mark in (Mark.TITLE, Mark.NEW_GAME):
            if places and places[-1].game[0] == section:
                section, title = section + 1, ""
            words = (cell for cell in line.cells if cell and not meaning(cell) and find_date(cell)[0] != cell)
            title = ", ".join(filter(None, (title, *words)))[:LONGEST_TITLE]
            date = title_date(line.cells) or date
        elif line.mark in marks:
            label = next((other.cells[at] for other in labels if other.cells[at]), "")
            if line.mark not in (Mark.TOTALS, Mark.START):
                written = (other.cells[at] for other in dates if not is_blank(other.cells[at].strip('"')))
                date = next(written, label if is_date(label) else date)
                game = [name_key(other.cells[at]) or before for other, before in zip(games, game, strict=True)]
            places.append(_Place(at, line, title, date, (section, find_date(date)[0] or date, *game), label))
    return places


def _week(place: _Place, table: Table) -> int | None:
    """The number of the week that this line is labelled with, if any."""
    kind, number = numbered(place.label)
    if kind == "Week":
        return number
    across = table.columns if place.line.name.isdigit() else ()
    lines = [
        line for line in across if line.mark in (Mark.LABELS, Mark.GAME_NUMBERS) and meaning(line.heading) == "Week"
    ]
    return numbered(lines[0].cells[place.at])[1] if lines else None


def _number_holes(scores: Sequence[_Place], answers: Answers) -> None:
    """Set each line's `hole`, and extend its `game` so that a new game starts wherever the holes start again."""
    by_game: dict[object, list[_Place]] = defaultdict(list)
    for place in scores:
        by_game[place.game].append(place)
    for places in by_game.values():
        holes = [place for place in places if place.line.mark == Mark.HOLE]
        has_numbers = all(hole_number(place.label) is not None for place in holes)
        in_nines = not has_numbers and len(holes) == len(places) and _are_games_of_nine(len(holes), answers)
        part, numbers, ended = 0, list[int](), False
        for place in places:
            if place.line.mark in (Mark.HOLE, Mark.START):
                number = hole_number(place.label) if has_numbers else None
                again = len(numbers) > 1 and (number == numbers[0] or place.line.mark == Mark.START)
                if again or (ended and not has_numbers) or (in_nines and len(numbers) == _NINE):
                    part, numbers = part + 1, []
                if place.line.mark == Mark.HOLE:
                    place.hole = len(numbers) + 1 if number is None else number
                    numbers.append(place.hole)
            ended = place.line.mark == Mark.TOTALS and bool(numbers)
            place.game += ((place.at,) if place.line.mark in (Mark.GAME, Mark.EVENING) else part,)


def _without_subtotals(scores: Sequence[_Place]) -> list[_Place]:
    """The lines without any totals that stand between two holes of one game, as those are only totals so far."""
    holes = [place for place in scores if place.line.mark == Mark.HOLE]
    first, last = {place.game: place.at for place in reversed(holes)}, {place.game: place.at for place in holes}
    return [
        place
        for place in scores
        if place.line.mark != Mark.TOTALS or not first.get(place.game, 0) < place.at < last.get(place.game, 0)
    ]


def _are_games_of_nine(holes: int, answers: Answers) -> bool:
    """Whether this many unnumbered holes are several games of nine. The user is asked if they are 27, 36 and so on."""
    if holes <= 2 * _NINE or holes % _NINE:
        return False
    options = {"nine-holes": _("Games of nine holes"), "one-game": _("One game")}
    return answers.ask(_("Are these {count} holes one game?", count=holes), options) == "nine-holes"


def _people_with_their_scores(
    table: Table, people: Sequence[_Place], scores: Sequence[_Place], answers: Answers
) -> Iterator[tuple[list[_Place], Sequence[_Place]]]:
    """For each line of names, its people and the lines of scores that are theirs. Most tables have just one."""
    names = [(at, line) for at, line in enumerate(table.score_lines) if line.mark == Mark.NAMES]
    is_split = any(meaning(line.heading) == "Part of a name" for _at, line in names)
    surnames = [line for _at, line in names[1:] if is_split]
    names = names[:1] if is_split else names
    paired = 1 < len(names) == len(scores)  # As in “Player 1, Score 1, Player 2, Score 2”, where each row is a game.
    ends = [at for at, _line in names[1:]] + [len(table.score_lines)]
    for side, ((start, line), end) in enumerate(zip(names, ends, strict=False)):
        seats = [replace(place, name=_whole_name([line, *surnames], place.at)) for place in people]
        own = [scores[side]] if paired else [place for place in scores if (start if side else -1) < place.at < end]
        if paired:
            yield [replace(seat, game=()) for seat in seats], [replace(own[0], hole=own[0].hole and 1)]
        elif own:
            _split_games_at_repeated_names([seat for seat in seats if seat.name], own, answers)
            yield seats, own


def _split_games_at_repeated_names(seats: Sequence[_Place], scores: Sequence[_Place], answers: Answers) -> None:
    """Where a name comes again, start a new game. If that would not seat the same people again, ask."""
    by_game: dict[object, list[_Place]] = defaultdict(list)
    for seat in seats:
        by_game[seat.game].append(seat)
    for places in by_game.values():
        if len(scores) == 1 and scores[0].line.mark == Mark.HOLE:
            _number_hands(places)
        parts: list[dict[tuple[str, object], _Place]] = [{}]
        for seat in places:
            key = name_key(seat.name), seat.hole or seat.label
            parts += [{}] if key in parts[-1] and meaning(seat.label) != "Drop" else []
            parts[-1][key if key not in parts[-1] else (key[0], -seat.at)] = seat
        people = {frozenset(name for name, _hole in part) for part in parts}
        if len(parts) > 1 and (len(people) > 1 or len(parts[0]) < 2):
            seat = next(iter(parts[1].values()))
            options = {"namesakes": _("Two people have this name"), "new-game": _("A new game starts there")}
            question = _("{name} is there again, at {place}. Why?", name=quoted(seat.name), place=seat.line.place)
            if answers.ask(question, options) == "namesakes":
                _label_namesakes(places)
                continue
        for number, part in enumerate(parts):
            for seat in part.values():
                seat.game += (number,)


def _whole_name(parts: Sequence[Line], at: int) -> str:
    return player_name(" ".join(line.cells[at] for line in parts).strip())


def _number_hands(seats: Sequence[_Place]) -> None:
    """Set each row's `hole` from its label or the one above or, with no labels, by counting that person's rows."""
    counts: Counter[str] = Counter()
    label = ""
    for seat in seats:
        seat.label = label = seat.label or label
        counts[name_key(seat.name)] += 1
        seat.hole = hole_number(label) if label else counts[name_key(seat.name)]


def _label_namesakes(seats: Sequence[_Place]) -> None:
    """Add `(2)`, `(3)` and so on to each repeated name, in place."""
    counts: Counter[object] = Counter()
    for seat in seats:
        counts[key := (name_key(seat.name), seat.label)] += 1
        seat.name += f" ({counts[key]})" if counts[key] > 1 else ""


def _add_cell(draft: Draft, seat: _Place, score: _Place, details: Sequence[Line]) -> None:
    """Put the cell where a player's line crosses a line of scores into the draft."""
    cell, mark = seat.line.cells[score.at], score.line.mark
    if not seat.name:
        if is_blank(cell):
            return
        raise GolfError(_("The scores in {place} have no player’s name.", place=seat.line.place))
    person = name_key(seat.name).rstrip(".")
    name = draft.names.setdefault(person, seat.name)
    word = meaning(seat.label) if mark == Mark.HOLE else None
    if details:
        record = {meaning(line.heading) or "": line.cells[seat.at] for line in (*details, score.line)}
        draft.records.append(record | {"Hole": seat.label, "Player": name})
    elif mark == Mark.START or word == "Start":
        draft.starts[person] = cell
    elif mark != Mark.HOLE or word == "Total":
        draft.totals[person] = cell
    elif seat.label and seat.hole is None:
        raise GolfError(_("The scores beside {label} are neither a hole nor a total.", label=quoted(seat.label)))
    else:
        hole = (score.hole or 0) if seat.hole is None else seat.hole
        if hole not in draft.holes and len(draft.holes) == MOST_HOLES:
            raise too_many_holes()
        if person in draft.holes.setdefault(hole, {}):
            raise GolfError(
                _("Hole {hole} is there twice in one game, again at {place}.", hole=hole, place=score.line.place)
            )
        draft.holes[hole][person] = cell
