"""What stands above a step's picture, in place of its view's own answer."""

from app.lessons.play.line_picture import line_in_view
from app.state.state import State
from app.text.markup import say
from app.views.parts.readout import lead_of, line_text
from app.views.scene import Answer, Lead, Scene, Stage

_LINE, _R = say("The line"), say("Correlation, r")


def r_lead(scene: Scene, stage: Stage) -> Lead:
    shown = scene.readout
    if shown.is_best_hidden:
        return Lead(_R, ())
    return lead_of(stage, _R, Answer(shown.r, "r", shown.fit.r), colour="best")


def _line_lead(state: State, stage: Stage) -> Lead:
    line = line_in_view(state)
    if line is None:
        return Lead(_LINE, ())
    more = 0 if line is state.data.points.fit.line else 1
    return lead_of(stage, _LINE, Answer(line_text(line, stage, more)), colour="best")


def led_by(scene: Scene, lead: Lead | None) -> Scene:
    """The tally is of the sum, and goes with it."""
    return scene._replace(readout=scene.readout._replace(lead=lead), tally=None)


def with_lead(name: str, state: State, stage: Stage, scene: Scene) -> Scene:
    if name == "line":
        return led_by(scene, _line_lead(state, stage))
    if name == "r":
        return led_by(scene, r_lead(scene, stage))
    return led_by(scene, None) if name == "none" else scene
