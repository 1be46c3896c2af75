"""A line's two numbers, drawn on it: its height at X = 0, and its rise over a run."""

from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import END, START, Mark
from app.text.notation import in_label
from app.views.digits import Digits
from regression_core import Line


def intercept_marks(axes: Axes, digits: Digits, notation: str, line: Line) -> list[Mark]:
    px, py, text = axes.px(0.0), axes.py(line.intercept), in_label("`a`", notation)
    if not axes.holds(px, py):
        return []
    if not digits.masked:
        text += f" = {digits.intercept.short(line.intercept)}"
    below = axes.unit * (0.9 if line.slope > 0 else -0.9)
    return [
        marks.dot(styles.BEST_DOT, 0.0, line.intercept, 0.4 * axes.unit),
        marks.label(styles.BEST_NOTE, px + 1.1 * axes.unit, py + below, text, START),
    ]


def step_marks(axes: Axes, line: Line, x: float, to_x: float, run: str, rise: str) -> list[Mark]:
    unit, y, to_y = axes.unit, line.predict(x), line.predict(to_x)
    rightward, upward = to_x > x, to_y > y
    run_spot = axes.px((x + to_x) / 2), axes.py(y) + unit * (0.95 if upward else -0.95)
    rise_spot = axes.px(to_x) + unit * (0.5 if rightward else -0.5), axes.py((y + to_y) / 2)
    return [
        marks.path(styles.STEERED, (x, to_x, to_x), (y, y, to_y)),
        marks.label(styles.STEERED_NOTE, *run_spot, run),
        marks.label(styles.STEERED_NOTE, *rise_spot, rise, START if rightward else END),
    ]
