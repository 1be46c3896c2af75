"""Practice being played."""

from functools import partial
from random import SystemRandom

from app.data.dataset import Dataset
from app.lessons.asking.card import FINISH, SHOW_ANSWER, verdict
from app.lessons.asking.typed_entry import given_number, number_entry, typed_answer, with_typed
from app.lessons.asking.way import SHOWN, try_again
from app.lessons.play.marks import VERSIONS, Mark, Try, Work
from app.lessons.play.seeded import SeededWalk, seeded_data
from app.lessons.play.step_leads import led_by
from app.lessons.play.walk import Asked, with_answer
from app.lessons.practice.marking import SET, is_right, mark_of, problem_for, slip_in
from app.lessons.practice.problems import Problem
from app.lessons.practice.progress import Progress
from app.opening.links import Opener
from app.session.session import Session
from app.shell.card import NEXT, Card, Marking
from app.shell.site import BUILT_IN_LESSONS
from app.state.act import Act
from app.state.link_text import Values
from app.state.records import MOST_PROBLEMS, MOST_STEPS, Lesson
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, sentences
from app.text.numbers import as_typed, exact, grouped, trimmed
from app.views.registry import link_format
from app.views.scene import Answer, Lead, Scene, Stage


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
    refusal = words("{answer} is not right. Try again.", answer=as_typed(missed, 12))
    return try_again(slip if slip.template else problem.hint, refusal)


class Practice(SeededWalk):
    length = MOST_STEPS

    def __init__(self, session: Session, opener: Opener, name: str) -> None:
        super().__init__(session, opener, Lesson(name))
        self.title = BUILT_IN_LESSONS[name]
        self.actions["type-answer"] = with_typed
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
        if lesson.problems and lesson.seed is None:
            seed = self.answers.recall("seed", SystemRandom().randint(1, VERSIONS))
        step = 1 if seed is None or lesson.answer else self._progress.next_problem(seed)
        last = lesson.problems or self.length
        state = state.having(lesson._replace(seed=seed, step=min(step, last)))
        self.enter(self._as_answered(state) if step > last else state)

    def _as_answered(self, state: State) -> State:
        answers = self._progress.answers(state.lesson.seed or 0)
        return with_answer(state, answers.get(state.lesson.step, ""))

    def go_to(self, step: int) -> None:
        self.enter(self._as_answered(self.at_step(self.session.state, step)))

    def is_at_end(self, state: State) -> bool:
        """Of a set. Without `problems` another set follows, and a clicker goes straight on."""
        return state.lesson.step >= (state.lesson.problems or self.length)

    def _forward(self, act: Act) -> None:
        state = self.session.state
        ends_a_set = not (state.lesson.problems or state.lesson.step % SET or self.is_asking(state))
        super()._forward(act)
        if self.is_for_one_student and ends_a_set:
            self.session.act(Act("summary"))

    def work(self, state: State) -> Work:
        seed = state.lesson.seed or 0
        answers = self._progress.answers(seed)
        sets_begun = -(-max(answers, default=1) // SET)
        length = state.lesson.problems or min(SET * sets_begun, MOST_PROBLEMS)
        return Work(seed, {at: [Try(text)] for at, text in answers.items() if at <= length}, length)

    def marks(self, work: Work) -> list[Mark]:
        firsts = {number: tries[0].answer for number, tries in work.tries.items() if tries}
        return [
            mark_of(self.entrance.name, work.seed, number, firsts.get(number, SHOWN))
            for number in range(1, work.length + 1)
        ]

    def start_afresh(self) -> None:
        state = self.session.state
        seed = state.lesson.seed if state.lesson.problems else None
        self._progress.forget(state.lesson.seed or 0)
        self.answers.forget()
        self.enter(state.having(self.entrance._replace(seed=seed, problems=state.lesson.problems)))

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
        given = None if text == SHOWN and not typed else typed_answer(typed)
        lesson, answer = state.lesson, SHOWN if given is None else exact(given)
        was_right = None if given is None else is_right(problem, given)
        self._progress.count(lesson.seed or 0, lesson.step, answer, was_right)
        if not was_right and text != SHOWN and lesson.missed in ("", answer):
            self.ask_again(answer)
            return
        state = with_answer(state, answer)
        self.enter(state, _with_settings(self.picture_for(state), problem.moving_from))

    def step_card(self, state: State, stage: Stage) -> Card:
        problem, (_, _, right, tried) = self._problem(state), self._progress.tally
        place, share = words("Problem {number}", number=grouped(state.lesson.step)), 0.0
        if count := state.lesson.problems:
            share = state.lesson.step / count
            place = words(
                "{step} of {steps}", step=grouped(state.lesson.step), steps=grouped(count)
            )
        tally = words("{right} right of {tried} tried", right=grouped(right), tried=grouped(tried))
        title = tally if tried and not count else problem.title
        if state.lesson.answer:
            asked = html('<span class="asked">{question}</span>', question=problem.question)
            text = sentences(
                asked, _feedback(problem, given_number(state.lesson.answer)), problem.solution
            )
            judges = partial(slip_in, problem), partial(is_right, problem)
            marking = Marking(problem.answer, problem.slips, *judges)
            forward = FINISH if self.is_at_end(state) else NEXT
            return Card(place, title, text, NOTHING, forward, share, marking=marking)
        hint = html('<span class="quiet">{hint}</span>', hint=words("Round to two decimals."))
        if (missed := given_number(state.lesson.missed)) is not None:
            hint = _hint(problem, missed)
        entry = number_entry(html("{symbol} =", symbol=problem.symbol), state)
        return Card(place, title, sentences(problem.question, hint), entry, SHOW_ANSWER, share)
