"""How far a sample's line may be from the population's: standard errors, tests and intervals."""

from math import hypot, sqrt
from typing import NamedTuple

from regression_core.checks import require_finite
from regression_core.rounding import is_perfect
from regression_core.student_t import critical_t, two_sided_p
from regression_core.summary import Fit


class Estimate(NamedTuple):
    """A number's standard error, the two-sided test that it is 0, and its interval."""

    value: float
    se: float
    t: float | None
    p: float | None
    low: float
    high: float
    df: int


class Anova(NamedTuple):
    """The split of SS_Y, each part over its degrees of freedom: 1, and `df`."""

    ss_regression: float
    ss_residual: float
    df: int
    ms_residual: float
    f: float | None


def estimate(value: float, se: float, df: int, level: float = 0.95) -> Estimate:
    """With se 0 there is no t or p."""
    margin, t = critical_t(df, level) * se, value / se if se else None
    p = None if t is None else two_sided_p(t, df)
    return Estimate(value, se, t, p, value - margin, value + margin, df)


def typical_residual(fit: Fit) -> float | None:
    """s. None without a line or a third point, as is everything that is worked out from it."""
    if fit.ss_residual is None or fit.n < 3:
        return None
    return 0.0 if is_perfect(fit) else sqrt(fit.ss_residual / (fit.n - 2))


def slope_se(fit: Fit) -> float | None:
    s = typical_residual(fit)
    return None if s is None else s / sqrt(fit.ss_x)


def slope_test(fit: Fit, level: float = 0.95) -> Estimate | None:
    se = slope_se(fit)
    return None if se is None or fit.slope is None else estimate(fit.slope, se, fit.n - 2, level)


def margins(fit: Fit, x: float, level: float = 0.95) -> tuple[float, float] | None:
    """How far the intervals at `x` reach from the line: for the mean there, and for one person."""
    s, se = typical_residual(fit), _height_se(fit, x)
    if s is None or se is None:
        return None
    reach = critical_t(fit.n - 2, level)
    return reach * se, reach * hypot(se, s)


def intercept_test(fit: Fit, level: float = 0.95) -> Estimate | None:
    se, intercept = _height_se(fit, 0.0), fit.intercept
    return None if se is None or intercept is None else estimate(intercept, se, fit.n - 2, level)


def anova(fit: Fit) -> Anova | None:
    s = typical_residual(fit)
    if s is None or fit.ss_regression is None or fit.ss_residual is None:
        return None
    left, df = fit.ss_residual if s else 0.0, fit.n - 2
    return Anova(
        fit.ss_regression, left, df, left / df, fit.ss_regression * df / left if s else None
    )


def _height_se(fit: Fit, x: float) -> float | None:
    require_finite("X", x)
    s = typical_residual(fit)
    if s is None or fit.mean_x is None:
        return None
    return s * hypot(1 / sqrt(fit.n), (x - fit.mean_x) / sqrt(fit.ss_x))
