"""Steps whose points follow from a seed, so that one link gives everyone the same ones."""

from abc import abstractmethod
from random import Random, SystemRandom

from app.data.dataset import Dataset
from app.data.domain import Domain
from app.data.points import Points
from app.data.source import Source
from app.lessons.asking.card import PAUSED
from app.lessons.play.walk import Walk, placed
from app.shell.card import Card
from app.state.state import State
from app.text.markup import NOTHING
from app.views.scene import NO_RULES, Rules, Scene, Stage


def chance_for(seed: int, step: int) -> Random:
    return Random(seed << 14 | step)


def seeded_data(points: Points, title: str, domains: tuple[Domain, Domain] | None) -> Dataset:
    # With no keys, the link holds only the seed, and gives no answer away.
    return Dataset.of(Source(points, title, (), domains=domains, is_generated=True))


class SeededWalk(Walk):
    """The points are part of the question, so they cannot be dragged."""

    @abstractmethod
    def picture_for(self, state: State) -> State: ...

    @abstractmethod
    def step_card(self, state: State, stage: Stage) -> Card: ...

    @abstractmethod
    def is_open(self, state: State) -> bool:
        """Whether the step has yet to be answered."""

    def step_scene(self, state: State, stage: Stage, scene: Scene) -> Scene:
        return scene

    def enter(self, state: State, moving_from: State | None = None) -> None:
        self.session.loader.request()
        if state.lesson.seed is None:
            seed = SystemRandom().randrange(1000, 10_000)  # short enough to call out to a class
            state = state.having(state.lesson._replace(seed=seed))
        picture = placed(self.picture_for(state), state)
        self.arrive(
            picture.having(picture.page._replace(notation=state.page.notation)), moving_from
        )

    @staticmethod
    def is_paused(state: State) -> bool:
        return state.data.source.keys != () or state.data.is_edited

    def is_asking(self, state: State) -> bool:
        return self.is_open(state) and not self.is_paused(state)

    def rules(self, state: State) -> Rules:
        return NO_RULES if self.is_paused(state) else Rules(False, False, self.is_open(state))

    def staged(self, state: State, stage: Stage, scene: Scene) -> Scene:
        if self.is_paused(state):
            return scene
        return self.step_scene(state, stage, scene._replace(controls=NOTHING, working=None))

    def card(self, state: State, stage: Stage, scene: Scene) -> Card:
        return PAUSED if self.is_paused(state) else self.step_card(state, stage)
