"""Where a student has been in a lesson: the step on this device, and each picture in this tab."""

import json

from app.session.host import Host
from app.state.link_text import Values

_KEPT_AS = "steps"


class Bookmarks:
    def __init__(self, host: Host, lesson: str) -> None:
        self._host, self._lesson = host, lesson
        stored = host.recall(f"lesson:{lesson}")[:5]
        self.reached = int(stored) if stored.isdecimal() else 0
        kept = json.loads(host.kept(_KEPT_AS) or "{}")
        self._pictures: dict[str, Values] = kept.get(lesson, {})

    def reach(self, step: int) -> None:
        self.reached = step
        self._host.remember(f"lesson:{self._lesson}", str(step))

    def picture(self, step: int) -> Values | None:
        return self._pictures.get(str(step))

    def keep_picture(self, step: int, values: Values) -> None:
        if values != self.picture(step):
            self._pictures[str(step)] = values
            self._host.keep(_KEPT_AS, json.dumps({self._lesson: self._pictures}))

    def forget_pictures(self) -> None:
        self._pictures = {}
        self._host.keep(_KEPT_AS, "")
