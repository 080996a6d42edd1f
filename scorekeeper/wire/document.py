"""A game as the database holds it. Unlike the game file it keeps ids and versions, and is read on trust."""

import datetime
from functools import lru_cache

import orjson

from scorekeeper.golf.cards import Hand
from scorekeeper.golf.game import Entry, Game, Player, WentOut
from scorekeeper.golf.rules import Rules
from scorekeeper.wire.game_file import write_hand


@lru_cache(maxsize=256)
def encode_rules(rules: Rules) -> str:
    return orjson.dumps(rules.to_dict()).decode()


def encode_game(game: Game) -> str:
    """Everything but the rules, which many games share and so are decoded once."""
    document = {
        "version": game.version,
        "title": game.title,
        "date": game.date and game.date.isoformat(),
        "ended_after": game.ended_after,
        "players": [[p.id, p.name, p.from_hole, p.until_hole, p.start_total] for p in game.players],
        "dealers": list(game.chosen_dealers.items()),
        "hands": [[*cell, write_hand(e.hand), e.adjust, e.note, e.version] for cell, e in game.entries.items()],
        "went_out": [[hole, out.player, out.version] for hole, out in game.outs.items()],
    }
    return orjson.dumps(document).decode()


def decode_game(rules_text: str, text: str) -> Game:
    rules, document = _decode_rules(rules_text), orjson.loads(text)
    return Game(
        players=tuple(Player(*player) for player in document["players"]),
        rules=rules,
        title=document["title"],
        date=document["date"] and datetime.date.fromisoformat(document["date"]),
        entries={
            (hole, player): _decode_entry(rules.cards, hand, adjust, note, version)
            for hole, player, hand, adjust, note, version in document["hands"]
        },
        outs={hole: WentOut(player, version) for hole, player, version in document["went_out"]},
        chosen_dealers=dict(document["dealers"]),
        ended_after=document["ended_after"],
        version=document["version"],
    )


@lru_cache(maxsize=256)
def _decode_rules(text: str) -> Rules:
    return Rules.from_dict(orjson.loads(text))


@lru_cache(maxsize=4096)
def _decode_entry(cards: int, hand: str | int | None, adjust: int, note: str, version: int) -> Entry:
    return Entry(Hand.parse(hand, cards) if isinstance(hand, str) else hand, adjust, note, version)
