"""A panel's axes: margins that fit their numbers, round ticks, grid and names."""

import math
from functools import lru_cache

from app.data.domain import PLAIN_SCALES, Domain, Scale
from app.drawing import styles
from app.drawing.axes import Axes, Box, Size
from app.drawing.marks import END, START, Mark, label, rules, text_width
from app.drawing.ticks import ticks_on
from app.text.catalogue import words
from app.text.users_text import shortened

_LOW_PANEL = 14  # lines of text


def _widest(labelled: list[tuple[float, str]], unit: float) -> float:
    return max((text_width(text, unit) for _, text in labelled), default=unit)


def _shortened(name: str, room: float, unit: float) -> str:
    return shortened(name, max(4, int(room / text_width("n", unit * 0.96))))


def on_equal_scales(x_domain: Domain, y_domain: Domain, box: Box) -> tuple[Domain, Domain]:
    per_pixel = max((x_domain[1] - x_domain[0]) / box[2], (y_domain[1] - y_domain[0]) / box[3])
    x_middle, y_middle = sum(x_domain) / 2, sum(y_domain) / 2
    x_half, y_half = per_pixel * box[2] / 2, per_pixel * box[3] / 2
    return (x_middle - x_half, x_middle + x_half), (y_middle - y_half, y_middle + y_half)


@lru_cache(maxsize=16)
def axes_for(
    size: Size,
    unit: float,
    x_domain: Domain,
    y_domain: Domain,
    x_name: str,
    y_name: str,
    equal_scales: bool = False,
    counts: bool = False,
    scales: tuple[Scale, Scale] = PLAIN_SCALES,
) -> Axes:
    """Axes with their backdrop. The Y name lies flat above the plot, where it is easy to read."""
    width, height = max(size[0], 8 * unit), max(size[1], 6 * unit)
    # A low panel has both names in one line, if they fit.
    both = words("{y} against {x}", y=y_name, x=x_name)
    low = (
        height < _LOW_PANEL * unit
        and scales[1].is_measured
        and text_width(both, 0.86 * unit) < width
    )
    top, bottom = round(1.7 * unit), round((1.5 if low else 2.75) * unit)
    most_y_ticks = (height - top - bottom) / (1.9 * unit)
    left = round(
        max(_widest(ticks_on(scales[1], y_domain, most_y_ticks), unit), 1.2 * unit) + 0.8 * unit
    )
    left = min(left, round(width / 2))
    box = (left, top, round(width - left - 0.9 * unit), round(height - top - bottom))
    if equal_scales:
        x_domain, y_domain = on_equal_scales(x_domain, y_domain, box)
    axes = Axes((width, height), box, unit, x_domain, y_domain)

    x_room = _widest(ticks_on(scales[0], x_domain, 10), unit) + 1.6 * unit
    x_ticks = ticks_on(scales[0], x_domain, min(12, box[2] / x_room))
    y_ticks = ticks_on(scales[1], y_domain, min(10, most_y_ticks), whole=counts)
    columns = [round(axes.px(value)) + 0.5 for value, _ in x_ticks]
    rows = [round(axes.py(value)) + 0.5 for value, _ in y_ticks]
    right, floor = axes.right, axes.bottom + 0.5
    marks: list[Mark] = [
        rules(styles.GRID, columns, [top] * len(columns), columns, [floor] * len(columns)),
        rules(styles.GRID, [left] * len(rows), rows, [right] * len(rows), rows),
        rules(styles.AXIS, (left,), (floor,), (right,), (floor,)),
    ]
    taken = -math.inf
    for column, (_, text) in zip(columns, x_ticks, strict=True):
        half = text_width(text, unit) / 2
        if column - half > max(taken, 0) and column + half < width + 0.15 * unit:
            marks.append(label(styles.TICK, column, floor + 0.85 * unit, text))
            taken = column + half + 0.3 * unit
    for row, (_, text) in zip(rows, y_ticks, strict=True):
        marks.append(label(styles.TICK, left - 0.4 * unit, row, text, END))
    y_name, x_name = (_shortened(name, width - unit, unit) for name in (y_name, x_name))
    marks.append(label(styles.AXIS_NAME, 0, 0.65 * unit, both if low else y_name, START))
    if not low:
        marks.append(label(styles.AXIS_NAME, right, height - 0.7 * unit, x_name, END))
    axes.backdrop = tuple(marks)
    return axes
