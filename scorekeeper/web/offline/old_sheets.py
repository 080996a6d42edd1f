"""The addresses at which release 2 had ready-made blank sheets. Each now leads to the same sheet, made on request."""

OLD_SHEETS = {
    f"sheet-{players}-{paper}.pdf": f"players={players}&paper={paper}"
    for players in (4, 8)
    for paper in ("letter", "a4")
}
"""Each old file's name, and the query that asks for its sheet."""


def forwarding_pages() -> dict[str, bytes]:
    """HTML pages, by path, that forward each old sheet's address to the sheet page. A static host can't redirect."""
    page = '<!doctype html><title>Scorekeeper</title><meta http-equiv="refresh" content="0; url=../sheet.html?{}">\n'
    return {f"{name}/index.html": page.format(query).encode() for name, query in OLD_SHEETS.items()}
