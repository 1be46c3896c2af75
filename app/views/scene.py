"""What a view is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.drawing.frame import Frame, Size
from app.drawing.marks import Mark
from app.state.state import State
from app.text.markup import NOTHING, Html
from app.views.digits import digits_for
from regression_core import Line


class Stage:
    """Where a State is shown: the panels' sizes, and what fingers are holding."""

    def __init__(self, rest: State, main: Size, side: Size, unit: float) -> None:
        self.rest = rest  # the State when the drag began; axes and digits come from it
        self.main, self.side = main, side
        self.unit = unit  # the height of text in a plot, in pixels
        self.digits = digits_for(rest.data, rest.masked)
        self.frame: Frame | None = None  # the scatter plot's axes, which hold still with `rest`
        self.held_points: Sequence[int] = ()
        self.held_grips: Mapping[str, tuple[float, float]] = {}  # where each is, in data units

    def is_point_moving(self, state: State) -> bool:
        return bool(self.held_points) and state.data is not self.rest.data


class Grip(NamedTuple):
    """Something other than a point that a finger or the arrow keys can move."""

    name: str
    label: str
    x: float
    y: float
    drag: Callable[[State, float, float], State]
    # Besides the spot itself: "column" is any height at its X, "panel" is anywhere in the picture.
    reach: str = "spot"
    along: Line | None = None  # a line that can be held anywhere along its length
    keys: str = "xy"  # the axes along which arrow keys move it; "": it takes no focus


class Picture(NamedTuple):
    name: str  # its data-plot
    frame: Frame
    marks: list[Mark]
    grips: Sequence[Grip] = ()
    tap: Callable[[State, float, float], State] | None = None  # in place of adding a point
    holds_points: bool = True


class Scene(NamedTuple):
    scatter: Picture
    readout: Html
    sentence: Html
    controls: Html
    side: Picture | None = None
    detail: Html = NOTHING
