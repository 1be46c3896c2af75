"""What lessons, challenges and practice share: numbered steps, their keys, and the way out."""

from app.data.dataset import Dataset
from app.lessons.card import Card, card_markup
from app.lessons.glide import glide
from app.session.opening import open_values
from app.session.session import Session, command
from app.session.tables import new_request
from app.state.history import History
from app.state.link_text import read_link
from app.state.state import PAGE_FIELDS, State
from app.text.markup import Html, nest
from app.views.scene import Scene, Stage

GUIDE_FIELDS = ("lesson", "step", "answer", "round_seed")
SHOWN = "shown"  # the answer of someone who asked to see it
_FORWARD_KEYS = ("PageDown", "ArrowRight", "ArrowDown")


class Walk:
    """A Guide. Subclasses say what a step is."""

    length: int
    work_before: tuple[History, State] | None = None  # what was there when the guide opened

    def start(self, session: Session, state: State, is_whole: bool) -> None:
        """Open at `state.step`. A whole state came from a link that the app wrote."""
        self.enter(session, state)

    def enter(self, session: Session, state: State) -> None:
        """Show `state.step` as it begins, and then `state.answer` if it has one."""
        raise NotImplementedError

    def go_back(self, session: Session, state: State) -> None:
        self.enter(session, state)

    def is_asking(self, state: State) -> bool:
        raise NotImplementedError

    def answer(self, session: Session, text: str) -> None:
        raise NotImplementedError

    def card(self, state: State, stage: Stage, scene: Scene) -> Card:
        raise NotImplementedError

    def staged(self, state: State, stage: Stage, scene: Scene) -> Scene:
        """The view's Scene, changed as the step needs."""
        raise NotImplementedError

    def at_step(self, state: State, step: int) -> State:
        return state._replace(step=step, answer="")

    def data_to_keep(self, data: Dataset) -> Dataset:
        return data

    def present(self, state: State, stage: Stage, scene: Scene) -> tuple[Scene, Html]:
        scene = self.staged(state, stage, scene)
        return scene, card_markup(self.card(state, stage, scene), state.step == 1)

    def key(self, session: Session, key: str) -> bool:
        state, forward = session.state, key in _FORWARD_KEYS
        # One press too many on a clicker must not close the lesson.
        at_end = state.step == self.length and not self.is_asking(state)
        if at_end if forward else state.step == 1:
            return False
        session.act("guide", "forward" if forward else "back")
        return True

    def placed(self, picture: State, state: State) -> State:
        """`picture` on the page, and at the place in this guide, that `state` has."""
        kept = {name: getattr(state, name) for name in (*PAGE_FIELDS, *GUIDE_FIELDS, "alert")}
        return picture._replace(guide=self, touched=True, **kept)

    def arrive(self, session: Session, state: State, moving_from: State | None = None) -> None:
        """Show a step or its answer. The address has it at once, while the picture catches up."""
        # Undo must not bring one step's points into another.
        session.history, session.is_ready = History(), True
        session.commit(state)
        session.host.later(lambda: self.announce(session))
        if moving_from and not session.state.motion and not session.host.prefers_stillness():
            session.show_moving(glide(moving_from, session.state))

    def announce(self, session: Session) -> None:
        state = session.stage.rest  # where the picture is going, if it is still moving
        if state.guide is not self:
            return
        card = self.card(state, session.stage, session.scene)
        said = nest("{}. {}. {}", card.place, card.title, card.words)
        session.screen.put("announcement", said)
        session.screen.flush(())

    def leave(self, session: Session) -> None:
        """The student's own work comes back, if there was any; otherwise the picture stays."""
        new_request(session)
        if self.work_before and self.work_before[1].data.is_students_work:
            session.history, before = self.work_before
            page = {name: getattr(session.state, name) for name in PAGE_FIELDS}
            session.commit(without_guide(before)._replace(sheet="", **page))
            return
        if aside := session.host.kept("aside"):  # all that a reload has left of it
            open_values(session, *read_link("", aside), publish=True)
            return
        state = without_guide(session.state)
        state = state._replace(data=self.data_to_keep(state.data), masked=False, best=True)
        if self.work_before:
            session.history = self.work_before[0]
            session.history.record(self.work_before[1], state)
        session.commit(state)
        session.announce()


def without_guide(state: State) -> State:
    return state._replace(lesson="", step=1, answer="", round_seed=None, guide=None, motion=None)


@command("guide")
def navigate(session: Session, move: str) -> None:
    """`move` is "forward", "back", "again", "leave" or the number of a step."""
    state, walk = session.state, session.state.guide
    if not isinstance(walk, Walk):
        return
    if move == "forward" and walk.is_asking(state):
        walk.answer(session, SHOWN)
    elif move == "leave" or (move == "forward" and state.step == walk.length):
        walk.leave(session)
    elif move == "back":
        walk.go_back(session, walk.at_step(state, max(1, state.step - 1)))
    else:
        nearby = {"forward": state.step + 1, "again": state.step}
        walk.enter(session, walk.at_step(state, nearby.get(move) or int(move)))


@command("answer")
def give_answer(session: Session, text: str) -> None:
    walk = session.state.guide
    if isinstance(walk, Walk) and walk.is_asking(session.state):
        walk.answer(session, text)
