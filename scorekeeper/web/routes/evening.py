"""Club evenings: their list, ticking who came, the draw, an evening's page and its TV board."""

import datetime
from math import ceil

from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game import FEWEST_PLAYERS
from scorekeeper.golf.rules import STANDARD
from scorekeeper.golf.wording import evening as wording
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.store.groups.evening_changes import EveningChanges
from scorekeeper.store.groups.evening_seating import draw_round, tables_with_room
from scorekeeper.store.groups.evenings import Evening, list_evenings, read_evening
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.web.forms.evening import LARGEST_TABLE, EveningForm
from scorekeeper.web.forms.evening_totals import tables_for_totals
from scorekeeper.web.forms.fields import add_error
from scorekeeper.web.forms.latecomer import LatecomerForm
from scorekeeper.web.helpers.context import device, shared_origin
from scorekeeper.web.helpers.evening_context import (
    REFUSALS,
    back_to_evening,
    editable_evening_at,
    evening_at,
    evening_url,
    latecomer_page,
    status_of,
)
from scorekeeper.web.helpers.group_context import groups
from scorekeeper.web.serving.limits import limit_new_games

blueprint = Blueprint("evening", __name__, url_prefix="/groups/<link>/evenings")
blueprint.add_app_template_global(evening_url)
blueprint.add_app_template_global(wording, "evening_words")  # type: ignore[arg-type]


@blueprint.get("")
def index(link: str) -> str:
    """List the group's evenings, each with its winner."""
    group = groups().find(link)
    return render_template("evening/list.html", group=group, evenings=list_evenings(groups(), group))


@blueprint.get("/new")
def new(link: str) -> str:
    """The form that seats people at tables, with the latest game's rules. `?again=DATE` ticks that evening's people."""
    group = groups().find(link).editable()
    latest = groups().games(group, most=1)
    rules, came, size = latest[0][0].game.planned_rules if latest else STANDARD, [], 4
    date, known_round = datetime.date.today(), ""
    if again := request.args.get("again"):
        evening = evening_at(link, again)
        came, date, known_round = list(evening.seats), evening.date, _latest_round(evening)
        if evening.tables:
            rules = evening.tables[0].stored.game.planned_rules
            size = min(ceil(len(came) / len(evening.tables)), LARGEST_TABLE)
    form = EveningForm.showing(rules, {"table_size": str(size), "date": date.isoformat()})
    form.came.data = came
    return _form_page(group, form, known_round)


@blueprint.post("/new")
@limit_new_games
def draw(link: str) -> ResponseReturnValue:
    """Add any newcomers to the group, start a game for each drawn table, and redirect to the evening.

    A preset's button, a question or a mistake shows the form again instead. One latecomer is offered a table.
    """
    group = groups().find(link).editable()
    preset = request.form.get("preset")
    form = EveningForm.with_preset(preset, request.form) if preset else EveningForm.from_post(request.form)
    form.came.data = request.form.getlist("came")
    if preset:
        return _form_page(group, form)
    came = form.attendance(groups().people(group), request.form)
    if came is None:
        return _form_page(group, form), 422
    evening = read_evening(groups(), group, form.day)
    if len(came) == 1 and came[0].id not in evening.seats and (tables := tables_with_room(evening)):
        who = {"person": came[0].id} if came[0].id in evening.people else {"name": came[0].name}
        return latecomer_page(LatecomerForm(evening, tables, who))
    if len(came) < FEWEST_PLAYERS:
        add_error(form.came, _("Tick or name at least two people."))
        return _form_page(group, form), 422
    latest_round = _latest_round(evening)
    if request.form.get("known_round", latest_round) != latest_round and any(one.id in evening.seats for one in came):
        form.form_errors.append(_("Some of these people are seated already. Go on only if you want another round."))
        return _form_page(group, form, latest_round, evening), 409
    try:
        return back_to_evening(evening, draw_round(groups(), evening, came, int(form.table_size.data), form.rules))
    except REFUSALS as error:
        form.form_errors.append(str(error))
        return _form_page(group, form), status_of(error)


@blueprint.get("/<date>")
def page(link: str, date: str) -> str:
    """Show the evening's results and tables, and remember the group on this phone."""
    evening = evening_at(link, date)
    groups().remember(device(), evening.group)
    context = {"takes_totals": tables_for_totals(evening), "reachable": bool(shared_origin())}
    return render_template("evening/page.html", group=evening.group, evening=evening, **context)


@blueprint.post("/<date>/cancel")
def cancel(link: str, date: str) -> ResponseReturnValue:
    """Delete the games that the page listed, unless they have a score by now, and redirect to the evening."""
    evening, listed = editable_evening_at(link, date), request.form.getlist("game")
    games = [game for game in evening.games if game.stored.can_edit and game.stored.watch_token in listed]
    unplayed, changes = [game for game in games if game.has_no_scores], EveningChanges(evening)
    for game in unplayed:
        changes.delete(game)
    changes.save(groups())
    said = ngettext("{count} table was cancelled.", "{count} tables were cancelled.", len(unplayed))
    return back_to_evening(evening, [said])


@blueprint.get("/<date>/board")
def board(link: str, date: str) -> ResponseReturnValue:
    """Show the evening's leaderboard, or with `?part` only its list. An edit link redirects to the watch link."""
    evening = evening_at(link, date)
    if evening.group.can_edit:  # A TV shows its address to the whole room, so that must be the watch link.
        return redirect(url_for(".board", link=evening.group.watch_token, date=evening.date))
    template = "evening/leaders.html" if "part" in request.args else "evening/board.html"
    response: Response = make_response(render_template(template, group=evening.group, evening=evening))
    response.add_etag()
    return response.make_conditional(request)


def _latest_round(evening: Evening) -> str:
    """Names an evening's latest round. The form sends back the one it knows of, so that no round is added unawares."""
    return f"{evening.date}/{evening.round}"


def _form_page(group: StoredGroup, form: EveningForm, known_round: str = "", drawn: Evening | None = None) -> str:
    """Render the form that seats people. It lists retired and anonymous people only if they are ticked."""
    context = {"known_round": known_round or request.form.get("known_round", ""), "drawn": drawn}
    ticked = form.came.data or ()
    people = [one for one in groups().people(group) if one.id in ticked or not (one.anonymous or one.retired)]
    return render_template("evening/new.html", group=group, form=form, people=people, **context)
