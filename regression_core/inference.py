"""How far the sample's slope b may be from the population's slope β."""

from math import sqrt
from typing import NamedTuple

from regression_core.rounding import is_perfect
from regression_core.student_t import critical_t, two_sided_p
from regression_core.summary import Fit


class SlopeTest(NamedTuple):
    """The slope's standard error, the two-sided test of β = 0, and the 95% interval."""

    se: float
    t: float | None
    p: float | None
    low: float
    high: float
    df: int


def slope_test(fit: Fit) -> SlopeTest | None:
    """None without a line or a third point. A perfect fit has se 0, and no t or p."""
    slope, ss_residual, df = fit.slope, fit.ss_residual, fit.n - 2
    if slope is None or ss_residual is None or df < 1:
        return None
    if is_perfect(fit):
        return SlopeTest(0.0, None, None, slope, slope, df)
    se = sqrt(ss_residual / df) / sqrt(fit.ss_x)
    t = slope / se
    margin = critical_t(df) * se
    return SlopeTest(se, t, two_sided_p(t, df), slope - margin, slope + margin, df)
