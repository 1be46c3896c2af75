"""Everything a least-squares fit says about a set of points."""

from math import sqrt
from typing import NamedTuple, Protocol

from regression_core.checks import require_finite
from regression_core.line import Line


class ExactSums(Protocol):
    """What a fit asks of the `Sums` that made it."""

    def raw(self) -> tuple[float, float, float, float, float]: ...

    def total(self, line: Line) -> float: ...

    def __hash__(self) -> int: ...


class Fit(NamedTuple):
    """Made by `fit(xs, ys)` or `Sums.fit()`. A statistic that is undefined is None."""

    n: int
    mean_x: float | None
    mean_y: float | None
    ss_x: float
    ss_y: float
    sp: float
    line: Line | None
    r: float | None
    r2: float | None
    ss_residual: float | None
    ss_regression: float | None
    sums: ExactSums

    @property
    def slope(self) -> float | None:
        return None if self.line is None else self.line.slope

    @property
    def intercept(self) -> float | None:
        return None if self.line is None else self.line.intercept

    @property
    def sd_x(self) -> float | None:
        return sqrt(self.ss_x / (self.n - 1)) if self.n > 1 else None

    @property
    def sd_y(self) -> float | None:
        return sqrt(self.ss_y / (self.n - 1)) if self.n > 1 else None

    def total(self, line: Line) -> float:
        """The total of the squared residuals about any line."""
        # `self.line` is the best line rounded to floats; its total must still read as the best.
        if line == self.line and self.ss_residual is not None:
            return self.ss_residual
        return self.sums.total(line)

    def line_at_slope(self, slope: float) -> Line | None:
        """The line with this slope through the two means."""
        require_finite("the slope", slope)
        if self.mean_x is None or self.mean_y is None:
            return None
        if slope == self.slope:
            return self.line
        return Line(self.mean_y - slope * self.mean_x, slope + 0.0)  # + 0.0 turns −0.0 into 0.0

    def total_at_slope(self, slope: float) -> float:
        """The total for the line with this slope through the two means: a parabola."""
        require_finite("the slope", slope)
        if slope == 0 or self.line is None or self.ss_residual is None:
            return self.ss_y
        # Measured from the bottom, so that nothing cancels.
        gap = slope - self.line.slope
        return self.ss_residual + self.ss_x * gap * gap
