"""The points in their original units, where the straight line of the logs is a curve."""

from array import array
from functools import partial
from itertools import repeat

from app.data.dataset import MOST_LOG, Dataset
from app.data.domain import Domain, Scale, clamped, widened
from app.drawing import marks, styles
from app.drawing.backdrop import axes_for
from app.drawing.marks import Numbers
from app.state.state import State
from app.text.catalogue import words
from app.views.parts.meaning import named
from app.views.parts.residuals import select_nearest, within
from app.views.parts.scatter import point_radius, point_style
from app.views.scene import Picture, Stage

_STEPS = 40
_DESCRIPTION = words("The same points and the same fit, in the original units. The fit is a curve.")


def _raised(values: Numbers, scale: Scale) -> "array[float]":
    return array("d", map(pow, repeat(10.0), values) if scale.is_log else values)


def _domains(data: Dataset) -> list[Domain]:
    plain = data.logs.plain if data.logs else data
    domains = [plain.x_domain, plain.y_domain][:: -1 if data.swapped else 1]
    if not len(data.points):
        return domains
    ranges = map(_raised, data.points.ranges, data.scales)
    return [widened(domain, *ends) for domain, ends in zip(domains, ranges, strict=True)]


def original_scale(state: State, stage: Stage) -> Picture:
    points, rest, (x_scale, y_scale) = state.data.points, stage.rest.data, state.data.scales
    (x_domain, y_domain), (x_name, y_name) = _domains(rest), named(rest.plain_names, stage.notation)
    scales = Scale(levels=x_scale.levels), Scale(levels=y_scale.levels)
    axes = axes_for(stage.side, stage.unit, x_domain, y_domain, x_name, y_name, scales=scales)
    if not len(points):
        return Picture("original", axes, [], description=_DESCRIPTION)
    drawn, found = points.drawn, []
    if line := points.fit.line:
        (low, high), room = rest.x_domain, y_domain[1] - y_domain[0]
        # Closer together at the top of a log axis, which is most of the original one.
        across = [
            high - (high - low) * (step / _STEPS) ** (1 + x_scale.is_log)
            for step in range(_STEPS + 1)
        ]
        up = [
            clamped(line.predict(x), (-MOST_LOG, MOST_LOG)) if y_scale.is_log else line.predict(x)
            for x in across
        ]
        curve_xs = within(
            _raised(across, x_scale),
            (x_domain[0], 2 * x_domain[1] - x_domain[0]) if x_scale.is_log else (low, high),
        )
        curve_ys = within(_raised(up, y_scale), (y_domain[0] - 50 * room, y_domain[1] + 50 * room))
        found.append(marks.path(styles.BEST, curve_xs, curve_ys))
    xs, ys = (
        within(_raised(drawn.xs, x_scale), x_domain),
        within(_raised(drawn.ys, y_scale), y_domain),
    )
    found.append(marks.dots(point_style(len(xs)), xs, ys, 0.85 * point_radius(len(xs), axes)))
    if (index := state.plot.selected) is not None:
        (x,), (y,) = _raised([points.xs[index]], x_scale), _raised([points.ys[index]], y_scale)
        found.append(
            marks.dot(styles.RING, clamped(x, x_domain), clamped(y, y_domain), 0.85 * axes.unit)
        )
    tap = partial(select_nearest, axes, drawn.indices, xs, ys)
    return Picture("original", axes, found, tap=tap, description=_DESCRIPTION)
