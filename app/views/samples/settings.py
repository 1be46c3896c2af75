"""The Samples view's settings. A link holds a run's recipe and counts, and its samples follow."""

import math
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from app.state.link_values import MOST_SEED, number, number_within, one_of, or_none, switch, whole
from app.state.records import LEVELS
from app.state.settings import IN_DATA_UNITS, OF_THESE_POINTS, PICTURE, Setting
from regression_core import Line

MOST_SAMPLE_SIZE = 1000
MOST_DRAWS = (10_000, 1_000_000)  # in plain Python, and with numpy
MOST_RANKED = 20_000
BINS = 41
_SEED = or_none(whole(0, MOST_SEED))
_SIZE = or_none(whole(2, MOST_SAMPLE_SIZE))
_NOISE = or_none(number_within(0, 1e50))
_SOURCE = one_of("data", "population", "shuffle")


def _drawn(text: str) -> tuple[int, int]:
    few, _, many = text.partition(",")
    return whole(0, MOST_DRAWS[0])(few), whole(0, MOST_DRAWS[1])(many or "0")


class Draws(NamedTuple):
    """The samples so far."""

    recipe: tuple[object, ...] = ()  # what they were drawn by
    done: tuple[int, int] = (0, 0)
    bins: tuple[int, ...] = (0,) * BINS
    beyond: int = 0  # slopes outside the histogram
    without_slope: int = 0
    as_steep: int = 0
    # The sum of the slopes' distances from β, and of those squared.
    gaps: tuple[float, float] = (0.0, 0.0)
    traces: tuple[Line, ...] = ()
    latest_has_slope: bool = False
    fallen: float = 1.0  # how far the latest slope has dropped into the histogram
    sample: tuple[Sequence[float], Sequence[float]] = ((), ())
    first_slopes: tuple[tuple[float, ...], ...] = ()  # in batches, up to MOST_RANKED in all
    estimates: tuple[tuple[float, float], ...] = ()  # the latest slopes, with their SEs
    with_interval: int = 0
    caught: tuple[int, ...] = (0,) * len(LEVELS)  # intervals that hold β, at each level
    # Where numpy's generator has got to in a block that is under way.
    position: tuple[int, int, int] | None = None

    @property
    def spread(self) -> float | None:
        """The SD of the slopes."""
        count, (total, squares) = sum(self.done) - self.without_slope, self.gaps
        return (
            math.sqrt(max(0, squares - total * total / count) / (count - 1)) if count > 1 else None
        )


class SamplesSettings(NamedTuple):
    draw_from: Annotated[str, Setting(PICTURE, "from", _SOURCE)] = "data"
    size: Annotated[int | None, Setting(IN_DATA_UNITS, "size", _SIZE)] = None
    beta: Annotated[float | None, Setting(IN_DATA_UNITS, "beta", or_none(number))] = None
    noise: Annotated[float | None, Setting(IN_DATA_UNITS, "noise", _NOISE)] = None
    # Of a population's X, as a multiple of the data's.
    spread: Annotated[float | None, Setting(PICTURE, "spread", or_none(number_within(0.5, 2)))] = (
        None
    )
    intervals: Annotated[bool, Setting(PICTURE, "intervals", switch)] = False
    seed: Annotated[int | None, Setting(PICTURE, "draw-seed", _SEED)] = None
    # The seed that chance gave to an unseeded run.
    run: Annotated[int | None, Setting(OF_THESE_POINTS, "run", _SEED)] = None
    drawn: Annotated[tuple[int, int], Setting(OF_THESE_POINTS, "drawn", _drawn)] = (0, 0)
    draws: Annotated[Draws | None, Setting(OF_THESE_POINTS)] = None
