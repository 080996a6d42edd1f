"""Reads a file as the form says, and compares it with the group that it would go to."""

import datetime
import hashlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from flask import request

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import clean_title
from scorekeeper.golf.group.recognising import Scores, scores_of
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import signed
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.options import check_holes
from scorekeeper.store.games import StoredGame
from scorekeeper.store.groups.spreadsheets.names import SOMEONE_NEW
from scorekeeper.store.groups.spreadsheets.planning import Difference, Plan, plan_import
from scorekeeper.store.groups.spreadsheets.storing import Choices, verdict_question
from scorekeeper.web.forms.importing import NO_GROUP, ImportForm, person_field
from scorekeeper.web.helpers.context import device, store
from scorekeeper.web.helpers.group_context import groups, opened_groups_games_on
from scorekeeper.web.views.importing.destination import find_destination
from scorekeeper.web.views.importing.grid import GridView, Option
from scorekeeper.web.views.importing.questions import QuestionField, Questions
from scorekeeper.wire.game_file import read_date
from scorekeeper.wire.group_file import group_name
from scorekeeper.wire.importing import read_file
from scorekeeper.wire.importing.found import FoundResult

_Value = TypeVar("_Value")


class Preview:
    def __init__(self, form: ImportForm, meant: str | None) -> None:
        """`meant` is the group from whose page the user came. Raises `GolfError` only if there is no grid to show."""
        self.form = form
        self.problems: list[str] = []
        """What must be put right before the file can be imported."""
        date = self._unless_refused(lambda: read_date(form.typed("date")))
        self.found = read_file(form.data, form.all_answers, form.file_name, date, guess_western=False)
        if self.found.problem:
            self.problems.append(self.found.problem)
        self.fingerprint_of_scores = self._hash_scores()
        self.single = self.found.games[0] if len(self.found.games) == 1 and not self.found.results else None
        """The only game, as the file has it."""
        self._apply_title_and_date(date)
        self.questions = Questions(self.found.questions, form)
        self.grid = GridView(self.found.tables, form.marks, request.form.get("part", 0, int))
        self.destination = find_destination(self.found, meant)
        name = self._unless_refused(lambda: group_name(request.form.get("group_name", "")))
        holes = self._unless_refused(lambda: check_holes(typed) if (typed := form.typed("holes")) else None)
        people = form.chosen_people(self.destination.group)
        self.choices = Choices(people, form.verdict, form.file_name, name or "", holes)
        self.plan = self._unless_refused(lambda: self._plan(self.choices)) or self._unless_refused(self._plan)

    @property
    def fingerprint(self) -> str:
        """A hash of the scores, with their group's id. The form sends it back, so only what was shown is imported."""
        return f"{self.fingerprint_of_scores}-{self.destination.group.id if self.destination.group else 0}"

    @property
    def is_confirmed(self) -> bool:
        """Whether the user has seen these scores, has answered all that they must, and has pressed Import."""
        shown = request.form.get("shown", "" if self.found.open_questions else self.fingerprint)
        return self.form.wants_import and shown == self.fingerprint and not (self.problems or self.still_needed)

    @property
    def still_needed(self) -> str:
        """A sentence that asks for the date, or for which scores are right, if the import needs that. Otherwise ""."""
        if any(not question.options for question in self.found.open_questions):
            return _("Give the date first.")
        if self.plan and self.plan.differences and not self.form.verdict:
            return _("Say first which scores are right.")
        return ""

    @property
    def asks_date(self) -> bool:
        """Whether the file lacks a date, even if the user has now given one."""
        readings = [self.single] if self.single else self.found.games
        undated = any(not (reading.game.date or reading.game.date_unknown) for reading in readings)
        was_asked = self.form.typed("date") and not request.form.get("guessed-date")
        return bool(undated or was_asked or self.questions.date)

    @property
    def goes_alone(self) -> bool:
        """Whether the file's game is to be stored in no group."""
        return self.destination.value == NO_GROUP

    @property
    def adds_nothing(self) -> bool:
        """Whether the group already has everything in the file."""
        plan = self.plan
        return bool(plan and plan.known and not (plan.games or plan.results or plan.differences))

    @cached_property
    def twin(self) -> StoredGame | None:
        """One of this phone's games with the same people and scores, if the file's game goes to no group."""
        if not (self.goes_alone and self.plan and self.single):
            return None
        game, scores = self.found.games[0].game, scores_of(self.plan.scorecards[0], {})
        if not (scores.holes or game.totals):  # Games with no scores yet are all alike.
            return None
        names = [player.name for player in game.players]
        known = [*store().opened_on(device()), *opened_groups_games_on(game.date)]
        namesakes = (stored for stored in known if [player.name for player in stored.game.players] == names)
        return next((one for one in namesakes if scores_of(scorecard(one.game), {})[1:] == scores[1:]), None)

    def evenings(self) -> dict[datetime.date | None, list[FoundResult]]:
        """The results with no table, by evening, lowest first."""
        by_date = defaultdict(list)
        for result in self.found.results:
            by_date[result.date].append(result)
        return {date: sorted(results, key=lambda result: result.total) for date, results in by_date.items()}

    def left_out(self) -> dict[str, list[str]]:
        """Where the rows and columns that won't be imported are in the file, by their heading."""
        places: dict[str, dict[str, None]] = defaultdict(dict)
        for heading, place in self.found.left_out:
            places[heading][place] = None
        return {heading: list(own) for heading, own in places.items()}

    def people_fields(self) -> list[QuestionField]:
        """For each name in the file, the people whom it can be."""
        if not (self.plan and (group := self.destination.group)):
            return []
        labels = {SOMEONE_NEW: _("Someone new")} | {person.id: person.name for person in groups().people(group)}
        fields = []
        for name, person in self.plan.people.items():
            chosen = self.choices.people.get(name)
            present = chosen if chosen in labels else person.id if person.id in labels else SOMEONE_NEW
            options = [
                Option("" if key == present != chosen else key, label, key == present) for key, label in labels.items()
            ]
            fields.append(QuestionField(person_field(group, name), name, options))
        return fields

    def verdict_field(self, count: int) -> QuestionField:
        """The question about this many differences. No answer is chosen for the user."""
        question = verdict_question(count)
        options = [Option(answer, label, answer == self.form.verdict) for answer, label in question.options.items()]
        return QuestionField("verdict", str(question), options)

    def sides(self, difference: Difference) -> list[tuple[str, Scores, str]]:
        """The file's side of a difference and the group's: each one's label, its scores, and its totals in words."""
        sides = {_("In the file"): difference.given_scores, _("In the group"): difference.held_scores}
        return [(label, scores, self._totals_text(scores)) for label, scores in sides.items()]

    def _totals_text(self, scores: Scores) -> str:
        people = self.plan.roster.people if self.plan else {}
        named = sorted((people[who].name if who in people else "?", total) for who, total in scores.totals)
        return " · ".join(f"{name} {signed(total)}" for name, total in named)

    def _plan(self, choices: Choices | None = None) -> Plan:
        """Work out what importing would change, with the user's choices of people if they are given."""
        return plan_import(
            groups(), self.destination.group, self.found, choices.people if choices else {}, self.choices.holes
        )

    def _hash_scores(self) -> str:
        games = [(one.game.players, one.game.entries, one.game.totals, one.game.outs) for one in self.found.games]
        results = [(result.name, result.total) for result in self.found.results]
        return hashlib.sha256(repr((games, results)).encode()).hexdigest()[:16]

    def _apply_title_and_date(self, date: datetime.date | None) -> None:
        """Give a file's only game the title and date that the user typed."""
        if not self.single:
            return
        game = self.single.game
        if (title := self.form.typed("title")) is not None:
            game = replace(game, title=self._unless_refused(lambda: clean_title(title)) or "")
        if self.form.typed("date") is not None:
            game = replace(game, date=date, date_unknown=not date)
        self.found = replace(self.found, games=[self.single._replace(game=game)])

    def _unless_refused(self, work: Callable[[], _Value]) -> _Value | None:
        """What `work` returns, or None after noting its `GolfError` among the problems."""
        try:
            return work()
        except GolfError as error:
            if str(error) not in self.problems:
                self.problems.append(str(error))
            return None
