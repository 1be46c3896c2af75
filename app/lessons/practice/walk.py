"""Practice being played."""

from functools import partial

from app.data.dataset import Dataset
from app.lessons.play.card import SHOW_ANSWER, verdict
from app.lessons.play.seeded import SeededWalk, seeded_data
from app.lessons.play.step_leads import led_by
from app.lessons.play.walk import SHOWN, Asked, with_answer, with_miss
from app.lessons.practice.marking import is_right, problem_for, slip_in
from app.lessons.practice.problems import Problem
from app.lessons.practice.progress import Progress
from app.opening.links import Opener
from app.session.session import Session
from app.shell.card import Card, Marking
from app.shell.site import BUILT_IN_LESSONS
from app.state.act import Act
from app.state.link_text import Values
from app.state.link_values import number
from app.state.records import MOST_STEPS, Lesson
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.markup import NOTHING, Markup, html, sentences
from app.text.numbers import as_typed, exact, grouped, trimmed
from app.text.typed import typed_number
from app.views.parts.widgets import NUMBER_INPUT
from app.views.registry import link_format
from app.views.scene import Answer, Lead, Scene, Stage

# The form makes Enter press the button, and its method sends nothing anywhere.
_ENTRY = (
    '<form class="answers" method="dialog"><label class="field"><span>{symbol} =</span>'
    f'<input {NUMBER_INPUT} id="typed-answer" enterkeyhint="done" data-typing="type-answer"'
    ' value="{typed}"></label>'
    '<button type="submit" class="check" data-act="answer">{check}</button></form>'
)


def _typed(text: str) -> float:
    if not text:
        raise InputError(words("Type your answer first, or choose “Show answer”."))
    return typed_number(text[:-1]) / 100 if text.endswith("%") else typed_number(text)


def _given(text: str) -> float | None:
    try:
        return number(text)
    except InputError:
        return None


def _with_settings(state: State, values: Values) -> State:
    for key, text in values.items():
        state = link_format().with_setting(state, key, text)
    return state


def _feedback(problem: Problem, given: float | None) -> Markup:
    if given is None:
        return NOTHING
    if is_right(problem, given):
        return verdict(words("Right."), True)
    return verdict(words("{answer} is not right.", answer=as_typed(given, 12)), False)


def _hint(problem: Problem, missed: float) -> Markup:
    slip = slip_in(problem, missed)
    again = verdict(words("{answer} is not right. Try again.", answer=as_typed(missed, 12)), False)
    hint = sentences(again, slip if slip.template else problem.hint)
    return html('<span class="hint">{hint}</span>', hint=hint)


def _type_answer(state: State, act: Act) -> State:
    return state.having(state.lesson._replace(typed=act.value))


class Practice(SeededWalk):
    length = MOST_STEPS

    def __init__(self, session: Session, opener: Opener, name: str) -> None:
        super().__init__(session, opener)
        self.actions["type-answer"] = _type_answer
        self._progress = Progress(session.host, name)
        self._plotted: Dataset | None = None

    @staticmethod
    def _problem(state: State) -> Problem:
        lesson = state.lesson
        return problem_for(lesson.seed or 0, lesson.step, state.page.notation, lesson.name)

    def start(self, state: State, names_step: bool, is_whole: bool) -> None:
        if names_step:
            self.enter(state)
        else:
            self.resume(state)

    def resume(self, state: State) -> None:
        lesson, tally = state.lesson, self._progress.tally
        seed = tally.seed if lesson.seed is None and tally.last else lesson.seed
        step = 1 if seed is None or lesson.answer else self._progress.next_problem(seed)
        self.enter(state.having(lesson._replace(seed=seed, step=min(step, self.length))))

    def go_to(self, step: int) -> None:
        state = self.at_step(self.session.state, step)
        self.enter(with_answer(state, self._progress.answers(state.lesson.seed or 0).get(step, "")))

    def note(self, state: State) -> None:
        """Each answer is stored as it is given."""

    def for_class(self, state: State) -> State:
        name, step, _, seed, *_ = state.lesson
        unanswered = State(state.data, page=state.page, lesson=Lesson(name, step, "", seed))
        return unanswered._replace(data=self.picture_for(unanswered).data)

    def picture_for(self, state: State) -> State:
        problem = self._problem(state)
        if self._plotted is None or self._plotted.points is not problem.points:
            source = seeded_data(problem.points, BUILT_IN_LESSONS[state.lesson.name], None).source
            self._plotted = Dataset.of(source._replace(levels=(problem.levels, ())))
        asking = problem.output or {"best": "0", "point": problem.picture.get("point", "")}
        return _with_settings(
            State(self._plotted), problem.picture if state.lesson.answer else asking
        )

    def staged(self, state: State, stage: Stage, scene: Scene) -> Scene:
        staged = super().staged(state, stage, scene)
        has_output = self.is_asking(state) and self._problem(state).output
        return led_by(staged._replace(working=scene.working), None) if has_output else staged

    def step_scene(self, state: State, stage: Stage, scene: Scene) -> Scene:
        problem = self._problem(state)
        answer = Answer(trimmed(problem.answer, 2), name=html("{symbol} = ", symbol=problem.symbol))
        answers = (answer,) if state.lesson.answer else ()
        return led_by(scene, Lead(html("{title}", title=problem.title), answers, "best"))

    def question(self, state: State) -> Asked | None:
        return None if self.is_paused(state) else Asked("number", self._problem(state).title)

    def is_open(self, state: State) -> bool:
        return not state.lesson.answer

    def answer(self, text: str) -> None:
        """Asking to see the answer still checks one that has been typed."""
        state = self.session.state
        typed, problem = state.lesson.typed.strip(), self._problem(state)
        given = None if text == SHOWN and not typed else _typed(typed)
        lesson, answer = state.lesson, SHOWN if given is None else exact(given)
        was_right = None if given is None else is_right(problem, given)
        self._progress.count(lesson.seed or 0, lesson.step, answer, was_right)
        if not was_right and text != SHOWN and lesson.missed in ("", answer):
            self.arrive(with_miss(state, answer))
            return
        state = with_answer(state, answer)
        self.enter(state, _with_settings(self.picture_for(state), problem.moving_from))

    def step_card(self, state: State, stage: Stage) -> Card:
        problem, (_, _, right, tried) = self._problem(state), self._progress.tally
        place, share = (
            words("Problem {number}", number=grouped(state.lesson.step)),
            right / max(1, tried),
        )
        tally = words("{right} right of {tried} tried", right=grouped(right), tried=grouped(tried))
        title = tally if tried else problem.title
        if state.lesson.answer:
            asked = html('<span class="asked">{question}</span>', question=problem.question)
            text = sentences(
                asked, _feedback(problem, _given(state.lesson.answer)), problem.solution
            )
            judges = partial(slip_in, problem), partial(is_right, problem)
            marking = Marking(problem.answer, problem.slips, *judges)
            return Card(place, title, text, progress=share, marking=marking)
        hint = html('<span class="quiet">{hint}</span>', hint=words("Round to two decimals."))
        if (missed := _given(state.lesson.missed)) is not None:
            hint = _hint(problem, missed)
        entry = html(_ENTRY, symbol=problem.symbol, typed=state.lesson.typed, check=words("Check"))
        return Card(place, title, sentences(problem.question, hint), entry, SHOW_ANSWER, share)
