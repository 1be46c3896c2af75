"""Each point's residual against its X."""

from array import array
from functools import partial

from app.data.domain import Scale, clamped
from app.data.points import Drawn
from app.drawing import marks, styles
from app.drawing.backdrop import axes_for
from app.drawing.marks import END
from app.state.state import State
from app.text.catalogue import words
from app.text.notation import in_label
from app.views.fit.settings import FitSettings
from app.views.parts.residuals import drawn_residuals, residual_domain, select_nearest, within
from app.views.parts.scatter import point_radius, point_style
from app.views.parts.squares import stick_mark
from app.views.scene import Picture, Stage
from regression_core import Line

_RESIDUAL = words("Residual")
_DESCRIPTION = words("Each point’s residual, above or below zero, against its X.")


def residual_plot(state: State, stage: Stage, line: Line | None, is_steered: bool) -> Picture:
    rest, points, fit = stage.rest.data, state.data.points, state.data.points.fit
    rest_line = stage.rest.of(FitSettings).line or rest.points.fit.line
    y_domain, scales = (
        residual_domain(rest.points, rest_line, rest.y_domain),
        (rest.scales[0], Scale()),
    )
    x_name = in_label("`X`", state.page.notation)
    axes = axes_for(
        stage.side, stage.unit, rest.x_domain, y_domain, x_name, _RESIDUAL, scales=scales
    )
    if line is None or fit.mean_x is None or fit.mean_y is None:
        return Picture("residuals", axes, [], description=_DESCRIPTION)
    indices, xs = points.drawn.indices, points.drawn.xs
    misses, zeros = within(drawn_residuals(points, line), y_domain), array("d", bytes(8 * len(xs)))
    found = [
        stick_mark(Drawn(indices, xs, misses, {}), xs, zeros),
        marks.path(styles.STEERED if is_steered else styles.BEST, axes.x_domain, (0.0, 0.0)),
        marks.dots(point_style(len(xs)), xs, misses, point_radius(len(xs), axes) * 0.85),
    ]
    if state.plot.selected is not None:
        x, y = points.xs[state.plot.selected], points.ys[state.plot.selected]
        found.append(
            marks.dot(styles.RING, x, clamped(y - line.predict(x), y_domain), 0.85 * axes.unit)
        )
    total = 0.0 if line == fit.line else fit.n * (fit.mean_y - line.predict(fit.mean_x))
    if not stage.digits.masked:
        text = words("they add up to {sum}", sum=stage.digits.y.short(total))
        found.append(marks.label(styles.MISS_NOTE, axes.right, axes.top, text, END))
    tap = partial(select_nearest, axes, indices, xs, misses)
    return Picture("residuals", axes, found, tap=tap, description=_DESCRIPTION)
