"""A lesson, challenge or practice set, as the session sees it. app.lessons provides them."""

from collections.abc import Callable, Mapping
from typing import Protocol

from app.shell.card import Card
from app.state.act import Act, Action
from app.state.state import State
from app.views.scene import Rules, Scene, Stage

Command = Callable[[Act], None]  # what a control does when it needs more than a new State


class Guide(Protocol):
    @property
    def commands(self) -> Mapping[str, Command]:
        """While it is open, these and its actions come before all others of the same name."""

    @property
    def actions(self) -> Mapping[str, Action]: ...

    def rules(self, state: State) -> Rules: ...

    def present(self, state: State, stage: Stage, scene: Scene) -> tuple[Scene, Card]:
        """The view's Scene, changed as the step needs, and the step's card."""

    def guard(self, before: State, after: State) -> State:
        """What becomes of a change that the student makes, so that the step stays true."""

    def turn_page(self, is_forward: bool) -> bool:
        """Act on a clicker's key; False leaves it to the page."""

    def for_class(self, state: State) -> State:
        """The same question for other people, without this person's answers."""
