"""A group's seasons: their list, each one's grid, and the forms that set up, change and delete them."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.errors import GolfError, MissingError
from scorekeeper.golf.group.season import Season
from scorekeeper.golf.wording.group import group_title
from scorekeeper.golf.wording.language import _
from scorekeeper.golf.wording.season import period_words
from scorekeeper.sheets.group.season_grid import season_sheet
from scorekeeper.store.groups import seasons
from scorekeeper.store.groups.rows import StoredGroup
from scorekeeper.web.forms.season import SeasonForm, form_values
from scorekeeper.web.helpers.group_context import groups

blueprint = Blueprint("seasons", __name__, url_prefix="/groups/<link>/seasons")


@blueprint.get("")
def index(link: str) -> str:
    group = groups().find(link)
    listed = [(season, period_words(season.period)) for season in seasons.saved_seasons(groups(), group)]
    return render_template("seasons/index.html", group=group, seasons=listed)


@blueprint.get("/<season_id>")
def page(link: str, season_id: str) -> str:
    """Show a season's grid of people by evenings."""
    group = groups().find(link)
    season = seasons.find_season(groups(), group, season_id)
    title = group_title(group.name, groups().people(group))
    sheet = season_sheet(title, seasons.season_standings(groups(), group, season))
    return render_template("seasons/page.html", group=group, season=season, sheet=sheet)


@blueprint.get("/new")
def new(link: str) -> str:
    """Show the form for a new season, which is ranked as the newest one is."""
    group = groups().find(link).editable()
    newest = next(iter(seasons.saved_seasons(groups(), group)), Season())
    same_ranking = Season(by=newest.by, best=newest.best, minimum=newest.minimum)
    return _form_page(group, SeasonForm(data=form_values(same_ranking)))


@blueprint.get("/<season_id>/change")
def change(link: str, season_id: str) -> str:
    """Show the form that changes a season."""
    group = groups().find(link).editable()
    season = seasons.find_season(groups(), group, season_id)
    return _form_page(group, SeasonForm(data=form_values(season)), season_id)


@blueprint.post("/new")
@blueprint.post("/<season_id>/change")
def save(link: str, season_id: str = "") -> ResponseReturnValue:
    """Save a new or a changed season and redirect to it, or show the form again with what is wrong."""
    group, form = groups().find(link).editable(), SeasonForm(request.form)
    if not form.validate():
        return _form_page(group, form, season_id), 422
    try:
        if season_id:
            seasons.change_season(groups(), link, form.season(season_id))
        else:
            season_id = seasons.add_season(groups(), link, form.season()).id
    except MissingError as error:
        # It was deleted meanwhile, so what was typed is offered as a new season.
        return _form_page(group, form, problem=str(error)), 404
    except GolfError as error:
        return _form_page(group, form, season_id, str(error)), 422
    return redirect(url_for(".page", link=link, season_id=season_id), 303)


@blueprint.post("/<season_id>/delete")
def delete(link: str, season_id: str) -> ResponseReturnValue:
    seasons.delete_season(groups(), link, season_id)
    flash(_("The season is deleted. Its games are kept."))
    return redirect(url_for("groups.page", link=link), 303)


def _form_page(group: StoredGroup, form: SeasonForm, season_id: str = "", problem: str | None = None) -> str:
    return render_template("seasons/form.html", group=group, form=form, season_id=season_id, problem=problem)
