"""A person's total for an evening, when nobody knows at which table they played."""

import datetime
from typing import NamedTuple

from scorekeeper.golf.rules import Rules


class LoneResult(NamedTuple):
    """It counts in seasons and averages, but is no game, win or head to head."""

    person: str
    evening: datetime.date
    total: int
    rules: Rules
    """These give the kind and length of game that the total is for."""
