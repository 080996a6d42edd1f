"""Which paper size to print on for this browser."""

from flask import Response, after_this_request, request

from scorekeeper.sheets.options import PAPERS, check_paper, paper_for_locale

PAPER_COOKIE = "scorekeeper-paper"
"""The browser's code sets this cookie too."""
_A_YEAR = 365 * 24 * 60 * 60


def usual_paper() -> str:
    """The paper size that this browser last chose, or else the one that its region uses."""
    chosen = request.cookies.get(PAPER_COOKIE, "")
    return chosen if chosen in PAPERS else paper_for_locale(request.accept_languages.best or "")


def asked_paper() -> str:
    """The paper size in `?paper=`, or else the usual one. `?remember` stores it in the cookie, which is renewed."""
    paper = check_paper(request.args.get("paper") or usual_paper())
    if "remember" in request.args:
        _set_paper_cookie(paper)
    elif PAPER_COOKIE in request.cookies:
        _set_paper_cookie(usual_paper())  # Safari keeps a script's cookie for only a week.
    return paper


def _set_paper_cookie(paper: str) -> None:

    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(PAPER_COOKIE, paper, _A_YEAR, samesite="Lax")
        return response
