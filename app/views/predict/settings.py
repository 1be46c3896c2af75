"""The Predict view's settings."""

from typing import Annotated, NamedTuple

from app.data.dataset import Dataset
from app.data.domain import drag_step, snapped
from app.state.link_values import number, one_of, or_none, switch
from app.state.settings import IN_DATA_UNITS, PICTURE, Setting

_CURSOR = or_none(number)


class PredictSettings(NamedTuple):
    at: Annotated[float | None, Setting(IN_DATA_UNITS, "at", _CURSOR, glides=True)] = None
    second_at: Annotated[float | None, Setting(IN_DATA_UNITS, "at2", _CURSOR, glides=True)] = None
    to_zero: Annotated[bool, Setting(PICTURE, "zero", switch)] = False
    bands: Annotated[bool, Setting(PICTURE, "bands", switch)] = False
    sd_units: Annotated[bool, Setting(PICTURE, "sd", switch)] = False
    group: Annotated[str, Setting(PICTURE, "group", one_of("top", "bottom"))] = "top"

    def cursor(self, data: Dataset) -> float:
        """Until it has been moved, a round X near the mean."""
        if self.at is not None:
            return self.at
        if data.scales[0].levels:
            return 1.0
        mean = data.points.fit.mean_x
        return snapped(
            sum(data.x_domain) / 2 if mean is None else mean, drag_step(data.x_domain) * 20
        )
