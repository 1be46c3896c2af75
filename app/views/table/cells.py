"""The worked table's numbers. Each cell follows, on a calculator, from the cells before it."""

import math
from functools import lru_cache
from typing import NamedTuple

from app.data.points import Points
from app.text.numbers import Figure, as_typed, figure, rounded
from app.views.parts.sum_places import SumPlaces

ROWS = 12  # on a page


class Method(NamedTuple):
    """How the working is done, and to how many places."""

    by_sums: bool  # from raw sums, and not from deviations
    places: SumPlaces
    is_generated: bool
    masked: bool

    @property
    def column_places(self) -> tuple[int, ...]:
        x, y, xx, yy, xy = self.places
        if self.by_sums:  # which cancel, so that they need every digit
            return x.value, y.value, x.value + y.value, 2 * x.value, 2 * y.value
        return x.value, y.value, x.deviation, y.deviation, xy, xx, yy


class Cells(NamedTuple):
    rows: list[list[Figure]]  # X and Y, any deviations, then the product and the two squares
    sums: list[Figure]


def _datum(value: float, places: int, is_generated: bool) -> Figure:
    return figure(value, places) if is_generated else Figure(as_typed(value), value)


def _row(x: float, y: float, means: tuple[float, float], method: Method) -> list[Figure]:
    places = method.column_places
    cells = [_datum(x, places[0], method.is_generated), _datum(y, places[1], method.is_generated)]
    if not method.by_sums:
        cells.append(figure((cells[0].value or 0.0) - means[0], places[2]))
        cells.append(figure((cells[1].value or 0.0) - means[1], places[3]))
    across, up = cells[-2].value or 0.0, cells[-1].value or 0.0
    return cells + list(map(figure, (across * up, across * across, up * up), places[-3:]))


def _true_sums(points: Points, method: Method) -> tuple[float, ...]:
    fit, (sum_x, sum_y, xx, yy, xy) = points.fit, points.sums.raw()
    if method.by_sums:
        return sum_x, sum_y, xy, xx, yy
    return sum_x, sum_y, 0.0, 0.0, fit.sp, fit.ss_x, fit.ss_y


@lru_cache(maxsize=2)
def cells_of(points: Points, method: Method, indices: range) -> Cells:
    """Where the table has one page, each Σ adds the cells as shown."""
    fit, places = points.fit, method.places
    means = rounded(fit.mean_x or 0.0, places.x.mean), rounded(fit.mean_y or 0.0, places.y.mean)
    if 0 < len(points) <= ROWS:
        rows = [_row(x, y, means, method) for x, y in zip(points.xs, points.ys, strict=True)]
        columns = zip(*rows, strict=True)
        totals = tuple(math.fsum(cell.value or 0.0 for cell in column) for column in columns)
    else:
        rows = [_row(points.xs[index], points.ys[index], means, method) for index in indices]
        totals = _true_sums(points, method)
    sums = list(map(figure, totals, method.column_places))
    if method.masked:
        hidden = [Figure("")] * len(sums)  # blank, for the student to fill on paper
        return Cells([row[:2] + hidden[2:] for row in rows], hidden)
    return Cells(rows, sums)
