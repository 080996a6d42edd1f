"""Random histories of games, and every figure of their records counted the slow and obvious way.

Figures are plain lists and dicts by name, so that both engines' can be compared with them. A game is its title.
"""

import datetime
from dataclasses import replace
from itertools import groupby, permutations

from scorekeeper.golf.game import NO_ENTRY, Entry, Game
from scorekeeper.golf.rules import preset
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.scoring import score_hand
from tests.support.games import NAMES
from tests.support.random_games import random_game, random_hand

KINDS = [preset(name) for name in ("standard", "jokers", "skyjo")]


def random_history(rng, count, kinds):
    """Games in the order of play. Most are short and of a few `kinds`, so that records are contested."""
    games = [replace(_any_game(rng, kinds), title=str(number)) for number in range(count)]
    return sorted(games, key=lambda game: game.date or datetime.date.min)


def _any_game(rng, kinds):
    game = random_game(rng)
    if rng.random() < 0.8:
        rules = replace(rng.choice(kinds), holes=rng.choice([2, 3]), limit=None)
        players = [replace(p, from_hole=1, until_hole=None, start_total=0) for p in game.players[: rng.randint(2, 4)]]
        game, totals_only = Game(tuple(players), rules), rng.random() < 0.25
        for hole in range(1, rng.randint(1, 2) if totals_only else rules.holes + 1):
            for player in players:
                hand = rng.choice([random_hand(rng, rules), rng.randint(0, 3), rng.randint(0, 3)])
                game = game.with_entry(hole, player.id, NO_ENTRY if rng.random() < 0.02 else Entry(hand))
        if totals_only:
            game = replace(game, totals={player.id: rng.randint(0, 9) for player in players})
    names = rng.sample(NAMES[: max(5, len(game.players))], len(game.players))
    players = tuple(replace(player, name=name) for player, name in zip(game.players, names, strict=True))
    date = None if rng.random() < 0.15 else datetime.date(rng.choice([2025, 2026]), 1, rng.randint(1, 4))
    return replace(game, players=players, date=date, date_unknown=not date)


def kind_key(rules):
    """What makes games one kind, as text."""
    return str({key: value for key, value in rules.in_full().items() if key not in _NOT_SCORING})


_NOT_SCORING = ("holes", "limit", "decks", "standings")


def plain_records(games, lone=()):
    """The figures of these games, and of `lone` results, which are each a name, a total and rules."""
    cards = [card for card in map(scorecard, games) if card.decided]
    names = {line.label for card in cards for line in card.players} | {name for name, _total, _rules in lone}
    kinds, played_enough = {}, []
    for key in {kind_key(card.game.rules) for card in cards} | {kind_key(rules) for _name, _total, rules in lone}:
        alike = [card for card in cards if kind_key(card.game.rules) == key]
        alike_lone = [one for one in lone if kind_key(one[2]) == key]
        kinds[key] = {name: own for name in names if (own := _in_kind(name, alike, alike_lone))}
        played_enough += [kinds[key]] * (len(alike) + len(alike_lone) >= 3)
    people = {name: _wins(name, cards) for name in names}

    def measure(name):
        own, in_kind = people[name], played_enough[0].get(name) if len(played_enough) == 1 else None
        average = in_kind["average"] if in_kind and in_kind["average"] is not None else 10**9
        return -own["wins"], own["games"] if own["wins"] else 0, average

    places = {name: 1 + sum(measure(other) < measure(name) for other in names) for name in names}
    return {"games": len(cards), "places": places, "people": people, "kinds": kinds, "pairs": _pairs(names, cards)}


def _lines(name, cards):
    return [(card, line) for card in cards for line in card.players if line.label == name]


def _wins(name, cards):
    own = [(card, line in card.winners) for card, line in _lines(name, cards)]
    dated = [(card.game.title, won) for card, won in own if card.game.date]
    runs = [list(run) for won, run in groupby(dated, key=lambda one: one[1]) if won]
    streaks = [[len(run), run[-1][0]] for run in runs]
    wins = sum(won for _card, won in own)
    return {
        "games": len(own),
        "wins": wins,
        "rate": (200 * wins + len(own)) // (2 * len(own)) if len(own) >= 5 else None,
        "streak": streaks[-1] if dated and dated[-1][1] else [0, None],
        "longest": max(streaks, key=lambda streak: streak[0], default=[0, None]),
    }


def _in_kind(name, cards, lone):
    """A person's average hole, best hand, and for each length their totals' sum, count and best."""
    points, holes, hands, totals = 0, 0, [], {}
    for card, line in _lines(name, cards):
        game = card.game
        cells = [cell for hole in card.holes[: card.last_hole] if (cell := hole.cells[line.seat])]
        cells = [cell for cell in cells if cell.entry.hand != "away"]
        points += line.total if game.totals else sum(cell.score for cell in cells)
        holes += len(cells)
        known = [cell for hole in card.holes if hole.complete for cell in cells if cell is hole.cells[line.seat]]
        dealt = [cell.entry.hand for cell in known if not isinstance(cell.entry.hand, int)]
        hands += [[score_hand(hand, game.rules).points, game.title] for hand in dealt]
        if len(cells) == card.last_hole and not (line.player.start_total or card.ended_early or game.extra_holes):
            totals.setdefault(_length(game.rules), []).append([line.total, game.title])
    own_lone = [(total, rules) for who, total, rules in lone if who == name]
    for total, rules in own_lone:
        points, holes = points + total, holes + rules.holes
        totals.setdefault(_length(rules), []).append([total, None])
    results = len(_lines(name, cards)) + len(own_lone)
    return results and {
        "average": points / holes if holes and results >= 3 else None,
        "hand": _first_lowest(hands),
        "lengths": {
            length: [sum(total for total, _game in own), len(own), _first_lowest([one for one in own if one[1]])]
            for length, own in totals.items()
        },
    }


def _length(rules):
    return f"{0 if rules.open_ended else rules.holes} {rules.limit or 0}"


def _first_lowest(scores):
    return min(scores, key=lambda score: score[0], default=None)


def _pairs(names, cards):
    """For two people, how often they met and how often the first was ahead."""
    places = [{line.label: line.place for line in card.players if line.place} for card in cards]
    pairs = {}
    for one, other in permutations(names, 2):
        if ahead := [game[one] < game[other] for game in places if one in game and other in game]:
            pairs[f"{one} {other}"] = [len(ahead), sum(ahead)]
    return pairs
