import csv
import io

from scorekeeper.golf.scorecard import scorecard
from scorekeeper.wire.game_file import game_from_dict
from scorekeeper.wire.spreadsheet import write_csv


def test_accents_survive_scores_are_numbers_and_formulas_stay_text():
    adjustments = [{"seat": 1, "points": -1, "note": '@SUM(A1), "twice"'}]
    hole = {"hands": ["2 2 K / A A K", 7], "went_out": 1, "adjustments": adjustments}
    data = write_csv(scorecard(game_from_dict({"players": ["Zoë", "=1+1"], "holes": [hole]})))
    assert data.startswith(b"\xef\xbb\xbfHole,Player")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [(row["Hole"], row["Player"], row["Running total"], row["Place"]) for row in rows] == [
        ("1", "Zoë", "-2", ""),
        ("1", "'=1+1", "6", ""),
        ("Total", "Zoë", "-2", "1"),
        ("Total", "'=1+1", "6", "2"),
    ]
    assert (rows[0]["Cards"], rows[0]["Score"], rows[0]["Dealer"]) == ("2 2 K / A A K", "-2", "yes")
    assert (rows[1]["Went out"], rows[1]["Adjustment"], rows[1]["Note"]) == ("yes", "-1", '\'@SUM(A1), "twice"')
