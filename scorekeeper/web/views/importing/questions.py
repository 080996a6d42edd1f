"""The questions about a file, as the preview's fields."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.web.forms.importing import ImportForm
from scorekeeper.web.views.importing.grid import Option
from scorekeeper.wire.importing.doubts import Question


class QuestionField(NamedTuple):
    name: str
    text: str
    options: list[Option]


class Questions:
    def __init__(self, questions: Sequence[Question], form: ImportForm) -> None:
        self.asked: list[QuestionField] = []
        """Those that the file leaves open. They keep their place once they are answered."""
        self.switches: list[QuestionField] = []
        """Those that the file settles, and whose answer can be overruled."""
        self.sheet: QuestionField | None = None
        """The choice of a workbook's sheet, unless it is among those that are asked."""
        self.date = next((question.text for question in questions if not question.options), "")
        for question in (question for question in questions if question.options):
            if question.answer is None or question.answer in form.answers:
                name = f"answer-{len(self.asked) + 1}" if self.asked else "answer"
                self.asked.append(_field(name, question, is_guess=False))
            elif "all-sheets" in question.options:
                self.sheet = _field("switch-sheet", question, is_guess=question.answer not in form.switches)
            else:
                name = f"switch-{len(self.switches) + 1}"
                self.switches.append(_field(name, question, is_guess=question.answer not in form.switches))
        offered = {answer for question in questions for answer in question.options}
        self.other_answers = [answer for answer in form.answers if answer not in offered]
        """Answers that no field shows, such as the file's encoding."""


def _field(name: str, question: Question, is_guess: bool) -> QuestionField:
    """A question as a form field. A guessed answer has an empty value, so that it is guessed again each time."""
    present = question.answer or next(iter(question.options))
    options = [
        Option("" if is_guess and answer == present else answer, label, answer == present)
        for answer, label in question.options.items()
    ]
    return QuestionField(name, question.text, options)
