"""The line that the student steers: three handles that stay in reach, and typed a and b."""

from functools import partial

from app.data.dataset import Spot
from app.data.domain import drag_step, snapped
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.state import State
from app.text.catalogue import words
from app.views.fit.settings import FitSettings
from app.views.parts.lines import handle_spots, line_steps, line_through, starting_line
from app.views.scene import Grip, Stage
from regression_core import Line

_LEFT, _RIGHT = words("Left handle: tilts your line"), words("Right handle: tilts your line")
_MIDDLE = words("Middle handle: raises and lowers your line")


def steered_line(state: State, settings: FitSettings) -> Line | None:
    """The line with the handles. At rest, springs hold the best line itself."""
    if settings.is_let_go:
        return settings.sprung or state.data.points.fit.line
    return settings.line or (starting_line(state.data) if settings.springs else None)


def _steered_to(state: State, line: Line) -> State:
    settings = state.of(FitSettings)
    moved = settings._replace(sprung=line) if settings.is_let_go else settings._replace(line=line)
    return state.having(moved).stilled()


def _tilt(pivot: Spot, state: State, x: float, y: float) -> State:
    run = x - pivot[0]
    least_run = drag_step(state.data.x_domain)
    run = max(run, least_run) if run >= 0 else min(run, -least_run)
    return _steered_to(state, line_through(state.data, pivot, (y - pivot[1]) / run))


def _shift(slope: float, state: State, x: float, y: float) -> State:
    return _steered_to(state, Line(snapped(y - slope * x, line_steps(state.data).intercept), slope))


def handles(axes: Axes, line: Line, stage: Stage) -> tuple[list[Grip], list[Mark]]:
    held = stage.held_grips
    left, middle, right = handle_spots(axes, line)
    if "left" in held or "right" in held:
        # The far handle is the pivot, and stays where it was when the drag began.
        rest_line = steered_line(stage.rest, stage.rest.of(FitSettings)) or line
        rest_left, _, rest_right = handle_spots(axes, rest_line)
        left, right = held.get("left", rest_left), held.get("right", rest_right)
        middle = (left[0] + right[0]) / 2, (left[1] + right[1]) / 2
    grips = [
        Grip("left", _LEFT, *left, partial(_tilt, right), keys="y"),
        Grip("middle", _MIDDLE, *middle, partial(_shift, line.slope), along=line, keys="y"),
        Grip("right", _RIGHT, *right, partial(_tilt, left), keys="y"),
    ]
    xs, ys = (left[0], middle[0], right[0]), (left[1], middle[1], right[1])
    return grips, [
        marks.dots(styles.STEERED_HANDLE, xs, ys, 0.72 * axes.unit),
        marks.dot(styles.STEERED_DOT, *middle, 0.34 * axes.unit),
    ]
