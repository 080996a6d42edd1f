"""The QR code that brings phones to this server: on the home page of the computer that runs it, and on a card."""

from urllib.parse import urlsplit

from flask import Blueprint, Response, render_template, request

from scorekeeper.web.helpers.context import shared_origin
from scorekeeper.web.helpers.downloads import qr_code
from scorekeeper.web.serving.addresses import is_local

blueprint = Blueprint("invitation", __name__)


@blueprint.app_template_global()
def address_for_phones() -> str | None:
    """The address that phones should open, if they can reach the server and this browser is on its computer."""
    return shared_origin() if is_local(urlsplit(request.host_url).hostname or "") else None


@blueprint.get("/qr.svg")
def code() -> Response:
    """A QR code of the home page's address."""
    return qr_code("/")


@blueprint.get("/card")
def card() -> str:
    """The page that prints the home page's address on a card."""
    return render_template("phone/card.html", address=shared_origin())
