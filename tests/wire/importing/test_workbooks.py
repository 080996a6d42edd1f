"""Workbooks: their values, the choice of a sheet, and the limits."""

import datetime
import io
import subprocess
import sys
import zipfile

import pytest
import xlsxwriter

from scorekeeper.golf.errors import GolfError
from scorekeeper.wire.importing import DoubtError
from scorekeeper.wire.importing.grid import LARGEST_SPREADSHEET, MOST_CELLS, MOST_SHEETS
from tests.support.score_sheets import as_workbook, dates_in, read, totals_in

GAME = [["Hole", "Ana", "Ben"], [1, 12, 3], [2, 0, 20]]
TOTALS = {"Ana": 12, "Ben": 23}


def ods(rows):
    """An OpenDocument spreadsheet with this XML for its rows."""
    prefixes = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    )
    table = f'<table:table table:name="Golf">{rows}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {prefixes}>{body}</office:document-content>",
        }
    )


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content, zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED)
    return file.getvalue()


def with_cells(more):
    """The xlsx file of `GAME`, with this XML after its rows."""
    with zipfile.ZipFile(io.BytesIO(as_workbook({"Golf": GAME}))) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    return zipped(files | {sheet: files[sheet].replace(b"</sheetData>", more + b"</sheetData>")})


def test_real_dates_and_the_values_of_formulas_are_read():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_datetime("C3", datetime.datetime(2026, 3, 6, 20, 15), book.add_format({"num_format": "mm/dd"}))
        sheet.write_row("C4", ["Hole", "Ana", "Ben", "Par"])
        sheet.write_row("C5", [1, 12, 3, 10])
        sheet.write_row("C6", [2, 0])
        sheet.write_formula("E6", "=0.1*3*200/3", value=20.000000000000004)
    found = read(file.getvalue())
    assert (totals_in(found), dates_in(found), found.left_out) == ([TOTALS], ["2026-03-06"], [("Par", "column F")])


def test_an_opendocument_spreadsheet_is_read():
    def cell(value):
        kind = "string" if isinstance(value, str) else "float"
        number = "" if kind == "string" else f' office:value="{value}"'
        return f'<table:table-cell office:value-type="{kind}"{number}><text:p>{value}</text:p></table:table-cell>'

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in GAME)
    assert totals_in(read(ods(rows))) == [TOTALS]


def test_a_csv_that_was_opened_with_the_wrong_separator_is_split_again():
    assert totals_in(read(as_workbook({"Golf": [[";".join(map(str, row))] for row in GAME]}))) == [TOTALS]


def test_a_sheet_with_no_scores_is_passed_over_and_named_if_it_has_numbers():
    found = read(as_workbook({"Rules": [["Lowest wins"]], "Golf": GAME, "Fame": [["Name", "Wins"], ["Ana", 3]]}))
    assert (totals_in(found), [one.heading for one in found.left_out]) == ([TOTALS], ["Fame"])


def test_among_sheets_of_different_shapes_the_user_chooses():
    data = as_workbook({"Golf": GAME, "Year": [["Name", "Total"], ["Ana", 512], ["Ben", 640]]})
    with pytest.raises(DoubtError, match="Which sheet") as doubt:
        read(data)
    assert doubt.value.options == {"sheet-1": "Golf", "all-sheets": "All of them", "sheet-2": "Year"}
    found = read(data, "sheet-1")
    assert (totals_in(found), [one.heading for one in found.left_out]) == ([TOTALS], ["Year"])
    assert len(read(data, "all-sheets", "large-totals").games) == 2


@pytest.mark.parametrize("start", [b"\xd0\xcf\x11\xe0", as_workbook({"Golf": GAME})[:-40]], ids=["xls", "xlsx"])
def test_a_damaged_workbook_is_refused(start):
    with pytest.raises(GolfError, match="damaged"):
        read(start + bytes(600))


def lying_about_its_size():
    """A huge member, which the archive's directory says is small."""
    data = with_cells(b" " * 70_000_000 + b'<row r="9"><c r="XFD1048576"><v>1</v></c></row>')
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = archive.getinfo("xl/worksheets/sheet1.xml").file_size
    return data.replace(size.to_bytes(4, "little"), (1000).to_bytes(4, "little"))


ONE = '<table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="16000"/>'
BEYOND_THE_LIMITS = {
    "a far corner": (lambda: with_cells(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "200000 cells"),
    "a far cell": (lambda: with_cells(b'<row r="9000"><c r="Z9000"><v>1</v></c></row>'), "200000 cells"),
    "repeated cells": (
        lambda: ods(f'<table:table-row table:number-rows-repeated="1000000">{ONE}</table:table-row>'),
        "200000 cells",
    ),
    "padding": (lambda: with_cells(b" " * 70_000_000), "too large once it is unpacked"),
    "a false size": (lying_about_its_size, "damaged"),
    "sheets": (lambda: as_workbook({f"S{n}": GAME for n in range(MOST_SHEETS + 1)}), "more than 60 sheets"),
    "bytes": (lambda: as_workbook({"Golf": GAME}) + bytes(LARGEST_SPREADSHEET), "larger than 5 MB"),
    "a CSV's bytes": (lambda: b"Ana,Ben\n" + b" " * LARGEST_SPREADSHEET, "larger than 5 MB"),
    "a CSV's cells": (lambda: b"Ana,Ben\n" + b"1,2\n" * MOST_CELLS, "200000 cells"),
    "different values": (lambda: b"".join(b"%d,2\n" % n for n in range(30_000)), "20000 different values"),
    "columns": (lambda: b"1," * 2000, "1000 columns"),
    "games": (lambda: b"Date,Ana,Ben\n" + b"2026-01-04,55,90\n2026-01-04,80,41\n" * 5001, "more than 10000 games"),
    "empty holes": (lambda: b"Hole,Ana,Ben\n" + b"1,2,3\n99,4,5\n" * 2000, "200000 cells"),
    "a CSV's diagonal": (lambda: b"".join(b"," * at + b"1,2\n" for at in range(2000)), "200000 cells"),
}
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
from scorekeeper.cli import main
sys.exit(main(["standings", sys.argv[1]]))
"""


@pytest.mark.slow
@pytest.mark.parametrize("kind", BEYOND_THE_LIMITS)
def test_beyond_the_limits_is_refused_within_500_mb_and_five_seconds_of_cpu(kind, tmp_path):
    make, cause = BEYOND_THE_LIMITS[kind]
    (tmp_path / "scores").write_bytes(make())
    done = subprocess.run([sys.executable, "-c", CAPPED, tmp_path / "scores"], capture_output=True, text=True)
    [message] = done.stderr.splitlines()
    assert (done.returncode, cause in message) == (1, True), message
