"""The text of How to play under given rules, which the rules page and the back of a sheet share."""

from itertools import groupby
from math import ceil
from statistics import fmean
from typing import Literal, NamedTuple

from scorekeeper.golf.game import FEWEST_PLAYERS, MOST_PLAYERS, Game
from scorekeeper.golf.rules import Rules, preset
from scorekeeper.golf.text import listed, signed, tenths
from scorekeeper.golf.wording import describe
from scorekeeper.golf.wording.cards import plural
from scorekeeper.golf.wording.language import _, ngettext
from scorekeeper.golf.wording.phrases import capitalised, count_word

BOXED_NAMES = {"play-nine": "Play Nine", "skyjo": "Skyjo", "cabo": "Cabo"}
"""The names of published games, by preset."""
_BOXED_GAMES = {name: preset(key) for key, name in BOXED_NAMES.items()}


class Section(NamedTuple):
    heading: str
    paragraphs: list[str]


class HowToPlay(NamedTuple):
    title: str
    aim: str
    set_up: Section
    turn: Section
    ending: Section
    scoring: Section
    advice: Section
    credit: str
    """Says who owns a published game's name; empty for Golf."""


def how_to_play(rules: Rules) -> HowToPlay:
    """The instructions for playing under these rules, section by section."""
    boxed = boxed_game(rules)
    return HowToPlay(
        title=_("{game} in brief", game=boxed) if boxed else _("How to play Golf"),
        aim=_("Swap high cards for low ones, mostly without seeing what you hold. The lower your score, the better."),
        set_up=Section(
            _("Set up"), [f"{_decks_text(rules)} {_jokers_text(rules)}".strip(), _deal_text(rules), _start_text(rules)]
        ),
        turn=Section(_("Your turn"), _turn_paragraphs(rules)),
        ending=Section(_("End the hole"), [_ending_text(rules), " ".join(describe.length_sentences(rules))]),
        scoring=Section(_("Scoring"), _scoring_paragraphs(rules)),
        advice=Section(_("Playing well"), _advice_paragraphs(rules)),
        credit=name_credit(rules),
    )


def boxed_game(rules: Rules) -> str:
    """The name of the published game that has this deck and layout; empty if there is none."""
    return next((name for name, own in _BOXED_GAMES.items() if (own.deck, own.cards) == (rules.deck, rules.cards)), "")


def title_of(game: Game) -> str:
    """The game's title, or else the name of the game being played."""
    return game.title or boxed_game(game.rules) or _("Golf")


def name_credit(rules: Rules) -> str:
    """A notice that a published game's name belongs to its makers; empty for Golf."""
    if not (game := boxed_game(rules)):
        return ""
    return _(
        "The name {game} belongs to its makers, who have no connection with Scorekeeper. "
        "The leaflet in the box has the full rules.",
        game=game,
    )


def cards_turned_up(rules: Rules) -> int:
    """How many cards each player turns up at the start of a hole. In a memory game such as Cabo, none."""
    if _turn_style(rules) == "memory":
        return 0
    return 3 if rules.cards == 9 else 2


def last_turn_sentence(rules: Rules) -> str:
    if _turn_style(rules) == "memory":
        return _("Whoever calls the end of the hole has gone out, and the others get one last turn.")
    return _("Once someone has turned up every card, they have gone out, and the others get one last turn.")


def _turn_style(rules: Rules) -> Literal["golf", "clearing", "memory"]:
    """How turns go: as in Golf, clearing matched columns as in Skyjo, or from memory as in Cabo."""
    if rules.gaps and rules.cards == 4 and not rules.can_match:
        return "memory"
    return "clearing" if rules.gaps and "column" in rules.cancel else "golf"


def _decks_text(rules: Rules) -> str:
    """Say how many decks to use, for each number of players."""
    by_decks = groupby(range(FEWEST_PLAYERS, MOST_PLAYERS + 1), rules.decks_for)
    spans = [(decks, list(players)) for decks, players in by_decks]
    if len(spans) == 1:
        decks = spans[0][0]
        return ngettext("Play with {count} deck.", "Play with {count} decks.", decks, count=count_word(decks))
    return " ".join(
        ngettext(
            "For {least} to {most} players, use {count} deck.",
            "For {least} to {most} players, use {count} decks.",
            decks,
            count=count_word(decks),
            least=players[0],
            most=players[-1],
        )
        for decks, players in spans
    )


def _jokers_text(rules: Rules) -> str:
    """Say whether to leave the jokers in. Empty for a deck of number cards."""
    if rules.deck:
        return ""
    return _("Leave the jokers in.") if rules.has_jokers else _("Take the jokers out.")


def _deal_text(rules: Rules) -> str:
    if _turn_style(rules) == "memory":
        return _("Deal four cards to each player, face down. Everyone looks once at two of theirs, and remembers them.")
    return _(
        "Deal {cards} cards to each player, face down, in {rows} rows of {columns}. "
        "Without looking first, everyone turns {turned} of theirs face up.",
        cards=count_word(rules.cards),
        rows=count_word(rules.rows),
        columns=count_word(rules.columns),
        turned=count_word(cards_turned_up(rules)),
    )


def _start_text(rules: Rules) -> str:
    """Say how the stock and the discard pile are made, and who begins."""
    stock = _("The other cards are the stock; turn its top card over to start the discard pile.")
    if boxed_game(rules):
        return " ".join((stock, _("The game’s leaflet says who begins.")))
    return " ".join((stock, _("The player on the dealer’s left begins, and play goes to the left.")))


def _turn_paragraphs(rules: Rules) -> list[str]:
    empty_stock = _("If the stock runs out, shuffle the discards, all but the top one, to make a new stock.")
    if _turn_style(rules) == "memory":
        return [
            _(
                "Draw from the stock, or take the top discard. Put it in place of one of your cards, and discard the "
                "card that it replaces. One from the stock that you don’t want can be thrown straight away."
            ),
            _(
                "Some cards, when thrown away like that, let you look at a card or swap one with another player. "
                "Matching cards can be shed, which leaves empty places."
            ),
            empty_stock,
        ]
    swap = _(
        "Draw from the stock, or take the top discard. Put it face up in place of any one of your cards, seen or "
        "unseen, and discard the card that it replaces."
    )
    unwanted = _(
        "A card from the discard pile has to go into your hand. One from the stock that you don’t want can be thrown "
        "straight away; you then turn up one of your face-down cards."
    )
    if not boxed_game(rules):
        unwanted = " ".join((unwanted, _("Some tables insist on that, and some leave it to you.")))
    clearing = [_("When a whole column is face up and alike, discard it. Its places stay empty.")]
    return [swap, unwanted, *clearing * (_turn_style(rules) == "clearing"), empty_stock]


def _ending_text(rules: Rules) -> str:
    """Say how a player goes out, and how the hole then ends."""
    if _turn_style(rules) == "memory":
        out = _("When you think that your hand is the lowest, call the end instead of drawing: you have gone out.")
    else:
        out = _("When your last card is face up, you have gone out.")
    shown = _("Everyone else gets one more turn, then all cards are shown and scored.")
    if boxed_game(rules):
        return " ".join((out, shown, _("Scorekeeper calls each round a hole.")))
    return " ".join((out, shown, _("That is one hole, and the deal passes to the left.")))


def _scoring_paragraphs(rules: Rules) -> list[str]:
    sentences = describe.scoring_sentences(rules)
    if rules.cancel and not rules.deck:
        sentences.append(_("Cards match by rank alone, and a Jack doesn’t match a Queen."))
    return [" ".join(sentences), _("In Scorekeeper, whoever sits a hole out takes its highest score.")]


def _advice_paragraphs(rules: Rules) -> list[str]:
    ranks = {rank: points for rank, points in rules.worths.items() if rank in rules.copies}
    ranks = {rank: points for rank, points in ranks.items() if rank not in rules.notation.named}
    mean = fmean(list(ranks.values()), [rules.copies[rank] for rank in ranks])
    cheapest = sorted(ranks, key=ranks.__getitem__)[: 2 + rules.has_jokers]
    advice = [
        capitalised(_("{ranks} are the cards to take.", ranks=listed(map(plural, cheapest)))),
        _(
            "Treat a face-down card as about {points}; a deck’s cards average {mean}. "
            "Replace what you know to be worse first.",
            points=signed(ceil(mean)),
            mean=tenths(mean),
        ),
    ]
    if rules.cancel:
        advice.append(_("Matching high cards is better than putting a low card beside a high one."))
        advice.append(_("Look at the next player’s cards before you discard, and don’t hand them their match."))
    return [*advice, _("Go out only when one more turn is unlikely to let anyone pass you.")]
