"""What a view is. The session, the shell and the features know a view only through this."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from app.state.act import Act, Action
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup
from app.views.scene import Scene, Stage
from regression_core import Line


class Shortcut(NamedTuple):
    does: str  # for the help
    act: Act
    control: str = "tools"  # an author who leaves out this control leaves out its key too


class Download(NamedTuple):
    """A bundle that a view's motion is waiting for."""

    bundle: str
    without: State  # what to show if it cannot be had


def _unchanged(state: State) -> State:
    return state


def _no_download(_: State) -> Download | None:
    return None


def _best_line(state: State) -> Line | None:
    return state.data.points.fit.line


class View(NamedTuple):
    scene: Callable[[State, Stage], Scene]
    actions: Mapping[str, Action] = {}  # by the name of their Act
    shortcuts: Mapping[str, Shortcut] = {}  # by key
    # Called on each State at rest, to start any motion that its settings call for.
    wake: Callable[[State], State] = _unchanged
    download: Callable[[State], Download | None] = _no_download
    # The line from which it measures misses.
    line: Callable[[State], Line | None] = _best_line
    options: Callable[[State], Markup] | None = None  # the body of its dialog
    options_name: str = words("Show")  # and that dialog's title
    working_text: Callable[[State], str] | None = None  # for the clipboard
    is_reported: bool = False  # its lead and working go into the results as text
