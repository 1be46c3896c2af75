"""Input checks, each raising a ValueError that names the bad value."""

from collections.abc import Sequence
from itertools import filterfalse
from math import isfinite


def require_finite(name: str, *values: float) -> None:
    for value in filterfalse(isfinite, values):
        raise ValueError(f"{name} must be finite, not {value!r}")


def require_points(xs: Sequence[float], ys: Sequence[float]) -> None:
    if len(xs) != len(ys):
        raise ValueError(f"there are {len(xs)} X values but {len(ys)} Y values")
    for name, values in (("X", xs), ("Y", ys)):
        if not isfinite(sum(values)):  # far quicker than asking of each
            require_finite(name, *values)


def require_at_least(name: str, value: float, least: float) -> None:
    require_finite(name, value)
    if value < least:
        raise ValueError(f"{name} must be at least {least}, not {value!r}")
