"""Gettext for templates. A message may hold simple tags, and whatever fills its blanks is escaped."""

from markupsafe import Markup

from scorekeeper.golf.wording.language import current_language


def _gettext(message: str, /, **blanks: object) -> Markup:
    return Markup(current_language().catalogue.gettext(message)).format(**blanks)


def _ngettext(one: str, many: str, count: int, /, **blanks: object) -> Markup:
    return Markup(current_language().catalogue.ngettext(one, many, abs(count))).format(**{"count": count} | blanks)


def _pgettext(context: str, message: str, /, **blanks: object) -> Markup:
    return Markup(current_language().catalogue.pgettext(context, message)).format(**blanks)


GETTEXT = {"_": _gettext, "ngettext": _ngettext, "pgettext": _pgettext, "current_language": current_language}
