"""Residuals and their squares."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from app.data.points import Drawn, Points
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark, Numbers
from app.state.state import State
from app.views.parts.scatter import CROWD, heights, point_radius
from app.views.scene import Picture, Stage
from regression_core import Line

_STRIPS = 16  # a crowd gets a square in each, since hundreds would merge into a stain


def some_of(points: Points, indices: Sequence[int]) -> Drawn:
    xs, ys = (array("d", [values[index] for index in indices]) for values in (points.xs, points.ys))
    return Drawn(list(indices), xs, ys, {})


@lru_cache(maxsize=2)
def _typical(points: Points) -> list[int]:
    """From each strip of X, above and below the line in turn, the one with the median residual."""
    drawn, (low, high) = points.drawn, points.ranges[0]
    line, strips = points.fit.line or Line(points.fit.mean_y or 0.0, 0.0), defaultdict(list)
    for index, x, y in zip(drawn.indices, drawn.xs, drawn.ys, strict=True):
        strip = min(int(_STRIPS * (x - low) / (high - low or 1)), _STRIPS - 1)
        strips[strip].append((y - line.predict(x), index))
    # The quartiles of the residuals are the medians of those on each side.
    quartiles = ((1, 3) if len(strips) < _STRIPS / 2 else (1 + 2 * (at % 2),) for at in strips)
    chosen = (
        sorted(strip)[len(strip) * quartile // 4][1]
        for strip, wanted in zip(strips.values(), quartiles, strict=True)
        for quartile in wanted
    )
    return sorted(set(chosen))


def square_mark(
    style: int, stage: Stage, axes: Axes, drawn: Drawn, to_xs: Numbers, to_ys: Numbers
) -> Mark:
    """Squares open away from the best line, and so overlap least, unless there is no room."""
    xs, ys = drawn.xs, drawn.ys
    opacity = min(1.0, (_STRIPS / len(xs)) ** 0.5) if xs else 1.0
    starts: tuple[Numbers, Numbers] = xs, ys
    ends = to_xs, to_ys
    if (stage.rest.data.points.fit.slope or 0) < 0:
        starts, ends = ends, starts
    if to_xs is not xs:
        return marks.squares(style, *starts, *ends, opacity)
    (low, high), across = axes.x_domain, axes.y_scale / axes.x_scale
    from_ys, until_ys = array("d", starts[1]), array("d", ends[1])
    for index, x in enumerate(xs):
        side = (until_ys[index] - from_ys[index]) * across
        if not low <= x + side <= high and (side > 0) == (2 * x > low + high):
            from_ys[index], until_ys[index] = until_ys[index], from_ys[index]
    return marks.squares(style, xs, from_ys, xs, until_ys, opacity)


def squares_in(picture: Picture) -> int:
    """How many points it gives a square."""
    return next((len(mark.columns[0]) for mark in picture.marks if mark.kind == marks.SQUARES), 0)


def stick_mark(drawn: Drawn, to_xs: Numbers, to_ys: Numbers) -> Mark:
    style, opacity = (styles.THIN_MISS, 0.25) if len(drawn.xs) > CROWD else (styles.MISS, 1.0)
    return marks.segments(style, drawn.xs, drawn.ys, to_xs, to_ys, opacity)


def miss_marks(
    state: State,
    stage: Stage,
    axes: Axes,
    drawn: Drawn,
    feet: tuple[Numbers, Numbers],
    squares: bool = True,
    sticks: bool = True,
) -> list[Mark]:
    """The squares and the sticks from some points to their feet on a line."""
    found, count = [], len(state.data.points.drawn.xs)
    if state.plot.squares and squares:
        found.append(square_mark(styles.SQUARE, stage, axes, drawn, *feet))
    if state.plot.resid and sticks:
        found.append(stick_mark(drawn, *feet))
    if len(drawn.xs) < count > CROWD:  # so that it is plain whose squares they are
        found.append(marks.dots(styles.POINT, drawn.xs, drawn.ys, 1.5 * point_radius(count, axes)))
    return found


def measured_points(state: State, stage: Stage, squares: bool = True) -> Drawn:
    """Those whose residuals are drawn."""
    points = state.data.points
    if len(points) > CROWD and squares and state.plot.squares:
        return some_of(points, _typical(stage.rest.data.points))
    return points.drawn


def residual_marks(
    state: State,
    stage: Stage,
    axes: Axes,
    line: Line | None,
    squares: bool = True,
    sticks: bool = True,
) -> list[Mark]:
    """The square of a point in hand is lit."""
    if line is None:
        return []
    drawn = measured_points(state, stage, squares)
    feet = drawn.xs, heights(line, drawn.xs)
    found = miss_marks(state, stage, axes, drawn, feet, squares, sticks)
    if squares and state.plot.squares and (in_hand := stage.in_hand(state)):
        lit = some_of(state.data.points, in_hand)
        found.insert(
            1, square_mark(styles.LIT_SQUARE, stage, axes, lit, lit.xs, heights(line, lit.xs))
        )
    return found
