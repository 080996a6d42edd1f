"""The languages on offer. Each but English is one file in this folder, such as `es.po` or `pt-BR.po`."""

import os
import re
from functools import cache
from pathlib import Path

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import ENGLISH, Language, _

FOLDER = Path(__file__).parent
MORE_LANGUAGES = "SCOREKEEPER_TRANSLATIONS"
"""The environment variable that names a folder of extra catalogues. They override the built-in ones."""


def catalogue_files() -> dict[str, Path]:
    """The path of each language's catalogue, by its code."""
    return _find_catalogues(os.environ.get(MORE_LANGUAGES, ""))


def language_codes() -> tuple[str, ...]:
    return (ENGLISH.code, *catalogue_files())


def closest_code(tag: str) -> str | None:
    """The best language for a tag such as `de-AT` or `pt_BR.UTF-8`: that region's, else any region's, else None."""
    wanted = tag.partition(".")[0].replace("_", "-").lower()
    same_language = [code for code in language_codes() if code.partition("-")[0] == wanted.partition("-")[0]]
    return min(same_language, key=lambda code: (code.lower() != wanted, len(code)), default=None)


def load_language(code: str) -> Language:
    """Load the closest language to `code`, to pass to `speaking`, or raise `GolfError`. Catalogues are read once."""
    closest = closest_code(code)
    if closest is None:
        codes = ", ".join(language_codes())
        raise GolfError(_("There is no language “{code}”; choose from: {codes}.", code=code, codes=codes))
    if closest == ENGLISH.code:
        return ENGLISH
    from scorekeeper.translations.catalogue import compiled  # Babel is slow to import, and English needs none.

    return compiled(catalogue_files()[closest])


@cache
def _find_catalogues(extra_folder: str) -> dict[str, Path]:
    """The `.po` files that ship with Scorekeeper and those in the extra folder, by language code."""
    paths = [*FOLDER.glob("*.po"), *(Path(extra_folder).glob("*.po") if extra_folder else ())]
    files = {path.stem: path for path in paths if re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]+)*", path.stem)}
    return {code: files[code] for code in sorted(files) if code != ENGLISH.code}
