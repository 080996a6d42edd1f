"""Answering with a PDF or a print page, and what to do when there can be no PDF."""

from collections.abc import Sequence
from typing import cast
from urllib.parse import urlencode

from flask import Response, current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.errors import MissingFontError, PdfError, PdfUnavailableError, pango_advice
from scorekeeper.sheets.layout.page import Plan
from scorekeeper.sheets.options import Sheet
from scorekeeper.sheets.render.markup import plan_sheet, print_page
from scorekeeper.sheets.render.worker import PdfWorker
from scorekeeper.store.games import StoredGame
from scorekeeper.web.helpers.downloads import download


def pdf_answer(sheet: Sheet, name: str, print_url: str, stored: StoredGame | None = None) -> ResponseReturnValue:
    """Send the sheet as a PDF. Without Pango, redirect to its print page; on other errors, offer that page."""
    try:
        return download(cast(PdfWorker, current_app.extensions["pdf_worker"]).make(sheet), "application/pdf", name)
    except PdfUnavailableError:
        return redirect(f"{print_url}&pdf=unavailable")
    except PdfError as error:
        lasting = isinstance(error, MissingFontError)
        page = render_template("sheets/no_pdf.html", error=error, lasting=lasting, print_url=print_url, stored=stored)
        return (page, 422) if lasting else (page, 503, {"Retry-After": "3"})


def print_answer(plan: Plan, links: Sequence[tuple[str, str]], pdf_url: str) -> Response:
    """Send the page that the browser prints itself. Its toolbar has `links`, and the PDF unless that has failed."""
    if request.args.get("pdf") == "unavailable":
        advice = _("Print this page, or choose “Save as PDF” when you print.")
        page = print_page(plan, links, f"{advice} {pango_advice()}")
    else:
        page = print_page(plan, [*links, (_("Download the PDF"), pdf_url)])
    return Response(page.html, headers={"Content-Security-Policy": page.security_policy})


def pdf_or_print_page(sheet: Sheet, name: str, page: str, back: tuple[str, str]) -> ResponseReturnValue:
    """Send a PDF if the path ends in `.pdf`, or else a print page, whose relative links hide the group's link."""
    query = urlencode({key: value for key, value in request.args.items() if key != "pdf"})
    if request.path.endswith(".pdf"):
        return pdf_answer(sheet, f"{name}.pdf", f"{page}?{query}")
    return print_answer(plan_sheet(sheet), [back], f"{page}.pdf?{query}")
