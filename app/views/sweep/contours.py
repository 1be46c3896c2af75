"""The total over every slope and intercept, as a contour map to steer the line on."""

import math
from array import array
from functools import lru_cache, partial

from app.data.domain import Domain, around, clamped, drag_step, snapped
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import Mark
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import as_label, html
from app.views.parts.scatter import line_marks
from app.views.scene import Grip, Picture, Stage
from app.views.sweep.curve import SLOPE
from app.views.sweep.trial_slope import caught, turned
from regression_core import Fit, Line

_INTERCEPT, _KNOB = words("Intercept"), words("The slope and intercept of your line")
_DESCRIPTION = words(
    "Rings of equal sum, over slope and intercept. The sum is least at their centre."
)
# Each ring's reach along the slope axis, in halves of that axis. The inner ones close in view.
RINGS = (9.0, 5.0, 2.8, 1.6, 0.92, 0.6, 0.3)
# Eight quadratic curves make a circle; every other point is a control point, a little further out.
_CIRCLE = [
    (reach * math.cos(turn * math.pi / 8), reach * math.sin(turn * math.pi / 8))
    for turn in range(17)
    for reach in [1 / math.cos(math.pi / 8) if turn % 2 else 1.0]
]


@lru_cache(maxsize=2)
def _intercepts(fit: Fit, slopes: Domain, y_domain: Domain) -> Domain:
    ends = [line.intercept for slope in slopes if (line := fit.line_at_slope(slope))]
    room = (y_domain[1] - y_domain[0]) / 4
    return around(min(ends) - room, max(ends) + room, 0.0) if ends else y_domain


def _steer(axes: Axes, state: State, slope: float, intercept: float) -> State:
    slope = caught(state, slope, axes.x_domain, 0.012)
    through_means = state.data.points.fit.line_at_slope(slope)
    intercept = snapped(clamped(intercept, axes.y_domain), drag_step(axes.y_domain) / 5)
    on_path = through_means and abs(through_means.intercept - intercept) * axes.y_scale < 2.5
    return turned(state, slope, None if on_path else intercept)


@lru_cache(maxsize=1)
def _rings(best: Line, mean_x: float, variance_x: float, slopes: Domain) -> list[Mark]:
    """Rings of equal total, on which SS_X·(change of slope)² + n·(change at mean X)² is fixed."""
    slope_reach = (slopes[1] - slopes[0]) / 2
    height_reach = slope_reach * math.sqrt(variance_x)
    across = [slope_reach * cosine for cosine, _ in _CIRCLE]
    up = [height_reach * sine - mean_x * slope_reach * cosine for cosine, sine in _CIRCLE]
    return [
        marks.curves(
            styles.CONTOUR,
            array("d", [best.slope + ring * x for x in across]),
            array("d", [best.intercept + ring * y for y in up]),
        )
        for ring in RINGS
    ]


def contour_map(state: State, stage: Stage, slopes: Domain, line: Line | None) -> Picture:
    fit, rest, unit = state.data.points.fit, stage.rest.data, stage.unit
    intercepts = _intercepts(rest.points.fit, slopes, rest.y_domain)
    axes = axes_for(stage.side, unit, slopes, intercepts, SLOPE, _INTERCEPT)
    if line is None or fit.line is None or fit.mean_x is None or fit.mean_y is None:
        return Picture("contours", axes, [], description=_DESCRIPTION)
    (a, b), mean_x = fit.line, fit.mean_x
    found = [] if state.page.masked else [*_rings(fit.line, mean_x, fit.ss_x / fit.n, slopes)]
    found += line_marks(axes, Line(fit.mean_y, -mean_x), styles.MEAN)
    spot = line.slope, clamped(line.intercept, intercepts)
    found.append(marks.dot(styles.STEERED_HANDLE, *spot, 0.72 * unit))
    if axes.holds(axes.px(b), axes.py(a)) and not state.page.masked:
        digits = stage.digits
        both = html("`a` = {a}, `b` = {b}", a=digits.intercept.of(a), b=digits.slope.of(b))
        text = as_label(both, stage.notation)
        px, py = axes.px(b) + math.copysign(0.8 * unit, mean_x), axes.py(a) - 1.5 * unit
        found.append(marks.dot(styles.BEST_DOT, b, a, 0.42 * unit))
        found.append(marks.label(styles.BEST_NOTE, px, py, text, float(mean_x < 0)))
    grip = Grip("map", _KNOB, *spot, partial(_steer, axes), "panel")
    return Picture("contours", axes, found, [grip], description=_DESCRIPTION)
