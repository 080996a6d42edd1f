"""The form that takes the final totals of all an evening's tables at once."""

from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.golf.changes import set_totals
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import FEWEST_PLAYERS, MOST_START_TOTAL, Game, Player, new_game
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.notation.numbers import parse_points
from scorekeeper.golf.paper_scores import total_doubt, with_final_totals
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.text import quoted, signed
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.evening_changes import EveningChanges
from scorekeeper.store.groups.evenings import Evening, EveningGame


@dataclass
class TotalBox:
    """One person's box, with its “Absent” tick."""

    key: str
    name: str
    stored: int | None
    text: str = ""
    was: str = ""
    """The stored total as the page shows it. It is sent back, so that a box that nobody touched changes nothing."""
    was_shown: bool = False
    """False for someone who was seated after the page was opened."""
    absent: bool = False
    total: int | None = None
    error: str = ""
    doubt: str = ""
    """The question about an unusual total. It stays on the page, with its tick, once it has been answered."""
    sure: bool = False

    @property
    def field(self) -> str:
        """The name of this box's input."""
        return f"total-{self.key}"

    @property
    def is_changed(self) -> bool:
        return self.absent or self.total != self.stored

    @property
    def problem(self) -> str:
        """The error, or else the unanswered question about an unusual total, or ""."""
        return self.error or ("" if self.sure else self.doubt)

    def read(self, sent: Mapping[str, str]) -> None:
        """Take this box's fields from a form that was sent. If they are not there, it shows what is stored.

        Sets `error` if the text is not a total, or if someone else has saved another total meanwhile.
        """
        now = "" if self.stored is None else signed(self.stored)
        typed, shown = sent.get(self.field, now).strip(), sent.get(f"was-{self.key}", now)
        self.text, self.was, self.absent = now if typed == shown else typed, now, f"absent-{self.key}" in sent
        self.was_shown = self.field in sent
        if self.text and not self.absent:
            try:
                self.total = parse_total(self.text)
            except GolfError as error:
                self.error = str(error)
        self.sure = sent.get(f"sure-{self.key}") == str(self.total)
        if self.is_changed and shown != now and now and not self.error:
            self.error = _("Someone else has saved {total} here. Save again to replace it.", total=now)


class EveningTotals:
    """`changes` holds what to save, but only if there are no `errors`."""

    def __init__(self, evening: Evening, sent: Mapping[str, str]) -> None:
        self.changes = EveningChanges(evening)
        self.tables = [(table, _boxes_of(table)) for table in tables_for_totals(evening)]
        self.lone = {
            result_id: TotalBox(f"lone-{result_id}", evening.people[result.person].name, result.total)
            for result_id, result in evening.lone_results.items()
        }
        self.boxes = [*(box for _table, boxes in self.tables for box in boxes.values()), *self.lone.values()]
        self.problems: list[str] = []
        for box in self.boxes:
            box.read(sent)
        self._check_seats_remain(sent)
        for table, boxes in self.tables:
            if any(box.is_changed for box in boxes.values()) and not any(box.error for box in boxes.values()):
                self._read_table(table, boxes)
        for result_id, box in self.lone.items():
            if box.is_changed and not box.error:
                self._read_lone_result(result_id, box)

    @property
    def errors(self) -> list[tuple[str | None, str]]:
        """Each message, with the id of its field."""
        found: list[tuple[str | None, str]] = [(None, problem) for problem in self.problems]
        boxes = (box for box in self.boxes if box.problem)
        return found + [(box.field, _("{field}: {problem}", field=box.name, problem=box.problem)) for box in boxes]

    @property
    def absent(self) -> list[str]:
        """The names of the people who are marked as absent."""
        return [box.name for box in self.boxes if box.absent]

    def _check_seats_remain(self, sent: Mapping[str, str]) -> None:
        """Say so if a total was typed for a seat that the evening no longer has, rather than drop it unseen."""
        for field in sorted(sent.keys() - {box.field for box in self.boxes}):
            key = field.removeprefix("total-")
            if key != field and sent[field].strip() != sent.get(f"was-{key}", ""):
                message = _(
                    "A table has changed since this page was opened, so {total} has no box now. "
                    "Check the names, and save again.",
                    total=quoted(sent[field]),
                )
                self.problems.append(message)

    def _read_table(self, table: EveningGame, boxes: Mapping[Player, TotalBox]) -> None:
        """Add a table's totals and absences to `changes`, or put an error on its boxes.

        A single blank box at a table with no scores yet counts as absent. A table with too few people left is deleted.
        """
        game, last_hole = table.stored.game, table.scorecard.last_hole
        totals = {player.id: box.total for player, box in boxes.items() if box.total is not None}
        blank = [box for box in boxes.values() if box.total is None and not box.absent]
        # One gap on a full sheet is someone who didn't come. More gaps are more likely a sheet that is half typed.
        if len(blank) == 1 and len(totals) >= FEWEST_PLAYERS and table.has_no_scores and blank[0].was_shown:
            blank.pop().absent = True
        for box in blank if totals else ():
            box.error = _("Type a total, or tick Absent.")
        if blank and totals:
            return
        for player, box in boxes.items():
            if box.total is not None and box.is_changed:
                box.doubt = total_doubt(game, player, box.total, last_hole)
        absent = [player for player, box in boxes.items() if box.absent]
        try:
            if len(boxes) - len(absent) < FEWEST_PLAYERS:
                self._close_table(table, totals, bool(blank))
                return
            for player in absent:
                self.changes.unseat(table, player.id)
            self.changes.set_game(table, _with_totals(self.changes.game(table), totals, last_hole))
        except GolfError as error:
            self.problems.append(_("{field}: {problem}", field=table.table_name, problem=str(error)))

    def _close_table(self, table: EveningGame, totals: Mapping[str, int], has_blank: bool) -> None:
        """Add to `changes` the deletion of a table that too few came to. A remaining total becomes a lone result.

        Raises `GolfError` if the table has hands, or if someone who is left has no total.
        """
        if has_blank or table.stored.game.last_hole_entered() or totals.keys() - table.people.keys():
            raise GolfError(_("That would leave one person alone at their table. Seat someone else there first."))
        self.changes.delete(table)
        date, rules = self.changes.evening.date, table.stored.game.planned_rules
        self.changes.new_lone_results += [LoneResult(table.people[one], date, totals[one], rules) for one in totals]

    def _read_lone_result(self, result_id: int, box: TotalBox) -> None:
        """Add a lone result's new total or its removal to `changes`, and put any error or question on its box."""
        if box.total is not None:
            box.doubt = lone_total_doubt(self.changes.evening.lone_results[result_id].rules, box.total)
        elif not box.absent:
            box.error = _("Type a total, or tick Absent.")
        self.changes.lone_totals[result_id] = box.total


def tables_for_totals(evening: Evening) -> list[EveningGame]:
    """The games that can take final totals: editable, not match play, and not finished hole by hole."""
    return [
        table
        for table in evening.games
        if table.stored.can_edit
        and not table.stored.game.rules.is_match_play
        and (table.scorecard.by_totals or not table.scorecard.finished)
    ]


def parse_total(text: str) -> int:
    total = parse_points(text)
    if total is None or abs(total) > MOST_START_TOTAL:
        raise GolfError(_("{given} is not a total. Type a whole number, such as 42.", given=quoted(text)))
    return total


def lone_total_doubt(rules: Rules, total: int) -> str:
    """The question to ask about an unusual total for a whole game under these rules, or "" for a likely one."""
    game = new_game(["", ""], rules)
    return total_doubt(game, game.players[0], total, rules.holes)


def _boxes_of(table: EveningGame) -> dict[Player, TotalBox]:
    totals, token = table.stored.game.totals, table.stored.watch_token
    return {
        one.player: TotalBox(f"{token}-{one.player.id}", one.label, totals.get(one.player.id))
        for one in table.scorecard.players
    }


def _with_totals(game: Game, totals: Mapping[str, int], last_hole: int) -> Game:
    """The game with these totals. With none, it is waiting for its scores again."""
    return with_final_totals(game, totals, last_hole) if totals else set_totals(game, {})
