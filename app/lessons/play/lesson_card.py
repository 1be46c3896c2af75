"""The card of a lesson's step."""

from app.lessons.asking.way import Posed
from app.lessons.asking.ways import way_of
from app.lessons.files.live import Live
from app.lessons.files.reading import Step
from app.lessons.play.revealing import step_point
from app.shell.card import answer_row
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import html, say, sentences
from app.text.users_text import typed_lines
from app.views.parts.readout import why_undefined
from app.views.parts.widgets import button
from app.views.scene import Scene, Stage

WAITING = Posed(say("The data is on its way."))
NOT_LOADED = Posed(
    say("This step’s data could not be loaded."),
    answers=answer_row(button(words("Try again"), Act("again"))),
)
_NO_ANSWER = say("With the points where they are now, this step has no answer.")
_START_AGAIN = answer_row(button(words("Start this step again"), Act("again")))


def posed(step: Step, state: State, stage: Stage, scene: Scene, language: str) -> Posed:
    if state.motion and state.motion.is_brief:
        state = stage.rest  # the words are of where the picture is going
    live = Live(
        state, stage.rest, step_point(step), scene.sentence, tuple(stage.held_points), language
    )
    shown = way_of(step).posed(step, live)
    if not shown.is_defined:
        why = why_undefined(state.data.points.fit, stage) or _NO_ANSWER
        return Posed(why, answers=_START_AGAIN)
    if scene.editor.template:
        return Posed(shown.text, answers=answer_row(scene.editor))
    return shown


def with_notes(shown: Posed, notes: str, state: State) -> Posed:
    """Never on a projector, and anywhere else only once they are asked for."""
    if not notes or state.page.is_projected:
        return shown
    is_open = state.page.shows_notes
    switch = button(
        words("Hide my notes") if is_open else words("Show my notes"),
        Act("toggle", key="show-notes"),
        "link",
    )
    aside = html(
        '<span class="presenters-notes">{switch} {notes}</span>',
        switch=switch,
        notes=typed_lines(notes) if is_open else "",
    )
    return shown._replace(text=sentences(shown.text, aside))
