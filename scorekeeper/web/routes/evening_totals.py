"""Typing in a club evening's final totals: all its tables on one page, or one more person's."""

from collections.abc import Mapping

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.golf.rules import STANDARD, Rules
from scorekeeper.golf.text import listed
from scorekeeper.golf.wording.language import _
from scorekeeper.store.groups.evenings import Evening
from scorekeeper.store.groups.late_totals import add_lone_result, add_total_at_table
from scorekeeper.web.forms.evening_totals import EveningTotals, lone_total_doubt, parse_total, tables_for_totals
from scorekeeper.web.forms.latecomer import NO_TABLE, LatecomerForm
from scorekeeper.web.helpers.evening_context import REFUSALS, back_to_evening, editable_evening_at, status_of
from scorekeeper.web.helpers.group_context import groups

blueprint = Blueprint("evening_totals", __name__, url_prefix="/groups/<link>/evenings/<date>/totals")


@blueprint.get("")
def page(link: str, date: str) -> str:
    """Show the form for all the evening's final totals."""
    return _render_totals(EveningTotals(editable_evening_at(link, date), {}))


@blueprint.post("")
def save(link: str, date: str) -> ResponseReturnValue:
    """Save every table's totals and redirect to the evening, or save none and show the form with its questions."""
    evening = editable_evening_at(link, date)
    form = EveningTotals(evening, request.form)
    if form.errors:
        return _render_totals(form), 422
    try:
        form.changes.save(groups())
    except REFUSALS as error:
        form.problems.append(str(error))
        return _render_totals(form), status_of(error)
    absent = [_("Absent: {names}.", names=listed(form.absent))] if form.absent else []
    return back_to_evening(evening, [_("Saved."), *absent])


@blueprint.get("/add")
def one_more(link: str, date: str) -> str:
    """The form for the total of someone who has no box, such as a guest or someone wrongly marked as absent."""
    return _render_one_more(_one_more_form(editable_evening_at(link, date), {}))


@blueprint.post("/add")
def add(link: str, date: str) -> ResponseReturnValue:
    """Add a person to a table that has its totals, or store their total with no table."""
    evening = editable_evening_at(link, date)
    form = _one_more_form(evening, request.form)
    try:
        person, total = form.person(), parse_total(request.form.get("total", ""))
        table = None if request.form.get("table") == NO_TABLE else form.table()
        rules = table.stored.game.planned_rules if table else _rules_of(evening)
        if (doubt := lone_total_doubt(rules, total)) and request.form.get("sure") != str(total):
            return _render_one_more(form, doubt, unusual=total), 422
        if table:
            add_total_at_table(groups(), evening, person, total, table)
        else:
            add_lone_result(groups(), evening, person, total, rules)
    except REFUSALS as error:
        return _render_one_more(form, str(error)), status_of(error)
    return back_to_evening(evening, [_("Saved.")])


def _rules_of(evening: Evening) -> Rules:
    """The rules that a lone result is taken to be under: the evening's, or else those of the group's latest game."""
    latest = [stored.game.planned_rules for stored, _people in groups().games(evening.group, most=1)]
    played = [*(board.rules for board in evening.leaderboards), *latest, STANDARD]
    return next(rules for rules in played if not rules.is_match_play)


def _one_more_form(evening: Evening, sent: Mapping[str, str]) -> LatecomerForm:
    """The form that adds one person's total. It offers only the tables that have their final totals."""
    return LatecomerForm(evening, [table for table in tables_for_totals(evening) if table.scorecard.by_totals], sent)


def _render_totals(form: EveningTotals) -> str:
    evening = form.changes.evening
    return render_template("evening/totals.html", group=evening.group, evening=evening, form=form)


def _render_one_more(form: LatecomerForm, problem: str = "", unusual: int | None = None) -> str:
    context = {"group": form.evening.group, "evening": form.evening, "problem": problem, "unusual": unusual}
    return render_template("evening/one_total.html", form=form, **context)
