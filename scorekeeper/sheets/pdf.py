"""Makes PDFs with WeasyPrint, which takes a second to import: only the worker and the command line come here."""

import contextlib
import io
import logging
from typing import Any

from scorekeeper.golf.text import listed
from scorekeeper.sheets.errors import MissingFontError, PdfUnavailableError, pango_advice
from scorekeeper.sheets.markup import bare_document, font_faces, plan_sheet, static_text
from scorekeeper.sheets.options import Sheet, typed_texts
from scorekeeper.sheets.page import Plan
from scorekeeper.sheets.typeface import font_file


class PdfMaker:
    """Keeps the fonts and the parsed stylesheet between PDFs. For one thread only: Pango hangs if shared."""

    def __init__(self) -> None:
        try:
            # When Pango is missing, WeasyPrint prints a banner before it raises.
            with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
                import weasyprint
                from weasyprint.text.fonts import FontConfiguration

                from scorekeeper.sheets import shortcuts
        except OSError as error:
            raise PdfUnavailableError(pango_advice()) from error

        self._shortcuts = shortcuts
        self._fetcher = weasyprint.URLFetcher(allowed_protocols={"data"})
        self._fonts = FontConfiguration()
        css = font_faces(font_file) + static_text("sheet.css")
        self._stylesheet = weasyprint.CSS(string=css, font_config=self._fonts, url_fetcher=self._fetcher)

    def make(self, sheet: Sheet) -> bytes:
        undrawn = _UndrawnLetters()
        logger = logging.getLogger("weasyprint")
        logger.addFilter(undrawn)
        try:
            pdf = self.write(plan_sheet(sheet))
        finally:
            logger.removeFilter(undrawn)
        if undrawn.letters:
            raise MissingFontError(_blame(sheet, undrawn.letters))
        return pdf

    def write(self, plan: Plan) -> bytes:
        document = self.lay_out(bare_document(plan))
        for laid_out, page in zip(document.pages, plan.pages, strict=True):
            self._shortcuts.draw_directly(laid_out, page.drawing)
        pdf: bytes = document.copy(document.pages * plan.copies).write_pdf(pdf_tags=True)
        return pdf

    def lay_out(self, html: str) -> Any:
        return self._shortcuts.lay_out(html, self._stylesheet, self._fonts, self._fetcher)


class _UndrawnLetters(logging.Filter):
    """A log line is WeasyPrint's only sign that it printed a box for a letter."""

    def __init__(self) -> None:
        super().__init__()
        self.letters: set[str] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            self.letters.add(str(record.args[0]))
            return False
        return True


def _blame(sheet: Sheet, letters: set[str]) -> str:
    culprits = dict.fromkeys(f"the {what} “{text}”" for what, text in typed_texts(sheet) if letters & set(text))
    return f"No font where Scorekeeper runs can print {listed(culprits or [f'“{min(letters)}”'])}."
