"""What a control or a key asks for."""

from collections.abc import Callable
from typing import NamedTuple

from app.state.state import State


class Act(NamedTuple):
    """A control carries these as data-act, data-value, data-key and data-row."""

    name: str
    value: str = ""  # a button's own, or what was typed, chosen or slid to
    key: str = ""  # which setting, axis or field
    row: int = 0  # which point


Action = Callable[[State, Act], State]
