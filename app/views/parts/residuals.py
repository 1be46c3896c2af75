"""Residuals in a picture of their own, linked to the scatter plot by the selected point."""

from array import array
from collections.abc import Sequence
from functools import lru_cache

from app.data.domain import Domain, around
from app.data.points import Points
from app.drawing.axes import Axes
from app.drawing.marks import Numbers
from app.state.state import State
from regression_core import Line


def drawn_residuals(points: Points, line: Line) -> "array[float]":
    (intercept, slope), drawn = line, points.drawn
    return array("d", [y - intercept - slope * x for x, y in zip(drawn.xs, drawn.ys, strict=True)])


@lru_cache(maxsize=2)
def residual_domain(points: Points, line: Line | None, y_domain: Domain) -> Domain:
    largest = max(map(abs, drawn_residuals(points, line)), default=0.0) if line else 0.0
    span = y_domain[1] - y_domain[0]
    reach = largest if largest > span * 1e-9 else span / 5
    return around(-reach, reach, 0.15)


def within(values: "array[float]", domain: Domain) -> "array[float]":
    """Any that a drag has taken past the axis wait at its end."""
    low, high = domain
    if low <= min(values) and max(values) <= high:
        return values
    return array("d", [low if value < low else min(value, high) for value in values])


def select_nearest(
    axes: Axes, indices: Sequence[int], xs: Numbers, ys: Numbers, state: State, x: float, y: float
) -> State:
    gaps = [
        ((at - x) * axes.x_scale) ** 2 + ((height - y) * axes.y_scale) ** 2
        for at, height in zip(xs, ys, strict=True)
    ]
    return state.selecting(indices[gaps.index(min(gaps))])
