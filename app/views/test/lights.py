"""What each of the test's numbers is in the scatter plot."""

from app.data.domain import step_at_most
from app.data.points import Drawn
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import START, Mark
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import as_label, html
from app.views.parts.rise import intercept_marks, step_marks
from app.views.parts.scatter import CROWD, heights, line_marks, line_name
from app.views.parts.squares import measured_points, square_mark, stick_mark
from app.views.scene import Stage
from regression_core import Fit, Line
from regression_core.inference import Estimate, intercept_test, slope_se, typical_residual

OF_THE_INTERCEPT = ("a", "se-a", "t-a", "p-a")
_NO_LINK = words("if β were 0")


def band(state: State, stage: Stage, axes: Axes, line: Line, s: float) -> list[Mark]:
    """s above and below the line, behind every residual."""
    (left, right), drawn = axes.x_domain, state.data.points.drawn
    start, end = line.predict(left), line.predict(right)
    x = left + 0.94 * (right - left) if line.slope < 0 else left + 0.06 * (right - left)
    y = line.predict(x)
    found = [
        marks.path(
            styles.MISS_BAND, (left, right, right, left), (start - s, end - s, end + s, start + s)
        ),
        marks.segment(styles.CURVE, x, y, x, y + s),
        marks.label(styles.MISS_NOTE, axes.px(x) + 0.4 * axes.unit, axes.py(y + s / 2), "s", START),
    ]
    if state.plot.resid and len(drawn.xs) <= CROWD:
        found.append(stick_mark(drawn, drawn.xs, heights(line, drawn.xs)))
    return found


def wedge(axes: Axes, fit: Fit, low: float, high: float) -> list[Mark]:
    """The lines through the two means with slopes from `low` to `high`."""
    (left, right), x, y = axes.x_domain, fit.mean_x or 0.0, fit.mean_y or 0.0
    corners = ((left, low), (right, low), (right, high), (left, high))
    ys = [y + slope * (at - x) for at, slope in corners]
    return [marks.path(styles.BEST_BAND, (left, right, right, left), ys)]


def no_link(axes: Axes, fit: Fit) -> list[Mark]:
    flat, rises = Line(fit.mean_y or 0.0, 0.0), (fit.slope or 0.0) > 0
    named = line_name(axes, flat, styles.OTHER_NOTE, _NO_LINK, 0.0, rises)
    return line_marks(axes, flat, styles.OTHER) + named


def _at_zero(stage: Stage, axes: Axes, cell: str, line: Line, test: Estimate) -> list[Mark]:
    found, reach = [], 0.7 * axes.unit / axes.x_scale
    if cell != "a":
        found.append(
            marks.box(styles.PALE_BAR, -reach, test.value - test.se, reach, test.value + test.se)
        )
    if cell in ("t-a", "p-a"):
        found.append(marks.segment(styles.CURSOR, 0.0, 0.0, 0.0, test.value))
        found += line_marks(axes, Line(0.0, 0.0), styles.OTHER)
    return found + intercept_marks(axes, stage.digits, stage.notation, line)


def _rise(stage: Stage, axes: Axes, fit: Fit, line: Line) -> list[Mark]:
    digits, x = stage.digits, fit.mean_x or 0.0
    run = step_at_most((axes.x_domain[1] - axes.x_domain[0]) / 4)
    rise = as_label(html("`b` × {run}", run=digits.x.short(run)), stage.notation)
    return step_marks(axes, line, x, x + run, words("run {run}", run=digits.x.short(run)), rise)


def _sums(state: State, stage: Stage, axes: Axes, cell: str, line: Line, flat: Line) -> list[Mark]:
    drawn = measured_points(state, stage)
    xs, fitted, level = drawn.xs, heights(line, drawn.xs), heights(flat, drawn.xs)
    on_the_line, row, found = Drawn(drawn.indices, xs, fitted, {}), cell.partition("-")[2], []
    if row == "total" or cell == "r2":
        found.append(square_mark(styles.FLAT_SQUARE, stage, axes, drawn, xs, level))
    if row == "regression" or cell in ("f", "r2"):
        found.append(square_mark(styles.EXPLAINED_SQUARE, stage, axes, on_the_line, xs, level))
    if row == "residual" or cell == "f":
        found.append(square_mark(styles.SQUARE, stage, axes, drawn, xs, fitted))
    return found + ([] if row == "residual" else line_marks(axes, flat, styles.MEAN))


def lit_marks(state: State, stage: Stage, axes: Axes, cell: str) -> list[Mark]:
    fit = state.data.points.fit
    line, s, se = fit.line, typical_residual(fit), slope_se(fit)
    if not cell or line is None or s is None or se is None:
        return []
    if cell in OF_THE_INTERCEPT and (test := intercept_test(fit)):
        return _at_zero(stage, axes, cell, line, test)
    if cell in ("b", "df-regression"):
        return _rise(stage, axes, fit, line)
    if cell in ("se-b", "t", "p"):
        found = wedge(axes, fit, line.slope - se, line.slope + se)
        return found if cell == "se-b" else found + no_link(axes, fit)
    if cell in ("s", "ms-residual"):
        return band(state, stage, axes, line, s)
    return _sums(state, stage, axes, cell, line, Line(fit.mean_y or 0.0, 0.0))
