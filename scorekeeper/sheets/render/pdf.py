"""Makes PDFs with WeasyPrint, which takes a second to import: only the worker and the command line come here."""

import contextlib
import io
import logging
from typing import Any

from scorekeeper.golf.text import listed, quoted
from scorekeeper.golf.wording.language import _
from scorekeeper.sheets.errors import MissingFontError, PdfUnavailableError, pango_advice
from scorekeeper.sheets.layout.page import Plan
from scorekeeper.sheets.layout.typeface import font_file
from scorekeeper.sheets.options import Sheet, typed_texts
from scorekeeper.sheets.render.font_packing import pack_fonts
from scorekeeper.sheets.render.markup import bare_document, font_faces, plan_sheet, static_text

TESTED_RELEASE = "70.0"
"""The one release of WeasyPrint whose private parts `shortcuts` may use."""
_MOST_BLAMED = 12


class PdfMaker:
    """Keeps the fonts and the parsed stylesheet between PDFs. For one thread only: Pango hangs if shared."""

    def __init__(self, shortcuts: bool = True) -> None:
        try:
            # When Pango is missing, WeasyPrint prints a banner before it raises.
            with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
                import weasyprint
                from weasyprint.text.fonts import FontConfiguration
        except OSError as error:
            raise PdfUnavailableError(pango_advice()) from error

        self.takes_shortcuts = shortcuts and weasyprint.__version__ == TESTED_RELEASE
        self._fetcher = weasyprint.URLFetcher(allowed_protocols={"data"})
        self._fonts = FontConfiguration()
        css = font_faces(font_file) + static_text("print/sheet.css")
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
        document = self.lay_out(bare_document(plan, with_paths=not self.takes_shortcuts))
        if self.takes_shortcuts:
            from scorekeeper.sheets.render.shortcuts import draw_directly

            for laid_out, page in zip(document.pages, plan.pages, strict=True):
                draw_directly(laid_out, page.drawing)
        pdf: bytes = document.copy(document.pages * plan.copies).write_pdf(finisher=pack_fonts, pdf_tags=True)
        return pdf

    def lay_out(self, html: str) -> Any:
        if self.takes_shortcuts:
            from scorekeeper.sheets.render.shortcuts import lay_out

            return lay_out(html, self._stylesheet, self._fonts, self._fetcher)
        from weasyprint import HTML

        source = HTML(string=html, url_fetcher=self._fetcher)
        return source.render(font_config=self._fonts, stylesheets=[self._stylesheet])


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
    def named(what: str, text: str) -> str:
        return {
            "name": _("the name “{text}”", text=text),
            "title": _("the title “{text}”", text=text),
            "note": _("the note “{text}”", text=text),
        }[what]

    culprits = [named(what, text) for what, text in dict.fromkeys(typed_texts(sheet)) if letters & set(text)]
    texts = listed(culprits[:_MOST_BLAMED] or [quoted(min(letters))])
    return _("No font where Scorekeeper runs can print {texts}.", texts=texts)
