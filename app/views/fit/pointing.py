"""Pointing out a few residuals, with the rest faded."""

from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.state import State
from app.views.fit.settings import MOST_POINTED, FitSettings
from app.views.parts.scatter import heights, point_radius
from app.views.parts.squares import miss_marks, residual_marks, some_of, stick_mark
from app.views.scene import Stage
from regression_core import Line

_FADED = 0.3


def _pointed(state: State) -> list[int]:
    return [index for index in state.of(FitSettings).pointed if index < len(state.data.points)]


def with_point_toggled(state: State, index: int) -> State:
    """One too many takes the place of the earliest."""
    pointed = _pointed(state)
    pointed = (
        [other for other in pointed if other != index] if index in pointed else [*pointed, index]
    )
    settings = state.of(FitSettings)._replace(pointed=tuple(pointed[-MOST_POINTED:]))
    return state.having(settings).selecting(None)


def pointed_residuals(state: State, stage: Stage, axes: Axes, line: Line) -> list[Mark]:
    every = residual_marks(state, stage, axes, line)
    found = [
        mark._replace(setting=mark.setting * _FADED) for mark in every if mark.kind < marks.DOTS
    ]
    chosen = some_of(state.data.points, _pointed(state))
    feet = chosen.xs, heights(line, chosen.xs)
    return [
        *found,
        *miss_marks(state, stage, axes, chosen, feet, sticks=False),
        stick_mark(chosen, *feet),
    ]


def pointed_points(state: State, stage: Stage, axes: Axes, line: Line) -> list[Mark]:
    """Each has its residual written beside it, on the side away from the line."""
    chosen = some_of(state.data.points, _pointed(state))
    found = [marks.dots(styles.POINT, chosen.xs, chosen.ys, point_radius(1, axes))]
    if stage.digits.masked or stage.rules.hides_working:
        return found
    for x, y in zip(chosen.xs, chosen.ys, strict=True):
        residual = y - line.predict(x)
        text = "+" * (residual > 0) + stage.digits.y.of(residual)
        py = axes.py(y) + axes.unit * (-1.25 if residual > 0 else 1.25)
        found.append(marks.label(styles.POINTED_NOTE, axes.px(x), py, text))
    return found
