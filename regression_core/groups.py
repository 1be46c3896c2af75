"""Lines for groups, from each group's own fit."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from regression_core.inference import Estimate, estimate
from regression_core.line import Line
from regression_core.summary import Fit

_DUST = 1e-24  # of a sum of squares: below this, residuals are only the rounding of the values


class Lines(NamedTuple):
    """A line for each group, or None for an empty one, and what they leave in all."""

    lines: tuple[Line | None, ...]
    ss_residual: float
    df: int


def common_slope(fits: Sequence[Fit]) -> float | None:
    """None where X varies within no group."""
    ss_x = fsum(fit.ss_x for fit in fits)
    return fsum(fit.sp for fit in fits) / ss_x + 0.0 if ss_x else None


def parallel(fits: Sequence[Fit]) -> Lines:
    """Through each group's two means. They are flat if there is no common slope."""
    slope = common_slope(fits)
    df = sum(fit.n - 1 for fit in fits if fit.n) - (slope is not None)
    total = fsum(fit.total_at_slope(slope or 0.0) for fit in fits)
    return Lines(tuple(fit.line_at_slope(slope or 0.0) for fit in fits), total, df)


def separate(fits: Sequence[Fit]) -> Lines:
    """A group with no slope of its own keeps the common one, which changes no residual."""
    lines = (fit.line or line for fit, line in zip(fits, parallel(fits).lines, strict=True))
    df = sum(fit.n - 1 - (fit.line is not None) for fit in fits if fit.n)
    return Lines(tuple(lines), fsum(fit.total_at_slope(fit.slope or 0.0) for fit in fits), df)


def gap(fits: Sequence[Fit], low: int, high: int, level: float = 0.95) -> Estimate | None:
    """How far group `high`'s parallel line is above group `low`'s. None with no SE to give."""
    one, other, slope, (_, total, df) = fits[low], fits[high], common_slope(fits), parallel(fits)
    if one.mean_x is None or one.mean_y is None or other.mean_x is None or other.mean_y is None:
        return None
    if slope is None or df < 1:
        return None
    run, ss_x = other.mean_x - one.mean_x, fsum(fit.ss_x for fit in fits)
    size = fsum(fit.ss_y + fit.n * (fit.mean_y or 0.0) ** 2 for fit in fits)
    s = sqrt(total / df) if total > _DUST * size else 0.0
    se = s * sqrt(1 / one.n + 1 / other.n + run * run / ss_x)
    return estimate(other.mean_y - one.mean_y - slope * run, se, df, level)
