"""A lesson being played: each step is a picture, and may ask before it shows."""

from collections.abc import Callable
from random import SystemRandom

from app.data.translated import translated_list
from app.drawing.axes import pixel_axes
from app.lessons.asking.card import FINISH, PAUSED
from app.lessons.asking.open_ended import REACHED
from app.lessons.asking.typed_entry import with_typed
from app.lessons.asking.way import SHOWN, holds
from app.lessons.asking.ways import way_of
from app.lessons.files.questions import CHOICE, GOAL, NUMBER, WRITTEN
from app.lessons.files.reading import LessonFile, Step
from app.lessons.files.travelling import Notes
from app.lessons.play import lesson_card, own_numbers, revealing
from app.lessons.play.bookmarks import Bookmarks
from app.lessons.play.line_picture import with_line_picture
from app.lessons.play.marker import Marker, live_for
from app.lessons.play.marks import VERSIONS, Mark, Try, Work
from app.lessons.play.square_rows import with_square_rows
from app.lessons.play.step_leads import led_by, with_lead
from app.lessons.play.step_tables import StepTables, is_stand_in, stand_in
from app.lessons.play.subjects import is_about
from app.lessons.play.walk import Asked, Walk, placed, with_answer, with_miss
from app.opening.links import Opener
from app.session.loader import Failed, Request
from app.session.session import Session
from app.shell.card import NEXT, Card, answer_row
from app.shell.site import BUILT_IN_LESSONS
from app.state.act import Act
from app.state.link import Reading
from app.state.link_text import Values
from app.state.records import Lesson
from app.state.settings import Change
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, join
from app.text.numbers import grouped
from app.views.parts.squares import squares_in
from app.views.parts.widgets import button
from app.views.registry import link_format, view_named
from app.views.scene import NO_RULES, Picture, Rules, Scene, Stage


class LessonWalk(Walk):
    file: LessonFile

    def __init__(
        self, session: Session, opener: Opener, entrance: Lesson, lesson: LessonFile, notes: Notes
    ) -> None:
        super().__init__(session, opener, entrance)
        self.file, self._steps, self.length = lesson, lesson.steps, len(lesson.steps)
        self.title, self.edition, self._notes = lesson.title, lesson.edition, notes
        self._tables, self._bookmarks = StepTables(session), Bookmarks(session.host, self.stored_as)
        self._marker = Marker(lesson, self._tables)
        self.actions["type-answer"] = self._type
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
        is_varied = self.file.has_own_numbers and not is_stand_in(state.data)
        return not (is_open_ended or is_about(self._step(state), state.data, is_varied))

    def _own_seed(self) -> int:
        if not self.file.has_own_numbers:
            return 0
        return int(self.answers.recall("seed", SystemRandom().randint(1, VERSIONS)))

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
            elif not is_revealed:
                if seed := self._own_seed():
                    picture = own_numbers.with_own_numbers(picture, seed)
                picture = self._revealed(picture) if picture.lesson.answer else picture
            self._settle_in(picture)

        self._is_waiting = self._tables.lacks(values)
        if self._is_waiting:
            waiting = link_format().read(values, stand_in(values)).state.after(Change.EDIT)
            session.follow(self, placed(waiting, state), is_complete=False)
            self.opener.resolve(request, values, show)
        else:
            show(link_format().read(values, self._tables.data(values)))

    def _named(self, state: State) -> State:
        """A link lists points with no title, and with the names that its lesson gave them."""
        data, step = state.data, self._step(state)
        if data.source.keys is not None or data.source.own:
            return state
        title = own_numbers.TITLE if self.file.has_own_numbers else step.data_title
        title = (title or words("Example")) if step.has_picture else self.title
        data = translated_list(data) if self.entrance.name in BUILT_IN_LESSONS else data
        site, is_varied = self.session.host.site, self.file.has_own_numbers
        credit = own_numbers.credit_for(step.values, site) if is_varied else ""
        source = data.source._replace(title=title, credit=credit)
        return state._replace(data=data._replace(source=source))

    def _settle_in(self, state: State) -> None:
        data, step = state.data, state.lesson.step
        if self._step(state).question.kind == WRITTEN:
            written = "".join(each.answer for each in self.answers.tries.get(step, ()))
            state = state.having(state.lesson._replace(typed=written))
        self.arrive(self._named(state).touched())
        if step > max(1, self._left_off_at):
            self._bookmarks.reach(step, self.length)
        coming = [later.values for later in self._steps[step:]]
        here = [] if is_stand_in(data) else [self._step(state).values]

        def prepare() -> None:
            if self.session.guide is self:
                view_named(coming[0].get("view", "fit") if coming else "fit")
                self._tables.fetch_ahead([*here, *coming])

        self.session.host.later(prepare)

    def note(self, state: State) -> None:
        if not (is_stand_in(state.data) or state.data.source.own or self._is_paused(state)):
            self._bookmarks.keep_picture(state.lesson.step, link_format().values(state))
        if self._has_met_its_goal(state):
            self.session.host.later(self._reach_goal)

    def note_finished(self) -> None:
        self._bookmarks.finish()

    def start_afresh(self) -> None:
        self._bookmarks.forget_pictures()
        self._bookmarks.reach(0, self.length)
        self._left_off_at = 0
        super().start_afresh()

    # Asking and answering

    def is_asking(self, state: State) -> bool:
        return self._step(state).asks and not state.lesson.answer and not self._is_paused(state)

    def _revealed(self, state: State) -> State:
        step, other_points = self._step(state), None
        if values := step.reveal.data:
            other_points = link_format().read(values, self._tables.data(values)).state.data
        state = revealing.revealed(step, state, other_points)
        state = self._named(state) if other_points else state
        asked = way_of(step).fingerprint(step, live_for(step, state))
        return state.having(state.lesson._replace(asked=asked))

    def _is_wrong(self, state: State, text: str) -> bool:
        step = self._step(state)
        return way_of(step).judged(step, live_for(step, state), text).is_right is False

    def _type(self, state: State, act: Act) -> State:
        state = with_typed(state, act)
        if self._step(state).question.kind == WRITTEN:
            self.answers.put(state.lesson.step, [Try(state.lesson.typed)])
        return state

    def _has_met_its_goal(self, state: State) -> bool:
        step = self._step(state)
        if step.question.kind != GOAL or state.lesson.answer == REACHED or self._is_paused(state):
            return False
        return holds(step.question.answer, live_for(step, state))

    def _reach_goal(self) -> None:
        session = self.session
        is_at_rest = session.guide is self and not (session.is_dragging or session.state.motion)
        if is_at_rest and self._has_met_its_goal(session.state):
            self.answer(REACHED)

    def _keep_try(self, state: State, text: str) -> None:
        """A first try stands whatever follows, and none counts once the answer has been seen."""
        number, kind = state.lesson.step, self._step(state).question.kind
        if kind in ("", WRITTEN) or is_stand_in(state.data):
            return
        tries = self.answers.tries.get(number, [])
        given = self._marker.try_of(state, self._own_seed(), text)
        if kind not in (CHOICE, NUMBER):
            tries = tries if text == SHOWN else [given]
        elif not tries or (len(tries) == 1 and tries[0].answer not in (SHOWN, text)):
            tries.append(given)
        self.answers.put(number, tries)

    def answer(self, text: str) -> None:
        """After a reload the step's table must come first: tries are kept against it."""
        session, state = self.session, self.session.state

        def go_on() -> None:
            if session.guide is self and session.state.lesson == state.lesson:
                session.act(Act("forward") if text == SHOWN else Act("answer", text))

        values = self._step(state).values
        if self._tables.lacks(values) and not is_stand_in(state.data):
            self._tables.fetch_all(session.loader.request(), [values], go_on, session.complain)
        else:
            self._take_answer(text)

    def _take_answer(self, text: str) -> None:
        state, missed = self.session.state, self.session.state.lesson.missed
        step, wants_answer = self._step(state), text == SHOWN
        text = way_of(step).entry(live_for(step, state), text)
        self._keep_try(state, text)
        is_first_try = text == missed or not self._is_wrong(state, missed)
        if is_first_try and not wants_answer and self._is_wrong(state, text):
            self.ask_again(text)
            return
        if self._is_wrong(state, text) and not missed:
            self._keep_try(state, SHOWN)
        state = with_answer(state, text)
        if is_stand_in(state.data):
            self.enter(state)
            return
        grows = step.picture == "squares"
        asking = state.having(state.lesson._replace(revealed=0.0)) if grows else state
        self.arrive(self._revealed(state), moving_from=asking)

    def work(self, state: State) -> Work:
        return Work(self._own_seed(), self.answers.tries)

    def get_ready_to_mark(self, request: Request, then: Callable[[], None], failed: Failed) -> None:
        asking = [step.values for step in self._steps if step.question.kind]
        self._tables.fetch_all(request, asking, then, failed)

    def marks(self, work: Work) -> list[Mark]:
        return self._marker.marks(work)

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
        if self._is_paused(state) or not (kind := way_of(step).class_round):
            return None
        return Asked(kind, step.title, len(step.question.options))

    def for_class(self, state: State) -> State:
        return with_answer(with_miss(state, ""), SHOWN if state.lesson.answer else "")

    # Showing

    def rules(self, state: State) -> Rules:
        if self._is_paused(state):
            return NO_RULES
        step = self._step(state)
        is_line_alone = step.picture == "line" and not len(state.data.points)
        is_held = step.is_fixed or not step.has_picture
        return Rules(
            may_drag_points=not (is_stand_in(state.data) or is_line_alone or is_held),
            may_edit_points="controls" in self._shown_parts(state) and not is_held,
            hides_working=self.is_asking(state) and step.question.kind in (CHOICE, NUMBER),
            hides_givens=not step.shows_givens,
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
        if not step.has_picture:
            blank = Picture("words", pixel_axes(stage.main, stage.unit), [], has_points=False)
            return led_by(scene._replace(scatter=blank), None)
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
        is_last = number == self.length
        if is_stand_in(state.data):
            posed = lesson_card.WAITING if self._is_waiting else lesson_card.NOT_LOADED
        else:
            posed = lesson_card.posed(step, state, stage, scene, self.file.foreign_language)
        posed = lesson_card.with_notes(posed, self._notes.get(str(number), ""), state)
        answers = posed.answers
        if number == 1 and not state.page.class_code and 2 < self._left_off_at <= self.length:
            onward = words("Go on from step {step}", step=grouped(self._left_off_at))
            answers = join(
                (answers, answer_row(button(onward, Act("go-to", str(self._left_off_at)))))
            )
        elif number == self._resumed_at > 2:
            over = button(words("Start from step 1"), Act("go-to", "1"))
            answers = join((answers, answer_row(over)))
        is_tall = step.question.kind == WRITTEN or len(step.question.options) > 4
        return Card(
            words("{step} of {steps}", step=grouped(number), steps=grouped(self.length)),
            step.title,
            posed.text,
            answers,
            way_of(step).forward if self.is_asking(state) else FINISH if is_last else NEXT,
            number / self.length,
            "data" in self._shown_parts(state),
            posed.choices,
            marking=posed.marking,
            language=self.file.foreign_language,
            shape="alone" if not step.has_picture else "tall" if is_tall else "",
        )
