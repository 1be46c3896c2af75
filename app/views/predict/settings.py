"""The Predict view's settings."""

from typing import Annotated, NamedTuple

from app.state.link_values import number, one_of, or_none, switch
from app.state.settings import IN_DATA_UNITS, PICTURE, Setting

_CURSOR = or_none(number)


class PredictSettings(NamedTuple):
    at: Annotated[float | None, Setting(IN_DATA_UNITS, "at", _CURSOR, glides=True)] = None
    second_at: Annotated[float | None, Setting(IN_DATA_UNITS, "at2", _CURSOR, glides=True)] = None
    to_zero: Annotated[bool, Setting(PICTURE, "zero", switch)] = False
    sd_units: Annotated[bool, Setting(PICTURE, "sd", switch)] = False
    group: Annotated[str, Setting(PICTURE, "group", one_of("top", "bottom"))] = "top"
