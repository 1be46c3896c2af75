"""A live class, as the session sees it. app.classroom provides it."""

from typing import Protocol

from app.shell.card import Card
from app.state.act import Act
from app.state.state import State
from app.text.markup import Markup
from app.views.scene import Rules, Scene, Stage


class Companion(Protocol):
    """Unlike a Guide it stays whatever is opened, and it comes before any guide."""

    def takes(self, act: Act) -> bool:
        """Whether it has dealt with the act. It sees every one."""

    def turn_page(self, is_forward: bool) -> bool:
        """Whether it has used a clicker's key."""

    def guard(self, state: State) -> State:
        """What becomes of a change that the student makes."""

    def rules(self, state: State, rules: Rules) -> Rules: ...

    def dressed(self, state: State) -> State:
        """The State that the view is to draw."""

    def present(
        self, state: State, stage: Stage, scene: Scene, card: Card | None
    ) -> tuple[Scene, Card | None]: ...

    def strip(self, state: State) -> Markup:
        """Its line across the top of the page."""
