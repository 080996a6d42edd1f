"""`serve`: the production server."""

import argparse
import logging
import signal
import socket
import sys
from dataclasses import replace
from typing import Any

from scorekeeper.cli.options import Commands, add_database_options, load_settings
from scorekeeper.settings import Settings, SettingsError
from scorekeeper.store.errors import UnavailableError
from scorekeeper.wire.json_text import LARGEST_FILE


def register(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="run the server")
    parser.add_argument("--host", help="the address to listen on; default: 127.0.0.1")
    parser.add_argument("--port", type=int, help="default: 8000")
    parser.add_argument("--lan", action="store_true", help="let phones on this network in, and show a QR code")
    add_database_options(parser)
    parser.add_argument("--public-url", metavar="URL", help="the address to put in shared links")
    parser.add_argument("--trusted-proxy", metavar="ADDRESS", help="believe forwarded headers from this reverse proxy")
    parser.set_defaults(run=serve)


def server_options(settings: Settings) -> dict[str, Any]:
    """For waitress, which drops forwarded headers from anyone but the trusted proxy."""
    options = {
        "threads": 8,
        "connection_limit": 900,  # Each phone keeps connections open; a process usually may have 1,024 files.
        "asyncore_use_poll": True,
        "max_request_body_size": 32 * LARGEST_FILE,  # Below this the app itself refuses, in plain words.
        "ident": "Scorekeeper",
    }
    if settings.trusted_proxy:
        headers = {"x-forwarded-for", "x-forwarded-proto", "x-forwarded-host"}
        options |= {"trusted_proxy": settings.trusted_proxy, "trusted_proxy_headers": headers}
    return options


def serve(arguments: argparse.Namespace) -> None:
    from waitress.server import create_server

    from scorekeeper.web.app import create_app

    settings = load_settings(arguments)
    if arguments.lan and not arguments.host:
        settings = replace(settings, host="0.0.0.0")
    with _listen(settings) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        _log_without_tokens()
        try:
            app = create_app(settings)
        except UnavailableError as error:
            cause = str(getattr(error.__cause__, "orig", error.__cause__)).splitlines()[0]
            raise SettingsError(f"The database cannot be opened: {cause}") from error
        server = create_server(app, sockets=[listener], **server_options(settings))
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        _announce(settings)
        try:
            server.run()
        finally:
            app.extensions["store"].close()


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).split(" (while")[0]
        raise SettingsError(
            f"Can’t listen on {settings.host}:{settings.port}: {cause}. See --port and --host."
        ) from error


def _log_without_tokens() -> None:
    from scorekeeper.web.security import TokenHidingFormatter

    handler = logging.StreamHandler()
    handler.setFormatter(TokenHidingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def _announce(settings: Settings) -> None:
    import segno

    from scorekeeper.web.addresses import is_local, lan_urls

    shared = [settings.public_url] if settings.public_url else lan_urls(settings.host, settings.port)
    everywhere = settings.host in ("0.0.0.0", "::")
    host = (
        "127.0.0.1" if settings.host == "0.0.0.0" else f"[{settings.host}]" if ":" in settings.host else settings.host
    )
    print(f"Scorekeeper is running at http://{host}:{settings.port}")
    if not settings.database_url:
        print(f"Games are kept in {settings.database}")
    if shared:
        print(f"\nOn a phone{'' if settings.public_url else ' on the same Wi-Fi'}, scan this or open {shared[0]}")
        segno.make_qr(shared[0]).terminal(compact=(sys.stdout.encoding or "").lower().startswith("utf"), border=2)
        if shared[1:]:
            print(f"If that doesn’t load, try {' or '.join(shared[1:])}")
    elif everywhere:
        print("This computer is on no network, so phones can’t reach it yet.")
    elif is_local(settings.host):
        print("Only this computer can open it. To let phones in, add --lan.")
    print("Press Ctrl+C to stop.", flush=True)
