"""Makes games and lone results from drafts: reads their scores, checks their totals, and seats late guests."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from statistics import median_low
from typing import NamedTuple

from scorekeeper.golf.cards import AWAY, Hand
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    MOST_START_TOTAL,
    Entry,
    Game,
    Player,
    check_points,
    clean_name,
    located,
    new_game,
)
from scorekeeper.golf.rules import MOST_HOLES, STANDARD, Rules
from scorekeeper.golf.scoring import score_hand
from scorekeeper.golf.text import quoted, signed
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import (
    Score,
    dashes_are_zeros,
    is_blank,
    is_dash,
    number_in,
    score_in,
    whole_number,
)
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.drafts import Draft, too_many_holes
from scorekeeper.wire.importing.found import FoundResult, Reading
from scorekeeper.wire.importing.guess_scores import keeps_rising

HOLE_SCORES, RUNNING_TOTALS = "hole-scores", "running-totals"
_SMALL_TOTAL, _LARGEST_USUAL_TOTAL = 25, 300


class _PlayerScores(NamedTuple):
    """One player's numbers in one game."""

    name: str
    scores: list[Score]
    start: int
    total: int | None


def read_totals(draft: Draft, answers: Answers) -> Iterator[Reading | FoundResult]:
    """A game known by its totals. If the tables are unknown, or only one person has a total, each is a lone result."""
    totals = {}
    for person, cell in draft.totals.items():
        with located(draft.names[person]):
            if (total := number_in(cell)) is not None:
                totals[draft.names[person]] = total
    # Beside other small totals, a 0 is believable.
    if 0 in totals.values() and not draft.holes and not 0 < max(totals.values()) <= _SMALL_TOTAL:
        options = {"zero-absent": _("No score"), "zero-score": _("A score of 0")}
        if any(total and total <= _SMALL_TOTAL for total in totals.values()):
            options = dict(reversed(options.items()))  # The likeliest answer comes first.
        if answers.ask(_("What does a total of 0 stand for?"), options) == "zero-absent":
            totals = {name: total for name, total in totals.items() if total}
    if totals and not draft.holes and (usual := median_low(totals.values())) > _LARGEST_USUAL_TOTAL:
        question = _("A total of {total} seems to be the sum of many games. Is it?", total=usual)
        answers.ask(question, {"large-totals": _("No, it is one game’s total")})
    if draft.tables_unknown or len(totals) < FEWEST_PLAYERS:
        for seat, (name, total) in enumerate(totals.items(), 1):
            yield _lone_result(draft, name, seat, total, answers)
    else:
        game = new_game(list(totals), _standard_rules(len(draft.holes) or STANDARD.holes), draft.title, draft.date)
        by_id = {player.id: total for player, total in zip(game.players, totals.values(), strict=True)}
        game = replace(game, totals=by_id).checked()
        yield Reading(game, True, rules_known=False, length_known=bool(draft.holes))


def read_holes(draft: Draft, rising: bool | None, is_past: bool, answers: Answers) -> Iterator[Reading | FoundResult]:
    """A game with holes, or lone results if no table could have played it.

    `rising` is the trend of the whole file, and a game `is_past` if the file has others.
    """
    cards = _those_who_came(_read_player_scores(draft, is_past, answers), is_past)
    steps = list(map(_from_running_totals, cards))
    has_hands = any(isinstance(score, Hand) for card in cards for score in card.scores)
    running = None if has_hands or steps == cards else _are_running(cards, steps, draft.running, rising, answers)
    if running is None and (wrong := _disagreeing(cards)):
        _ask_about_total(wrong[0], {HOLE_SCORES: _("Each hole’s own score")}, answers)
    cards = steps if running else cards
    if _disagreeing(cards):  # The user is asked whether to go by the holes.
        cards = [card._replace(total=None) for card in cards]
    if len(cards) <= MOST_PLAYERS and not (is_past and len(cards) == 1):
        yield Reading(_game(draft, cards), True, running, rules_known=False)
        return
    question = _(
        "A game needs {fewest} to {most} players, not {count}.",
        fewest=FEWEST_PLAYERS,
        most=MOST_PLAYERS,
        count=len(cards),
    )
    question = _("{field}: {problem}", field=draft.date or cards[0].name, problem=question)
    answers.ask(question, {"totals-only": _("Keep each person’s total, with no table")})
    for seat, card in enumerate(cards, 1):
        total = card.total if None in card.scores or _sum_of_holes(card) is None else _sum_of_holes(card)
        if total is None:
            raise GolfError(_("{name} has an empty hole and no total.", name=quoted(card.name)))
        yield _lone_result(draft, card.name, seat, total, answers)._replace(rules=_standard_rules(len(card.scores)))


def _lone_result(draft: Draft, name: str, seat: int, total: int, answers: Answers) -> FoundResult:
    """One person's total as a lone result. If the draft has no date, the user is asked for one."""
    date = draft.date or answers.ask_date(_("What is the date of these results?"))
    return FoundResult(clean_name(name, seat), date, check_points(total, _("Total"), MOST_START_TOTAL))


def trend(drafts: Sequence[Draft]) -> bool | None:
    """True if all these games' numbers together look like running totals, False if like hole scores, else None."""
    columns = [
        [whole_number(draft.holes[hole].get(person, "")) for hole in sorted(draft.holes)]
        for draft in drafts
        for person in draft.names
    ]
    return keeps_rising([[number for number in column if number is not None] for column in columns])


def _from_running_totals(card: _PlayerScores) -> _PlayerScores:
    """Take the player's numbers as running totals, and return them as each hole's own score."""
    steps: list[Score] = []
    so_far = card.start
    for total in card.scores:
        steps.append(total - so_far if isinstance(total, int) else total)
        so_far = total if isinstance(total, int) else so_far
    return card._replace(scores=steps)


def _read_player_scores(draft: Draft, is_past: bool, answers: Answers) -> list[_PlayerScores]:
    """Parse each player's holes, starting total and total.

    If the file has several games (`is_past`), holes may be numbered on from the last game, and spare ones are dropped.
    """
    played = [hole for hole, cells in draft.holes.items() if not all(map(is_blank, cells.values()))]
    numbers = played if is_past and played and not _has_other_totals(draft) else draft.holes
    holes = range(min(draft.holes) if is_past else min(*draft.holes, 1), max(numbers) + 1)
    if len(holes) > MOST_HOLES:
        raise too_many_holes()
    columns = {person: [draft.holes.get(hole, {}).get(person, "") for hole in holes] for person in draft.names}
    # Dashes all along a hole, or all down a player's column, mean that it wasn't played.
    came = [person for person, cells in columns.items() if not all(map(is_blank, cells))]
    zeros = dashes_are_zeros([draft.holes[hole].get(person, "") for hole in played for person in came], answers)
    cards = []
    for person, name in draft.names.items():
        scores: list[Score] = []
        for number, (hole, cell) in enumerate(zip(holes, columns[person], strict=True), 1):
            try:
                scores.append(0 if zeros and is_dash(cell) and person in came and hole in played else score_in(cell))
            except GolfError:  # The place is worded only for a mistake, as this runs for every hand.
                with located(_("Hole {hole}, {name}", hole=number, name=name)):
                    raise
        with located(name):
            start, total = (number_in(cells.get(person, "")) for cells in (draft.starts, draft.totals))
        cards.append(_PlayerScores(name, scores, start or 0, total))
    return cards


def _has_other_totals(draft: Draft) -> bool:
    """Whether totals are given, and none is its player's sum or one of their holes, as when holes are missing."""
    for person, cell in draft.totals.items():
        numbers = [whole_number(cells.get(person, "")) or 0 for cells in draft.holes.values()]
        if whole_number(cell) and whole_number(cell) in (sum(numbers), *numbers):
            return False
    return any(map(whole_number, draft.totals.values()))


def _those_who_came(cards: Sequence[_PlayerScores], is_past: bool) -> list[_PlayerScores]:
    """Leave out anyone with no score at all, unless the game is still under way and they may yet get one."""
    came = [card for card in cards if card.total or set(card.scores) - {None, AWAY}]
    finished = len(cards[0].scores) > 1 and sum(card.scores[-1] is not None for card in came) > 1
    return (
        came
        if (is_past and came) or (len(came) > 1 and (finished or any(card.total for card in came)))
        else list(cards)
    )


def _sum_of_holes(card: _PlayerScores) -> int | None:
    """The starting total plus the holes. None if the player sat one out, as that depends on the others' scores."""
    if AWAY in card.scores:
        return None
    points = (score_hand(score, STANDARD).points if isinstance(score, Hand) else score for score in card.scores)
    return card.start + sum(score for score in points if isinstance(score, int))


def _disagreeing(cards: Sequence[_PlayerScores]) -> list[_PlayerScores]:
    """Those who have a score in every hole, and a total that is something else."""
    return [
        card
        for card in cards
        if None not in (*card.scores, card.total, _sum_of_holes(card)) and card.total != _sum_of_holes(card)
    ]


def _are_running(
    cards: Sequence[_PlayerScores],
    steps: Sequence[_PlayerScores],
    said: bool | None,
    rising: bool | None,
    answers: Answers,
) -> bool:
    """Whether the numbers are running totals. The totals decide, else a heading, else the trend, else the user."""
    options = {HOLE_SCORES: _("Each hole’s own score"), RUNNING_TOTALS: _("Running totals")}
    wrong, wrong_if_running = _disagreeing(cards), _disagreeing(steps)
    if wrong and wrong_if_running:
        likeliest_first = dict(reversed(options.items())) if len(wrong_if_running) < len(wrong) else options
        return _ask_about_total(min(wrong, wrong_if_running, key=len)[0], likeliest_first, answers) == RUNNING_TOTALS
    right, right_if_running = (sum(card.total == _sum_of_holes(card) for card in way) for way in (cards, steps))
    running = right_if_running > right if right != right_if_running else rising if said is None else said
    plain = None if running is None else RUNNING_TOTALS if running else HOLE_SCORES
    return answers.ask(_("Are the numbers hole scores, or running totals?"), options, plain) == RUNNING_TOTALS


def _ask_about_total(card: _PlayerScores, options: dict[str, str], answers: Answers) -> str:
    """Ask how to read the holes of a player whose total doesn't match them, and return the option chosen."""
    question = _(
        "The total for {name} is given as {stated}, but the holes make {total}. To go by the holes, what are they?",
        name=card.name,
        stated=signed(card.total or 0),
        total=signed(_sum_of_holes(card) or 0),
    )
    return answers.ask(question, options)


def _game(draft: Draft, cards: Sequence[_PlayerScores]) -> Game:
    """Make the game from the players' scores. Their stated totals are kept only if it is over and has blank holes."""
    game = new_game([card.name for card in cards], _standard_rules(len(cards[0].scores)), draft.title, draft.date)
    started = [
        hole
        for hole, scores in enumerate(zip(*(card.scores for card in cards), strict=True), 1)
        if set(scores) != {None}
    ]
    seated = [
        (_with_holes_played(player, card, started, game.rules.holes), card)
        for player, card in zip(game.players, cards, strict=True)
    ]
    entries = {
        (hole, player.id): Entry(score, version=1)
        for player, card in seated
        for hole, score in enumerate(card.scores, 1)
        if score is not None
    }
    game = replace(game, players=tuple(player for player, _card in seated), entries=entries)
    has_blanks = any(
        score is None and player.plays(hole) for player, card in seated for hole, score in enumerate(card.scores, 1)
    )
    # A sheet that adds itself up has totals before its game is over.
    is_over = game.rules.holes in started or any(card.total != _sum_of_holes(card) for card in cards)
    if has_blanks and is_over and all(card.total is not None for card in cards):
        game = replace(game, totals={player.id: card.total or 0 for player, card in seated})
    return game.checked()


def _with_holes_played(player: Player, card: _PlayerScores, started: Sequence[int], holes: int) -> Player:
    """The player with their starting total, and joining late or leaving early if their blank holes suggest it."""
    own = [hole for hole, score in enumerate(card.scores, 1) if score is not None]
    if not own or card.total not in (None, _sum_of_holes(card)):
        return replace(player, start_total=card.start)
    left = started[-1] == holes and sum(hole > own[-1] for hole in started) > 1
    return replace(
        player,
        start_total=card.start,
        from_hole=own[0] if own[0] > started[0] else 1,
        until_hole=own[-1] if left else None,
    )


@cache
def _standard_rules(holes: int) -> Rules:
    return Rules.from_dict({"holes": holes})
