"""Marks as one run of numbers and a list of texts, which static/screen/painter.js reads."""

from array import array
from collections.abc import Iterable
from functools import lru_cache

from app.drawing.axes import Axes
from app.drawing.marks import LABEL, Mark


def _append(numbers: "array[float]", texts: list[str], marks: Iterable[Mark]) -> None:
    pending: list[float] = []
    for kind, style, setting, columns, text in marks:
        pending += kind, style, setting, len(columns[0])
        for column in columns:
            if type(column) is array:
                # An array is copied whole, with no step per number.
                if pending:
                    numbers.fromlist(pending)
                    pending = []
                numbers += column
            else:
                pending += column
        if kind == LABEL:
            texts.append(text)
    numbers.fromlist(pending)


@lru_cache(maxsize=24)
def _opening(panel: int, axes: Axes) -> tuple["array[float]", list[str]]:
    scales = axes.x_domain[0], axes.x_scale, axes.y_domain[0], axes.y_scale
    numbers = array("d", (panel, 0, *axes.size, *axes.box, *scales))
    texts: list[str] = []
    _append(numbers, texts, axes.backdrop)
    return numbers, texts


def pack(
    numbers: "array[float]", texts: list[str], panel: int, axes: Axes, marks: Iterable[Mark]
) -> None:
    """Append a plot: its panel, length, size, data area and scales, its axes, then each mark."""
    start, (opening, names) = len(numbers), _opening(panel, axes)
    numbers += opening
    texts += names
    _append(numbers, texts, marks)
    numbers[start + 1] = len(numbers) - start
