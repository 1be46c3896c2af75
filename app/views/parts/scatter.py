"""The marks that every view's scatter plot shares: points, lines and the two means."""

import math
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from app.data.domain import Domain, Scale
from app.data.points import Drawn
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import END, START, Mark, Numbers
from app.state.state import State
from app.text.catalogue import words
from app.text.notation import in_label
from app.text.numbers import grouped
from app.text.users_text import shortened
from app.views.scene import Stage
from regression_core import Fit, Line

CROWD = 60  # above this many points, marks thin out so that the cloud's shape shows
_MOST_COUNTED = 6  # places whose ties get a label; beyond that, a larger dot has to do
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


@lru_cache(maxsize=8)
def axis_names(x_name: str, y_name: str, notation: str) -> tuple[str, str]:
    def named(name: str, symbol: str) -> str:
        return symbol if name.lower() in ("", symbol.lower()) else f"{symbol}: {name}"

    return named(x_name, in_label("`X`", notation)), named(y_name, in_label("`Y`", notation))


def _with_codes(scale: Scale) -> Scale:
    names = (f"{shortened(name, 12)} ({code})" for code, name in enumerate(scale.levels))
    return scale._replace(levels=tuple(names))


def scatter_axes(
    stage: Stage, domains: tuple[Domain, Domain] | None = None, equal_scales: bool = False
) -> Axes:
    if stage.axes is None:
        data = stage.rest.data
        x_domain, y_domain = domains or (data.x_domain, data.y_domain)
        names = zip(axis_names(*data.plain_names, stage.notation), data.scales, strict=True)
        x_name, y_name = (
            words("{name}, log scale", name=name) if scale.is_log else name for name, scale in names
        )
        x_scale, y_scale = map(_with_codes, data.scales)
        stage.axes = axes_for(
            stage.main,
            stage.unit,
            x_domain,
            y_domain,
            x_name,
            y_name,
            equal_scales,
            scales=(x_scale, y_scale),
        )
    return stage.axes


def point_radius(count: int, axes: Axes) -> float:
    least = min(0.27, max(0.19, min(axes.box[2:]) / axes.unit / 130))  # so that a hall sees a crowd
    size = 0.52 if count <= 20 else max(least, 0.52 * (20 / count) ** 0.3)
    # In steps, since a new radius has every dot made again.
    return round(axes.unit * (size if axes.box[3] > 12 * axes.unit else size * 0.8), 1)


def point_style(count: int, faded: bool = False) -> int:
    if count > CROWD:
        return styles.FADED_CROWD if faded else styles.CROWD
    return styles.FADED_POINT if faded else styles.POINT


def point_marks(drawn: Drawn, axes: Axes, faded: bool = False) -> list[Mark]:
    """A dot for each point. Ties are darker in a crowd, and elsewhere larger and counted."""
    count = len(drawn.xs)
    style, radius = point_style(count, faded), point_radius(count, axes)
    found = [marks.dots(style, drawn.xs, drawn.ys, radius)]
    if count > CROWD or faded:
        return found
    is_counted = sum(len(xs) for xs, _ in drawn.stacks.values()) <= _MOST_COUNTED
    for stacked, (xs, ys) in drawn.stacks.items():
        size = radius * min(2.0, stacked**0.35)
        found.append(marks.dots(style, xs, ys, size))
        for x, y in zip(xs, ys, strict=True) if is_counted else ():
            below = axes.py(y) + size + 0.8 * axes.unit
            found.append(marks.label(styles.TIES_NOTE, axes.px(x), below, f"×{grouped(stacked)}"))
    return found


@lru_cache(maxsize=2)
def _nudges(drawn: Drawn) -> list[tuple[int, float, float]]:
    """Each tied point's place among those drawn, and its way out along a spiral, in dot radii."""
    spots = list(zip(drawn.xs, drawn.ys, strict=True))
    counts, seen, nudges = Counter(spots), Counter[tuple[float, float]](), []
    for place, spot in enumerate(spots):
        if counts[spot] > 1:
            turn, packing = seen[spot], min(1.3, 4 / math.sqrt(counts[spot]))
            reach, angle = packing * math.sqrt(turn + 0.5), turn * _GOLDEN_ANGLE
            nudges.append((place, reach * math.cos(angle), reach * math.sin(angle)))
            seen[spot] += 1
    return nudges


def nudged(state: State, stage: Stage, axes: Axes) -> tuple[Numbers, Numbers]:
    """The points with their ties drawn a little apart. One in hand is where it really is."""
    drawn, at_rest = state.data.points.drawn, stage.rest.data.points.drawn
    radius, xs, ys = point_radius(len(drawn.xs), axes), drawn.xs[:], drawn.ys[:]
    across, up = radius / axes.x_scale, radius / axes.y_scale
    for place, x, y in _nudges(at_rest if stage.held_points else drawn):
        if drawn.indices[place] not in stage.held_points:
            xs[place] += x * across
            ys[place] += y * up
    return xs, ys


def heights(line: Line, xs: Numbers) -> "array[float]":
    intercept, slope = line
    return array("d", [intercept + slope * x for x in xs])


def line_marks(axes: Axes, line: Line | None, style: int) -> list[Mark]:
    span = axes.visible_span(line) if line else None
    if line is None or span is None:
        return []
    return [marks.path(style, span, (line.predict(span[0]), line.predict(span[1])))]


def lines_across(axes: Axes, lines: Sequence[Numbers], style: int, opacity: float) -> Mark:
    """Many lines, each an intercept and a slope, from one side of the plot to the other."""
    low, high = (array("d", [x]) * len(lines) for x in axes.x_domain)
    starts, ends = (array("d", [a + b * x for a, b in lines]) for x in axes.x_domain)
    return marks.segments(style, low, starts, high, ends, opacity)


def over_the_crowd(found: list[Mark]) -> list[Mark]:
    """A crowd's dots go under all else, and its lines get an edge of paper to stand out on."""
    crowd = [mark for mark in found if mark.style in styles.CROWDS]
    if not crowd:
        return found
    for mark in found:
        if mark.kind == marks.PATH and mark.style in styles.LINES:
            crowd.append(mark._replace(style=styles.HALO))
        if mark.style not in styles.CROWDS:
            crowd.append(mark)
    return crowd


def line_name(
    axes: Axes, line: Line | None, style: int, text: str, along: float, above: bool = True
) -> list[Mark]:
    """A line's name beside it, a share `along` its visible length."""
    span = axes.visible_span(line) if line else None
    if line is None or span is None:
        return []
    x = span[0] + along * (span[1] - span[0])
    # The text runs away from the line, whichever way that slopes.
    leftward = above == (line.slope > 0)
    px = axes.px(x) + axes.unit * (-0.3 if leftward else 0.3)
    py = axes.py(line.predict(x)) + axes.unit * (-0.9 if above else 0.9)
    return [marks.label(style, px, py, text, END if leftward else START)]


def mean_marks(fit: Fit, axes: Axes, stage: Stage) -> list[Mark]:
    x, y, unit, digits = fit.mean_x, fit.mean_y, axes.unit, stage.digits
    if x is None or y is None:
        return []
    (x_low, x_high), (y_low, y_high) = axes.x_domain, axes.y_domain
    x_text, y_text = in_label("`M_X`", stage.notation), in_label("`M_Y`", stage.notation)
    if not digits.masked:
        x_text, y_text = f"{x_text} = {digits.x.of(x)}", f"{y_text} = {digits.y.of(y)}"
    return [
        marks.segments(styles.MEAN, (x, x_low), (y_low, y), (x, x_high), (y_high, y)),
        marks.dot(styles.MEAN_DOT, x, y, 0.36 * unit),
        marks.label(styles.MEAN_NOTE, axes.px(x) + 0.4 * unit, axes.bottom, x_text, START),
        marks.label(styles.MEAN_NOTE, axes.left, axes.py(y) - 0.9 * unit, y_text, START),
    ]
