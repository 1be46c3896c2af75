"""The best lines when misses are measured sideways or at right angles instead of vertically."""

from math import hypot

from regression_core.line import Line
from regression_core.rounding import has_equal_spreads, is_uncorrelated
from regression_core.summary import Fit


def horizontal_line(fit: Fit) -> Line | None:
    """X regressed on Y, written as y = a + bx. None when it is vertical or undefined."""
    if is_uncorrelated(fit):
        return None
    return fit.line_at_slope(fit.ss_y / fit.sp)


def perpendicular_line(fit: Fit) -> Line | None:
    """The cloud's long axis. None when that is vertical, or the cloud has no longest direction."""
    taller_by = fit.ss_y - fit.ss_x
    if is_uncorrelated(fit) and (taller_by >= 0 or has_equal_spreads(fit)):
        return None
    root = hypot(taller_by, 2 * fit.sp)
    # Two forms of one root of a quadratic: each is used where it does not cancel.
    if taller_by < 0:
        return fit.line_at_slope(2 * fit.sp / (root - taller_by))
    return fit.line_at_slope((root + taller_by) / (2 * fit.sp))


def horizontal_total(fit: Fit, line: Line) -> float | None:
    """The total of the squared sideways misses. None for a flat line, which they never reach."""
    if line.slope == 0 or (line == fit.line and is_uncorrelated(fit)):
        return None
    return fit.total(line) / line.slope / line.slope


def perpendicular_total(fit: Fit, line: Line) -> float:
    """The total of the squared shortest distances to the line."""
    length = hypot(1, line.slope)
    return fit.total(line) / length / length
