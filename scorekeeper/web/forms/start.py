"""The form that starts a game."""

import random
from urllib.parse import urlencode

from wtforms import HiddenField

from scorekeeper.golf import changes
from scorekeeper.golf.game import FEWEST_PLAYERS, LONGEST_NAME, LONGEST_TITLE, MOST_PLAYERS, Game, new_game
from scorekeeper.golf.wording.language import Lazy, _, ngettext
from scorekeeper.store.games import new_token
from scorekeeper.web.forms.fields import ChoiceField, LineField, add_error, choices
from scorekeeper.web.forms.rules import RulesForm
from scorekeeper.web.forms.rules_link import rules_parameter
from scorekeeper.web.helpers.dates import phone_date

_SEATS = range(1, MOST_PLAYERS + 1)
_RANDOM = "random"


class StartForm(RulesForm):
    players = ChoiceField(
        Lazy("Players"), default="4", choices=choices({str(n): str(n) for n in _SEATS[FEWEST_PLAYERS - 1 :]})
    )
    dealer = ChoiceField(
        Lazy("Who deals first"),
        default="1",
        choices=lambda: choices(
            {str(n): _("Player {number}", number=n) for n in _SEATS} | {_RANDOM: _("Pick someone at random")}
        ),
    )
    title = LineField(Lazy("Title, if you want one"), LONGEST_TITLE)
    today = HiddenField()
    """The phone's date: a hosted server may be in another time zone."""
    start_key = HiddenField(default=new_token)

    @property
    def name_fields(self) -> list[LineField]:
        return [getattr(self, f"name_{seat}") for seat in _SEATS]

    @property
    def names(self) -> list[str]:
        """What is typed in each of the seats that are in use. It has not been checked."""
        count = next((seats for seats in _SEATS if str(seats) == self.players.data), MOST_PLAYERS)
        return [field.data or "" for field in self.name_fields[:count]]

    def table_query(self) -> str:
        """A query string with the form's players and rules, for links to the blank sheet and How to play."""
        names = [("name", name) for name in self.names]
        return urlencode([("players", str(len(names))), *names, ("rules", rules_parameter(self.rules))])

    def game(self) -> Game | None:
        """Validate the form, clearing unused seats' names. Returns the game to start, or None if there are errors."""
        count = int(self.players.data) if self.players.validate(self) else MOST_PLAYERS
        for unused in self.name_fields[count:]:
            unused.data = ""
        if self.validate() and self._dealer_number(count) > count:
            add_error(self.dealer, ngettext("There is only {count} player.", "There are only {count} players.", count))
        if self.errors:
            return None
        names = [field.data or "" for field in self.name_fields[:count]]
        game = new_game(names, self.rules, self.title.data or "", phone_date(self.today.data))
        dealer = self._dealer_number(count)
        return game if dealer == 1 else changes.choose_dealer(game, 1, f"p{dealer}")

    def _dealer_number(self, players: int) -> int:
        """The first dealer's seat, from 1: the chosen one, or a random one."""
        if self.dealer.data != _RANDOM:
            return int(self.dealer.data)
        # Seeded by the page, so that two taps on Start describe the same game.
        return random.Random(self.start_key.data or None).randint(1, players)


for _seat in _SEATS:
    setattr(StartForm, f"name_{_seat}", LineField(Lazy("Player {number}", number=_seat), LONGEST_NAME))
