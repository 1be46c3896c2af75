"""What storing values as floats can cause alone.

0.1, 0.2 and 0.3 are not evenly spaced as floats, but a student who types them has made a perfect
fit, and should not be shown t = 10¹⁶. Nor has a cloud made with r = 0 a slope of 10⁻¹⁷.
"""

from math import sqrt, ulp

from regression_core.summary import Fit

_ROUNDINGS = 8  # that a value may have been through on its way here


def _grains(fit: Fit) -> tuple[float, float]:
    """The spacing of floats at the size of X, and of Y."""
    size_x = abs(fit.mean_x or 0.0) + (fit.sd_x or 0.0)
    size_y = abs(fit.mean_y or 0.0) + (fit.sd_y or 0.0)
    return ulp(size_x), ulp(size_y)


def is_perfect(fit: Fit) -> bool:
    """Whether the points lie on their line, as nearly as floats can."""
    if fit.line is None or fit.ss_residual is None:
        return False
    if fit.ss_residual == 0 or fit.r2 != 1:
        return fit.ss_residual == 0
    grain_x, grain_y = _grains(fit)
    return sqrt(fit.ss_residual / fit.n) <= grain_y + abs(fit.line.slope) * grain_x


def is_uncorrelated(fit: Fit) -> bool:
    """Whether SP is 0, as nearly as floats can tell."""
    if abs(fit.r or 0.0) > 1e-6:
        return False
    grain_x, grain_y = _grains(fit)
    dust = sqrt(fit.n) * (grain_x * sqrt(fit.ss_y) + grain_y * sqrt(fit.ss_x))
    return abs(fit.sp) <= _ROUNDINGS * dust


def has_equal_spreads(fit: Fit) -> bool:
    """Whether SS_X and SS_Y are the same, as nearly as floats can tell."""
    grain_x, grain_y = _grains(fit)
    dust = 2 * sqrt(fit.n) * (grain_x * sqrt(fit.ss_x) + grain_y * sqrt(fit.ss_y))
    return abs(fit.ss_y - fit.ss_x) <= _ROUNDINGS * dust
