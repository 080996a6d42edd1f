"""What the routes of a club evening share."""

import datetime
from collections.abc import Iterable

from flask import flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from scorekeeper.golf.errors import GolfError
from scorekeeper.store.errors import UnavailableError
from scorekeeper.store.groups.evenings import Evening, read_evening
from scorekeeper.web.forms.latecomer import LatecomerForm
from scorekeeper.web.helpers.group_context import groups

REFUSALS = (GolfError, UnavailableError)
"""The errors after which a form is shown again, with what was typed."""


def evening_date(text: str) -> datetime.date:
    """Read the date in an evening's address. Anything else is a 404."""
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise NotFound from None


def evening_at(link: str, date: str) -> Evening:
    """The evening that an address names, by either of the group's links."""
    return read_evening(groups(), groups().find(link), evening_date(date))


def editable_evening_at(link: str, date: str) -> Evening:
    """As `evening_at`, but the group's watch link is refused."""
    return read_evening(groups(), groups().find(link).editable(), evening_date(date))


def evening_url(evening: Evening, endpoint: str = "evening.page", **values: str | int) -> str:
    """The address of one of an evening's pages, under the link that opened it."""
    return url_for(endpoint, **{"link": evening.group.link, "date": evening.date, **values})  # type: ignore[arg-type]


def back_to_evening(evening: Evening, said: Iterable[str]) -> ResponseReturnValue:
    """Redirect to the evening's page, and show the sentences in `said` there."""
    if message := " ".join(said):
        flash(message)
    return redirect(evening_url(evening), 303)


def latecomer_page(form: LatecomerForm, problem: str = "") -> str:
    evening = form.evening
    return render_template("evening/latecomer.html", group=evening.group, evening=evening, form=form, problem=problem)


def status_of(refusal: Exception) -> int:
    """The HTTP status for one of `REFUSALS`: 503 if the database is unavailable, and otherwise 422."""
    return 503 if isinstance(refusal, UnavailableError) else 422
