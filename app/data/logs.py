"""Data on logarithmic scales. Views see the logs as ordinary points; what is stored has none."""

import math

from app.data.dataset import MOST_LOG, Dataset, Edits, Logs, Spot
from app.data.domain import Domain, around, clamped
from app.data.points import Points
from app.text.catalogue import words


def logs_taken(data: Dataset) -> str:
    """Of the axes as they are plotted: "", "x", "y" or "xy"."""
    return "".join(axis for axis, scale in zip("xy", data.scales, strict=True) if scale.is_log)


def _positive(points: Points, of_x: bool, of_y: bool) -> list[int]:
    pairs = enumerate(zip(points.xs, points.ys, strict=True))
    return [index for index, (x, y) in pairs if (x > 0 or not of_x) and (y > 0 or not of_y)]


def _log_domain(values: Domain) -> Domain:
    low, high = around(*values, 0.06)
    return clamped(low, (-MOST_LOG, MOST_LOG - 1)), clamped(high, (1 - MOST_LOG, MOST_LOG))


def _unswapped(data: Dataset) -> Dataset:
    return data.transposed() if data.swapped else data


def with_logs(data: Dataset, axes: str) -> Dataset:
    """With logs of just these axes. Points that have none wait in `logs.plain`."""
    plain = without_logs(data)
    of_x, of_y = (
        axis in axes and not scale.levels for axis, scale in zip("xy", plain.scales, strict=True)
    )
    if not (of_x or of_y):
        return plain
    plain, (of_x, of_y) = _unswapped(plain), (of_y, of_x) if data.swapped else (of_x, of_y)
    kept, (x_name, y_name) = _positive(plain.points, of_x, of_y), plain.names
    xs, ys = (map(values.__getitem__, kept) for values in (plain.points.xs, plain.points.ys))
    points = Points.of(map(math.log10, xs) if of_x else xs, map(math.log10, ys) if of_y else ys)
    x_range, y_range = points.ranges if kept else ((0.0, 2.0), (0.0, 2.0))
    source = plain.source._replace(
        points=points,
        x_name=words("log of {name}", name=x_name or "X") if of_x else x_name,
        y_name=words("log of {name}", name=y_name or "Y") if of_y else y_name,
        domains=(
            _log_domain(x_range) if of_x else plain.x_domain,
            _log_domain(y_range) if of_y else plain.y_domain,
        ),
        is_generated=True,
        tags=plain.tags.taken(kept),
    )
    logged = Dataset.of(source)._replace(logs=Logs(of_x, of_y, plain, kept))
    return logged.transposed() if data.swapped else logged


def _raised(logs: Logs, spot: Spot) -> Spot:
    return 10.0 ** spot[0] if logs.of_x else spot[0], 10.0 ** spot[1] if logs.of_y else spot[1]


def _plain_edits(data: Dataset, logs: Logs) -> Edits:
    """A coordinate that was not changed keeps its own digits."""
    (removed, moved, added), logged, plain = data.edits(), data.source.points, logs.plain.points
    spots = {}
    for index, (x, y) in moved.items():
        at, raised = logs.kept[index], _raised(logs, (x, y))
        spots[at] = (
            plain.xs[at] if x == logged.xs[index] else raised[0],
            plain.ys[at] if y == logged.ys[index] else raised[1],
        )
    return Edits([logs.kept[index] for index in removed], spots, [_raised(logs, s) for s in added])


def without_logs(data: Dataset) -> Dataset:
    """In the original units, with every edit that was made to the logs."""
    if (logs := data.logs) is None:
        return data
    plain, edits = logs.plain, _plain_edits(data, logs)
    plain = plain.edited(edits) if any(edits) else plain
    if moves := data.regroupings():
        places = _positive(plain.points, logs.of_x, logs.of_y)
        plain = plain.regrouped([(column, places[index], to) for column, index, to in moves])
    plain = plain.grouped_by(data.tags.by)
    return plain.transposed() if data.swapped else plain
