"""Thousands of samples' lines at once, with numpy. Import this only on demand.

Each generator yields one chunk at a time, so that the page can paint in between and memory stays
bounded. A run can be taken up again from its generator's `position_of`.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from regression_core.checks import require_at_least, require_points
from regression_core.sampling import Population

VALUES_PER_CHUNK = 30_000

# Intercepts, slopes, how many more samples had no slope because all their X were equal, and the
# standard errors of the slopes, if samples are large enough to have them.
Chunk = tuple[list[float], list[float], int, list[float]]
Position = tuple[int, int, int]


def resampled_lines(
    xs: Sequence[float], ys: Sequence[float], size: int, count: int, chance: Generator
) -> Iterator[Chunk]:
    """The lines of `count` samples of `size` points, drawn from the data with replacement."""
    all_x, all_y = _arrays(xs, ys)
    for samples in _chunk_sizes(size, count):
        if all_x.size == 0:
            yield [], [], samples, []
            continue
        # numpy's default of int64 is wider than an index on wasm32.
        chosen = chance.integers(all_x.size, size=(samples, size), dtype=np.int32)
        yield _lines(all_x.take(chosen), all_y.take(chosen))


def population_lines(
    population: Population, size: int, count: int, chance: Generator
) -> Iterator[Chunk]:
    """The lines of `count` samples of `size` points from the population."""
    population.check()
    (intercept, slope), noise, mean_x, sd_x = population
    for samples in _chunk_sizes(size, count):
        x = chance.normal(mean_x, sd_x, (samples, size))
        yield _lines(x, intercept + slope * x + chance.normal(0.0, noise, (samples, size)))


def shuffled_lines(
    xs: Sequence[float], ys: Sequence[float], count: int, chance: Generator
) -> Iterator[Chunk]:
    """The lines of `count` copies of the data, each with its Y values shuffled."""
    all_x, all_y = _arrays(xs, ys)
    for samples in _chunk_sizes(all_x.size, count):
        y = np.tile(all_y, (samples, 1))
        yield _lines(np.broadcast_to(all_x, y.shape), chance.permuted(y, axis=1, out=y))


def _arrays(
    xs: Sequence[float], ys: Sequence[float]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    all_x, all_y = np.array(xs, dtype=np.float64), np.array(ys, dtype=np.float64)
    if all_x.size != all_y.size or not np.isfinite((all_x, all_y)).all():
        require_points(xs, ys)  # slow, but it names the fault
    return all_x, all_y


def generator(seed: tuple[int, ...], position: Position | None = None) -> Generator:
    # numpy refuses negative seeds, which a link may hold.
    chance = np.random.default_rng([part % 2**64 for part in seed])
    if position:
        state = dict(chance.bit_generator.state)
        state["state"]["state"], state["has_uint32"], state["uinteger"] = position
        chance.bit_generator.state = state
    return chance


def position_of(chance: Generator) -> Position:
    state = chance.bit_generator.state
    return state["state"]["state"], state["has_uint32"], state["uinteger"]


def _chunk_sizes(size: int, count: int) -> Iterator[int]:
    require_at_least("size", size, 0)
    require_at_least("count", count, 0)
    most = max(1, VALUES_PER_CHUNK // max(1, size))
    for done in range(0, count, most):
        yield min(most, count - done)


def _lines(x: NDArray[np.float64], y: NDArray[np.float64]) -> Chunk:
    """The least-squares line of each row."""
    # Compare the values themselves: the mean of 0.1, 0.1 and 0.1 is not 0.1.
    has_slope = (x != x[:, :1]).any(axis=1)
    without_slope = len(x) - int(has_slope.sum())
    if without_slope == len(x):
        return [], [], without_slope, []
    if without_slope:
        x, y = x[has_slope], y[has_slope]
    mean_x, dx = _centred(x)
    mean_y, dy = _centred(y)
    ss_x, df = (dx * dx).sum(axis=1), x.shape[1] - 2
    slopes = (dx * dy).sum(axis=1) / ss_x + 0.0  # + 0.0 turns −0.0 into 0.0
    misses = dy - slopes[:, None] * dx
    ses = np.sqrt((misses * misses).sum(axis=1) / df / ss_x).tolist() if df else []
    return (mean_y - slopes * mean_x).tolist(), slopes.tolist(), without_slope, ses


def _centred(rows: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each row's mean and deviations. Working from its first value, an offset costs no digits."""
    deviations = rows - rows[:, :1]
    shifts = deviations.mean(axis=1, keepdims=True)
    deviations -= shifts
    return rows[:, 0] + shifts[:, 0], deviations
