"""What the import page and the import API share."""

from contextlib import AbstractContextManager, nullcontext

from scorekeeper.store.groups.spreadsheets.storing import Verdict
from scorekeeper.web.helpers.group_files import turn_in_queue

_LARGEST_UNQUEUED_FILE = 4 * 1024
"""Room for an evening's scores as text, which should not have to wait for somebody's backup."""


def turn_to_read(data: bytes) -> AbstractContextManager[None]:
    """Wait in the queue for slow work, unless the file is small."""
    return turn_in_queue() if len(data) > _LARGEST_UNQUEUED_FILE else nullcontext()


def starts_like_json(data: bytes) -> bool:
    """Whether the file begins with `{` or `[`, in any encoding, as game and group files do."""
    return data.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith((b"{", b"["))


def split_answers(answers: list[str]) -> tuple[list[str], Verdict | None]:
    """Separate the answers about how to read a file from the last `Verdict` among them, if there is one."""
    verdicts = [Verdict(answer) for answer in answers if answer in list(Verdict)]
    return [answer for answer in answers if answer not in verdicts], verdicts[-1] if verdicts else None
