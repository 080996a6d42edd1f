"""Encodes a game as the database holds it. Unlike a game file, it keeps ids and versions, and isn't validated."""

import datetime
from functools import lru_cache

import orjson

from scorekeeper.golf.cards import AWAY, Away, Hand
from scorekeeper.golf.game import Entry, Game, Player, WentOut
from scorekeeper.golf.questions import assume_nobody_remembers
from scorekeeper.golf.rules import Rules
from scorekeeper.wire.game_file import write_hand
from scorekeeper.wire.identity import identity_keys

_FORMAT = 3
"""Documents of formats 1 and 2 have no `format` key."""


@lru_cache(maxsize=256)
def encode_rules(rules: Rules) -> str:
    return orjson.dumps(rules.to_dict()).decode()


def encode_game(game: Game) -> str:
    """Encode all of a game but its rules. Those are stored apart, as many games share them."""
    document = {
        "format": _FORMAT,
        "version": game.version,
        "title": game.title,
        "date": game.date and game.date.isoformat(),
        "ended_after": game.ended_after,
        "extra_holes": game.extra_holes,
        "players": [[p.id, p.name, p.from_hole, p.until_hole, p.start_total] for p in game.players],
        "dealers": list(game.chosen_dealers.items()),
        "hands": [[*cell, write_hand(e.hand), e.adjust, e.note, e.version] for cell, e in game.entries.items()],
        "went_out": [[hole, out.player, out.version, out.nobody] for hole, out in game.outs.items()],
    }
    rare = {key: value for key, value in (("totals", game.totals), ("date_unknown", game.date_unknown)) if value}
    return orjson.dumps(document | rare | identity_keys(game)).decode()


def decode_game(rules_text: str, text: str) -> Game:
    rules, document = _decode_rules(rules_text), orjson.loads(text)
    game = Game(
        players=tuple(Player(*player) for player in document["players"]),
        rules=rules,
        title=document["title"],
        date=document["date"] and datetime.date.fromisoformat(document["date"]),
        entries={
            (hole, player): Entry(_decode_hand(hand, rules), adjust, note, version)
            for hole, player, hand, adjust, note, version in document["hands"]
        },
        outs={hole: _decode_went_out(*cell) for hole, *cell in document["went_out"]},
        chosen_dealers=dict(document["dealers"]),
        ended_after=document["ended_after"],
        version=document["version"],
        extra_holes=document.get("extra_holes", 0),
        id=document.get("id"),
        edits=document.get("edits", {}),
        totals=document.get("totals", {}),
        date_unknown=document.get("date_unknown", False),
    )
    return game if "format" in document else assume_nobody_remembers(game)


def _decode_went_out(player: str | None, version: int, nobody: bool = True) -> WentOut:
    """Decode a “Who went out?” cell. In format 1, a cell written with no player meant that nobody went out."""
    return WentOut(player, version, nobody and player is None)


@lru_cache(maxsize=256)
def _decode_rules(text: str) -> Rules:
    return Rules.from_dict(orjson.loads(text))


def _decode_hand(hand: str | int | None, rules: Rules) -> Hand | int | Away | None:
    if not isinstance(hand, str):
        return hand
    return AWAY if hand == AWAY else Hand.parse(hand, rules.cards, rules.notation)
