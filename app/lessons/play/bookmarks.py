"""Where a student has been in a lesson: the step on this device, and each picture in this tab."""

import json

from app.session.host import Host
from app.state.link_text import Values

_KEPT_AS = "steps"


def latest_lesson(host: Host) -> str:
    return host.recall("latest-lesson")


def recalled_count(host: Host, key: str) -> int:
    stored = host.recall(key)[:5]
    return int(stored) if stored.isdecimal() else 0


class Bookmarks:
    """With no name for the lesson, the device keeps nothing."""

    def __init__(self, host: Host, lesson: str) -> None:
        self._host, self._lesson = host, lesson
        self.reached = recalled_count(host, f"lesson:{lesson}")
        self.length = recalled_count(host, f"length:{lesson}")
        self.is_finished = bool(host.recall(f"finished:{lesson}"))
        kept = json.loads(host.kept(_KEPT_AS) or "{}")
        self._pictures: dict[str, Values] = kept.get(lesson, {})

    def reach(self, step: int, length: int) -> None:
        self.reached, self.length = step, length
        if not self._lesson:
            return
        self._host.remember(f"lesson:{self._lesson}", str(step))
        self._host.remember(f"length:{self._lesson}", str(length))
        self._host.remember("latest-lesson", self._lesson)

    def finish(self) -> None:
        self.reach(0, self.length)
        if self._lesson:
            self._host.remember(f"finished:{self._lesson}", "1")
        self.forget_pictures()

    def picture(self, step: int) -> Values | None:
        return self._pictures.get(str(step))

    def keep_picture(self, step: int, values: Values) -> None:
        values = {key: text for key, text in values.items() if key != "script"}
        if values != self.picture(step):
            self._pictures[str(step)] = values
            self._host.keep(_KEPT_AS, json.dumps({self._lesson: self._pictures}))

    def forget_pictures(self) -> None:
        self._pictures = {}
        self._host.keep(_KEPT_AS, "")
