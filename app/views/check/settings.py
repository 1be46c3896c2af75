"""The Check view's settings."""

from typing import Annotated, NamedTuple

from app.state.link_values import one_of
from app.state.settings import PICTURE, Setting


class CheckSettings(NamedTuple):
    plot: Annotated[
        str, Setting(PICTURE, "check", one_of("x", "fitted", "histogram", "normal"))
    ] = "x"
