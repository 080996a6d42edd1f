"""The application factory."""

from types import TracebackType

from flask import Flask, request
from flask_compress import Compress

from scorekeeper.assets import TEMPLATES
from scorekeeper.golf import describe, examples, scorecard, text
from scorekeeper.golf.cards import JOKER, RANK_NAMES
from scorekeeper.golf.rules import STANDARD_VALUES
from scorekeeper.settings import Settings
from scorekeeper.sheets.worker import PdfWorker
from scorekeeper.store.games import Store
from scorekeeper.web import (
    api,
    api_table,
    errors,
    game_pages,
    hole_pages,
    home,
    limits,
    printing,
    rules_pages,
    security,
    static_files,
    table_pages,
)
from scorekeeper.web.fields import form_errors
from scorekeeper.web.polling import UnchangedPolls
from scorekeeper.web.rules_link import rules_parameter
from scorekeeper.wire.json_text import LARGEST_FILE


class Scorekeeper(Flask):
    def log_exception(self, exc_info: tuple[type, BaseException, TracebackType] | tuple[None, None, None]) -> None:
        """Log the route's pattern: its path holds a token."""
        self.logger.error("Exception on %s [%s]", request.url_rule, request.method, exc_info=exc_info)


def create_app(settings: Settings | None = None, pdf_worker: PdfWorker | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    store = Store(settings.database)
    app = Scorekeeper("scorekeeper", template_folder=TEMPLATES, static_folder=None)
    app.extensions.update(settings=settings, store=store, pdf_worker=pdf_worker or PdfWorker())
    app.config.update(
        SECRET_KEY=store.secret_key(),
        SESSION_COOKIE_NAME="scorekeeper-message",
        SESSION_COOKIE_SAMESITE="Lax",
        MAX_CONTENT_LENGTH=LARGEST_FILE,
    )
    _prepare_templates(app)
    for module in (api, api_table, home, game_pages, hole_pages, table_pages, rules_pages, printing, static_files):
        app.register_blueprint(module.blueprint)
    _compress_pages(app)
    security.install(app)
    limits.install(app, settings)
    errors.install(app)
    app.wsgi_app = UnchangedPolls(app.wsgi_app, store)  # type: ignore[method-assign]
    return app


def _compress_pages(app: Flask) -> None:
    """The API compresses its own answers, and is spared the time that asking again would take."""
    app.config.update(COMPRESS_ALGORITHM=["gzip"], COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False, COMPRESS_REGISTER=False)
    compress = Compress(app).after_request
    app.after_request(lambda response: response if response.content_type == "application/json" else compress(response))


def _prepare_templates(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(
        signed=text.signed,
        ordinal=text.ordinal,
        listed=text.listed,
        long_date=text.long_date,
        count_word=describe.count_word,
        describe=describe.describe,
        in_brief=describe.in_brief,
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
        asset=static_files.asset_url, JOKER=JOKER, RANK_NAMES=RANK_NAMES, STANDARD_VALUES=STANDARD_VALUES
    )
