"""The Groups view's settings. Which column is grouped by belongs to the data."""

from typing import Annotated, NamedTuple, cast

from app.state.link_values import one_of
from app.state.settings import PICTURE, Setting

MODELS = ("one", "parallel", "separate")


def _read_model(text: str) -> float:
    return float(MODELS.index(one_of(*MODELS)(text)))


def _write_model(place: object) -> str:
    return MODELS[round(cast(float, place))]


class GroupsSettings(NamedTuple):
    # A place in MODELS, or between two while the lines move.
    model: Annotated[float, Setting(PICTURE, "model", _read_model, _write_model, glides=True)] = 1.0
