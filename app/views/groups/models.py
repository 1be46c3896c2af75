"""Each group's fit, and the lines and the sum of each way to fit them all."""

from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from app.data.points import Points
from app.data.tags import NO_GROUP, Grouping
from app.state.motion import line_between
from app.state.state import State
from regression_core import Fit, Line, Sums, groups

Lines = tuple[Line | None, ...]


def _sums_where(points: Points, members: bytes, wanted: range) -> Sums:
    is_in = members.translate(bytes(code in wanted for code in range(256)))
    return Sums.of(list(compress(points.xs, is_in)), list(compress(points.ys, is_in)))


@lru_cache(maxsize=2)
def _sums(points: Points, grouping: Grouping) -> tuple[Sums, ...]:
    """Of every point that has a group, and then of each group."""
    members, codes = grouping.members, range(1, len(grouping.groups) + 1)
    everyone = _sums_where(points, members, codes) if NO_GROUP in members else points.sums
    return everyone, *(_sums_where(points, members, range(code, code + 1)) for code in codes)


class Models(NamedTuple):
    grouping: Grouping
    whole: Fit
    fits: tuple[Fit, ...]
    lines: tuple[Lines, Lines, Lines]  # one, parallel and separate
    totals: tuple[float, float, float]

    def lines_at(self, place: float) -> Lines:
        if place.is_integer():
            return self.lines[int(place)]
        pairs = zip(*self.lines[int(place) : int(place) + 2], strict=True)
        return tuple(start and end and line_between(start, end, place % 1) for start, end in pairs)

    def total_at(self, place: float) -> float:
        if place.is_integer():
            return self.totals[int(place)]
        pairs = zip(self.fits, self.lines_at(place), strict=True)
        return sum(fit.total(line) for fit, line in pairs if line)


def models_of(state: State, rest: State | None = None, held: tuple[int, ...] = ()) -> Models:
    """Where only the `held` points have moved since `rest`, it needs no pass over the others."""
    points, grouping = state.data.points, state.data.tags.chosen(len(state.data.points))
    before = rest.data.points if rest and held else points
    sums = list(_sums(before, grouping))
    for index in held if before is not points else ():
        if (group := grouping.members[index]) != NO_GROUP:
            move = before.xs[index], before.ys[index], points.xs[index], points.ys[index]
            sums[0], sums[group] = sums[0].moved(*move), sums[group].moved(*move)
    whole, *fits = (each.fit() for each in sums)
    one = tuple(whole.line_at_slope(whole.slope or 0.0) if fit.n else None for fit in fits)
    parallel, separate = groups.parallel(fits), groups.separate(fits)
    totals = whole.total_at_slope(whole.slope or 0.0), parallel.ss_residual, separate.ss_residual
    return Models(grouping, whole, tuple(fits), (one, parallel.lines, separate.lines), totals)
