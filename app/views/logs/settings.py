"""The Logs view's settings. Which logs are taken belongs to the data: every view follows it."""

from typing import Annotated, NamedTuple

from app.state.link_values import switch
from app.state.settings import PICTURE, Setting


class LogsSettings(NamedTuple):
    original: Annotated[bool, Setting(PICTURE, "original", switch)] = True
