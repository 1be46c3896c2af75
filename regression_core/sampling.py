"""Random samples: from a population line, from the data, and with Y shuffled."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from regression_core.checks import require_at_least, require_finite, require_points
from regression_core.line import Line

if TYPE_CHECKING:
    from random import Random

_TIE = 1e-9  # far above rounding error, far below any difference that could be seen


class Population(NamedTuple):
    """X is normal, and Y is normal about `line` with SD `noise`."""

    line: Line
    noise: float
    mean_x: float
    sd_x: float

    def check(self) -> None:
        """Raise ValueError unless the population can be sampled."""
        require_finite("a population's line and mean", *self.line, self.mean_x)
        require_at_least("the noise", self.noise, 0)
        require_at_least("the SD of X", self.sd_x, 0)

    def sample(self, size: int, rng: "Random") -> tuple[list[float], list[float]]:
        self.check()
        require_at_least("the sample size", size, 0)
        (intercept, slope), noise, mean_x, sd_x = self
        gauss = rng.gauss
        xs = [gauss(mean_x, sd_x) for _ in range(size)]
        return xs, [gauss(intercept + slope * x, noise) for x in xs]


def resample(
    xs: Sequence[float], ys: Sequence[float], size: int, rng: "Random"
) -> tuple[list[float], list[float]]:
    """`size` of the points, drawn with replacement. No points give an empty sample."""
    require_points(xs, ys)
    require_at_least("the sample size", size, 0)
    chosen = rng.choices(range(len(xs)), k=size) if len(xs) else []
    return [xs[index] for index in chosen], [ys[index] for index in chosen]


def shuffled(ys: Sequence[float], rng: "Random") -> list[float]:
    """The same values in a random order, which breaks any link with X."""
    require_finite("Y", *ys)
    values = list(ys)
    rng.shuffle(values)
    return values


def middle_share(ordered: Sequence[float], level: float = 0.95) -> tuple[float, float]:
    """The percentile interval of values that are in order, interpolating between neighbours."""
    require_at_least("the number of values", len(ordered), 1)

    def at(share: float) -> float:
        below, part = divmod(share * (len(ordered) - 1), 1)
        low, high = ordered[int(below)], ordered[min(int(below) + 1, len(ordered) - 1)]
        return low + part * (high - low)

    return at((1 - level) / 2), at((1 + level) / 2)


def is_as_steep(slope: float, observed: float, scale: float = 0.0) -> bool:
    """Whether `slope` is at least as steep as `observed`, in either direction. Ties count.

    An observed slope that is 0 but for rounding says nothing of how large rounding is. For that
    case pass `scale`, the steepest slope a shuffle could give: SD_Y / SD_X.
    """
    return abs(slope) >= abs(observed) - _TIE * max(abs(observed), scale)
