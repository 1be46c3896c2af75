"""Everything that decides what is on screen. docs/links.md names the fields that links hold."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from app.data.dataset import Dataset
from app.data.presets import PRESETS
from regression_core import Line

VIEWS = ("fit", "sweep", "split", "predict", "table", "samples")
CONTROLS = ("data", "undo", "menu", "resid", "squares", "line", "options", "sliders", "tools")
MOST_COMPARED = 6


class State(NamedTuple):
    data: Dataset
    view: str = "fit"
    selected: int | None = None
    resid: bool = True
    squares: bool = True
    means: bool = False

    # Fit
    best: bool = True
    line: Line | None = None
    springs: bool = False
    misses: str = "vertical"
    compared: tuple[Line, ...] = ()
    residual_plot: bool = False
    without: bool = False

    # Sweep
    slope: float = 0.0
    intercept: float | None = None  # None: the trial line passes through the two means
    contours: bool = False
    traced: float | None = None  # while playing, the curve is drawn up to this slope

    # r²
    morph: float = 1.0

    # Predict
    at: float | None = None
    second_at: float | None = None
    to_zero: bool = False
    sd_units: bool = False
    group: str = "top"

    # By hand
    method: str = ""  # "": the course's own way
    page: int = 0
    formulas: bool = False  # in place of the table, where there is room for only one

    # Samples
    draw_from: str = "data"
    sample_size: int | None = None
    beta: float | None = None
    noise: float | None = None
    draw_seed: int | None = None
    run: int | None = None  # the seed that chance gave to an unseeded run
    drawn: tuple[int, int] = (0, 0)  # samples asked for: in plain Python, and with numpy
    draws: Any = None  # the Samples view's results so far

    # The page
    course: str = "a"
    ui: str = "full"
    theme: str = ""
    masked: bool = False
    shortcuts: bool = True
    views: tuple[str, ...] = VIEWS
    controls: tuple[str, ...] = CONTROLS

    # Lessons, challenges and practice
    lesson: str = ""
    step: int = 1
    answer: str = ""
    round_seed: int | None = None
    guide: Any = None  # an app.session.guide.Guide, once the lesson has loaded

    # Passing things, which no link holds
    editing: bool = False
    touched: bool = False
    sheet: str = ""
    alert: str = ""
    status: str = ""
    progress: float | None = None
    motion: Callable[[State, float], State] | None = None

    def with_point_moved(self, index: int, x: float, y: float) -> State:
        # Once a frame, where `_replace` would look up every field's name.
        return State._make((self.data.moved(index, x, y), *self[1:]))

    def stilled(self) -> State:
        """This state with no motion, and nothing that would start one."""
        return self._replace(motion=None, progress=None, drawn=(0, 0), springs=False)

    def with_data(self, data: Dataset) -> State:
        """This state on other data, without the settings that were in the old data's units."""
        return self._replace(data=data, **_IN_DATA_UNITS)


DEFAULT = State(Dataset.of(PRESETS["eight"]))
_IN_DATA_UNITS: dict[str, Any] = {
    name: getattr(DEFAULT, name)
    for name in (
        *("selected", "editing", "line", "compared", "slope", "intercept", "traced", "at"),
        *("second_at", "page", "sample_size", "beta", "noise", "run", "drawn", "draws", "motion"),
        "progress",
    )
}
# How the page is set up, as against what it shows: these outlast a lesson step or a host's message.
PAGE_FIELDS = ("ui", "theme", "shortcuts", "views", "controls")
