"""The picture moving from a question to its answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from app.data.dataset import Dataset
from app.data.domain import Domain
from app.data.points import Points
from app.state.motion import Tween, between, line_between
from app.state.settings import Record, fields_of
from app.state.state import State
from regression_core import Line

SECONDS = 1.1
MOST_MOVED = 100  # more points than this would make the frames slow


class _Slide(NamedTuple):
    """One setting's way. A line that is taken away settles on the best line first."""

    record: type[Record]
    place: int  # among the record's fields
    start: float | Line
    goal: float | Line

    def between(self, share: float) -> float | Line:
        if isinstance(self.start, Line) and isinstance(self.goal, Line):
            return line_between(self.start, self.goal, share)
        return between(cast(float, self.start), cast(float, self.goal), share)


class _Glide(NamedTuple):
    end: State
    slides: list[_Slide]
    starts: tuple[list[float], list[float]] | None  # of the points, if they move

    def at(self, state: State, share: float) -> State:
        for slide in self.slides:
            field = fields_of(slide.record)[slide.place]
            value = slide.between(share) if share < 1 else self.end.value_of(field)
            state = state.with_value(field, value)
        if self.starts is None:
            return state
        data, shares = self.end.data, [share] * len(self.starts[0])
        xs = map(between, self.starts[0], data.points.xs, shares)
        ys = map(between, self.starts[1], data.points.ys, shares)
        return state._replace(data=data._replace(points=Points.of(xs, ys)) if share < 1 else data)


def _rescaled(values: Sequence[float], old: Domain, new: Domain) -> list[float]:
    return [between(*new, (value - old[0]) / (old[1] - old[0])) for value in values]


def _starts(start: Dataset, end: Dataset) -> tuple[list[float], list[float]] | None:
    """Each point sets out from where it was on screen, even if the axes have changed."""
    if start.points is end.points or not len(start.points) == len(end.points) <= MOST_MOVED:
        return None
    if start.swapped != end.swapped:
        return None  # half-way through a swap, the points would fall on one line
    return (
        _rescaled(start.points.xs, start.x_domain, end.x_domain),
        _rescaled(start.points.ys, start.y_domain, end.y_domain),
    )


def _slides(start: State, end: State) -> Iterator[_Slide]:
    for record in {*start.record_kinds(), *end.record_kinds()}:
        for place, field in enumerate(fields_of(record)):
            old, new = start.value_of(field), end.value_of(field)
            if old == new or not field.setting.glides:
                continue
            if isinstance(old, Line) and isinstance(goal := new or end.data.points.fit.line, Line):
                yield _Slide(record, place, old, goal)
            elif isinstance(old, float) and isinstance(new, float):
                yield _Slide(record, place, old, new)


def glide(start: State, end: State) -> State:
    """`end`, set back to look like `start` and moving to its own place."""
    path = _Glide(end, list(_slides(start, end)), _starts(start.data, end.data))
    return Tween(path, SECONDS, is_brief=True).begin(end) if path.slides or path.starts else end
