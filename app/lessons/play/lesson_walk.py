"""A lesson being played: each step is a picture, and may ask before it shows."""

from app.lessons.files.live import Live
from app.lessons.files.reading import LessonFile, Step
from app.lessons.play import lesson_card, revealing
from app.lessons.play.bookmarks import Bookmarks
from app.lessons.play.card import FINISH, PAUSED, SHOW_ANSWER
from app.lessons.play.line_picture import with_line_picture
from app.lessons.play.question import fingerprint, is_wrong
from app.lessons.play.square_rows import with_square_rows
from app.lessons.play.step_leads import with_lead
from app.lessons.play.step_tables import StepTables, is_stand_in, stand_in
from app.lessons.play.subjects import is_about
from app.lessons.play.walk import SHOWN, Asked, Walk, placed, with_answer, with_miss
from app.opening.links import Opener
from app.session.session import Session
from app.shell.card import NEXT, Card, Choice, answer_row
from app.state.act import Act
from app.state.link import Reading
from app.state.link_text import Values
from app.state.settings import Change
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, join
from app.text.numbers import grouped
from app.views.parts.squares import squares_in
from app.views.parts.widgets import button
from app.views.registry import link_format, view_named
from app.views.scene import NO_RULES, Rules, Scene, Stage


class LessonWalk(Walk):
    def __init__(self, session: Session, opener: Opener, name: str, lesson: LessonFile) -> None:
        super().__init__(session, opener)
        self.file, self._steps, self.length = lesson, lesson.steps, len(lesson.steps)
        self._tables, self._bookmarks = StepTables(session), Bookmarks(session.host, name)
        self._is_waiting = False
        self._resumed_at = 0
        self._left_off_at = 0  # on an earlier visit, which starting again does not erase

    def _step(self, state: State) -> Step:
        return self._steps[state.lesson.step - 1]

    def _shown_parts(self, state: State) -> frozenset[str]:
        return self._step(state).show_after if state.lesson.answer else self._step(state).show

    def _is_paused(self, state: State) -> bool:
        """A step that offers every control may well mean other data to be tried."""
        is_open_ended = {"controls", "data"} <= self._shown_parts(state)
        return not (is_open_ended or is_about(self._step(state), state.data))

    # Moving between steps

    def start(self, state: State, names_step: bool, is_whole: bool) -> None:
        if state.lesson.step == 1:
            self._left_off_at = self._bookmarks.reached
        if is_whole and not (state.page.alert and not len(state.data.points)):
            self._settle_in(state)
        else:
            self._bookmarks.forget_pictures()
            self.enter(state)

    def resume(self, state: State) -> None:
        self._resumed_at = max(1, min(self._bookmarks.reached, self.length))
        self.open_at(state, self._resumed_at)

    def go_to(self, step: int) -> None:
        if step == 1 and self._resumed_at == self.session.state.lesson.step > 2:
            self._bookmarks.forget_pictures()  # starting over
        self._resumed_at = 0
        self.open_at(self.session.state, step)

    def open_at(self, state: State, step: int) -> None:
        """The step as it was left in this tab, or else as it begins."""
        state, values = self.at_step(state, step), self._bookmarks.picture(step)
        if values is None:
            self.enter(state)
            return
        notation = self._step(state).values.get("notation", state.page.notation)
        answered = with_answer(with_miss(state, values.get("missed", "")), values.get("answer", ""))
        self._open(answered, values | {"notation": notation}, is_revealed=True)

    def enter(self, state: State) -> None:
        self._open(state, {"notation": state.page.notation} | self._step(state).values, False)

    def _open(self, state: State, values: Values, is_revealed: bool) -> None:
        session, request = self.session, self.session.loader.request()

        def show(reading: Reading) -> None:
            # While a table was on its way, the page may have been set up differently.
            picture = placed(reading.state, session.state if self._is_waiting else state)
            picture = picture.saying(" ".join(reading.problems) or state.page.alert)
            self._is_waiting = False
            self._tables.add(values, picture.data)
            if self._tables.lacks(values):
                picture = picture._replace(data=stand_in(values))
            elif picture.lesson.answer and not is_revealed:
                picture = self._revealed(picture)
            self._settle_in(picture)

        self._is_waiting = self._tables.lacks(values)
        if self._is_waiting:
            waiting = link_format().read(values, stand_in(values)).state.after(Change.EDIT)
            session.follow(self, placed(waiting, state), is_complete=False)
            self.opener.resolve(request, values, show)
        else:
            show(link_format().read(values, self._tables.data(values)))

    def _settle_in(self, state: State) -> None:
        data, step = state.data, state.lesson.step
        if data.source.keys is None and not data.source.own:
            data = data._replace(source=data.source._replace(title=words("Example")))
        self.arrive(state._replace(data=data).touched())
        if step > max(1, self._left_off_at):
            self._bookmarks.reach(step, self.length)
        coming = [later.values for later in self._steps[step:]]

        def prepare() -> None:
            if coming and self.session.guide is self:
                view_named(coming[0].get("view", "fit"))
                self._tables.fetch_ahead(coming)

        self.session.host.later(prepare)

    def note(self, state: State) -> None:
        if not (is_stand_in(state.data) or state.data.source.own or self._is_paused(state)):
            self._bookmarks.keep_picture(state.lesson.step, link_format().values(state))

    def finish(self) -> None:
        self._bookmarks.finish()
        super().finish()

    # Asking and answering

    def is_asking(self, state: State) -> bool:
        return self._step(state).asks and not state.lesson.answer and not self._is_paused(state)

    def _revealed(self, state: State) -> State:
        step, other_points = self._step(state), None
        if values := step.reveal.data:
            other_points = link_format().read(values, self._tables.data(values)).state.data
        state = revealing.revealed(step, state, other_points)
        asked = fingerprint(step, Live(state, state, revealing.step_point(step)))
        return state.having(state.lesson._replace(asked=asked))

    def _is_wrong(self, state: State, text: str) -> bool:
        step = self._step(state)
        return is_wrong(step, Live(state, state, revealing.step_point(step)), text)

    def answer(self, text: str) -> None:
        state, missed = self.session.state, self.session.state.lesson.missed
        is_first_try = text == missed or not self._is_wrong(state, missed)
        if is_first_try and self._is_wrong(state, text):
            self.arrive(with_miss(state, text))
            return
        state = with_answer(state, text)
        if is_stand_in(state.data):
            self.enter(state)
            return
        self._tables.add(self._step(state).values, state.data)
        grows = self._step(state).picture == "squares"
        asking = state.having(state.lesson._replace(revealed=0.0)) if grows else state
        self.arrive(self._revealed(state), moving_from=asking)

    def guard(self, before: State, after: State) -> State:
        step, is_answered = self._step(after), bool(after.lesson.answer)
        if self._is_paused(after):
            return after
        if not is_answered:
            after = revealing.with_answer_kept_back(step, before, after)
        if after.data.points is not before.data.points:
            after = revealing.following_points(step, before, after, is_answered)
        has_lost_its_ring = "point" in step.values and after.plot.selected is None
        if has_lost_its_ring and len(after.data.points) == len(before.data.points):
            after = after.having(after.plot._replace(selected=before.plot.selected))
        return after

    def question(self, state: State) -> Asked | None:
        step = self._step(state)
        if self._is_paused(state) or not step.options:
            return None
        return Asked("choice", step.title, len(step.options))

    def for_class(self, state: State) -> State:
        return with_answer(with_miss(state, ""), SHOWN if state.lesson.answer else "")

    # Showing

    def rules(self, state: State) -> Rules:
        if self._is_paused(state):
            return NO_RULES
        is_line_alone = self._step(state).picture == "line" and not len(state.data.points)
        return Rules(
            may_drag_points=not (is_stand_in(state.data) or is_line_alone),
            may_edit_points="controls" in self._shown_parts(state),
            hides_working=self.is_asking(state) and bool(self._step(state).options),
            hides_givens=not self._step(state).shows_givens,
        )

    def staged(self, state: State, stage: Stage, scene: Scene) -> Scene:
        scene = scene._replace(editor=NOTHING)  # the card has it
        if self._is_paused(state):
            return scene
        step, parts = self._step(state), self._shown_parts(state)
        scene = scene._replace(
            side=scene.side if "side" in parts else None,
            controls=scene.controls if "controls" in parts else NOTHING,
            working=scene.working if "working" in parts else None,
        )
        if step.picture == "squares":
            scene = with_square_rows(state, stage, scene, revealing.growth(step, state))
        elif step.picture == "line":
            scene = with_line_picture(state, stage, scene)
        if scene.side or scene.working or not squares_in(scene.scatter):
            scene = scene._replace(tally=None)
        return with_lead(step.lead, state, stage, scene)

    def card(self, state: State, stage: Stage, scene: Scene) -> Card:
        if self._is_paused(state):
            return (
                PAUSED._replace(answers=answer_row(scene.editor))
                if scene.editor.template
                else PAUSED
            )
        step, number = self._step(state), state.lesson.step
        is_last, choices = number == self.length, list[Choice]()
        if is_stand_in(state.data):
            text, answers = lesson_card.WAITING if self._is_waiting else lesson_card.NOT_LOADED
        else:
            text, answers, choices = lesson_card.text_and_answers(
                step, state, stage, scene, is_last
            )
        if number == 1 and not state.page.class_code and 2 < self._left_off_at <= self.length:
            onward = words("Go on from step {step}", step=grouped(self._left_off_at))
            answers = join(
                (answers, answer_row(button(onward, Act("go-to", str(self._left_off_at)))))
            )
        elif number == self._resumed_at > 2:
            over = button(words("Start from step 1"), Act("go-to", "1"))
            answers = join((answers, answer_row(over)))
        return Card(
            words("{step} of {steps}", step=grouped(number), steps=grouped(self.length)),
            step.title,
            text,
            answers,
            SHOW_ANSWER if self.is_asking(state) else FINISH if is_last else NEXT,
            number / self.length,
            "data" in self._shown_parts(state),
            choices,
        )
