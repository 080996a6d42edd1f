"""The back of a blank sheet: how to play, by this table's rules."""

from scorekeeper.golf import describe
from scorekeeper.golf.cards import Hand
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.scoring import score_hand
from scorekeeper.sheets.drawing import FRAME, Box
from scorekeeper.sheets.grid import draw_flag
from scorekeeper.sheets.page import Page, Text
from scorekeeper.sheets.prose import Example, Headed, Paragraph, Passage, balanced_height, pour, values_passage
from scorekeeper.sheets.typeface import SMALLEST, line_height

_TURN = (
    "Take the top card of the stock or of the discard pile. Put it, face up, in place of any one of your cards, and "
    "discard the card that it replaces.",
    "A card from the discard pile has to be used. If you don’t want a card from the stock, discard it, and turn up "
    "one of your face-down cards instead.",
)
_ENDING = (
    "Whoever first has every card face up has gone out. The others get one last turn each. Then show all the cards, "
    "score the hands, and pass the deal to the left."
)
_ADVICE = (
    "Reckon an unseen card at about 6 points.",
    "Watch what the next player is collecting, and don’t discard it.",
    "Go out only when one more turn is unlikely to let anyone pass you.",
)


def rules_size(box: Box, rules: Rules) -> float:
    """The largest type in which the rules fit the box; 0 if none does."""
    for size in (15, 14, 13, 12, 11, 10, 9, 8, 7.5, SMALLEST):
        if _title_height(size) + balanced_height(_passages(rules, size), box.width, _columns(box)) <= box.height:
            return size
    return 0


def put_rules(page: Page, box: Box, rules: Rules) -> None:
    size = rules_size(box, rules)
    title, top = _title_size(size), _title_height(size)
    flag = draw_flag(page.drawing, box.x, box.y, title)
    page.write(box.x + flag, box.y, box.width - flag, Text("How to play Golf", title, "bold green"), level=1)
    page.drawing.across(FRAME, box.x, box.y + line_height(title) + 1, box.width)
    pour(page, _passages(rules, size), Box(box.x, box.y + top, box.width, box.height - top), _columns(box))


def _columns(box: Box) -> int:
    return 3 if box.width > 1.2 * box.height else 2


def _title_size(size: float) -> float:
    return min(26, 2 * size)


def _title_height(size: float) -> float:
    return line_height(_title_size(size)) + size / 2


def _passages(rules: Rules, size: float) -> list[Passage]:
    line, section = size / 6, size / 2

    def headed(heading: str, *paragraphs: str) -> list[Passage]:
        first, *rest = (Paragraph(words, size, section if words == paragraphs[-1] else line) for words in paragraphs)
        return [Headed(heading, size + 1, first), *rest]

    shown = describe.count_word(3 if rules.cards == 9 else 2)
    dealing = (
        f"{describe.layout_sentence(rules)} Deal them face down; each player turns up any {shown}.",
        "The other cards are the stock. Turn over its top card to start the discard pile. The player on the "
        "dealer’s left begins.",
    )
    first, second = (Example(score_hand(hand, rules), size, size + 2, line * 2) for hand in _example_hands(rules))
    return [
        *headed("The aim", "Swap high cards for low ones. " + " ".join(describe.length_sentences(rules))),
        *headed("Dealing a hole", *dealing),
        *headed("Your turn", *_TURN),
        *headed("Going out", _ENDING),
        Headed("Card values", size + 1, values_passage(rules, size, most_rows=9), section),
        *headed("Scoring", " ".join(describe.scoring_sentences(rules))),
        Headed("For example", size + 1, first),
        Example(second.score, size, second.card_size, section),
        *headed("Playing well", *_ADVICE),
    ]


def _example_hands(rules: Rules) -> tuple[Hand, Hand]:
    """The usual example, and one for the two commonest questions: a column of twos, and a Jack over a Queen."""
    columns = [("2", "2", "2"), ("J", "Q", "K"), ("A", "5", "3"), ("K", "3", "4"), ("6", "K", "8")][: rules.columns]
    return describe.example_hand(rules), Hand(tuple(column[row] for row in range(rules.rows) for column in columns))
