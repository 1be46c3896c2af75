"""Each point's residual against its X, linked to the scatter plot by the selected point."""

from array import array
from functools import lru_cache, partial

from app.data.domain import Domain, around
from app.data.points import Drawn, Points
from app.drawing import marks, styles
from app.drawing.backdrop import axes_for
from app.drawing.marks import END
from app.state.state import State
from app.text.catalogue import words
from app.text.notation import in_label
from app.views.fit.settings import FitSettings
from app.views.parts.scatter import point_radius, point_style
from app.views.parts.squares import stick_mark
from app.views.scene import Picture, Stage
from regression_core import Line

_RESIDUAL = words("Residual")
_DESCRIPTION = words("Each point’s residual, above or below zero, against its X.")


def _residuals(points: Points, line: Line) -> "array[float]":
    (intercept, slope), drawn = line, points.drawn
    return array("d", [y - intercept - slope * x for x, y in zip(drawn.xs, drawn.ys, strict=True)])


@lru_cache(maxsize=2)
def _reach(points: Points, line: Line | None, y_domain: Domain) -> Domain:
    largest = max(map(abs, _residuals(points, line)), default=0.0) if line else 0.0
    span = y_domain[1] - y_domain[0]
    reach = largest if largest > span * 1e-9 else span / 5
    return around(-reach, reach, 0.15)


def _select_nearest(
    line: Line, x_scale: float, y_scale: float, state: State, x: float, y: float
) -> State:
    drawn = state.data.points.drawn
    places = zip(drawn.xs, _residuals(state.data.points, line), drawn.indices, strict=True)
    nearest = min(
        (
            (((at - x) * x_scale) ** 2 + ((miss - y) * y_scale) ** 2, index)
            for at, miss, index in places
        ),
        default=None,
    )
    return state.selecting(nearest[1]) if nearest else state


def residual_plot(state: State, stage: Stage, line: Line | None, is_steered: bool) -> Picture:
    rest, points = stage.rest, state.data.points
    rest_line = rest.of(FitSettings).line or rest.data.points.fit.line
    y_domain = _reach(rest.data.points, rest_line, rest.data.y_domain)
    x_name = in_label("`X`", state.page.notation)
    axes = axes_for(stage.side, stage.unit, rest.data.x_domain, y_domain, x_name, _RESIDUAL)
    fit = points.fit
    if line is None or fit.mean_x is None or fit.mean_y is None:
        return Picture("residuals", axes, [], description=_DESCRIPTION)
    xs, misses = points.drawn.xs, _residuals(points, line)
    low, high = y_domain
    if min(misses) < low or max(misses) > high:
        misses = array("d", [low if miss < low else min(miss, high) for miss in misses])
    zeros = array("d", bytes(8 * len(xs)))
    radius = point_radius(len(xs), axes) * 0.85
    found = [
        stick_mark(Drawn(points.drawn.indices, xs, misses, {}), xs, zeros),
        marks.path(styles.STEERED if is_steered else styles.BEST, axes.x_domain, (0.0, 0.0)),
        marks.dots(point_style(len(xs)), xs, misses, radius),
    ]
    if state.plot.selected is not None:
        x, y = points.xs[state.plot.selected], points.ys[state.plot.selected]
        miss = min(max(y - line.predict(x), low), high)
        found.append(marks.dot(styles.RING, x, miss, 0.85 * axes.unit))
    total = 0.0 if line == fit.line else fit.n * (fit.mean_y - line.predict(fit.mean_x))
    if not stage.digits.masked:
        text = words("they add up to {sum}", sum=stage.digits.y.short(total))
        found.append(marks.label(styles.MISS_NOTE, axes.right, axes.top, text, END))
    tap = partial(_select_nearest, line, axes.x_scale, axes.y_scale)
    return Picture("residuals", axes, found, tap=tap, description=_DESCRIPTION)
