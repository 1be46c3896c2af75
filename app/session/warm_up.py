"""Unseen frames of each view, drawn while the student is still reading the page.

A view's first opening then costs no import. The work also makes the browser optimise the
interpreter, which smooths the first drag, and keep that compiled code for the next visit.
"""

from array import array
from collections.abc import Iterator

from app.drawing.buffer import pack
from app.session.display import still
from app.session.session import Session
from app.state.records import Plot
from app.state.state import DEFAULT, State
from app.views.parts.readout import readout_markup
from app.views.registry import VIEWS, tabs_of

STEPS_PER_VIEW, FRAMES_PER_STEP = 3, 8


def warm_up(session: Session) -> Iterator[bool]:
    """One short step of work each time it is advanced."""
    for view in (name for name in tabs_of(session.state) if not VIEWS[name].bundle):
        for step in range(STEPS_PER_VIEW):
            for frame in range(FRAMES_PER_STEP if step else 1):
                data = DEFAULT.data.moved(0, 13 - step / 10, 30 - frame / 5)
                scene, stage = still(State(data, Plot(view)), session.display.room)
                pack(array("d"), [], 0, *scene.scatter.plots[0])
                readout_markup(scene.readout, stage)
            yield True
        if scene.working:
            session.display.rehearse(scene.working.markup(stage.notation))
            yield True
