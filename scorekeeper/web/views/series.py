"""What “Our games” shows to a phone with no group: the records of a game and its rematches, and a chart of them."""

from collections.abc import Mapping
from itertools import cycle

from flask import url_for

from scorekeeper.golf.group.colours import colour_index
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.group.series import final_standing, series_people, series_records
from scorekeeper.golf.names import name_key
from scorekeeper.golf.scorecard import Scorecard
from scorekeeper.web.views import charts
from scorekeeper.web.views.records import RecordsView

_COLOURS = 12


class SeriesView(RecordsView):
    def __init__(self, scorecards: Mapping[str, Scorecard], link: str) -> None:
        """`scorecards` are by watch token, oldest first. `link` is the game's link that opened the page."""
        self._scorecards = list(scorecards.values())
        records = series_records(scorecards)
        people = series_people(self._scorecards)

        def person_url(person: Person) -> str:
            # A number, because a name in an address would end up in logs.
            return url_for("games.series_person", token=link, number=people.index(person) + 1)

        super().__init__(people, records, len(scorecards) - records.games, person_url)

    def chart(self) -> charts.Drawing | None:
        """Each game's totals, or holes won if the latest decided game was match play. None for under two such games."""
        kinds = [scorecard.game.rules.is_match_play for scorecard in self._scorecards if scorecard.decided]
        if not kinds or kinds.count(is_match_play := kinds[-1]) < 2:
            return None

        def total_or_holes_won(scorecard: Scorecard, person: Person) -> int | None:
            standing = final_standing(scorecard, person)
            if standing is None or scorecard.game.rules.is_match_play != is_match_play:
                return None
            return standing.holes_won if is_match_play else standing.total

        people = self.people.values()
        figures = [[total_or_holes_won(scorecard, person) for scorecard in self._scorecards] for person in people]
        draw = charts.holes_won_by_game if is_match_play else charts.game_by_game
        return draw([person.name for person in people], figures, self.colours())

    def colours(self) -> list[int]:
        """A colour for each person. Those in the latest game keep the colour that they have there."""
        known = {name_key(standing.label): colour_index(standing.player) for standing in self._scorecards[-1].players}
        spare = cycle([number for number in range(_COLOURS) if number not in known.values()] or range(_COLOURS))
        return [known[person] if person in known else next(spare) for person in self.people]
