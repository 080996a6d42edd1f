"""Names for the chart and the notes: short, visibly so, and each leading to one column."""

from collections.abc import Sequence

from scorekeeper.golf.names import short_labels
from scorekeeper.sheets.typeface import isolated

_LETTERS = 14


def brief_names(labels: Sequence[str]) -> list[str]:
    """`Ana`, `Maria…`, `Christopher… Williams`, or failing those `Christopher… (column 3)`. Labels are by seat."""
    return [isolated(_brief(label, labels)) for label in labels]


def _brief(label: str, labels: Sequence[str]) -> str:
    start = short_labels([label], _LETTERS)[0].removesuffix("…")
    if start == label:
        return label
    alike = [other for other in labels if other != label and other.startswith(start)]
    if not alike:
        return f"{start}…"
    last = label.split()[-1]
    if len(last) <= _LETTERS and last != label and all(other.split()[-1] != last for other in alike):
        return f"{start} {last}" if label == f"{start} {last}" else f"{start}… {last}"
    return f"{start}… (column {labels.index(label) + 1})"
