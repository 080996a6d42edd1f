"""The table of pages that work with no server.

Each is an ordinary template, rendered with no game. Its script fills it in from the phone's storage.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from scorekeeper.golf.rules import STANDARD
from scorekeeper.web.forms.rules import RulesForm
from scorekeeper.web.forms.sheet import SheetForm
from scorekeeper.web.forms.table import blank_table_forms
from scorekeeper.web.views.home import blank_home_view
from scorekeeper.web.views.rules import rules_view

FOLDER = "/phone/"
"""Where a server serves these pages, as `<name>.html`."""


class Page(NamedTuple):
    template: str
    routes: tuple[str, ...] = ()
    """The server's endpoints that this page replaces when there is no server."""
    context: Callable[[], Mapping[str, object]] = dict
    """What the template needs that doesn't depend on a game."""


PAGES = {
    "index": Page("home/page.html", ("home.index", "home.start"), blank_home_view),
    "game": Page("game/page.html", ("games.page", "games.export_json", "games.rematch")),
    "follow": Page("game/page.html", context=lambda: {"following": True}),
    "table": Page("table/page.html", ("table.page", "table.change"), lambda: {"forms": blank_table_forms()}),
    "totals": Page("phone/totals.html", ("paper_scores.page",)),
    "change-rules": Page(
        "table/change_rules.html", ("table.rules_form",), lambda: {"form": RulesForm.showing(STANDARD)}
    ),
    "delete": Page("table/confirm.html", ("table.confirm",), lambda: {"action": "delete"}),
    "rules": Page("rules/page.html", ("rules.page", "rules.of_game"), lambda: rules_view(STANDARD)),
    "privacy": Page("home/privacy.html", ("home.privacy",)),
    "import": Page("phone/import.html", ("home.import_form",)),
    "people": Page("phone/people.html"),
    "card": Page("phone/card.html", ("invitation.card",)),
    "print": Page("phone/print.html", ("printing.game_print", "printing.game_pdf")),
    "sheet": Page(
        "phone/sheet.html", ("printing.sheet_form",), lambda: {"form": SheetForm.from_query(MultiDict(), "")}
    ),
}
