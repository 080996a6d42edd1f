"""Gives a spreadsheet's scores the group's usual rules, so that they count in the same seasons and records."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import mode

from scorekeeper.golf.changes import change_rules
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.group.lone_results import LoneResult
from scorekeeper.golf.group.recognising import scores_of
from scorekeeper.golf.group.results import Result, length_of
from scorekeeper.golf.questions import assume_nobody_remembers
from scorekeeper.golf.rules import STANDARD, Rules
from scorekeeper.golf.scorecard import Scorecard, scorecard
from scorekeeper.wire.importing.found import Reading


def usual_rules(games: Iterable[Result], lone_results: Iterable[LoneResult], holes: int | None) -> Rules:
    """The group's usual rules, apart from match play, or else the standard ones. `holes` changes their length."""
    played = [game.rules for game in games if not game.rules.is_match_play]
    usual = mode([*played, *(result.rules for result in lone_results)] or [STANDARD])
    # The rules of a result with no table are often a guess, so games of that length say what the group plays.
    usual = mode([rules for rules in played if length_of(rules) == length_of(usual)] or [usual])
    return replace(usual, holes=holes) if holes else usual


def scored_as_usual(reading: Reading, usual: Rules) -> Scorecard:
    """Score a game under the usual rules, unless its file gave others or they would change what the file says."""
    as_read = scorecard(reading.game)
    keeps_own_length = reading.length_known and not usual.open_ended
    rules = replace(usual, holes=reading.game.rules.holes) if keeps_own_length else usual
    if reading.rules_known or rules == reading.game.rules:
        return as_read
    try:
        as_usual = scorecard(assume_nobody_remembers(change_rules(reading.game, rules)))
    except GolfError:  # The file's cards are not possible under these rules.
        return as_read
    return as_usual if _outcome(as_usual) == _outcome(as_read) else as_read


def _outcome(card: Scorecard) -> object:
    """The game's scores and places, and whether it is over or has anything to ask."""
    return scores_of(card, {}), [standing.place for standing in card.players], card.finished, card.open_questions
