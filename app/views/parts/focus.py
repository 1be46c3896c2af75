"""The point in hand: a ring around it, and its numbers on a plate clear of the finger."""

from collections.abc import Callable

from app.data.dataset import Spot
from app.data.domain import clamped
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import START, Mark, text_width
from app.state.state import State
from app.text.catalogue import words
from app.text.numbers import MASK, bracketed, fixed, places_for, rounded
from app.views.parts.scatter import note, point_marks, point_radius
from app.views.scene import Stage
from regression_core import Line

FINGER = 38  # pixels that a fingertip hides on each side of where it touches


def _squared_text(residual: float, stage: Stage) -> str:
    """The text "residual² = area", with digits that come out on a calculator."""
    digits = stage.digits
    if digits.masked:
        return f"{MASK}² = {MASK}"
    square = residual * residual
    area_places = max(digits.total.places, min(2, places_for(square, 2)))
    area = rounded(square, area_places)
    for places in range(digits.y.places, digits.y.places + 8):
        # Well inside the area's rounding, a calculator must give the same.
        if abs(round(residual, places) ** 2 - area) < 0.49 * 10.0**-area_places:
            break
    return f"{bracketed(fixed(residual, places))}² = {fixed(area, area_places)}"


def _callout(axes: Axes, px: float, py: float, lines: list[str], taken: list[Spot]) -> list[Mark]:
    unit = axes.unit
    # Placed for the usual longest text, so that the words hold still as digits come and go.
    longest = max(map(len, lines))
    width = text_width("0" * max(27 if lines[-1][0].isalpha() else 13, longest), 0.92 * unit) + unit
    height = (1.35 * len(lines) + 0.6) * unit
    clear = max(FINGER, 1.6 * unit)
    left, top = px - width / 2, py - clear - height
    if top < 0:
        top = clamped(py - height, (0, axes.size[1]))
        left = px - clear - width if px > axes.size[0] / 2 else px + clear
    left = clamped(left, (1, axes.size[0] - width - 1))
    for other_left, other_top in taken:  # another finger's
        if abs(left - other_left) < width and abs(top - other_top) < height:
            top = other_top - height if other_top > height else py + clear
    taken.append((left, top))
    snug = text_width("0" * longest, 0.92 * unit) + 1.2 * unit
    found = [marks.plate(styles.PLATE, left, top, snug, height, 0.5 * unit)]
    for row, text in enumerate(lines):
        middle = top + (0.98 + 1.35 * row) * unit
        found.append(marks.label(styles.PLATE_TEXT, left + 0.65 * unit, middle, text, START))
    return found


def points_and_focus(
    state: State,
    stage: Stage,
    axes: Axes,
    line: Line | None,
    faded: bool = False,
    working: Callable[[float, float], str] | None = None,
) -> list[Mark]:
    """Every point, and on top those in hand, with their residuals from `line` or other working."""
    points, digits = state.data.points, stage.digits
    found = point_marks(points.drawn, axes, faded)
    in_hand = stage.held_points or (() if state.plot.selected is None else (state.plot.selected,))
    taken: list[Spot] = []
    for index in in_hand:
        x, y = points.xs[index], points.ys[index]
        if len(points) > 20:
            found.append(marks.dot(styles.POINT, x, y, point_radius(1, axes)))
        found.append(marks.dot(styles.RING, x, y, 1.05 * axes.unit))
        if stage.held_points or state.plot.editing:
            lines = [f"({digits.x.datum(x)}, {digits.y.datum(y)})"]
            if working and not stage.rules.hides_working:
                lines.append(working(x, y))
            elif line and not stage.rules.hides_working:
                text = _squared_text(y - line.predict(x), stage)
                is_low = axes.box[3] < 16 * axes.unit
                lines.append(text if is_low else words("residual² = {square}", square=text))
            found += _callout(axes, axes.px(x), axes.py(y), lines, taken)
    if offered := state.plot.offered:
        found.append(marks.dot(styles.HINT_RING, *offered, 0.9 * axes.unit))
        found.append(marks.label(styles.NOTE, axes.px(offered[0]), axes.py(offered[1]), "+"))
    return found


def drag_hint(state: State, axes: Axes) -> list[Mark]:
    """Until something has been moved, the topmost point asks to be."""
    points = state.data.points
    if state.plot.selected is not None or state.plot.offered or not 2 < len(points) <= 20:
        return []
    y, x = max(zip(points.ys, points.xs, strict=True))
    return [
        marks.dot(styles.HINT_RING, x, y, 1.15 * axes.unit),
        note(axes, styles.NOTE, axes.px(x), axes.py(y) - 1.95 * axes.unit, words("drag me")),
    ]
