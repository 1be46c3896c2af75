"""Checks on a fit: how much one point sways it, and how normal residuals would lie."""

from functools import lru_cache
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

from regression_core.inference import typical_residual
from regression_core.line import Line
from regression_core.sums import Sums


class Influence(NamedTuple):
    leverage: float
    cooks: float | None  # None at leverage 1, or where there is no scatter to measure it by
    line_without: Line | None


def influence(sums: Sums, x: float, y: float) -> Influence | None:
    """Of (x, y), which must be one of the points. None without a line."""
    fit, rest = sums.fit(), sums.minus(x, y).fit()
    if fit.mean_x is None or fit.slope is None:
        return None
    if rest.slope is None or rest.mean_x is None or rest.mean_y is None:
        return Influence(1.0, None, None)
    leverage, s = min(1.0, 1 / fit.n + (x - fit.mean_x) ** 2 / fit.ss_x), typical_residual(fit)
    # From the miss of the line without it, which spares dividing by 1 − leverage.
    miss = y - rest.mean_y - rest.slope * (x - rest.mean_x)
    return Influence(leverage, leverage * (miss / s) * (miss / s) / 2 if s else None, rest.line)


@lru_cache(maxsize=2)
def normal_scores(count: int) -> tuple[float, ...]:
    """Where `count` normal values lie in order, in SDs: at Blom's shares, (i − ⅜) / (n + ¼)."""
    upper, z = [], 0.0
    for place in reversed(range(count // 2)):
        tail, step = (place + 0.625) / (count + 0.25), 1.0
        # The tail area is convex, so Newton's method climbs on from the last score.
        while step > 1e-9:
            step = (erfc(z / sqrt(2)) / 2 - tail) * sqrt(2 * pi) * exp(z * z / 2)
            z += step
        upper.append(z)
    return (*(-z for z in reversed(upper)), *[0.0] * (count % 2), *upper)
