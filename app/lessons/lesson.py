"""A lesson being played: each step is a state of the simulator, and may ask before it shows."""

from contextlib import suppress

from app.data.dataset import Source
from app.data.points import NO_POINTS, Points
from app.lessons import question
from app.lessons.card import START_AGAIN, Card, answer_row
from app.lessons.files import Lesson, Step
from app.lessons.quantities import Live
from app.lessons.square_rows import square_rows
from app.lessons.step_tables import StepTables
from app.lessons.walk import Walk
from app.session.opening import resolve
from app.session.session import Session
from app.session.tables import new_request
from app.state.link import read_state, setting_values
from app.state.link_text import link_text
from app.state.link_values import SETTINGS, with_setting
from app.state.state import State
from app.text.markup import NOTHING, join, say
from app.text.numbers import InputError, exact
from app.views import view_module
from app.views.fit_controls import point_editor
from app.views.readout import why_undefined
from app.views.scatter import residual_marks
from app.views.scene import Scene, Stage
from app.views.widgets import button

_ON_ITS_WAY = Source(NO_POINTS, "Loading…")
_NO_ANSWER = say("As the picture now stands, this step’s numbers cannot be worked out.")
_AFTERWARDS = answer_row(
    button("Beat the line", "lesson", "beat-the-line"),
    button("Guess r", "lesson", "guess-r"),
    button("Practise", "lesson", "practice"),
)


def _is_editing(state: State) -> bool:
    return state.editing and state.selected is not None and state.view == "fit"


class LessonWalk(Walk):
    def __init__(self, lesson: Lesson) -> None:
        self.steps, self.length, self.tables = lesson.steps, len(lesson.steps), StepTables()
        self.answered_on: Points | None = None
        self.answered: dict[int, State] = {}  # by step, for someone who goes back to reread
        self.reached = 0  # the step at which this device left off

    def step(self, state: State) -> Step:
        return self.steps[state.step - 1]

    def start(self, session: Session, state: State, is_whole: bool) -> None:
        reached = session.host.recall(f"lesson:{state.lesson}")[:5]
        self.reached = int(reached) if reached.isdecimal() else 0
        if is_whole:
            self._settle_in(session, state._replace(guide=self))
        else:
            self.enter(session, state)

    def enter(self, session: Session, state: State) -> None:
        values = {"notation": state.course} | self.step(state).values

        def show(picture: State, problems: list[str]) -> None:
            # While a table was on its way, the page may have been set up differently.
            page = session.state if session.state.data.source is _ON_ITS_WAY else state
            picture = self.placed(picture, page)._replace(alert=" ".join(problems) or state.alert)
            self.tables.keep(values, picture.data.source)
            self._settle_in(session, self._revealed(session, picture) if state.answer else picture)

        new_request(session)
        if not self.tables.lacks(values):
            show(*read_state(values, self.tables.source(values)))
            return
        waiting = self.placed(read_state(values, _ON_ITS_WAY)[0], state)
        session.show(waiting._replace(drawn=(0, 0)))
        session.host.write_address(link_text(values | setting_values(waiting)))
        resolve(session, values, show)

    def go_back(self, session: Session, state: State) -> None:
        if answered := self.answered.get(state.step):
            new_request(session)
            picture = answered._replace(course=state.course)
            self._settle_in(session, self.placed(picture, state._replace(answer=answered.answer)))
        else:
            self.enter(session, state)

    def arrive(self, session: Session, state: State, moving_from: State | None = None) -> None:
        self.answered_on = state.data.points
        if state.answer:
            self.answered[state.step] = state
        else:
            self.answered.pop(state.step, None)
        super().arrive(session, state, moving_from)

    def _settle_in(self, session: Session, state: State) -> None:
        source = state.data.source
        if source.keys is None and not source.own:
            source = source._replace(title="Example points")
        self.arrive(session, state._replace(data=state.data._replace(source=source)))
        if state.step > 1:
            self.reached = state.step
            session.host.remember(f"lesson:{state.lesson}", str(state.step))
        request, coming = session.request, [step.values for step in self.steps[state.step :]]

        def prepare() -> None:
            if request == session.request and coming:
                view_module(coming[0].get("view", "fit"))
                self.tables.fetch_ahead(session, coming)

        session.host.later(prepare)

    def _live(self, state: State, stage: Stage, scene: Scene | None = None) -> Live:
        point = SETTINGS["point"][1](self.step(state).values.get("point", ""))
        return Live(state, stage, point, scene.sentence if scene else NOTHING)

    def _revealed(self, session: Session, state: State) -> State:
        """`state` with the answer showing. Points stay where they were dragged, if they can."""
        reveal, live = self.step(state).reveal, self._live(state, session.stage)
        state = state._replace(motion=None, traced=None, editing=False)
        if reveal.data:
            data = read_state(reveal.data, self.tables.source(reveal.data))[0].data
            data = data.transposed() if state.data.swapped else data
            state = state._replace(data=data, selected=None)
        for key, pieces in reveal.settings.items():
            # A setting that the points leave undefined stays as it is.
            with suppress(ArithmeticError, InputError):
                text = "".join(
                    piece if isinstance(piece, str) else exact(piece.value(live))
                    for piece in pieces
                )
                if key != "swap":
                    state = with_setting(state, key, text)
                elif (text == "1") != state.data.swapped:
                    state = state._replace(data=state.data.transposed())
        is_a_point = state.selected is None or state.selected < len(state.data.points)
        return state if is_a_point else state._replace(selected=None)

    def is_asking(self, state: State) -> bool:
        return self.step(state).asks and not state.answer

    def answer(self, session: Session, text: str) -> None:
        state = session.state._replace(answer=text)
        if state.data.source is _ON_ITS_WAY:
            self.enter(session, state)
        else:
            self.arrive(session, self._revealed(session, state), moving_from=state)

    def _shown_parts(self, state: State) -> frozenset[str]:
        return self.step(state).show_after if state.answer else self.step(state).show

    def staged(self, state: State, stage: Stage, scene: Scene) -> Scene:
        parts = self._shown_parts(state)
        side = scene.side if "side" in parts else None
        if self.step(state).picture:
            frame, given = scene.scatter.frame, state.compared
            misses = (residual_marks(state, stage, frame, line, squares=False) for line in given)
            scene.scatter.marks[:0] = [mark for each in misses for mark in each]
        return scene._replace(
            side=square_rows(state, stage) if self.step(state).picture else side,
            controls=scene.controls if "controls" in parts else NOTHING,
            detail=scene.detail if "working" in parts else NOTHING,
            sentence=NOTHING if _is_editing(state) else scene.sentence,
        )

    def card(self, state: State, stage: Stage, scene: Scene) -> Card:
        step, is_last = self.step(state), state.step == self.length
        if state.motion and not stage.held_points:
            state = state._replace(data=stage.rest.data)  # where gliding points are going
        is_as_answered = not state.answer or state.data.points is self.answered_on
        live = self._live(state, stage, scene)
        words, answers, is_defined = question.said(step, live, is_as_answered)
        if state.data.source is _ON_ITS_WAY:
            words, answers = say("The data is on its way."), NOTHING
        elif not is_defined:
            words = why_undefined(state.data.points.fit) or _NO_ANSWER
            answers = answer_row(START_AGAIN)
        elif is_last and not step.options:
            answers = _AFTERWARDS
        elif state.step == 1 and 2 < self.reached < self.length:
            resume = button(f"Go on from step {self.reached}", "guide", str(self.reached))
            answers = join((answers, answer_row(resume)))
        if _is_editing(state):
            answers = answer_row(point_editor(state, state.selected or 0))
        return Card(
            f"{state.step} of {self.length}",
            step.title,
            words,
            answers,
            "Show answer" if self.is_asking(state) else "Finish" if is_last else "Next",
            state.step / self.length,
            "data" in self._shown_parts(state),
        )
