"""What lessons, challenges and practice share: numbered steps, and moving between them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from app.lessons.asking.way import SHOWN
from app.lessons.play.glide import glide
from app.lessons.play.leaving import leave, outlasts_a_step
from app.lessons.play.marks import Mark, Work
from app.lessons.play.stores import Answers
from app.opening.links import Opener
from app.session.guide import Command
from app.session.loader import Failed, Request
from app.session.session import Session
from app.shell.card import Card
from app.state.act import Act, Action
from app.state.records import Lesson
from app.state.state import State
from app.text.markup import html, untagged
from app.views.scene import Rules, Scene, Stage

if TYPE_CHECKING:
    from app.lessons.files.reading import LessonFile


PREVIEW = "preview"  # the name of a lesson that is being tried out


class Asked(NamedTuple):
    """What a step asks, for a class to vote on."""

    kind: str  # "choice", "number" or "score"
    title: str
    options: int = 0


def placed(picture: State, state: State) -> State:
    """`picture` on the page, and at the place in its guide, that `state` has."""
    return picture.taking(state, outlasts_a_step).touched()


def with_answer(state: State, answer: str) -> State:
    return state.having(state.lesson._replace(answer=answer))


def with_miss(state: State, missed: str) -> State:
    return state.having(state.lesson._replace(missed=missed))


class Walk(ABC):
    """A Guide. Subclasses say what a step is."""

    length: int
    title: str
    edition = ""  # changes when the same answers could get other marks
    file: "LessonFile | None" = None  # where its steps are written down

    def __init__(self, session: Session, opener: Opener, entrance: Lesson) -> None:
        self.session, self.opener, self.entrance = session, opener, entrance
        # Under which the browser keeps its progress. A teacher's preview leaves none.
        self.stored_as = "" if entrance.name == PREVIEW else entrance.name
        self.answers = Answers(session.host, self.stored_as)
        self.actions: dict[str, Action] = {}
        self.commands: dict[str, Command] = {
            "forward": self._forward,
            "back": lambda _: self.go_to(max(1, session.state.lesson.step - 1)),
            "go-to": lambda act: self.go_to(int(act.value)),
            "again": self._again,
            "reset": self._again,
            "answer": self._answer,
            "leave": lambda _: leave(session, opener),
        }

    @abstractmethod
    def start(self, state: State, names_step: bool, is_whole: bool) -> None:
        """Open a link's State. A whole one came from a link that the app wrote."""

    @abstractmethod
    def resume(self, state: State) -> None:
        """Open from the menu, where this device left off."""

    @abstractmethod
    def enter(self, state: State) -> None:
        """Show the State's step as it begins, and then its answer if it has one."""

    @abstractmethod
    def is_asking(self, state: State) -> bool: ...

    @abstractmethod
    def answer(self, text: str) -> None: ...

    @abstractmethod
    def rules(self, state: State) -> Rules: ...

    @abstractmethod
    def staged(self, state: State, stage: Stage, scene: Scene) -> Scene:
        """The view's Scene, changed as the step needs."""

    @abstractmethod
    def card(self, state: State, stage: Stage, scene: Scene) -> Card: ...

    @abstractmethod
    def note(self, state: State) -> None:
        """Remember a finished change, to come back to."""

    @abstractmethod
    def for_class(self, state: State) -> State: ...

    @abstractmethod
    def question(self, state: State) -> Asked | None: ...

    @abstractmethod
    def work(self, state: State) -> Work:
        """What this browser has answered."""

    @abstractmethod
    def marks(self, work: Work) -> list[Mark]:
        """Of anyone's work, once `get_ready_to_mark` is done."""

    def get_ready_to_mark(self, request: Request, then: Callable[[], None], failed: Failed) -> None:
        then()

    def start_afresh(self) -> None:
        """Forget this browser's answers, as the next student at a shared computer must."""
        self.answers.forget()
        state = self.session.state
        self.enter(state.having(self.entrance._replace(problems=state.lesson.problems)))

    def is_at_end(self, state: State) -> bool:
        return state.lesson.step == self.length

    def score(self, state: State) -> tuple[int, int] | None:
        """In a game, the score so far and the rounds played."""
        return None

    def guard(self, before: State, after: State) -> State:
        return after

    def at_step(self, state: State, step: int) -> State:
        """The place at which a step begins afresh."""
        return state.having(state.lesson._replace(step=step, answer="", missed=""))

    def open_at(self, state: State, step: int) -> None:
        """Open from a list of contents."""
        self.enter(self.at_step(state, step))

    def go_to(self, step: int) -> None:
        self.enter(self.at_step(self.session.state, step))

    def present(self, state: State, stage: Stage, scene: Scene) -> tuple[Scene, Card]:
        card = self.card(state, stage, scene)._replace(can_go_back=state.lesson.step > 1)
        return self.staged(state, stage, scene), card

    def turn_page(self, is_forward: bool) -> bool:
        state = self.session.state
        # One press too many on a clicker must not close the lesson.
        is_at_end = self.is_at_end(state) and not self.is_asking(state)
        if is_at_end if is_forward else state.lesson.step == 1:
            return False
        self.session.act(Act("forward" if is_forward else "back"))
        return True

    def arrive(self, state: State, moving_from: State | None = None) -> None:
        """Show a step or its answer. The address has it at once, while the picture catches up."""
        session = self.session
        session.follow(self, state)
        session.host.later(self._announce)
        if moving_from and not session.state.motion and not session.host.prefers_stillness():
            session.show_moving(glide(moving_from, session.state))

    def ask_again(self, missed: str) -> None:
        """After a wrong first try. The picture stays, and so does Undo."""
        self.session.commit(with_miss(self.session.state, missed))
        self.session.host.later(self._announce)

    def _announce(self) -> None:
        display = self.session.display
        if self.session.guide is self:
            card = self.card(display.stage.rest, display.stage, display.scene)
            said = html(
                "{place}. {title}. {text}", place=card.place, title=card.title, text=card.text
            )
            display.put_now("announcement", untagged(said))

    def note_finished(self) -> None:  # noqa: B027
        """Its last button has been pressed."""

    def _forward(self, _: Act) -> None:
        state = self.session.state
        if self.is_asking(state):
            self.answer(SHOWN)
        elif not self.is_at_end(state):
            self.go_to(state.lesson.step + 1)
        else:
            self.note_finished()
            if self.is_for_one_student:
                self.session.act(Act("summary"))
            else:
                leave(self.session, self.opener)

    @property
    def is_for_one_student(self) -> bool:
        """A hall has no one person's answers to sum up."""
        return not (self.session.state.page.is_projected or self.session.display.companion)

    def _again(self, _: Act) -> None:
        state = self.session.state
        self.enter(self.at_step(state, state.lesson.step))

    def _answer(self, act: Act) -> None:
        if self.is_asking(self.session.state):
            self.answer(act.value)
