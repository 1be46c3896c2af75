"""Student's t distribution: its height, tail areas and critical values."""

from functools import lru_cache
from math import exp, lgamma, log, log1p, sqrt


def two_sided_p(t: float, df: int) -> float:
    """The chance of a t at least this far from 0: the incomplete beta I_x(df/2, 1/2)."""
    odds = t * t / df
    if odds == 0:
        return 1.0
    half_df, x = df / 2, 1 / (1 + odds)
    if x == 0:
        return 0.0
    front = exp(0.5 * log(odds) - (half_df + 0.5) * log1p(odds) - _log_beta(df))
    # The fraction converges quickly on one side of this point, and its mirror on the other.
    if x < (half_df + 1) / (half_df + 2.5):
        return front * _beta_fraction(half_df, 0.5, x) / half_df
    return 1 - front * _beta_fraction(0.5, half_df, odds * x) / 0.5


def density(t: float, df: int) -> float:
    return exp(-(df + 1) / 2 * log1p(t * t / df) - _log_beta(df)) / sqrt(df)


@lru_cache(maxsize=64)
def critical_t(df: int, level: float = 0.95) -> float:
    """The t that has this share of the curve between it and its mirror image."""
    if not 0 < level < 1:
        raise ValueError(f"a level must be between 0 and 1, not {level!r}")
    # The tail area is convex, so Newton's method climbs to the answer without passing it.
    t = 0.0
    while True:
        step = (two_sided_p(t, df) - (1 - level)) / (2 * density(t, df))
        t += step
        if step < 1e-9 * max(1.0, t):
            return t


def _log_beta(df: int) -> float:
    return lgamma(df / 2) + lgamma(0.5) - lgamma((df + 1) / 2)


def _beta_fraction(a: float, b: float, x: float) -> float:
    """The incomplete beta function's continued fraction, by Lentz's method."""
    upper, lower = 1.0, 1 / (1 - (a + b) * x / (a + 1))
    value = lower
    for m in range(1, 300):
        k = a + 2 * m
        even_term = m * (b - m) * x / ((k - 1) * k)
        upper, lower = 1 + even_term / upper, 1 / (1 + even_term * lower)
        value *= upper * lower
        odd_term = -(a + m) * (a + b + m) * x / (k * (k + 1))
        upper, lower = 1 + odd_term / upper, 1 / (1 + odd_term * lower)
        value *= upper * lower
        if abs(upper * lower - 1) < 1e-14:
            break
    return value
