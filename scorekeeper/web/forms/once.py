"""Any form can be sent twice, and is carried out once.

Every form that changes something carries a random key, from the `form_key` macro in `forms.html`. A request with the
same key, address, fields and files as an earlier one gets that one's redirect and messages, and never reaches its
route. So a route must redirect when it has changed something, and must not when it has refused.
"""

import hashlib
import json
import re
import time
from contextlib import suppress

from flask import Flask, Response, abort, flash, g, message_flashed, redirect, request
from flask.typing import ResponseReturnValue

from scorekeeper.golf.wording.language import _
from scorekeeper.store.errors import UnavailableError
from scorekeeper.store.games import is_token, new_token
from scorekeeper.store.sent_forms import Answer, SentForms
from scorekeeper.web.helpers.context import store

KEY_FIELD = "form_key"
SAVED_COOKIE = "scorekeeper-saved"
"""The keys of the last few forms that were carried out. It tells `drafts.ts` which drafts are no longer needed."""
PATIENCE_SECONDS = 8
_GAME_LINK = re.compile(r"/games/([\w-]+)")


def install(app: Flask) -> None:
    """Register the request hooks that detect a repeated form, and give templates `new_form_key`."""
    app.jinja_env.globals["new_form_key"] = new_token
    app.before_request(_answer_a_repeat)
    app.after_request(_keep_answer)
    message_flashed.connect(_note_message, app)


def _answer_a_repeat() -> ResponseReturnValue | None:
    """Replay the redirect and messages of a form that was sent before. For a new form, claim it and return None."""
    if request.method != "POST" or not request.endpoint or request.path.startswith("/api/"):
        return None
    if not is_token(request.form.get(KEY_FIELD, "")):
        return None
    # With the database out of order the route still runs: it explains, and keeps what was typed.
    with suppress(UnavailableError):
        answer = _claim_or_wait(_fingerprint())
        if answer:
            g.form_repeated = True
            for message in answer.messages:
                flash(message)
            return redirect(answer.location, 303)
    return None


def _claim_or_wait(fingerprint: str) -> Answer | None:
    """Claim the form and return None, or wait for the answer of the request that has it. Too long a wait is a 503."""
    sent, deadline = SentForms(store().database), time.monotonic() + PATIENCE_SECONDS
    while not (answer := sent.answer(fingerprint)):
        if sent.claim(fingerprint):
            g.form_claimed = fingerprint
            return None
        if time.monotonic() > deadline:
            g.form_in_doubt = True
            abort(503, _("This was sent twice, and the first is still being saved. Reload this page in a moment."))
        time.sleep(0.05)
    return answer


def _fingerprint() -> str:
    """A hash of the request's address, fields and files."""
    files = []
    for name, upload in request.files.items(multi=True):
        files.append((name, hashlib.sha256(upload.read()).hexdigest()))
        upload.seek(0)
    sent = [request.full_path, sorted(request.form.items(multi=True)), files]
    return hashlib.sha256(json.dumps(sent).encode()).hexdigest()


def _note_message(_app: Flask, message: str, category: str) -> None:
    """Collect a flashed message, so that it is stored with the form's answer."""
    g.setdefault("form_messages", []).append(str(message))


def _keep_answer(response: Response) -> Response:
    """Store a form's redirect and add its key to `SAVED_COOKIE`. With no redirect, release the form's claim."""
    if request.method != "POST" or not ("form_claimed" in g or "form_repeated" in g):
        return response
    if fingerprint := g.get("form_claimed"):
        sent = SentForms(store().database)
        # The route's own answer is the true one, even if it can't be kept.
        with suppress(UnavailableError):
            if response.location:
                game = _GAME_LINK.search(response.location)
                sent.finish(fingerprint, Answer(response.location, g.get("form_messages", [])), game and game[1])
            else:
                sent.release(fingerprint)
    if response.location:
        earlier = filter(is_token, request.cookies.get(SAVED_COOKIE, "").split(".")[:3])
        keys = ".".join([request.form[KEY_FIELD], *earlier])
        response.set_cookie(SAVED_COOKIE, keys, secure=request.is_secure, samesite="Lax")
    return response
