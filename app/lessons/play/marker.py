"""Keeping a lesson's tries, and marking them. Student and teacher get their marks from here."""

from collections.abc import Sequence
from functools import lru_cache

from app.lessons.asking.way import SHOWN, Judged
from app.lessons.asking.ways import way_of
from app.lessons.files import questions
from app.lessons.files.live import Live
from app.lessons.files.reading import LessonFile, Step
from app.lessons.play import marks
from app.lessons.play.changes import Start
from app.lessons.play.marks import Mark, Try, Work
from app.lessons.play.own_numbers import with_own_numbers
from app.lessons.play.revealing import step_point
from app.lessons.play.step_tables import StepTables
from app.state.records import Lesson
from app.state.state import State
from app.views.registry import link_format

_REMEMBERED = 4096


def live_for(step: Step, state: State) -> Live:
    return Live(state, state, step_point(step))


class Marker:
    def __init__(self, lesson: LessonFile, tables: StepTables) -> None:
        self._lesson, self._tables = lesson, tables
        # A class gives the same few answers to the same few pictures.
        self._start = lru_cache(_REMEMBERED)(self._find_start)
        self._live = lru_cache(_REMEMBERED)(self._find_live)
        self._judged = lru_cache(_REMEMBERED)(self._judge)

    def _find_start(self, number: int, seed: int) -> Start:
        if seed:
            return Start(with_own_numbers(self._start(number, 0).state, seed), None)
        values = self._lesson.steps[number - 1].values
        table = self._tables.data(values)
        return Start(link_format().read(values, table).state, table)

    def _find_live(self, number: int, seed: int, changes: str) -> Live | None:
        state = self._start(number, seed).changed(changes)
        return state and live_for(self._lesson.steps[number - 1], state.having(Lesson(step=number)))

    def _judge(self, number: int, seed: int, given: Try) -> Judged | None:
        step, live = self._lesson.steps[number - 1], self._live(number, seed, given.changes)
        return way_of(step).judged(step, live, given.answer) if live else None

    def try_of(self, state: State, seed: int, answer: str) -> Try:
        """With the picture as the student had it, if that made it another question."""
        number = state.lesson.step
        step = self._lesson.steps[number - 1]
        start, way = self._start(number, seed), way_of(step)
        before, now = (way.fingerprint(step, live_for(step, each)) for each in (start.state, state))
        return Try(answer, "" if answer == SHOWN or before == now else start.changes_in(state))

    def _mark(self, number: int, seed: int, tries: Sequence[Try]) -> Mark:
        step = self._lesson.steps[number - 1]
        mark = Mark(number, step.label, marks.SKIPPED, most=int(way_of(step).has_marks))
        if step.question.kind == questions.WRITTEN:
            text = tries[0].answer.strip() if tries else ""
            return mark._replace(outcome=marks.WRITTEN, answer=text) if text else mark
        if not tries or tries[0].answer == SHOWN:
            return mark
        first, *later = (self._judged(number, seed, each) for each in tries[:2])
        if first is None or (first.is_right is None and not first.letter):
            return mark._replace(outcome=marks.UNMARKED)
        outcome = {True: marks.RIGHT, False: marks.WRONG, None: marks.GIVEN}[first.is_right]
        if outcome == marks.WRONG and any(each and each.is_right for each in later):
            outcome = marks.SECOND_TRY
        return Mark(number, step.label, outcome, *first[1:], int(outcome == marks.RIGHT), mark.most)

    def marks(self, work: Work) -> list[Mark]:
        seed = work.seed if self._lesson.has_own_numbers else 0
        return [
            self._mark(number, seed, work.tries.get(number, ()))
            for number, step in enumerate(self._lesson.steps, 1)
            if step.question.kind
        ]
