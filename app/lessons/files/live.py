"""The State of one frame, as a lesson's text reads it."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar

from app.state.state import State
from app.text.markup import NOTHING, Markup
from app.views.digits import digits_for
from app.views.fit.settings import FitSettings
from app.views.parts.sum_places import SumPlaces, sum_places
from app.views.registry import view_named
from regression_core import Line, residuals

Known = TypeVar("Known")


class Undefined(ArithmeticError):
    """The points, as they now stand, give no such number."""


def known(value: Known | None) -> Known:
    if value is None:
        raise Undefined
    return value


class Live:
    """One frame's State. Decimal places come from `rest`, so they hold still during a drag."""

    def __init__(
        self,
        state: State,
        rest: State,
        point: int | None = None,
        sentence: Markup = NOTHING,
        held: tuple[int, ...] = (),
        language: str = "",
    ) -> None:
        self.language = language  # of the lesson, where that is not the page's
        self.state, self.rest, self.sentence, self.held = state, rest, sentence, held
        self.points, self.fit = state.data.points, state.data.points.fit
        self.point = point if state.plot.selected is None else state.plot.selected
        self.digits = digits_for(rest.data, rest.page.masked)

    @property
    def sums(self) -> SumPlaces:
        return sum_places(self.rest.data.points, self.digits, self.rest.data.source.is_generated)

    @property
    def line(self) -> Line:
        return known(view_named(self.state.plot.view).line(self.state))

    @property
    def spot(self) -> tuple[float, float]:
        if self.point is None or self.point >= len(self.points):
            raise Undefined
        return self.points.xs[self.point], self.points.ys[self.point]

    @cached_property
    def misses(self) -> list[float]:
        return self.misses_from(self.line)

    def misses_from(self, line: Line) -> list[float]:
        return known(residuals(self.points.xs, self.points.ys, line) or None)

    def given(self, number: float) -> Line:
        lines = self.state.of(FitSettings).compared
        if not 1 <= number <= len(lines) or not self.fit.n:
            raise Undefined
        return lines[int(number) - 1]

    def least_given(self) -> int:
        numbers = range(1, len(self.state.of(FitSettings).compared) + 1)
        return known(min(numbers, key=lambda at: self.fit.total(self.given(at)), default=None))


class Quantity(NamedTuple):
    read: Callable[..., float | None]
    places: Callable[[Live], int]
    arguments: int = 0
