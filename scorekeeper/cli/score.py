"""`score` and `standings`: scoring with no server and no database."""

import argparse
import json
from pathlib import Path

from scorekeeper.cli.options import Commands, add_read_as_option, add_rules_option, load_game, load_rules
from scorekeeper.golf import score_game
from scorekeeper.golf.scoring import score_hand
from scorekeeper.golf.text import ordinal
from scorekeeper.golf.wording.scorecard import headline, remarks
from scorekeeper.wire.state import game_state


def register(commands: Commands) -> None:
    """Add the `score` and `standings` commands to the parser."""
    parser = commands.add_parser("score", help="score one hand, and show the arithmetic")
    parser.add_argument("hand", nargs="+", help='the cards, row by row: "K 7 Q / 2 7 4"')
    add_rules_option(parser)
    parser.add_argument("--json", action="store_true", help="print the hand, score and steps as JSON")
    parser.set_defaults(run=score)

    parser = commands.add_parser("standings", help="score a game file or a spreadsheet")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print the API's state")
    add_read_as_option(parser)
    parser.set_defaults(run=standings)


def score(arguments: argparse.Namespace) -> None:
    """Print one hand's score and its arithmetic."""
    rules = load_rules(arguments.rules)
    scored = score_hand(rules.parse_hand(" ".join(arguments.hand)), rules)
    if arguments.json:
        result = {"hand": str(scored.hand), "score": scored.points, "explanation": scored.explanation}
        print(json.dumps(result | {"steps": [step._asdict() for step in scored.steps]}))
    else:
        print(f"{scored.hand} scores {scored.points}\n{scored.explanation}")


def standings(arguments: argparse.Namespace) -> None:
    """Print the players of a game file from first to last."""
    game = load_game(arguments.file, getattr(arguments, "read_as", ()))
    if arguments.json:
        print(json.dumps(game_state(game)))
        return
    scorecard = score_game(game)
    played = sum(hole.complete and hole.counted for hole in scorecard.holes)
    progress = "by the final totals" if scorecard.by_totals else f"{played} of {scorecard.last_hole} holes complete"
    print(f"{headline(scorecard) or 'Nobody leads yet'} ({progress})")
    for standing in scorecard.ranking:
        place = (
            ordinal(standing.place) if standing.place and not scorecard.undecided else "left" if standing.left else ""
        )
        later = f"  ({standing.total} with incomplete holes)" if standing.total != standing.settled_total else ""
        print(f"{place:>4} {standing.settled_total:>5}  {standing.label}{later}")
    for remark in remarks(scorecard):
        print(remark)
