"""A game from rows of hands with details such as cards, as in our own CSV. That holds no rules: they are inferred."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from scorekeeper.golf.cards import AWAY, Hand, means_away
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.filled_zeros import without_filled_zeros
from scorekeeper.golf.game import NO_ENTRY, Entry, Game, WentOut, check_entry, check_player_count, located, new_game
from scorekeeper.golf.questions import assume_nobody_remembers
from scorekeeper.golf.rules import MOST_HOLES, PRESETS, STANDARD, Rules
from scorekeeper.golf.scorecard import scorecard
from scorekeeper.golf.text import quoted, signed
from scorekeeper.golf.wording.language import _
from scorekeeper.golf.wording.scorecard import open_questions_sentence
from scorekeeper.wire.importing.cells import NoScoresError, dashes_are_zeros, is_blank, is_dash, number_in
from scorekeeper.wire.importing.doubts import Answers
from scorekeeper.wire.importing.drafts import Draft
from scorekeeper.wire.importing.endings import Caveat, Ending
from scorekeeper.wire.importing.found import Reading
from scorekeeper.wire.importing.headings import hole_number, meaning
from scorekeeper.wire.spreadsheet import OPEN_QUESTION


@dataclass(slots=True)
class _HandRow:
    """One row. `score` is final, and takes in any drop of the total that follows it."""

    hole: int
    name: str
    cells: dict[str, str]
    score: int | None
    player_id: str = ""

    def says_yes(self, heading: str) -> bool:
        return meaning(self.cells.get(heading, "")) == "yes"

    @property
    def in_playoff(self) -> bool:
        return meaning(self.cells.get("Counted", "")) == "playoff"

    @property
    def counted(self) -> bool:
        return is_blank(self.cells.get("Counted", "")) or self.says_yes("Counted")

    @property
    def away(self) -> bool:
        return means_away(self.cells.get("Cards", ""))

    def number(self, heading: str) -> int | None:
        """The number under this heading, or None if the cell is blank or missing. Refuse other text."""
        return number_in(self.cells.get(heading, ""))


def read_hand_list(draft: Draft, answers: Answers, find_rules: bool) -> Reading:
    """The game in a draft's records, with its cards if any of the usual rules give its scores."""
    records = draft.records
    if dashes_are_zeros([record.get("Score", record.get("Running total", "")) for record in records], answers):
        records = list(map(_with_dashes_as_zeros, records))
    game, caveat = _game(records, find_rules)
    _ask_about_open_questions(records, answers)
    has_cards = any(isinstance(entry.hand, Hand) for entry in game.entries.values())
    had_cards = any(record.get("Cards") and not means_away(record["Cards"]) for record in records)
    game = replace(without_filled_zeros(game), title=draft.title, date=draft.date)
    return Reading(game, True, cards_lost=had_cards and not has_cards, caveat=caveat)


def _ask_about_open_questions(records: Sequence[dict[str, str]], answers: Answers) -> None:
    """If a hole's “Who went out?” is open, ask the user to accept “Nobody remembers”, as a CSV can't keep it open."""
    marked = (hole_number(record["Hole"]) for record in records if record.get("Went out") == OPEN_QUESTION)
    if holes := sorted(set(filter(None, marked))):
        advice = _("That may change who wins. To answer it later, import the game file instead.")
        answers.ask(f"{open_questions_sentence(holes)} {advice}", {"nobody-remembers": _("Nobody remembers")})


def _with_dashes_as_zeros(record: dict[str, str]) -> dict[str, str]:
    return record | {heading: "0" for heading in ("Score", "Running total") if is_dash(record.get(heading, ""))}


def _game(records: Sequence[dict[str, str]], find_rules: bool) -> tuple[Game, Caveat | None]:
    """The game in these rows, and any warning about its result. `find_rules` looks for rules that fit its cards."""
    check_player_count(len({record["Player"] for record in records}))
    hands, starts, totals = _hands_starts_and_totals(records)
    if not hands and not totals:
        raise NoScoresError
    names = _seating(hands, totals)
    is_export = not hands or "Counted" in hands[0].cells
    results = {record["Player"]: record for record in records if is_export and meaning(record["Hole"]) == "Total"}
    placed = [name for name, record in results.items() if record.get("Place")]
    table = _game_without_hands(names, hands, starts, is_export, results.keys() - placed if placed else ())
    typed = _with_hands(table, hands, None)
    found = {line.player.id: line.total for line in scorecard(typed).players}
    stated = {player.id: totals.get(name) for name, player in zip(names, table.players, strict=True)}
    whole = all(hole.complete for hole in scorecard(typed).holes if hole.counted)
    ending = Ending(
        {names.index(name): record for name, record in results.items()},
        max((hand.hole for hand in hands if hand.counted), default=1),
        frozenset((hand.hole, names.index(hand.name)) for hand in hands if hand.in_playoff),
    )
    if not whole and None not in stated.values() and stated != found:
        typed = replace(typed, totals={player: total or 0 for player, total in stated.items()}).checked()
        return typed, ending.caveat(typed) if is_export else None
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
    game = typed
    if find_rules and (is_export or any(hand.cells.get("Cards") for hand in hands)):
        typed = ending.applied(typed)
        game = next(_with_cards(typed, hands, ending), typed)
    return game, ending.caveat(game) if is_export else None


def _hands_starts_and_totals(
    records: Sequence[dict[str, str]],
) -> tuple[list[_HandRow], dict[str, int | None], dict[str, int | None]]:
    """The hands, and each name's starting and final totals."""
    hands: dict[tuple[int, str], _HandRow] = {}
    starts: dict[str, int | None] = {}
    totals: dict[str, int | None] = {}
    latest: dict[str, _HandRow] = {}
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
            else:
                if "Score" not in record and running is not None:
                    score = running - so_far.get(name, 0)
                hands[hole, name] = latest[name] = _HandRow(hole, name, record, score)
        if running is not None:
            so_far[name] = running
    return list(hands.values()), starts, totals


def _seating(hands: Sequence[_HandRow], others: dict[str, int | None]) -> list[str]:
    """The names in seat order. A late joiner sits after whoever is listed before them, and `others` come last."""
    names: list[str] = []
    for before, hand in zip([None, *hands], hands, strict=False):
        if hand.name not in names:
            names.insert(names.index(before.name) + 1 if before and before.hole == hand.hole else len(names), hand.name)
    return names + [name for name in others if name not in names]


def _game_without_hands(
    names: Sequence[str],
    hands: Sequence[_HandRow],
    starts: dict[str, int | None],
    is_export: bool,
    unplaced: Collection[str],
) -> Game:
    """A game with only its players, length, dealers and who went out. It also sets each hand's `player_id`.

    The `unplaced` have left, or have yet to join.
    """
    counted = [hand.hole for hand in hands if hand.counted]
    last = max((hand.hole for hand in hands), default=1)
    last_for_all = max((hand.hole for hand in hands if not hand.in_playoff), default=last)
    # An export doesn't say how long its game was meant to be.
    game = new_game(names, Rules.from_dict({"holes": max(last, STANDARD.holes) if is_export else last}))
    players, ids = [], {}
    for name, player in zip(names, game.players, strict=True):
        holes = [hand.hole for hand in hands if hand.name == name]
        if holes:
            first = min(holes) if min(holes) > min(hand.hole for hand in hands) else 1
            left = is_export and (max(holes) < last_for_all or name in unplaced)
            player = replace(player, from_hole=first, until_hole=max(holes) if left else None)
        elif is_export and hands:
            player = replace(player, from_hole=min(last + 1 + (name in unplaced), MOST_HOLES))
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


def _with_hands(table: Game, hands: Sequence[_HandRow], rules: Rules | None) -> Game:
    """The game with the hands entered: as cards under `rules` or, if that is None, as typed final scores."""
    entries = {}
    for hand in hands:
        with located(_("Hole {hole}, {name}", hole=hand.hole, name=table.player(hand.player_id).name)):
            cards, adjust = hand.cells.get("Cards", ""), hand.number("Adjustment") or 0
            entry = Entry(None if hand.score is None else hand.score - adjust, adjust, hand.cells.get("Note", ""), 1)
            if rules:
                typed = entry.hand if hand.number("Hand") is None else hand.number("Hand")
                entry = replace(entry, hand=AWAY if hand.away else rules.parse_hand(cards) if cards else typed)
            elif hand.away and (hand.score is None or _takes_highest(hand, hands, adjust)):
                entry = replace(entry, hand=AWAY)  # As a typed total, it could tie for the hole.
            if entry != NO_ENTRY:
                entries[hand.hole, hand.player_id] = check_entry(entry, rules or table.rules)
    return assume_nobody_remembers(replace(table, rules=rules or table.rules, entries=entries).checked())


def _takes_highest(away: _HandRow, hands: Sequence[_HandRow], adjust: int) -> bool:
    """Whether sitting out still gives this score, now that drops are part of the scores."""
    others = [hand for hand in hands if hand.hole == away.hole and hand is not away]
    highest = max((hand.score or 0 for hand in others if not hand.away), default=0)
    return away.score == highest + adjust and all((hand.score or 0) <= highest for hand in others)


def _with_cards(typed: Game, hands: Sequence[_HandRow], ending: Ending) -> Iterator[Game]:
    """The game under each of the usual rules that give the same scores as the file, and no worse a result."""
    wanted, agreement = _scores(typed), ending.agreement(typed)
    for rules in dict.fromkeys(_usual_rules(typed.rules)):
        with suppress(GolfError):
            if _scores(game := _with_hands(typed, hands, rules)) == wanted and ending.agreement(game) >= agreement:
                yield game


def _scores(game: Game) -> dict[tuple[int, int], tuple[bool, int]]:
    """By hole and seat, whether the score counts, and the score with any drop of the total added."""
    return {
        (hole.number, cell.seat): (hole.counted, (cell.score or 0) + cell.drop)
        for hole in scorecard(game).holes
        for cell in hole.cells
        if cell and cell.score is not None
    }


def _usual_rules(typed: Rules) -> Iterator[Rules]:
    """Yield each preset, alone and with `doubled` and `twos-keep`, with its own ending and then with `typed`'s."""
    end = {key: typed.in_full()[key] for key in ("holes", "limit", "standings")}
    for switches in ({}, PRESETS["doubled"], PRESETS["twos-keep"], {**PRESETS["doubled"], **PRESETS["twos-keep"]}):
        for preset in PRESETS.values():
            for rules in ({**end, **switches, **preset}, {**switches, **preset, **end}):
                with suppress(GolfError):
                    yield Rules.from_dict(rules)
