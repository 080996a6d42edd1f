"""A game from a table with a row for each hand, such as our own export. That holds no rules, so they are inferred."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from scorekeeper.golf.cards import AWAY, Hand, means_away
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import NO_ENTRY, Entry, Game, WentOut, check_entry, check_player_count, located, new_game
from scorekeeper.golf.rules import MOST_HOLES, PRESETS, STANDARD, Rules
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import quoted, signed
from scorekeeper.golf.wording.language import _
from scorekeeper.wire.importing.cells import NoScoresError, Row, dashes_are_zeros, is_blank, is_dash, number_in
from scorekeeper.wire.importing.headings import MOST_TITLE_ROWS, hole_number, meaning, title_and_date


@dataclass(slots=True)
class _Listed:
    """One row. `score` is final, and takes in any drop of the total that follows it."""

    hole: int
    name: str
    cells: dict[str, str]
    score: int | None
    player_id: str = ""

    def says_yes(self, heading: str) -> bool:
        return meaning(self.cells.get(heading, "")) == "yes"

    def number(self, heading: str) -> int | None:
        return number_in(self.cells.get(heading, ""))


def read_hand_list(rows: Sequence[Row], answers: Collection[str]) -> tuple[Game, bool] | None:
    """The game, and whether its cards had to be left out. None if the table is not of this shape."""
    for start, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        headings = [meaning(cell) or "" for cell in row]
        if {"Hole", "Player"} <= set(headings) and not {"Score", "Running total"}.isdisjoint(headings):
            records = [
                dict(zip(headings[::-1], cells[::-1], strict=True)) for cells in rows[start + 1 :] if cells != row
            ]
            if dashes_are_zeros([record.get("Score", record.get("Running total", "")) for record in records], answers):
                records = list(map(_with_zeros, records))
            title, date = title_and_date(rows[:start])
            game = _game([record for record in records if record["Player"]])
            has_cards = any(isinstance(entry.hand, Hand) for entry in game.entries.values())
            return replace(game, title=title, date=date), not has_cards and any(r.get("Cards") for r in records)
    return None


def _with_zeros(record: dict[str, str]) -> dict[str, str]:
    return record | {heading: "0" for heading in ("Score", "Running total") if is_dash(record.get(heading, ""))}


def _game(records: Sequence[dict[str, str]]) -> Game:
    check_player_count(len({record["Player"] for record in records}))
    hands, starts, totals = _sort_records(records)
    if not hands and not totals:
        raise NoScoresError
    names = _seating(hands, totals)
    table = _table(names, hands, starts)
    typed = _filled(table, hands, None)
    found = {line.player.id: line.total for line in scorecard(typed).players}
    for name, player in zip(names, table.players, strict=True):
        if totals.get(name) not in (None, found[player.id]):
            raise GolfError(
                _(
                    "The total for {name} is given as {stated}, but the holes make {total}.",
                    name=player.name,
                    stated=signed(totals[name] or 0),
                    total=signed(found[player.id]),
                )
            )
    return next(_with_cards(table, hands, typed), typed)


def _sort_records(
    records: Sequence[dict[str, str]],
) -> tuple[list[_Listed], dict[str, int | None], dict[str, int | None]]:
    """The hands, and each name's starting and final totals."""
    hands: dict[tuple[int, str], _Listed] = {}
    starts: dict[str, int | None] = {}
    totals: dict[str, int | None] = {}
    latest: dict[str, _Listed] = {}
    so_far: dict[str, int] = {}
    for record in records:
        name, label = record["Player"], record["Hole"]
        kind, hole = meaning(label), hole_number(label)
        with located(_("Hole {hole}, {name}", hole=label[:20], name=name[:40])):
            score, running = (number_in(record.get(heading, "")) for heading in ("Score", "Running total"))
            if kind in ("Start", "Total"):
                (starts if kind == "Start" else totals)[name] = score if running is None else running
            elif kind == "Drop" and name in latest:
                latest[name].score = (latest[name].score or 0) + (score or 0)
            elif hole is None or not 1 <= hole <= MOST_HOLES:
                raise GolfError(_("The scores beside {label} are neither a hole nor a total.", label=quoted(label)))
            elif (hole, name) in hands:
                raise GolfError(_("Hole {hole} is there twice; import one game at a time.", hole=hole))
            else:
                if "Score" not in record and running is not None:
                    score = running - so_far.get(name, 0)
                hands[hole, name] = latest[name] = _Listed(hole, name, record, score)
        if running is not None:
            so_far[name] = running
    return list(hands.values()), starts, totals


def _seating(hands: Sequence[_Listed], others: dict[str, int | None]) -> list[str]:
    """Rows go by seat within a hole, so a late joiner sits after whoever is listed before them."""
    names: list[str] = []
    for before, hand in zip([None, *hands], hands, strict=False):
        if hand.name not in names:
            names.insert(names.index(before.name) + 1 if before and before.hole == hand.hole else len(names), hand.name)
    return names + [name for name in others if name not in names]


def _table(names: Sequence[str], hands: Sequence[_Listed], starts: dict[str, int | None]) -> Game:
    """The players, the length, the dealers and who went out."""
    counted = [hand.hole for hand in hands if is_blank(hand.cells.get("Counted", "")) or hand.says_yes("Counted")]
    last = max((hand.hole for hand in hands), default=1)
    is_export = not hands or "Counted" in hands[0].cells
    # An export doesn't say how long its game was meant to be.
    game = new_game(names, Rules.from_dict({"holes": max(last, STANDARD.holes) if is_export else last}))
    players, ids = [], {}
    for name, player in zip(names, game.players, strict=True):
        holes = [hand.hole for hand in hands if hand.name == name]
        if is_export and holes:
            first = min(holes) if min(holes) > min(hand.hole for hand in hands) else 1
            player = replace(player, from_hole=first, until_hole=max(holes) if max(holes) < last else None)
        players.append(replace(player, start_total=starts.get(name) or 0))
        ids[name] = player.id
    for hand in hands:
        hand.player_id = ids[hand.name]
    return replace(
        game,
        players=tuple(players),
        outs={hand.hole: WentOut(hand.player_id, 1) for hand in hands if hand.says_yes("Went out")},
        chosen_dealers={hand.hole: hand.player_id for hand in hands if hand.says_yes("Dealer")},
        ended_after=max(counted) if counted and max(counted) < last else None,
    )


def _filled(table: Game, hands: Sequence[_Listed], rules: Rules | None) -> Game:
    """With the cards under these rules; with None, with each final score as a typed total."""
    entries = {}
    for hand in hands:
        with located(_("Hole {hole}, {name}", hole=hand.hole, name=table.player(hand.player_id).name)):
            cards, adjust = hand.cells.get("Cards", ""), hand.number("Adjustment") or 0
            entry = Entry(None if hand.score is None else hand.score - adjust, adjust, hand.cells.get("Note", ""), 1)
            if rules:
                typed = entry.hand if hand.number("Hand") is None else hand.number("Hand")
                entry = replace(entry, hand=AWAY if means_away(cards) else rules.parse_hand(cards) if cards else typed)
            if entry != NO_ENTRY:
                entries[hand.hole, hand.player_id] = check_entry(entry, rules or table.rules)
    return replace(table, rules=rules or table.rules, entries=entries).checked()


def _with_cards(table: Game, hands: Sequence[_Listed], typed: Game) -> Iterator[Game]:
    """The game under each of the usual rules that give the same scores as the file."""
    wanted = _scores(typed)
    for rules in _usual_rules(table.rules.holes):
        with suppress(GolfError):
            if _scores(game := _filled(table, hands, rules)) == wanted:
                yield game


def _scores(game: Game) -> dict[tuple[int, int], tuple[bool, int]]:
    return {
        (hole.number, cell.seat): (hole.counted, (cell.score or 0) + cell.drop)
        for hole in scorecard(game).holes
        for cell in hole.cells
        if cell and cell.score is not None
    }


def _usual_rules(holes: int) -> Iterator[Rules]:
    """Each preset, alone and with the two common switches."""
    for switches in ({}, PRESETS["doubled"], PRESETS["twos-keep"], {**PRESETS["doubled"], **PRESETS["twos-keep"]}):
        for preset in PRESETS.values():
            with suppress(GolfError):
                yield Rules.from_dict({"holes": holes, **switches, **preset})
