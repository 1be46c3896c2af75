"""The r² view's settings."""

from typing import Annotated, NamedTuple

from app.state.link_values import number_within
from app.state.settings import PICTURE, Setting


class SplitSettings(NamedTuple):
    # From 0, the flat line, to 1, the best line.
    morph: Annotated[float, Setting(PICTURE, "morph", number_within(0, 1), glides=True)] = 1.0
