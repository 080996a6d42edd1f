"""PDFs and print pages, of a game and of a blank sheet, and the blank sheet's form."""

from dataclasses import replace
from typing import NamedTuple, cast

from flask import Blueprint, Response, abort, current_app, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.sheets.errors import MissingFontError, PdfError, PdfUnavailableError, pango_advice
from scorekeeper.sheets.markup import describe_plan, plan_sheet, print_page
from scorekeeper.sheets.options import BlankSheet, DoesNotFitError, GameSheet, Sheet, check_paper, paper_for_locale
from scorekeeper.sheets.page import Plan
from scorekeeper.sheets.worker import PdfWorker
from scorekeeper.store.games import StoredGame
from scorekeeper.web.context import store
from scorekeeper.web.downloads import download, file_name, safe_title
from scorekeeper.web.sheet_form import SheetForm, sheet_query

blueprint = Blueprint("printing", __name__)


class _Asked(NamedTuple):
    """A blank sheet that can be made."""

    sheet: BlankSheet
    plan: Plan
    query: str


@blueprint.get("/games/<token>/scorecard.pdf")
def game_pdf(token: str) -> ResponseReturnValue:
    stored, paper = store().find(token), _paper()
    instead = url_for("printing.game_print", token=token, paper=paper)
    return _pdf(GameSheet(stored.game, paper), file_name(stored.game, "pdf"), instead, stored)


@blueprint.get("/games/<token>/print")
def game_print(token: str) -> Response:
    sheet = GameSheet(store().find(token).game, _paper())
    # Relative, so that a saved copy of the page does not hold the game's link.
    return _print_page(plan_sheet(sheet), ("Back to the game", "back"), f"scorecard.pdf?paper={sheet.paper}")


@blueprint.get("/games/<token>/back")
def back_to_game(token: str) -> ResponseReturnValue:
    return redirect(url_for("games.page", token=store().find(token).link))


@blueprint.get("/sheet")
def sheet_form() -> Response:
    return _form_page(*_read_form())


@blueprint.get("/sheet/status")
def sheet_status() -> str:
    """The part of the form that says what the fields add up to, for its script."""
    form, asked = _read_form()
    return render_template("sheets/status.html", form=form, asked=asked, describe_plan=describe_plan)


@blueprint.get("/sheet.pdf")
def sheet_pdf() -> ResponseReturnValue:
    sheet, _, query = _asked()
    return _pdf(sheet, f"{safe_title(sheet.title)} score sheet.pdf", f"{url_for('printing.sheet_print')}?{query}")


@blueprint.get("/sheet/print")
def sheet_print() -> Response:
    _, plan, query = _asked()
    back = ("Change the sheet", f"{url_for('printing.sheet_form')}?{query}")
    return _print_page(plan, back, f"{url_for('printing.sheet_pdf')}?{query}")


@blueprint.get("/sheet/preview")
def sheet_preview() -> Response:
    page = print_page(replace(_asked().plan, copies=1), toolbar=False)
    return Response(page.html, headers={"Content-Security-Policy": page.security_policy})


def _usual_paper() -> str:
    return paper_for_locale(request.accept_languages.best or "")


def _paper() -> str:
    return check_paper(request.args.get("paper") or _usual_paper())


def _read_form() -> tuple[SheetForm, _Asked | None]:
    form = SheetForm.from_query(request.args, _usual_paper())
    sheet = form.sheet()
    try:
        return form, _Asked(sheet, plan_sheet(sheet), sheet_query(sheet)) if sheet else None
    except DoesNotFitError as error:
        form.form_errors.append(str(error))
        return form, None


def _asked() -> _Asked:
    """The query's sheet. If there can be none, the answer is the form, with the reasons."""
    form, asked = _read_form()
    return asked or abort(_form_page(form, None))


def _form_page(form: SheetForm, asked: _Asked | None) -> Response:
    page = render_template("sheets/form.html", form=form, asked=asked, describe_plan=describe_plan)
    return make_response(page, 200 if asked else 422)


def _pdf(sheet: Sheet, name: str, print_url: str, stored: StoredGame | None = None) -> ResponseReturnValue:
    try:
        return download(cast(PdfWorker, current_app.extensions["pdf_worker"]).make(sheet), "application/pdf", name)
    except PdfUnavailableError:
        return redirect(f"{print_url}&pdf=unavailable")
    except PdfError as error:
        lasting = isinstance(error, MissingFontError)
        page = render_template("sheets/no_pdf.html", error=error, lasting=lasting, print_url=print_url, stored=stored)
        return (page, 422) if lasting else (page, 503, {"Retry-After": "3"})


def _print_page(plan: Plan, back: tuple[str, str], pdf_url: str) -> Response:
    if request.args.get("pdf") == "unavailable":
        page = print_page(plan, [back], f"Print this page, or choose “Save as PDF” when you print. {pango_advice()}")
    else:
        page = print_page(plan, [back, ("Download the PDF", pdf_url)])
    return Response(page.html, headers={"Content-Security-Policy": page.security_policy})
