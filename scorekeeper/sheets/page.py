"""A planned page: text and tables at known places, over one drawing that holds every line.

Planning in millimetres, here rather than in CSS, is what lets a sheet be refused before it is squeezed, gives
WeasyPrint and browsers the same page breaks, and leaves WeasyPrint few boxes to lay out.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from scorekeeper.sheets.options import PAPERS

MARGIN = 12.0
BLEED = 1.0
"""The printed area starts this far outside the margin, since browsers cut off a line that straddles its edge."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


class Pen(NamedTuple):
    width: float
    colour: str
    dashes: tuple[float, ...] = ()
    filled: bool = False


GREEN, BLACK, GREY, PALE = "#14543a", "#1a1a1a", "#777", "#c4c4c4"
FRAME, RULE, FINE, FAINT = Pen(0.5, GREEN), Pen(0.2, BLACK), Pen(0.18, GREY), Pen(0.15, PALE)
DOTTED, CUT = Pen(0.22, GREY, (0.01, 0.9)), Pen(0.18, GREY, (2, 2))
RING, SOLID = Pen(0.35, GREEN), Pen(0, GREEN, filled=True)


class Drawing:
    """SVG path data, gathered by pen."""

    def __init__(self) -> None:
        self.description = "Ruled lines and marks"
        self._shapes: dict[Pen, list[str]] = {}

    def line(self, pen: Pen, *points: tuple[float, float]) -> None:
        self._add(pen, "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points))

    def across(self, pen: Pen, x: float, y: float, length: float) -> None:
        self._add(pen, f"M{x:.2f} {y:.2f}h{length:.2f}")

    def down(self, pen: Pen, x: float, y: float, length: float) -> None:
        self._add(pen, f"M{x:.2f} {y:.2f}v{length:.2f}")

    def rectangle(self, pen: Pen, box: Box) -> None:
        self._add(pen, f"M{box.x:.2f} {box.y:.2f}h{box.width:.2f}v{box.height:.2f}h-{box.width:.2f}z")

    def rounded(self, pen: Pen, box: Box, radius: float) -> None:
        r, k, j = f"{radius:.2f}", f"{radius * 0.552:.2f}", f"{radius * 0.448:.2f}"
        wide, high = box.width - 2 * radius, box.height - 2 * radius
        right, left = (f"h{wide:.2f}", f"h-{wide:.2f}") if wide > 0.01 else ("", "")
        down, up = (f"v{high:.2f}", f"v-{high:.2f}") if high > 0.01 else ("", "")
        self._add(
            pen,
            f"M{box.x + radius:.2f} {box.y:.2f}{right}c{k} 0 {r} {j} {r} {r}{down}c0 {k} -{j} {r} -{r} {r}"
            f"{left}c-{k} 0 -{r} -{j} -{r} -{r}{up}c0 -{k} {j} -{r} {r} -{r}",
        )

    def small_circle(self, pen: Pen, x: float, y: float, radius: float) -> None:
        """Two curves, not four: within 2% of round, and a sheet has dozens."""
        bulge, across = f"{radius * 4 / 3:.2f}", f"{2 * radius:.2f}"
        halves = f"c0 -{bulge} {across} -{bulge} {across} 0c0 {bulge} -{across} {bulge} -{across} 0"
        self._add(pen, f"M{x - radius:.2f} {y:.2f}{halves}")

    def paths(self) -> Iterable[tuple[Pen, str]]:
        # WeasyPrint takes quadratic time to read a path, so long ones are cut up.
        for pen, shapes in sorted(self._shapes.items(), key=lambda item: item[0].width):
            for start in range(0, len(shapes), 40):
                yield pen, "".join(shapes[start : start + 40])

    def _add(self, pen: Pen, shape: str) -> None:
        self._shapes.setdefault(pen, []).append(shape)


class Text(NamedTuple):
    """Words, their size, and their classes in `sheet.css`."""

    words: str
    size: float
    look: str = ""


@dataclass(frozen=True, slots=True)
class Label:
    kind: ClassVar[str] = "label"
    x: float
    y: float
    width: float
    text: Text
    level: int = 0
    """1 or 2 for a heading."""
    tab: float = 0
    """Where a tab character leads to."""


class Cell(NamedTuple):
    text: Text | None = None
    below: Text | None = None
    span: int = 1
    unused: float = 0
    """Room left empty on the right."""


class Row(NamedTuple):
    height: float
    cells: Sequence[Cell]
    """The first is the row's heading."""


@dataclass(frozen=True, slots=True)
class Table:
    kind: ClassVar[str] = "table"
    x: float
    y: float
    widths: Sequence[float]
    head: Row | None
    rows: Sequence[Row]


@dataclass(slots=True)
class Page:
    drawing: Drawing = field(default_factory=Drawing)
    blocks: list[Label | Table] = field(default_factory=list)
    """In reading order."""

    def write(self, x: float, y: float, width: float, text: Text, level: int = 0) -> None:
        self.blocks.append(Label(x, y, width, text, level))


class Paper(NamedTuple):
    name: str
    landscape: bool = False

    @property
    def size(self) -> tuple[float, float]:
        width, height = PAPERS[self.name]
        return (height, width) if self.landscape else (width, height)

    @property
    def area(self) -> Box:
        """The room inside the margins."""
        width, height = self.size
        return Box(BLEED, BLEED, width - 2 * MARGIN, height - 2 * MARGIN)


@dataclass(frozen=True, slots=True)
class Plan:
    title: str
    paper: Paper
    pages: Sequence[Page]
    copies: int = 1
