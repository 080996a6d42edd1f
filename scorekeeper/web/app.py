"""The application factory."""

from types import TracebackType

from flask import Flask, request
from flask_compress import Compress

from scorekeeper.assets import TEMPLATES
from scorekeeper.golf import examples, text
from scorekeeper.golf.cards import JOKER, RANK_NAMES
from scorekeeper.golf.group.colours import colour_index
from scorekeeper.golf.rules import STANDARD_VALUES
from scorekeeper.golf.wording import cards, describe, hands, how_to_play, phrases, scorecard
from scorekeeper.settings import Settings
from scorekeeper.sheets.render.worker import PdfWorker
from scorekeeper.store.games import Store
from scorekeeper.store.groups.groups import Groups
from scorekeeper.template_words import GETTEXT
from scorekeeper.web.forms import once
from scorekeeper.web.forms.fields import form_errors
from scorekeeper.web.forms.rules_link import rules_parameter
from scorekeeper.web.forms.setup import setup_lists
from scorekeeper.web.helpers.group_files import new_queue
from scorekeeper.web.offline import addresses, served
from scorekeeper.web.routes import (
    api,
    api_groups,
    api_imports,
    api_seasons,
    api_table,
    evening,
    evening_printing,
    evening_seating,
    evening_totals,
    game,
    game_group,
    group_choice,
    group_files,
    group_printing,
    group_settings,
    groups,
    hole,
    home,
    importing,
    invitation,
    offline,
    paper_scores,
    printing,
    rules,
    seasons,
    table,
    workbooks,
)
from scorekeeper.web.serving import errors, language, limits, long_queries, security, static_files
from scorekeeper.web.serving.polling import UnchangedPolls
from scorekeeper.web.views import board
from scorekeeper.wire.json_text import LARGEST_FILE


class Scorekeeper(Flask):
    def log_exception(self, exc_info: tuple[type, BaseException, TracebackType] | tuple[None, None, None]) -> None:
        """Log an error with the route's pattern in place of the path, which holds a secret token."""
        self.logger.error("Exception on %s [%s]", request.url_rule, request.method, exc_info=exc_info)


def create_app(settings: Settings | None = None, pdf_worker: PdfWorker | None = None) -> Flask:
    """Open and migrate the database, and build the Flask app. By default, settings come from the environment."""
    settings = settings or Settings.from_environment()
    store = Store(settings.database)
    app = Scorekeeper("scorekeeper", template_folder=TEMPLATES, static_folder=None)
    app.extensions.update(
        settings=settings,
        store=store,
        groups=Groups(store.database),
        pdf_worker=pdf_worker or PdfWorker(),
        group_file_queue=new_queue(),
    )
    app.config.update(
        SECRET_KEY=store.secret_key(),
        SESSION_COOKIE_NAME="scorekeeper-message",
        SESSION_COOKIE_SAMESITE="Lax",
        MAX_CONTENT_LENGTH=LARGEST_FILE,
    )
    _prepare_templates(app)
    for module in (
        api,
        api_groups,
        api_imports,
        api_seasons,
        groups,
        group_choice,
        group_files,
        group_settings,
        api_table,
        home,
        importing,
        game,
        game_group,
        hole,
        table,
        rules,
        printing,
        invitation,
        offline,
        paper_scores,
        evening,
        evening_seating,
        evening_totals,
        evening_printing,
        group_printing,
        seasons,
        workbooks,
        static_files,
    ):
        app.register_blueprint(module.blueprint)
    _compress_responses(app)
    security.install(app)
    limits.install(app, settings)
    once.install(app)
    addresses.install(app)
    served.install(app)
    errors.install(app)
    app.wsgi_app = UnchangedPolls(app.wsgi_app, store)  # type: ignore[method-assign]
    language.install(app)
    long_queries.install(app)
    return app


def _compress_responses(app: Flask) -> None:
    """Turn on Brotli and gzip. Browsers ask for Brotli only at secure addresses, so the local network gets gzip."""
    app.config.update(
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_BR_LEVEL=5,  # As quick as gzip, and smaller.
        COMPRESS_LEVEL=9,  # For gzip. At these sizes it is hardly slower than the default.
        COMPRESS_MIN_SIZE=300,
        COMPRESS_MIMETYPES=["text/html", "application/json", *static_files.COMPRESSIBLE_TYPES],
        COMPRESS_STREAMS=False,  # A download keeps its length, so that the browser can show its progress.
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,  # `UnchangedPolls` has already done that.
    )
    Compress(app)


def _prepare_templates(app: Flask) -> None:
    """Register the filters and globals that templates use."""
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(
        signed=text.signed,
        colour=colour_index,
        figure_of=board.figure_of,
        listed=text.listed,
        long_date=text.long_date,
        count_word=phrases.count_word,
        card_name=cards.card_name,
        face=cards.face,
        lead_in=hands.lead_in,
        describe=describe.describe,
        in_brief=describe.in_brief,
        title_of=how_to_play.title_of,
        headline=scorecard.headline,
        progress=scorecard.progress,
        remarks=scorecard.remarks,
        explain_extras=scorecard.explain_extras,
        rules_parameter=rules_parameter,
        form_errors=form_errors,
        worked_examples=examples.worked_examples,
        going_out_examples=examples.going_out_examples,
    )
    jinja.globals.update(
        GETTEXT,
        setup_lists=setup_lists,
        JOKER=JOKER,
        RANK_NAMES=RANK_NAMES,
        STANDARD_VALUES=STANDARD_VALUES,
    )
