"""Counts a series of rematches as a group is counted. Players with the same name are one person."""

from collections.abc import Iterable, Mapping

from scorekeeper.golf.group.people import Person
from scorekeeper.golf.group.records import Records, records
from scorekeeper.golf.group.results import Outcome, Result, outcomes
from scorekeeper.golf.names import name_key
from scorekeeper.golf.scorecard import Scorecard, Standing


def series_people(scorecards: Iterable[Scorecard]) -> list[Person]:
    """Everyone who played, each with the latest spelling of their name."""
    names = {name_key(standing.label): standing.label for scorecard in scorecards for standing in scorecard.players}
    return [Person(key, name) for key, name in names.items()]


def series_outcomes(scorecard: Scorecard) -> tuple[Outcome, ...]:
    """Each player's outcome, in seat order, with their `name_key` as their person id."""
    return outcomes(scorecard, {standing.player.id: name_key(standing.label) for standing in scorecard.players})


def series_records(scorecards: Mapping[str, Scorecard]) -> Records:
    """The records of the decided games. `scorecards` are by watch token, oldest first."""
    return records(
        Result(token, scorecard.game.date, scorecard.game.planned_rules, series_outcomes(scorecard))
        for token, scorecard in scorecards.items()
        if scorecard.decided
    )


def final_standing(scorecard: Scorecard, person: Person) -> Standing | None:
    """A person's standing, if the game is decided, ran its full length, and they stayed to the end."""
    if not scorecard.decided or scorecard.ended_early:
        return None
    return next((one for one in scorecard.players if one.place and name_key(one.label) == person.id), None)
