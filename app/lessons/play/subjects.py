"""Whether the data on screen is still the data that a step is about, whatever has been dragged."""

from app.data.dataset import Dataset
from app.data.presets import PRESETS
from app.lessons.files.reading import Step
from app.state.link_data import carries_points, needs_table
from app.state.link_text import Values

_LISTED_POINTS, _CLOUD = "(listed)", "(cloud)"


def _subject(values: Values) -> str:
    if carries_points(values):
        return _LISTED_POINTS
    if needs_table(values) or values.get("data") in PRESETS:
        return values.get("csv") or values["data"]
    return "eight" if values.keys().isdisjoint(("data", "n", "r", "seed")) else _CLOUD


def is_about(step: Step, data: Dataset, has_own_numbers: bool) -> bool:
    if data.source.own:
        return False
    keys = data.source.keys
    shown = _subject(dict(keys)) if keys and not data.is_cleared else _LISTED_POINTS
    if has_own_numbers:
        return shown == _LISTED_POINTS
    return shown in (_subject(step.values), _subject(step.reveal.data or step.values))
