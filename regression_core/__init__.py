"""Simple linear regression in pure Python.

>>> fit([1, 2, 3, 4], [1, 3, 3, 5]).line
Line(intercept=0.0, slope=1.2)

Only what a plain fit needs is imported here, to keep start-up short. Import the rest by name:
`clouds`, `other_lines`, `absolute`, `springs`, `inference`, `influence`, `groups` and `sampling`.
"""

from regression_core.least_squares import fit, residuals
from regression_core.line import Line
from regression_core.summary import Fit
from regression_core.sums import Sums

__all__ = ["Fit", "Line", "Sums", "fit", "residuals"]
