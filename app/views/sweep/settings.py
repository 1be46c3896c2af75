"""The Sweep view's settings."""

from typing import Annotated, NamedTuple

from app.state.link_values import coefficient, or_none, switch
from app.state.settings import IN_DATA_UNITS, PICTURE, Setting


class SweepSettings(NamedTuple):
    slope: Annotated[float, Setting(IN_DATA_UNITS, "slope", coefficient, glides=True)] = 0.0
    # None: the trial line passes through the two means.
    intercept: Annotated[
        float | None, Setting(IN_DATA_UNITS, "intercept", or_none(coefficient), glides=True)
    ] = None
    contours: Annotated[bool, Setting(PICTURE, "map", switch)] = False
