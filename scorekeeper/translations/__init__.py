"""The languages on offer. Each but English is one file in this folder, such as `es.po` or `pt-BR.po`."""

import os
import re
from functools import cache
from pathlib import Path

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import ENGLISH, Language, _

FOLDER = Path(__file__).parent
MORE_LANGUAGES = "SCOREKEEPER_TRANSLATIONS"
"""The variable that names a folder of further catalogues, which go before the built-in ones."""


def catalogue_files() -> dict[str, Path]:
    return _files_with(os.environ.get(MORE_LANGUAGES, ""))


def language_codes() -> tuple[str, ...]:
    return (ENGLISH.code, *catalogue_files())


def closest_code(tag: str) -> str | None:
    """The language on offer that suits a tag such as `de-AT` or `pt_BR.UTF-8`: that very one, or else its kin."""
    wanted = tag.partition(".")[0].replace("_", "-").lower()
    kin = [code for code in language_codes() if code.partition("-")[0] == wanted.partition("-")[0]]
    return min(kin, key=lambda code: (code.lower() != wanted, len(code)), default=None)


def load_language(code: str) -> Language:
    """The language, to pass to `speaking`. Each catalogue is read once."""
    closest = closest_code(code)
    if closest is None:
        codes = ", ".join(language_codes())
        raise GolfError(_("There is no language “{code}”; choose from: {codes}.", code=code, codes=codes))
    if closest == ENGLISH.code:
        return ENGLISH
    from scorekeeper.translations.catalogue import compiled  # English never waits for Babel to load.

    return compiled(catalogue_files()[closest])


@cache
def _files_with(more: str) -> dict[str, Path]:
    paths = [*FOLDER.glob("*.po"), *(Path(more).glob("*.po") if more else ())]
    files = {path.stem: path for path in paths if re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]+)*", path.stem)}
    return {code: files[code] for code in sorted(files) if code != ENGLISH.code}
