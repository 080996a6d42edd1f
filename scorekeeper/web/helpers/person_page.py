"""A person's page in a group, which its forms also show again when a change is refused."""

from flask import render_template

from scorekeeper.golf.errors import MissingError
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.wording.language import _
from scorekeeper.web.helpers.group_context import groups, requested_period
from scorekeeper.web.views.records import LATEST_GAMES, GroupView


def person_page(link: str, person_id: str, problem: str | None = None) -> str:
    """Render a person's records and latest games. `problem` is why the form that was just sent was refused."""
    group = groups().find(link)
    view = GroupView(groups(), group, requested_period())
    if person_id not in view.people:
        raise MissingError(_("This person is no longer in the group. They may be here under another name."))
    latest = groups().games(group, view.period, LATEST_GAMES, person_id=person_id)
    games = [(stored, scorecard(stored.game)) for stored, _people in latest]
    context = {"person": view.people[person_id], "games": games, "problem": problem}
    return render_template("groups/person.html", group=group, view=view, **context)
