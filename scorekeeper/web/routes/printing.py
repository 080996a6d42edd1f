"""PDFs and print pages, of a game and of a blank sheet, and the blank sheet's form."""

from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.layout.page import Plan
from scorekeeper.sheets.options import PAPER_NAMES, BlankSheet, DoesNotFitError, GameSheet, check_holes
from scorekeeper.sheets.render.markup import describe_plan, plan_sheet, print_page
from scorekeeper.store.games import StoredGame
from scorekeeper.store.groups.colours import in_peoples_colours
from scorekeeper.web.forms.sheet import SheetForm, sheet_query
from scorekeeper.web.helpers.context import store
from scorekeeper.web.helpers.downloads import file_name, safe_title
from scorekeeper.web.helpers.paper import asked_paper, usual_paper
from scorekeeper.web.helpers.pdfs import pdf_answer, print_answer
from scorekeeper.web.serving.limits import limit_pdfs

blueprint = Blueprint("printing", __name__)
blueprint.add_app_template_global(usual_paper)
blueprint.add_app_template_global(PAPER_NAMES.items, "paper_names")


class _PlannedSheet(NamedTuple):
    """A blank sheet that fits its paper, with its page plan and the query that asks for it."""

    sheet: BlankSheet
    plan: Plan
    query: str


@blueprint.get("/games/<token>/scorecard.pdf")
@limit_pdfs
def game_pdf(token: str) -> ResponseReturnValue:
    stored = store().find(token)
    sheet = _game_sheet(stored)
    instead = f"{url_for('printing.game_print', token=token)}?{_game_query(sheet)}"
    return pdf_answer(sheet, file_name(stored.game, "pdf"), instead, stored)


@blueprint.get("/games/<token>/print")
def game_print(token: str) -> Response:
    """Show the game's scorecard as a page for the browser to print."""
    sheet = _game_sheet(store().find(token))
    # The links are relative, so that a saved copy of the page doesn't contain the game's token.
    papers = [
        (_("Use {paper} paper", paper=_(name)), f"print?{_game_query(replace(sheet, paper=paper))}&remember")
        for paper, name in PAPER_NAMES.items()
        if paper != sheet.paper
    ]
    links = [(_("Back to the game"), "back"), *papers]
    return print_answer(plan_sheet(sheet), links, f"scorecard.pdf?{_game_query(sheet)}")


@blueprint.get("/games/<token>/back")
def back_to_game(token: str) -> ResponseReturnValue:
    """Redirect to the game's page. The print page links here, so that its HTML need not contain the token."""
    return redirect(url_for("games.page", token=store().find(token).link))


@blueprint.get("/sheet")
def sheet_form() -> Response:
    """Show the form for setting up a blank sheet, filled in from the query string."""
    return _form_page(*_read_form())


@blueprint.get("/sheet/status")
def sheet_status() -> str:
    """The line with the number of pages, or the errors. The form's script fetches it after each change."""
    form, planned = _read_form()
    return render_template("sheets/status.html", form=form, planned=planned, describe_plan=describe_plan)


@blueprint.get("/sheet.pdf")
@limit_pdfs
def sheet_pdf() -> ResponseReturnValue:
    sheet, _plan, query = _requested_sheet()
    name = _("{title} score sheet", title=safe_title(sheet.title))
    return pdf_answer(sheet, f"{name}.pdf", f"{url_for('printing.sheet_print')}?{query}")


@blueprint.get("/sheet/print")
def sheet_print() -> Response:
    """Show the blank sheet that the query string describes, as a page for the browser to print."""
    _sheet, plan, query = _requested_sheet()
    back = (_("Change the sheet"), f"{url_for('printing.sheet_form')}?{query}")
    return print_answer(plan, [back], f"{url_for('printing.sheet_pdf')}?{query}")


@blueprint.get("/sheet/preview")
def sheet_preview() -> Response:
    """Return one copy of the requested blank sheet as an HTML page with no toolbar, for the form's preview."""
    page = print_page(replace(_requested_sheet().plan, copies=1), toolbar=False)
    return Response(page.html, headers={"Content-Security-Policy": page.security_policy})


def _game_sheet(stored: StoredGame) -> GameSheet:
    """Return the game's sheet, with the paper size and holes that the request asks for."""
    holes = request.args.get("holes")
    return GameSheet(
        in_peoples_colours(store().database, stored).game, asked_paper(), check_holes(holes) if holes else None
    )


def _game_query(sheet: GameSheet) -> str:
    """Return the query string that asks for this sheet's paper size and holes."""
    return urlencode({"paper": sheet.paper} | ({"holes": str(sheet.holes)} if sheet.holes else {}))


def _read_form() -> tuple[SheetForm, _PlannedSheet | None]:
    """Read the blank sheet's form from the query string, and lay the sheet out if it is valid and fits."""
    form = SheetForm.from_query(request.args, usual_paper())
    sheet = form.sheet()
    try:
        return form, _PlannedSheet(sheet, plan_sheet(sheet), sheet_query(sheet)) if sheet else None
    except DoesNotFitError as error:
        form.form_errors.append(str(error))
        return form, None


def _requested_sheet() -> _PlannedSheet:
    """The sheet that the query asks for. If it can't be made, aborts with the form and its errors."""
    form, planned = _read_form()
    return planned or abort(_form_page(form, None))


def _form_page(form: SheetForm, planned: _PlannedSheet | None) -> Response:
    """Render the blank sheet's form, with status 422 if no sheet could be laid out."""
    page = render_template("sheets/form.html", form=form, planned=planned, describe_plan=describe_plan)
    return make_response(page, 200 if planned else 422)
