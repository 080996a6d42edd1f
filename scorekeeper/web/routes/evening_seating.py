"""Who sits where at a club evening, and changing that after the draw."""

from collections.abc import Mapping

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.group.people import Person
from scorekeeper.golf.text import quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups import evening_seating as seating
from scorekeeper.store.groups.evenings import Evening
from scorekeeper.store.groups.people import keep_at_table
from scorekeeper.web.forms.latecomer import LatecomerForm, chosen_table
from scorekeeper.web.helpers.evening_context import (
    REFUSALS,
    back_to_evening,
    editable_evening_at,
    evening_at,
    latecomer_page,
    status_of,
)
from scorekeeper.web.helpers.group_context import groups

blueprint = Blueprint("evening_seating", __name__, url_prefix="/groups/<link>/evenings/<date>")


@blueprint.get("/seats")
def page(link: str, date: str) -> str:
    """List the latest round's people by name, each with their table."""
    evening = evening_at(link, date)
    return render_template("evening/seats.html", group=evening.group, evening=evening)


@blueprint.get("/seats/<person_id>")
def person(link: str, date: str, person_id: str) -> str:
    """Offer the changes that can be made to one person's seat."""
    evening = editable_evening_at(link, date)
    return _person_page(evening, _person_or_raise(evening, person_id))


@blueprint.post("/seats/<person_id>")
def change(link: str, date: str, person_id: str) -> ResponseReturnValue:
    """Make the change that the form's button names, and redirect to the evening."""
    evening = editable_evening_at(link, date)
    who = _person_or_raise(evening, person_id)
    try:
        return back_to_evening(evening, _change_seat(evening, who, request.form))
    except REFUSALS as error:
        return _person_page(evening, who, str(error)), status_of(error)


@blueprint.get("/latecomer")
def latecomer(link: str, date: str) -> str:
    """Show the form that seats someone who came after the draw."""
    evening = editable_evening_at(link, date)
    return latecomer_page(LatecomerForm(evening, seating.tables_with_room(evening), {}))


@blueprint.post("/latecomer")
def seat_latecomer(link: str, date: str) -> ResponseReturnValue:
    evening = editable_evening_at(link, date)
    form = LatecomerForm(evening, seating.tables_with_room(evening), request.form)
    try:
        return back_to_evening(evening, seating.seat_latecomer(groups(), evening, form.person(), form.table()))
    except REFUSALS as error:
        return latecomer_page(form, str(error)), status_of(error)


def _person_or_raise(evening: Evening, person_id: str) -> Person:
    if person_id not in evening.people:
        raise MissingError(_("This group has nobody with the id {id}.", id=quoted(person_id)))
    return evening.people[person_id]


def _change_seat(evening: Evening, who: Person, sent: Mapping[str, str]) -> list[str]:
    """Save the posted change: swap, move, absent, keep at this table or release. Returns what to tell the user."""
    # Otherwise the same swap, sent from two phones, would undo itself.
    if "shown_at" in sent and who.id in evening.seats and sent["shown_at"] != evening.seats[who.id].stored.watch_token:
        raise GolfError(_("{name} has moved since this page was opened, so nothing was changed.", name=who.name))
    if "swap" in sent:
        return seating.swap(groups(), evening, who, _person_or_raise(evening, sent["swap"]))
    if "move" in sent:
        return seating.move(groups(), evening, who, chosen_table(seating.tables_with_room(evening), sent["move"]))
    if "absent" in sent:
        return seating.remove_no_show(groups(), evening, who)
    if "release" in sent:
        keep_at_table(groups(), evening.group.link, who.id, None)
        return [_("{name} can be drawn for any table.", name=who.name)]
    if "keep" in sent and who.id in evening.seats:
        number = evening.seats[who.id].table.number
        keep_at_table(groups(), evening.group.link, who.id, number)
        return [_("Every draw will seat {name} at table {table}.", name=who.name, table=number)]
    raise GolfError(_("{name} has no seat in this round.", name=who.name))


def _person_page(evening: Evening, who: Person, problem: str = "") -> str:
    return render_template(
        "evening/seat.html",
        group=evening.group,
        evening=evening,
        person=who,
        movable={one.id for one in evening.people.values() if seating.can_leave(evening, one)},
        with_room=seating.tables_with_room(evening),
        problem=problem,
    )
