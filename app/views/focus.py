"""The point in hand: a ring around it, and its numbers on a plate clear of the finger."""

from collections.abc import Callable

from app.data.domain import clamped
from app.drawing import marks, styles
from app.drawing.frame import Frame
from app.drawing.marks import START, Mark, text_width
from app.state.state import State
from app.text.numbers import MASK, as_read, bracketed, fixed, operands
from app.views.scatter import note, point_marks, point_radius
from app.views.scene import Stage
from regression_core import Line

Spot = tuple[float, float]
FINGER = 38  # pixels that a fingertip hides on each side of where it touches


def _square(residual: float) -> float:
    return residual * residual


def _squared_text(residual: float, stage: Stage) -> str:
    """The text "residual² = area", with digits that come out on a calculator."""
    digits = stage.digits
    if digits.masked:
        return f"{MASK}² = {MASK}"
    square = residual * residual
    places = max(digits.total.places, int(square < 10) + int(square < 1))
    shown, area = fixed(residual, digits.y.places), fixed(square, places)
    # Well inside the area's rounding, there is no need to try it as a calculator would.
    if abs(as_read(shown) ** 2 - as_read(area)) > 0.49 * 10.0**-places:
        (shown,) = operands((residual,), _square, digits.y.places, places)
    return f"{bracketed(shown)}² = {area}"


def _callout(frame: Frame, px: float, py: float, lines: list[str], taken: list[Spot]) -> list[Mark]:
    unit = frame.unit
    # Placed for the usual longest text, so that the words hold still as digits come and go.
    longest = max(map(len, lines))
    width = text_width("0" * max(27 if lines[-1][0].isalpha() else 13, longest), 0.92 * unit) + unit
    height = (1.35 * len(lines) + 0.6) * unit
    clear = max(FINGER, 1.6 * unit)
    left, top = px - width / 2, py - clear - height
    if top < 0:
        top = clamped(py - height, (0, frame.size[1]))
        left = px - clear - width if px > frame.size[0] / 2 else px + clear
    left = clamped(left, (1, frame.size[0] - width - 1))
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
    frame: Frame,
    line: Line | None,
    faded: bool = False,
    working: Callable[[float, float], str] | None = None,
) -> list[Mark]:
    """Every point, and on top those in hand, with their residuals from `line` or other working."""
    points, digits = state.data.points, stage.digits
    found = point_marks(points.drawn, frame, faded)
    in_hand = stage.held_points or (() if state.selected is None else (state.selected,))
    taken: list[Spot] = []
    for index in in_hand:
        x, y = points.xs[index], points.ys[index]
        if len(points) > 20:
            found.append(marks.dot(styles.POINT, x, y, point_radius(1, frame)))
        found.append(marks.dot(styles.RING, x, y, 1.05 * frame.unit))
        if stage.held_points or state.editing:
            lines = [f"({digits.x.short(x)}, {digits.y.short(y)})"]
            if working:
                lines.append(working(x, y))
            elif line:
                text = _squared_text(y - line.predict(x), stage)
                lines.append(text if frame.box[3] < 16 * frame.unit else f"residual² = {text}")
            found += _callout(frame, frame.px(x), frame.py(y), lines, taken)
    return found


def drag_hint(state: State, frame: Frame) -> list[Mark]:
    """Until something has been moved, the topmost point asks to be."""
    points = state.data.points
    if state.touched or state.selected is not None or not 2 < len(points) <= 20:
        return []
    y, x = max(zip(points.ys, points.xs, strict=True))
    return [
        marks.dot(styles.HINT_RING, x, y, 1.15 * frame.unit),
        note(frame, styles.NOTE, frame.px(x), frame.py(y) - 1.95 * frame.unit, "drag me"),
    ]
