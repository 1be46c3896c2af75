"""Other ways to measure from a point to a line, each with the line that makes its own sum least."""

from functools import lru_cache

from app.data.points import Drawn, Points
from app.drawing import styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, html, say
from app.text.notation import equation
from app.text.numbers import UNDEFINED, places_for
from app.views.digits import Format
from app.views.parts.readout import lead_of
from app.views.parts.scatter import line_marks, line_name
from app.views.parts.squares import measured_points, miss_marks, residual_marks
from app.views.scene import Answer, Lead, Stage
from regression_core import Line, other_lines
from regression_core.absolute import absolute_total, least_absolute_line

MOST_SOLVED_LIVE = 2000
_LEAST_SQUARES = words("least squares")
# kind: (its line's name, the name of its sum)
_NAMES = {
    "horizontal": (words("sideways"), say("Sum of squared sideways distances")),
    "perpendicular": (words("right angles"), say("Sum of squared right-angle distances")),
    "absolute": (words("not squared"), say("Sum of distances, not squared")),
}
_recent: list[Line | None] = [None]  # last frame's answer starts the search close by
Contest = tuple[Line | None, float | None, float | None]


@lru_cache(maxsize=2)
def _least_absolute(points: Points) -> Contest:
    line = _recent[0] = least_absolute_line(points.xs, points.ys, _recent[0])
    best = points.fit.line
    if line is None or best is None:
        return None, None, None
    xs, ys = points.xs, points.ys
    return line, absolute_total(xs, ys, line), absolute_total(xs, ys, best)


def _must_wait(kind: str, points: Points, stage: Stage) -> bool:
    return kind == "absolute" and len(points) > MOST_SOLVED_LIVE and bool(stage.held_points)


def best_by(kind: str, points: Points, stage: Stage) -> Contest:
    """The line that is best by this kind of distance, its sum, and the usual line's."""
    fit = points.fit
    if fit.line is None or _must_wait(kind, points, stage):
        return None, None, None
    if kind == "vertical":
        return fit.line, fit.ss_residual, fit.ss_residual
    if kind == "absolute":
        return _least_absolute(points)
    sideways = kind == "horizontal"
    find = other_lines.horizontal_line if sideways else other_lines.perpendicular_line
    total = other_lines.horizontal_total if sideways else other_lines.perpendicular_total
    line = find(fit)
    return line, total(fit, line) if line else None, total(fit, fit.line)


def sum_format(total: float | None, stage: Stage) -> Format:
    """Digits enough for this sum, unless it is only float dust."""
    places = min(places_for(total, 3), stage.digits.total.places + 8) if total else 0
    return Format(places, stage.digits.masked)


def _feet(drawn: Drawn, kind: str, line: Line) -> tuple[list[float], list[float]]:
    intercept, slope = line
    if kind == "horizontal":
        return [(y - intercept) / slope for y in drawn.ys], drawn.ys.tolist()
    lean = slope / (1 + slope * slope)
    xs = [x + (y - intercept - slope * x) * lean for x, y in zip(drawn.xs, drawn.ys, strict=True)]
    return xs, [intercept + slope * x for x in xs]


def distance_marks(state: State, stage: Stage, axes: Axes, kind: str, line: Line) -> list[Mark]:
    if kind in ("vertical", "absolute"):
        return residual_marks(state, stage, axes, line, squares=kind == "vertical")
    drawn = measured_points(state, stage)
    return miss_marks(state, stage, axes, drawn, _feet(drawn, kind, line))


def other_misses(
    state: State, stage: Stage, axes: Axes, kind: str
) -> tuple[list[Mark], Lead, Markup]:
    points, digits, (name, caption) = state.data.points, stage.digits, _NAMES[kind]
    best, (line, total, usual_total) = points.fit.line, best_by(kind, points, stage)
    if best is None or line is None or total is None:
        said = say("Measured this way, these points have no best line. Drag a point.")
        if _must_wait(kind, points, stage):
            said = say("With this many points, the dashed line is found when you let go.")
        return [], lead_of(stage, caption, Answer(UNDEFINED)), said
    is_above, sums = line.slope > best.slope, sum_format(total, stage)
    found = distance_marks(state, stage, axes, kind, line) + line_marks(axes, line, styles.OTHER)
    found += line_name(axes, line, styles.OTHER_NOTE, name, 0.9, is_above)
    found += line_name(axes, best, styles.BEST_NOTE, _LEAST_SQUARES, 0.15, is_above)
    lead = lead_of(stage, caption, Answer(sums.of(total)))
    if digits.masked:
        return found, lead, say("Measured this way, the dashed line is the best one.")
    text = equation(
        digits.intercept.of(line.intercept), digits.slope.of(line.slope), stage.notation
    )
    said = say(
        "Measured this way, the dashed line is best. The blue line’s sum is <b>{sum}</b>.",
        sum=sums.of(usual_total),
    )
    return found, lead._replace(aside=html("{line}", line=text), aside_colour="other"), said
