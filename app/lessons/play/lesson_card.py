"""The card of a lesson's step."""

from app.lessons.files.live import Live
from app.lessons.files.reading import Step
from app.lessons.play.question import question
from app.lessons.play.revealing import step_point
from app.shell.card import Choice, answer_row
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, say
from app.views.parts.readout import why_undefined
from app.views.parts.widgets import button
from app.views.scene import Scene, Stage

WAITING = say("The data is on its way."), NOTHING
NOT_LOADED = (
    say("This step’s data could not be loaded."),
    answer_row(button(words("Try again"), Act("again"))),
)
_NO_ANSWER = say("With the points where they are now, this step has no answer.")
_START_AGAIN = answer_row(button(words("Start this step again"), Act("again")))
_AFTERWARDS = answer_row(
    button(words("Beat the line"), Act("lesson", "beat-the-line")),
    button(words("Guess r"), Act("lesson", "guess-r")),
    button(words("Practise"), Act("lesson", "practice")),
)


def text_and_answers(
    step: Step, state: State, stage: Stage, scene: Scene, is_last: bool
) -> tuple[Markup, Markup, list[Choice]]:
    if state.motion and state.motion.is_brief:
        state = stage.rest  # the words are of where the picture is going
    live = Live(state, stage.rest, step_point(step), scene.sentence, tuple(stage.held_points))
    text, options, is_defined = question(step, live)
    if not is_defined:
        return why_undefined(state.data.points.fit, stage) or _NO_ANSWER, _START_AGAIN, []
    if scene.editor.template:
        return text, answer_row(scene.editor), []
    return text, _AFTERWARDS if is_last and not step.options else NOTHING, options
