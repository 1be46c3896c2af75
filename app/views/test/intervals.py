"""The interval at each level, along the slopes that β might be."""

from functools import lru_cache

from app.data.domain import Domain, Scale, around, clamped
from app.drawing import marks, styles
from app.drawing.backdrop import axes_for
from app.state.records import LEVELS
from app.state.state import State
from app.text.catalogue import words
from app.views.parts.estimates import LEVEL_NAMES
from app.views.scene import Picture, Stage
from regression_core import Fit
from regression_core.inference import Estimate, slope_test
from regression_core.student_t import critical_t

_ROWS, _SCALES = (-0.6, len(LEVELS) - 0.4), (Scale(), Scale(levels=tuple(LEVEL_NAMES.values())))
_X_NAME, _Y_NAME = words("Slope"), words("Level")
_DESCRIPTION = words("The interval for β at four levels. The surer it is, the wider. Tap one.")


@lru_cache(maxsize=1)
def _slopes(fit: Fit) -> Domain:
    widest = slope_test(fit, max(LEVELS) / 100)
    if widest is None or widest.low == widest.high == 0:
        return -1.0, 1.0
    low, high = min(0.0, widest.low), max(0.0, widest.high)
    return around(low - (high - low) / 20, high + (high - low) / 20, 0.05)


def _choose_level(state: State, _: float, y: float) -> State:
    return state.having(state.plot._replace(level=LEVELS[round(clamped(y, (0, len(LEVELS) - 1)))]))


def intervals(state: State, stage: Stage, test: Estimate | None) -> Picture:
    slopes = _slopes(stage.rest.data.points.fit)
    axes = axes_for(stage.side, stage.unit, slopes, _ROWS, _X_NAME, _Y_NAME, scales=_SCALES)
    found = [marks.segment(styles.OTHER, 0.0, _ROWS[0], 0.0, _ROWS[1])]
    if test and not stage.digits.masked:
        for row, level in enumerate(LEVELS):
            margin, is_chosen = (
                critical_t(test.df, level / 100) * test.se,
                level == state.plot.level,
            )
            style, half = (styles.BEST_BAR, 0.26) if is_chosen else (styles.PALE_BAR, 0.16)
            found.append(
                marks.box(style, test.value - margin, row - half, test.value + margin, row + half)
            )
        if slopes[0] <= test.value <= slopes[1]:
            found.append(
                marks.dot(
                    styles.BEST_DOT, test.value, LEVELS.index(state.plot.level), 0.42 * axes.unit
                )
            )
    return Picture("intervals", axes, found, tap=_choose_level, description=_DESCRIPTION)
