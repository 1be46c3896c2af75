"""Five rounds and a score. `Lesson.answer` has each round's entry, so a link holds the game."""

from abc import abstractmethod
from contextlib import suppress

from app.data.dataset import Dataset
from app.data.points import Points
from app.data.presets import CLOUD_DOMAINS, Cloud
from app.lessons.asking.card import FINISH, verdict
from app.lessons.play.bookmarks import recalled_count
from app.lessons.play.marks import SCORED, SKIPPED, UNMARKED, Mark, Try, Work
from app.lessons.play.seeded import SeededWalk, seeded_data
from app.lessons.play.walk import Asked, with_answer
from app.opening.links import Opener
from app.session.host import Host
from app.session.session import Session
from app.shell.card import NEXT, Card, answer_row
from app.shell.site import BUILT_IN_LESSONS
from app.state.act import Act
from app.state.link_values import MOST_SEED, whole
from app.state.records import Lesson
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.markup import NOTHING, Markup, say, sentences
from app.text.numbers import grouped
from app.views.fit.settings import FitSettings
from app.views.parts.widgets import button
from app.views.scene import Stage
from regression_core.clouds import cloud

ROUNDS = 5
FULL_MARKS = 100
Entry = tuple[float, ...]


def best_score(host: Host, game: str) -> int:
    """On this device."""
    return recalled_count(host, f"record:{game}")


def entries(state: State) -> list[str]:
    return (state.lesson.answer.split(";") + [""] * ROUNDS)[:ROUNDS]


def round_of(state: State) -> int:
    """The score card, which follows the last round, keeps its picture."""
    return min(state.lesson.step, ROUNDS)


def with_entry(state: State, entry: str) -> State:
    texts = entries(state)
    texts[round_of(state) - 1] = entry
    return with_answer(state, ";".join(texts).rstrip(";"))


class Challenge(SeededWalk):
    length = ROUNDS + 1
    name: str

    def __init__(self, session: Session, opener: Opener) -> None:
        super().__init__(session, opener, Lesson(self.name))
        self.title = BUILT_IN_LESSONS[self.name]
        self.commands["new-game"] = lambda _: self._begin(session.state, Lesson(self.name))
        self._clouds: dict[tuple[int, int], Dataset] = {}
        self._record = best_score(session.host, self.name)

    @abstractmethod
    def cloud_for(self, seed: int, number: int) -> Cloud: ...

    @abstractmethod
    def read_entry(self, text: str) -> Entry: ...

    @abstractmethod
    def entry_to_lock(self, state: State) -> str: ...

    @abstractmethod
    def marks_for(self, data: Dataset, entry: Entry) -> int: ...

    @abstractmethod
    def task(self, state: State) -> tuple[Markup, Markup]:
        """What to do, and any controls to do it with."""

    @abstractmethod
    def outcome(self, state: State, stage: Stage, entry: Entry) -> Markup: ...

    def data(self, state: State, number: int = 0) -> Dataset:
        return self._cloud(state.lesson.seed or 0, number or round_of(state))

    def _cloud(self, seed: int, number: int) -> Dataset:
        key = seed, number
        if key not in self._clouds:
            points = Points.of(*cloud(*self.cloud_for(*key)))
            self._clouds[key] = seeded_data(points, BUILT_IN_LESSONS[self.name], CLOUD_DOMAINS)
        return self._clouds[key]

    def locked(self, state: State, number: int = 0) -> Entry | None:
        try:
            return self.read_entry(entries(state)[(number or round_of(state)) - 1])
        except InputError:
            return None

    def _scores(self, state: State) -> list[int | None]:
        played = ((number, self.locked(state, number)) for number in range(1, ROUNDS + 1))
        return [
            None if entry is None else self.marks_for(self.data(state, number), entry)
            for number, entry in played
        ]

    def _score(self, state: State) -> int:
        return sum(filter(None, self._scores(state)))

    def _unfinished(self) -> Lesson | None:
        with suppress(InputError, ValueError):
            seed, step, answer = self.session.host.recall(f"game:{self.name}").split(" ")
            return Lesson(self.name, whole(1, ROUNDS)(step), answer, whole(0, MOST_SEED)(seed))
        return None

    def note(self, state: State) -> None:
        lesson = state.lesson
        game = f"{lesson.seed} {lesson.step} {lesson.answer}" if lesson.answer else ""
        self.session.host.remember(f"game:{self.name}", game)

    def _begin(self, state: State, lesson: Lesson) -> None:
        self.enter(self.at_step(state.having(lesson), lesson.step))

    def start(self, state: State, names_step: bool, is_whole: bool) -> None:
        unfinished = None if names_step else self._unfinished()
        if is_whole:
            self.enter(state)
        elif unfinished and unfinished.seed == state.lesson.seed:
            self._begin(state, unfinished)
        else:
            self._begin(state, state.lesson)

    def resume(self, state: State) -> None:
        self._begin(state, self._unfinished() or state.lesson)

    def at_step(self, state: State, step: int) -> State:
        return state.having(state.lesson._replace(step=step)).having(FitSettings())

    def for_class(self, state: State) -> State:
        step = state.lesson.step if state.lesson.step <= ROUNDS else 1
        return State(self.data(state), lesson=Lesson(self.name, step, "", state.lesson.seed))

    def question(self, state: State) -> Asked | None:
        return None if self.is_paused(state) else Asked("score", BUILT_IN_LESSONS[self.name])

    def score(self, state: State) -> tuple[int, int]:
        return self._score(state), sum(score is not None for score in self._scores(state))

    def work(self, state: State) -> Work:
        played = (number for number in range(1, ROUNDS + 1) if self.locked(state, number))
        return Work(state.lesson.seed or 0, {at: [Try(entries(state)[at - 1])] for at in played})

    def _round_mark(self, work: Work, number: int) -> Mark:
        mark = Mark(number, words("Round {step}", step=grouped(number)), SKIPPED, most=FULL_MARKS)
        if not (tries := work.tries.get(number)):
            return mark
        try:
            entry = self.read_entry(tries[0].answer)
        except InputError:
            return mark._replace(outcome=UNMARKED)
        earned = self.marks_for(self._cloud(work.seed, number), entry)
        return mark._replace(outcome=SCORED, earned=earned)

    def marks(self, work: Work) -> list[Mark]:
        return [self._round_mark(work, number) for number in range(1, ROUNDS + 1)]

    def is_open(self, state: State) -> bool:
        return state.lesson.step <= ROUNDS and self.locked(state) is None

    def answer(self, text: str) -> None:
        state = with_entry(self.session.state, self.entry_to_lock(self.session.state))
        if (score := self._score(state)) > self._record:
            self._record = score
            self.session.host.remember(f"record:{self.name}", str(score))
        self.enter(state, self.picture_for(state).having(Lesson(revealed=0.0)))

    def _score_card(self, state: State, game: str) -> Card:
        text = say(
            '<b class="score">{score} out of {most}</b> Your rounds: {rounds}.'
            " Best in this browser: {record}.",
            score=grouped(self._score(state)),
            most=grouped(ROUNDS * FULL_MARKS),
            rounds=", ".join(
                "–" if score is None else grouped(score) for score in self._scores(state)
            ),
            record=grouped(max(self._record, self._score(state))),
        )
        again = answer_row(button(words("New game"), Act("new-game")))
        return Card(words("Your score"), game, text, again, FINISH, 1.0)

    def step_card(self, state: State, stage: Stage) -> Card:
        step, entry = state.lesson.step, self.locked(state)
        game = words("Game {number}", number=str(state.lesson.seed))
        if step > ROUNDS:
            return self._score_card(state, game)
        place = words("Round {step} of {steps}", step=grouped(step), steps=grouped(ROUNDS))
        if entry is None:
            return Card(place, game, *self.task(state), words("I am done"), step / self.length)
        marks = grouped(self.marks_for(self.data(state), entry))
        text = sentences(
            verdict(words("{marks} out of {most}.", marks=marks, most=grouped(FULL_MARKS)), None),
            self.outcome(state, stage, entry),
            say("Score so far: <b>{score}</b>.", score=grouped(self._score(state))),
        )
        return Card(place, game, text, NOTHING, NEXT, step / self.length)
