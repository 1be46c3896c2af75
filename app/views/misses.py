"""Other ways to measure a miss, each with the line that makes its own total least."""

from functools import lru_cache

from app.data.points import Points
from app.drawing import styles
from app.drawing.frame import Frame
from app.drawing.marks import Mark, text_width
from app.state.state import State
from app.text.markup import Html, say
from app.text.notation import equation
from app.text.numbers import fixed, places_for
from app.views.scatter import CROWD, line_marks, line_name, miss_marks, residual_marks
from app.views.scene import Stage
from regression_core import Line, other_lines
from regression_core.absolute import absolute_total, least_absolute_line

MOST_SOLVED_LIVE = 2000
_KINDS = {
    "horizontal": "squared sideways",
    "perpendicular": "squared shortest",
    "absolute": "unsquared",
}
_VERDICT = 'No line beats <b class="other">{}</b> on {} misses: {}, against the blue line’s {}.'
_recent: list[Line | None] = [None]  # last frame's answer starts the search close by


@lru_cache(maxsize=2)
def _least_absolute(points: Points) -> tuple[Line | None, float | None, float | None]:
    line = _recent[0] = least_absolute_line(points.xs, points.ys, _recent[0])
    best = points.fit.line
    if line is None or best is None:
        return None, None, None
    xs, ys = points.xs, points.ys
    return line, absolute_total(xs, ys, line), absolute_total(xs, ys, best)


def _rival(
    state: State, points: Points, best: Line
) -> tuple[Line | None, float | None, float | None]:
    """The line that is best by this kind of miss, its total, and the usual line's."""
    if state.misses == "absolute":
        return _least_absolute(points)
    sideways = state.misses == "horizontal"
    find = other_lines.horizontal_line if sideways else other_lines.perpendicular_line
    total = other_lines.horizontal_total if sideways else other_lines.perpendicular_total
    line = find(points.fit)
    return line, total(points.fit, line) if line else None, total(points.fit, best)


def _feet(state: State, line: Line) -> tuple[list[float], list[float]]:
    drawn, (intercept, slope) = state.data.points.drawn, line
    if state.misses == "horizontal":
        return [(y - intercept) / slope for y in drawn.ys], drawn.ys.tolist()
    lean = slope / (1 + slope * slope)
    xs = [x + (y - intercept - slope * x) * lean for x, y in zip(drawn.xs, drawn.ys, strict=True)]
    return xs, [intercept + slope * x for x in xs]


@lru_cache(maxsize=2)
def _clear_of_points(points: Points, frame: Frame, name: str, above: bool) -> float:
    """The first share along the best line at which its name covers the fewest points."""
    unit, drawn = frame.unit, points.drawn
    width = text_width(name, unit)

    def covered(along: float) -> int:
        return sum(
            abs(frame.px(x) - (px + (0.5 - anchor) * width)) < (width + unit) / 2
            and abs(frame.py(y) - py) < 1.2 * unit
            for _, _, anchor, ((px,), (py,)), _ in line_name(
                frame, points.fit.line, styles.BEST_NOTE, name, along, above
            )
            for x, y in zip(drawn.xs[:CROWD], drawn.ys, strict=False)
        )

    return min((0.1, 0.2, 0.3, 0.4, 0.5), key=covered)


def other_misses(state: State, stage: Stage, frame: Frame, best: Line) -> tuple[list[Mark], Html]:
    points, digits = state.data.points, stage.digits
    if state.misses == "absolute" and len(points) > MOST_SOLVED_LIVE and stage.held_points:
        return [], say("With this many points, the absolute-misses line is found when you let go.")
    line, total, usual_total = _rival(state, points, best)
    if line is None or total is None or (state.misses == "horizontal" and line.slope == 0):
        return [], say("No one sloping line is best by these misses here. Drag a point.")
    if state.misses == "absolute":
        found = residual_marks(state, stage, frame, line, squares=False)
    else:
        found = miss_marks(state, stage, frame, _feet(state, line))
    found += line_marks(frame, line, styles.OTHER)
    above = line.slope > best.slope
    rest = stage.rest.data.points
    found += line_name(frame, line, styles.OTHER_NOTE, state.misses, 0.9, above)
    along = _clear_of_points(rest, frame, "least squares", above)
    found += line_name(frame, best, styles.BEST_NOTE, "least squares", along, above)
    places = places_for(max(total, usual_total or 0), 4)
    totals = (
        digits.total.of(value) if digits.masked or value is None else fixed(value, min(places, 8))
        for value in (total, usual_total)
    )
    name = equation(digits.intercept.of(line.intercept), digits.slope.of(line.slope), state.course)
    return found, say(_VERDICT, name, _KINDS[state.misses], *totals)
