"""The commonest Motion: from one picture to another in a set time."""

from typing import NamedTuple, Protocol

from app.state.state import State
from regression_core import Line


class Path(Protocol):
    def at(self, state: State, share: float) -> State:
        """`state` a share of the way along, from 0 to exactly 1."""


class Tween(NamedTuple):
    path: Path
    seconds: float
    is_brief: bool = False
    elapsed: float = 0.0

    def advance(self, state: State, seconds: float) -> State:
        later = self._replace(elapsed=self.elapsed + seconds)
        share = min(1.0, later.elapsed / self.seconds)
        return self.path.at(state, eased(share))._replace(motion=later if share < 1 else None)

    def begin(self, state: State) -> State:
        return self.advance(state, 0.0)


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def between(start: float, end: float, share: float) -> float:
    return end if share >= 1 else start + (end - start) * share


def line_between(start: Line, end: Line, share: float) -> Line:
    return Line(
        between(start.intercept, end.intercept, share), between(start.slope, end.slope, share)
    )
