"""The form for typing in a whole paper sheet. Its fields depend on the game, so it doesn't use WTForms."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from scorekeeper.golf import changes
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import MOST_START_TOTAL, Game, check_points, parse_hand_or_total
from scorekeeper.golf.notation.dates import parse_date
from scorekeeper.golf.paper_scores import holes_covered, total_doubt, with_final_totals
from scorekeeper.golf.questions import answer_nobody_remembers, assume_nobody_remembers
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import parse_number, quoted, signed
from scorekeeper.golf.wording.language import _

_Result = TypeVar("_Result")
_FEWEST_ROWS, _SPARE_ROWS = 18, 9
_STILL_OPEN = "?"
"""The choice for a “Who went out?” that was left unanswered before the form was opened."""


class PaperScores:
    """Fields are `date`, `holes`, `hand-<hole>-<player>`, `out-<hole>` and `total-<player>`.

    A hidden field, `was-<name>`, has what each showed at first, so that only the ones changed here are saved.
    Another, `questioned-<name>`, has an unusual total that the form has already asked about.
    """

    def __init__(self, game: Game, posted: Mapping[str, str]) -> None:
        self.game, self.scorecard, self._posted = game, scorecard(game), posted
        self.errors: list[tuple[str | None, str]] = []
        self.values = {"date": game.date.isoformat() if game.date else ""}
        for (hole, player_id), entry in game.entries.items():
            hand = entry.hand
            self.values[f"hand-{hole}-{player_id}"] = signed(hand) if isinstance(hand, int) else str(hand or "")
        self.values |= {f"out-{hole}": out.player or "" for hole, out in game.outs.items()}
        self.values |= {f"out-{hole}": _STILL_OPEN for hole in self.scorecard.open_questions}
        self.values |= {f"total-{player_id}": signed(total) for player_id, total in game.totals.items()}
        if self.scorecard.by_totals and self.scorecard.length_known:
            self.values["holes"] = str(self.scorecard.last_hole)
        self.questioned = {
            name.removeprefix("questioned-"): value for name, value in posted.items() if name.startswith("questioned-")
        }
        self.was = dict(self.values)
        self.values |= posted
        self.was |= {name.removeprefix("was-"): value for name, value in posted.items() if name.startswith("was-")}
        self._stored = PaperScores(game, {}).values if posted else self.values

    @property
    def holes(self) -> range:
        """The numbers of the holes that get a row. A game to a limit gets more when these are nearly used."""
        if self.game.rules.open_ended and not (self.scorecard.finished and self.scorecard.length_known):
            return range(
                1, min(self.game.rules.holes, max(_FEWEST_ROWS, _last_hole_with_a_hand(self.game) + _SPARE_ROWS)) + 1
            )
        return range(1, max(hole.number for hole in self.scorecard.holes if hole.counted or hole.playoff) + 1)

    def changed_game(self) -> Game | None:
        """The game with everything that was typed. If there are mistakes, adds them to `errors` and returns None."""
        game = self.game
        if self._is_changed("date", _("Date")):
            date = self._parse_field("date", _("Date"), parse_date)
            game = changes.retitle(game, game.title, date)
        for hole in range(1, game.rules.most_holes + 1):
            game = self._with_hole(game, hole)
        game = self._with_totals(game)
        return None if self.errors else self._with_nobody_out(game)

    def _with_totals(self, game: Game) -> Game:
        """The game with the form's totals and length, if they were changed. Mistakes are added to `errors`."""
        totals = self._totals()
        length_changed = self._is_changed("holes", _("Holes played"))
        if self.errors or (totals == game.totals and not length_changed):
            return game
        if not totals and (game.totals or not self._typed("holes")):
            return changes.set_totals(game, {})
        if (last_hole := self._last_hole(game, totals)) is None:
            return game
        changed = self._recording_errors(None, "", lambda: with_final_totals(game, totals, last_hole))
        if changed:
            self._question_unusual_totals(changed, last_hole)
        return changed or game

    def _totals(self) -> dict[str, int]:
        """The totals by player id: as typed where a box was changed, and otherwise as stored."""
        totals = {}
        for standing in self.scorecard.players:
            name, total = f"total-{standing.player.id}", self.game.totals.get(standing.player.id)
            if self._is_changed(name, _("Total for {name}", name=standing.label)):
                total = self._parse_field(name, standing.label, _parse_total)
            if total is not None:
                totals[standing.player.id] = total
        return totals

    def _question_unusual_totals(self, game: Game, last_hole: int) -> None:
        """Adds an error for each new total that is probably mistyped, unless the form has already asked about it."""
        for standing in self.scorecard.players:
            player, name = standing.player, f"total-{standing.player.id}"
            total = game.totals.get(player.id)
            if total is None or total == self.game.totals.get(player.id) or self.questioned.get(name) == str(total):
                continue
            if doubt := total_doubt(game, player, total, last_hole):
                self.questioned[name] = str(total)
                question = _("{field}: {problem}", field=standing.label, problem=doubt)
                self.errors.append((name, " ".join([question, _("If it is right, save again.")])))

    def _with_hole(self, game: Game, hole: int) -> Game:
        """The game with this hole's changed fields applied. Mistakes are added to `errors`."""
        for standing in self.scorecard.players:
            name = f"hand-{hole}-{standing.player.id}"
            label = _("Hole {hole}, {name}", hole=hole, name=standing.label)
            if self._is_changed(name, label):
                game = self._apply_field(name, label, game, _with_hand, hole, standing.player.id)
        if self._is_changed(f"out-{hole}", label := _("Hole {hole}, who went out", hole=hole)):
            game = self._apply_field(f"out-{hole}", label, game, _with_went_out, hole)
        return game

    def _apply_field(self, name: str, label: str, game: Game, write: Callable[..., Game], *place: int | str) -> Game:
        """The game after `write` has applied a field's text. A mistake is added to `errors`, and changes nothing."""
        return self._recording_errors(name, label, lambda: write(game, self._typed(name), *place)) or game

    def _with_nobody_out(self, game: Game) -> Game:
        """Answer “nobody” to each open “Who went out?” of a hole changed here, or of any hole if this ends the game.

        A question that the form still shows as open stays so.
        """
        still_open = {hole for hole in self.holes if self._typed(f"out-{hole}") == _STILL_OPEN}
        changed = {cell[0] for cell, entry in game.entries.items() if entry != self.game.entry(*cell)}
        if game.rules.going_out.matters:
            game = answer_nobody_remembers(game, changed - still_open)
        had_every_hand = self.scorecard.finished and not self.scorecard.by_totals
        return game if had_every_hand else assume_nobody_remembers(game, keep_open=still_open)

    def _last_hole(self, game: Game, totals: Mapping[str, int]) -> int | None:
        """How many holes the totals are for. Adds an error if the form has to say, and doesn't."""
        scored = scorecard(game)
        if not self._typed("holes"):
            holes = holes_covered(game, totals) if scored.length_known else scored.last_hole
            if holes is None:
                self.errors.append(("holes", _("Say how many holes were played: the averages need it.")))
            return holes
        least = max((hole.number for hole in scored.holes if hole.counted and hole.started), default=1)
        if (holes := parse_number(self._typed("holes"))) and least <= holes <= game.rules.holes:
            return holes
        problem = _("The number of holes played must be from {least} to {most}.", least=least, most=game.rules.holes)
        self.errors.append(("holes", problem))
        return None

    def _is_changed(self, name: str, label: str) -> bool:
        """Whether the field was changed here. If another phone changed it too, this adds an error the first time."""
        typed, stored = self._typed(name), self._stored.get(name, "")
        if name not in self._posted or typed in (stored, self.was.get(name, "")):
            return False
        if stored != self.was.get(name, ""):
            self.was[name] = stored
            problem = _("{field} was changed by someone else in the meantime. Save again to keep yours.", field=label)
            self.errors.append((name, problem))
        return True

    def _typed(self, name: str) -> str:
        return self._posted.get(name, "").strip()

    def _parse_field(self, name: str, label: str, read: Callable[[str], _Result]) -> _Result | None:
        """A field's parsed value. Returns None if it is blank, or has a mistake, which is added to `errors`."""
        return self._recording_errors(name, label, lambda: read(self._typed(name))) if self._typed(name) else None

    def _recording_errors(self, name: str | None, label: str, work: Callable[[], _Result]) -> _Result | None:
        """Runs `work`. If that finds a mistake, adds it to the errors and returns None."""
        try:
            return work()
        except GolfError as error:
            self.errors.append((name, _("{field}: {problem}", field=label, problem=error) if label else str(error)))
            return None


def _with_hand(game: Game, text: str, hole: int, player_id: str) -> Game:
    """The game with the typed cards or total as this player's hand. Their adjustment and note are kept."""
    entry = replace(game.entry(hole, player_id), hand=parse_hand_or_total(text, game.rules))
    return game.with_entry(hole, player_id, entry)


def _with_went_out(game: Game, player_id: str, hole: int) -> Game:
    """Return the game with this player as the one who went out. An empty id means that nobody did."""
    return game.with_went_out(hole, player_id or None, nobody=not player_id)


def _last_hole_with_a_hand(game: Game) -> int:
    return max((hole for (hole, _player), entry in game.entries.items() if entry.hand is not None), default=0)


def _parse_total(text: str) -> int:
    if (total := parse_number(text)) is None:
        raise GolfError(_("{text} is not a whole number.", text=quoted(text)))
    return check_points(total, _("A total"), MOST_START_TOTAL)
