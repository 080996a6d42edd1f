"""Turns a plan into HTML: bare for WeasyPrint, or as a self-contained page that a browser prints."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from scorekeeper.assets import STATIC, TEMPLATES
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.sheets.blank.plan import plan_blank_sheet, plan_table_sheets
from scorekeeper.sheets.game.plan import plan_game_sheet
from scorekeeper.sheets.group.notice import plan_notice
from scorekeeper.sheets.group.plan import plan_standings
from scorekeeper.sheets.group.season_plan import plan_season
from scorekeeper.sheets.group.year_plan import plan_year
from scorekeeper.sheets.group.year_sheet import YearSheet
from scorekeeper.sheets.layout.card_font import card_font
from scorekeeper.sheets.layout.page import BLEED, MARGIN, Plan
from scorekeeper.sheets.layout.typeface import BOLD, FONT_LOCK, REGULAR, font_for, has_emoji
from scorekeeper.sheets.options import PAPER_NAMES, BlankSheet, Notice, SeasonSheet, Sheet, StandingsSheet, TableSheets
from scorekeeper.template_words import GETTEXT

_TEMPLATES = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(GETTEXT, look=lambda text: f"{text.look} emoji" if has_emoji(text.words) else text.look)


@dataclass(frozen=True, slots=True)
class PrintPage:
    html: str
    security_policy: str
    """A Content-Security-Policy that allows this page's own style, script and fonts, and nothing else."""


def plan_sheet(sheet: Sheet) -> Plan:
    """Lay out any kind of sheet."""
    match sheet:
        case BlankSheet():
            return plan_blank_sheet(sheet)
        case Notice():
            return plan_notice(sheet)
        case TableSheets():
            return plan_table_sheets(sheet)
        case SeasonSheet():
            return plan_season(sheet)
        case StandingsSheet():
            return plan_standings(sheet)
        case YearSheet():
            return plan_year(sheet)
    return plan_game_sheet(sheet)


def bare_document(plan: Plan, with_paths: bool = False) -> str:
    """Return one copy as HTML, without `sheet.css` or the fonts. `with_paths` includes the lines and marks as SVG."""
    pages, measures = _render_pages(plan, with_paths)
    return _TEMPLATES.get_template("sheets/document.html").render(plan=plan, pages=pages, style=measures)


def print_page(plan: Plan, links: Sequence[tuple[str, str]] = (), notice: str = "", toolbar: bool = True) -> PrintPage:
    """Return the document with its styles, fonts and script inline. `links` are the toolbar's words and addresses."""
    pages, measures = _render_pages(plan, with_paths=True)
    fonts = font_faces(lambda weight: font_for(pages, weight))
    style = "".join((fonts, static_text("print/sheet.css"), static_text("print/sheet-screen.css"), measures))
    script = static_text("built/print.js")
    html = _TEMPLATES.get_template("sheets/print.html").render(
        plan=plan,
        pages=pages * plan.copies,
        style=style,
        script=script,
        links=links,
        notice=notice,
        toolbar=toolbar,
        summary=describe_plan(plan),
    )
    policy = (
        f"default-src 'none'; style-src {_csp_hash(style)}; script-src {_csp_hash(script)}; "
        "font-src data:; img-src data:"
    )
    return PrintPage(html, f"{policy}; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'")


def describe_plan(plan: Plan) -> str:
    """Return a description such as `2 pages, A4, landscape`."""
    pages, paper = len(plan.pages) * plan.copies, _(PAPER_NAMES[plan.paper.name])
    if plan.paper.landscape:
        return ngettext("{count} page, {paper}, landscape", "{count} pages, {paper}, landscape", pages, paper=paper)
    return ngettext("{count} page, {paper}, portrait", "{count} pages, {paper}, portrait", pages, paper=paper)


def font_faces(font_of_weight: Callable[[str], bytes]) -> str:
    """Return the `@font-face` rules, with the font files inline."""
    with FONT_LOCK:
        cards = card_font()
    faces = (("Sheet", 400, font_of_weight(REGULAR)), ("Sheet", 600, font_of_weight(BOLD)), ("Golf Cards", 400, cards))
    return _TEMPLATES.get_template("sheets/fonts.css.jinja").render(
        faces=[(family, weight, b64encode(file).decode()) for family, weight, file in faces]
    )


@cache
def static_text(name: str) -> str:
    """Read a text file from the static folder."""
    return (STATIC / name).read_text(encoding="utf-8")


def _render_pages(plan: Plan, with_paths: bool) -> tuple[str, str]:
    """Return the pages' HTML and a stylesheet of their measurements. The security policy forbids style attributes."""
    classes: dict[tuple[tuple[str, float], ...], str] = {}

    def measured(**lengths: float) -> str:
        """Return the name of a CSS class with these lengths, adding it to `classes` if it is new."""
        given = tuple((what.replace("_", "-"), round(length, 3)) for what, length in lengths.items() if length)
        return classes.setdefault(given, f"m{len(classes)}")

    area = plan.paper.area
    # The page is slightly short, so that rounding never spills onto an empty page.
    width, height = round(area.width + 2 * BLEED, 2), round(area.height + 1.5 * BLEED, 2)
    sizes = {"plan": plan, "width": width, "height": height, "margin": MARGIN - BLEED}
    pages = _TEMPLATES.get_template("sheets/pages.html").render(sizes, measured=measured, with_paths=with_paths)
    return pages, _TEMPLATES.get_template("sheets/measures.css.jinja").render(sizes, classes=classes)


def _csp_hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
