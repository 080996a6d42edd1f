"""Makes PDFs with WeasyPrint, which takes a second to import: only the worker and the command line come here."""

import contextlib
import io
import logging
from typing import Any
from xml.etree import ElementTree

from cssselect2 import ElementWrapper

from scorekeeper.golf.text import listed
from scorekeeper.sheets.errors import MissingFontError, PdfUnavailableError, pango_advice
from scorekeeper.sheets.markup import bare_document, font_faces, plan_sheet, static_text
from scorekeeper.sheets.options import Sheet, typed_texts
from scorekeeper.sheets.typeface import font_file


class PdfMaker:
    """Keeps the fonts and the parsed stylesheet between PDFs. For one thread only: Pango hangs if shared."""

    def __init__(self) -> None:
        try:
            # When Pango is missing, WeasyPrint prints a banner before it raises.
            with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
                import weasyprint
                from weasyprint.text.fonts import FontConfiguration
        except OSError as error:
            raise PdfUnavailableError(pango_advice()) from error

        self._weasyprint = weasyprint
        self._fetcher = weasyprint.URLFetcher(allowed_protocols={"data"})
        self._fonts = FontConfiguration()
        css = font_faces(font_file) + static_text("sheet.css")
        self._stylesheet = weasyprint.CSS(string=css, font_config=self._fonts, url_fetcher=self._fetcher)

    def make(self, sheet: Sheet) -> bytes:
        plan = plan_sheet(sheet)
        undrawn = _UndrawnLetters()
        logger = logging.getLogger("weasyprint")
        logger.addFilter(undrawn)
        try:
            document = self.lay_out(bare_document(plan))
            pdf: bytes = document.copy(document.pages * plan.copies).write_pdf(pdf_tags=True)
        finally:
            logger.removeFilter(undrawn)
        if undrawn.letters:
            raise MissingFontError(_blame(sheet, undrawn.letters))
        return pdf

    def lay_out(self, html: str) -> Any:
        source = self._weasyprint.HTML(string="", url_fetcher=self._fetcher)
        # The markup is also XML, whose parser is written in C: a tenth off the whole job.
        source.etree_element = ElementTree.fromstring(html)
        source.wrapper_element = ElementWrapper.from_html_root(source.etree_element)
        # `sheet.css` styles every element that it uses; matching the built-in stylesheet too would only cost time.
        source._ua_stylesheets = lambda forms=False: []
        return source.render(self._fonts, stylesheets=[self._stylesheet])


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
