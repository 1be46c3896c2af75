"""An immutable set of points with its fit. Moving one costs the same however many there are."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Iterable

from app.data.domain import Domain
from regression_core import Sums

MOST_DRAWN = 1000
_GOLDEN = 0.6180339887498949
# The Xs and Ys of the places that hold several points, by how many.
Stacks = dict[int, tuple["array[float]", "array[float]"]]


def _replaced(values: array[float], index: int, value: float) -> array[float]:
    copy = values[:]
    copy[index] = value
    return copy


def _stacks(counts: Counter[tuple[float, float]]) -> Stacks:
    stacks: Stacks = {}
    for (x, y), count in counts.items():
        if count > 1:
            xs, ys = stacks.setdefault(count, (array("d"), array("d")))
            xs.append(x)
            ys.append(y)
    return stacks


class _Others:
    """All the drawn points but one. They hold still while it is dragged, and are counted once."""

    def __init__(self, drawn: Drawn, index: int) -> None:
        self.index, self.place = index, drawn.indices.index(index)
        places = list(zip(drawn.xs, drawn.ys, strict=True))
        del places[self.place]
        self.counts = Counter(places)
        self.stacks = _stacks(self.counts)


class Drawn:
    """The points that get a mark: all of them, or an even share and the extremes."""

    __slots__ = ("_others", "indices", "stacks", "xs", "ys")

    def __init__(
        self,
        indices: list[int],
        xs: array[float],
        ys: array[float],
        stacks: Stacks | None = None,
        others: _Others | None = None,
    ) -> None:
        self.indices, self.xs, self.ys, self._others = indices, xs, ys, others
        self.stacks = _stacks(Counter(zip(xs, ys, strict=True))) if stacks is None else stacks

    @classmethod
    def of(cls, xs: array[float], ys: array[float]) -> Drawn:
        count = len(xs)
        if count <= MOST_DRAWN:
            return cls(list(range(count)), xs, ys)
        # Golden-ratio strides cover sorted and periodic data evenly. The newest points stay too.
        chosen = {values.index(end(values)) for values in (xs, ys) for end in (min, max)}
        chosen.update(range(count - 10, count))
        turn = 0
        while len(chosen) < MOST_DRAWN:
            chosen.add(int(turn * _GOLDEN % 1 * count))
            turn += 1
        indices = sorted(chosen)
        xs, ys = (array("d", [values[index] for index in indices]) for values in (xs, ys))
        return cls(indices, xs, ys)

    def moved(self, index: int, x: float, y: float) -> Drawn:
        others = self._others
        if others is None or others.index != index:
            if index not in self.indices:
                return self
            others = _Others(self, index)
        xs, ys = _replaced(self.xs, others.place, x), _replaced(self.ys, others.place, y)
        stacks = None if (x, y) in others.counts else others.stacks
        return Drawn(self.indices, xs, ys, stacks, others)


class Points:
    __slots__ = ("_drawn", "_ranges", "fit", "sums", "xs", "ys")

    def __init__(
        self, xs: array[float], ys: array[float], sums: Sums, drawn: Drawn | None = None
    ) -> None:
        self.xs, self.ys, self.sums, self._drawn = xs, ys, sums, drawn
        self.fit = sums.fit()
        self._ranges: tuple[Domain, Domain] | None = None

    @classmethod
    def of(cls, xs: Iterable[float], ys: Iterable[float]) -> Points:
        x_array, y_array = array("d", xs), array("d", ys)
        return cls(x_array, y_array, Sums.of(x_array, y_array))

    def __len__(self) -> int:
        return len(self.xs)

    @property
    def drawn(self) -> Drawn:
        if self._drawn is None:
            self._drawn = Drawn.of(self.xs, self.ys)
        return self._drawn

    @property
    def ranges(self) -> tuple[Domain, Domain]:
        """The least and greatest X, and Y. There must be a point."""
        if self._ranges is None:
            self._ranges = (min(self.xs), max(self.xs)), (min(self.ys), max(self.ys))
        return self._ranges

    def moved(self, index: int, x: float, y: float) -> Points:
        return Points(
            _replaced(self.xs, index, x),
            _replaced(self.ys, index, y),
            self.sums.moved(self.xs[index], self.ys[index], x, y),
            self.drawn.moved(index, x, y),
        )

    def plus(self, x: float, y: float) -> Points:
        return Points(self.xs + array("d", [x]), self.ys + array("d", [y]), self.sums.plus(x, y))

    def minus(self, index: int) -> Points:
        xs, ys = self.xs[:], self.ys[:]
        return Points(xs, ys, self.sums.minus(xs.pop(index), ys.pop(index)))


NO_POINTS = Points.of((), ())
