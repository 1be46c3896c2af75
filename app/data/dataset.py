"""The data on screen: where it came from, and what has been done to it since."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from app.data.domain import (
    PLAIN_SCALES,
    Domain,
    Scale,
    drag_step,
    fitted,
    is_squashed,
    snapped,
    widened,
)
from app.data.points import NO_POINTS, Points
from app.data.source import Source
from app.data.table import MAX_ROWS
from app.data.tags import NO_TAGS, Move, Tags
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.numbers import grouped

Spot = tuple[float, float]
MOST_LOG = 50
_BLOCK = 256


def too_many_points() -> InputError:
    return InputError(words("A plot holds at most {most} points.", most=grouped(MAX_ROWS)))


def _on(scale: Scale, value: float) -> float:
    if scale.is_log and abs(value) > MOST_LOG:
        raise InputError(words("These numbers are logs, which must be from −50 to 50."))
    return float(value >= 0.5) if scale.levels else value


class Edits(NamedTuple):
    """What turned a source's points into those on screen, before any swap."""

    removed: list[int]
    moved: dict[int, Spot]
    added: list[Spot]


class Logs(NamedTuple):
    """Of which of the source's axes the points are logarithms: see `logs`."""

    of_x: bool
    of_y: bool
    plain: Dataset  # as it was when they were taken, before any swap
    kept: Sequence[int]  # those of its points that have logs


class Dataset(NamedTuple):
    """`points` are the source's points, less those removed, and then those added."""

    source: Source
    points: Points
    x_domain: Domain
    y_domain: Domain
    origins: Sequence[int]  # for each surviving source point, its index in the source
    swapped: bool = False
    tags: Tags = NO_TAGS
    logs: Logs | None = None

    @classmethod
    def of(cls, source: Source) -> Dataset:
        origins = range(len(source.points))
        return cls(source, source.points, *source.natural_domains(), origins, tags=source.tags)

    @property
    def is_cleared(self) -> bool:
        """Whether none of the source's points is left, so that nothing said of it still holds."""
        if self.logs:
            return self.logs.plain.is_cleared
        return not self.origins and bool(len(self.source.points))

    @property
    def is_edited(self) -> bool:
        """Whether the points, or their groups, differ from the source's."""
        if self.tags.groupings != self.source.tags.groupings:
            return True
        return self.has_other_points or bool(self.logs and self.logs.plain.is_edited)

    @property
    def has_other_points(self) -> bool:
        points, original = self.points, self.source.points
        xs, ys = (points.ys, points.xs) if self.swapped else (points.xs, points.ys)
        return points is not original and (xs != original.xs or ys != original.ys)

    @property
    def is_students_work(self) -> bool:
        """Whether the data could not be had again from the menu."""
        return bool(len(self.points)) and (self.source.keys is None or self.is_edited)

    @property
    def names(self) -> tuple[str, str]:
        if self.is_cleared:
            return "", ""
        names = self.source.x_name, self.source.y_name
        return (names[1], names[0]) if self.swapped else names

    @property
    def scales(self) -> tuple[Scale, Scale]:
        logs, (x_levels, y_levels) = self.logs, ((), ()) if self.is_cleared else self.source.levels
        if not (logs or x_levels or y_levels):
            return PLAIN_SCALES
        x, y = Scale(bool(logs and logs.of_x), x_levels), Scale(bool(logs and logs.of_y), y_levels)
        return (y, x) if self.swapped else (x, y)

    @property
    def plain_names(self) -> tuple[str, str]:
        """Of X and Y before any logs were taken."""
        if self.logs is None:
            return self.names
        x_name, y_name = self.logs.plain.names
        return (y_name, x_name) if self.swapped else (x_name, y_name)

    @property
    def title(self) -> str:
        source = self.source
        if self.is_cleared or not (len(source.points) or source.title):
            return words("Your points") if len(self.points) else words("Empty plot")
        if source.has_original and (self.is_edited or any(source.corrections)):
            return words("{title} (edited)", title=source.title)
        return source.title

    @property
    def notice(self) -> str:
        """What to notice in the source, while it is plotted as it was when that was written."""
        source, table = self.source, self.source.table
        is_reread = table and (source.columns != (table.x, table.y) or table.reversed_keys)
        return "" if is_reread or self.swapped or self.logs or self.is_edited else source.notice

    @property
    def credit(self) -> str:
        credit = self.source.credit
        if not credit or self.is_cleared:
            return ""
        if self.is_edited:
            return words("Edited from {credit}", credit=credit)
        return words("Data: {credit}", credit=credit)

    def unswapped(self) -> tuple[Sequence[float], Sequence[float]]:
        xs, ys = self.points.xs, self.points.ys
        return (ys, xs) if self.swapped else (xs, ys)

    def edits(self) -> Edits:
        old, origins, (xs, ys) = self.source.points, self.origins, self.unswapped()
        has_all = len(origins) == len(old)
        removed = [] if has_all else sorted(set(range(len(old))).difference(origins))
        moved = {}
        # Whole blocks compare at the speed of C, so a few edits among 50,000 are found at once.
        for start in range(0, len(origins), _BLOCK):
            block = origins[start : start + _BLOCK]
            now, then = slice(start, start + len(block)), slice(block[0], block[-1] + 1)
            if xs[now] != old.xs[then] or ys[now] != old.ys[then]:
                for index, x, y in zip(block, xs[now], ys[now], strict=True):
                    if x != old.xs[index] or y != old.ys[index]:
                        moved[index] = x, y
        return Edits(removed, moved, list(zip(xs[len(origins) :], ys[len(origins) :], strict=True)))

    def regroupings(self) -> list[Move]:
        """The points, counted as they now stand, that are in another group than at first."""
        if self.tags.groupings is self.source.tags.groupings:
            return []
        at_first = self.source.tags.taken(self.origins, len(self.points) - len(self.origins))
        return list(self.tags.moves_since(at_first))

    def snapped(self, x: float, y: float) -> Spot:
        """The nearest place that a drag could reach."""
        x, y = snapped(x, drag_step(self.x_domain)), snapped(y, drag_step(self.y_domain))
        return self._on_its_scales(x, y)

    def _on_its_scales(self, x: float, y: float) -> Spot:
        scales = self.scales
        return (x, y) if scales is PLAIN_SCALES else (_on(scales[0], x), _on(scales[1], y))

    def moved(self, index: int, x: float, y: float) -> Dataset:
        points = self.points.moved(index, *self._on_its_scales(x, y))
        return Dataset(self.source, points, *self[2:])  # once a frame, where `_replace` is slow

    def plus(self, x: float, y: float) -> Dataset:
        if len(self.points) >= MAX_ROWS:
            raise too_many_points()
        spot, tags = self._on_its_scales(x, y), self.tags.taken(range(len(self.points)), 1)
        return self._replace(points=self.points.plus(*spot), tags=tags).showing(*spot)

    def minus(self, index: int) -> Dataset:
        origins = (*self.origins[:index], *self.origins[index + 1 :])
        tags = self.tags.taken((*range(index), *range(index + 1, len(self.points))))
        return self._replace(points=self.points.minus(index), origins=origins, tags=tags)

    def edited(self, edits: Edits) -> Dataset:
        """After many edits at once, which count the points as they now stand."""
        xs, ys, gone = self.points.xs[:], self.points.ys[:], set(edits.removed)
        for index, spot in edits.moved.items():
            xs[index], ys[index] = spot
        kept = [index for index in range(len(xs)) if index not in gone]
        points = Points.of(
            [*(xs[index] for index in kept), *(x for x, _ in edits.added)],
            [*(ys[index] for index in kept), *(y for _, y in edits.added)],
        )
        origins = tuple(self.origins[index] for index in kept if index < len(self.origins))
        tags = self.tags.taken(kept, len(edits.added))
        return self._replace(points=points, origins=origins, tags=tags).showing_all()

    def regrouped(self, moves: Sequence[Move]) -> Dataset:
        return self._replace(tags=self.tags.moved(moves, len(self.points)))

    def grouped_by(self, column: str | None) -> Dataset:
        return self if column == self.tags.by else self._replace(tags=self.tags._replace(by=column))

    def cleared(self) -> Dataset:
        return self._replace(points=NO_POINTS, origins=(), tags=NO_TAGS)

    def transposed(self) -> Dataset:
        return self._replace(
            points=Points.of(self.points.ys, self.points.xs),
            x_domain=self.y_domain,
            y_domain=self.x_domain,
            swapped=not self.swapped,
        )

    def showing(self, x: float, y: float) -> Dataset:
        x_domain, y_domain = widened(self.x_domain, x, x), widened(self.y_domain, y, y)
        if (x_domain, y_domain) == (self.x_domain, self.y_domain):
            return self
        return self._replace(x_domain=x_domain, y_domain=y_domain)

    def showing_all(self) -> Dataset:
        if not len(self.points):
            return self
        (x_low, x_high), (y_low, y_high) = self.points.ranges
        return self.showing(x_low, y_low).showing(x_high, y_high)

    def natural_domains(self) -> tuple[Domain, Domain]:
        """The source's own axes, the way round that they are plotted."""
        x_domain, y_domain = self.source.natural_domains()
        return (y_domain, x_domain) if self.swapped else (x_domain, y_domain)

    def with_axes_fitted(self) -> Dataset:
        """On the source's own axes where those suit the points, and otherwise around them."""
        x_domain, y_domain = self.natural_domains()
        if len(self.points):
            x_range, y_range = self.points.ranges
            x_domain, y_domain = fitted(x_domain, x_range), fitted(y_domain, y_range)
        return self._replace(x_domain=x_domain, y_domain=y_domain)

    def refitted(self, before: Dataset) -> Dataset:
        """With any axis fitted again on which the edit of `before` has left the points squashed."""
        if not len(self.points):
            return self
        old_x, old_y = before.points.ranges if len(before.points) else self.points.ranges
        (new_x, new_y), fit = self.points.ranges, self.with_axes_fitted()
        is_x_due = is_squashed(self.x_domain, new_x, old_x) or self.x_domain != before.x_domain
        is_y_due = is_squashed(self.y_domain, new_y, old_y) or self.y_domain != before.y_domain
        return self._replace(
            x_domain=fit.x_domain if is_x_due else self.x_domain,
            y_domain=fit.y_domain if is_y_due else self.y_domain,
        )
