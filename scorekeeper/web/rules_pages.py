"""How to play, with a hand calculator that stores nothing; and the live example under the rules form."""

from statistics import fmean

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.golf.cards import JOKER, Hand, plural
from scorekeeper.golf.describe import card_values, example_hand, going_out_sentences, scoring_sentences
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules import PRESETS, STANDARD, Rules, preset
from scorekeeper.golf.scoring import score_hand
from scorekeeper.store.games import StoredGame
from scorekeeper.web.context import store
from scorekeeper.web.game_pages import shared_origin
from scorekeeper.web.rules_form import RulesForm
from scorekeeper.web.rules_link import read_rules_parameter

blueprint = Blueprint("rules", __name__)


@blueprint.get("/rules")
def page() -> ResponseReturnValue:
    return _how_to_play(read_rules_parameter(request.args["rules"]) if "rules" in request.args else STANDARD, None)


@blueprint.get("/games/<token>/rules")
def of_game(token: str) -> ResponseReturnValue:
    stored = store().find(token)
    return _how_to_play(stored.game.rules, stored)


@blueprint.get("/rules/example")
def example() -> str:
    form = RulesForm(request.args)
    form.validate()
    return render_template("rules_example.html", form=form)


def _how_to_play(rules: Rules, stored: StoredGame | None) -> ResponseReturnValue:
    typed = request.args.get("hand", "")
    try:
        calculated, problem = score_hand(rules.parse_hand(typed), rules) if typed.strip() else None, None
    except GolfError as error:
        calculated, problem = None, str(error)
    by_worth = sorted(rules.values, key=lambda value: value[1])
    page = render_template(
        "rules.html",
        rules=rules,
        stored=stored,
        is_standard=rules == STANDARD,
        values=card_values(rules),
        scoring=[sentence for sentence in scoring_sentences(rules) if sentence not in going_out_sentences(rules)],
        going_out=going_out_sentences(rules),
        sample=example_hand(rules),
        mean=fmean(points for rank, points in rules.values if rank != JOKER),
        cheapest=[plural(rank) for rank, _ in by_worth[: 2 + rules.has_jokers]],
        presets={name: preset(name) for name in PRESETS},
        scored=lambda text, rules: score_hand(Hand.parse(text, rules.cards), rules),
        origin=shared_origin() or request.host_url.rstrip("/"),
        typed=typed,
        calculated=calculated,
        problem=problem,
    )
    return page, 422 if problem else 200
