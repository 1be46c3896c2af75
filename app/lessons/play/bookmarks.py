"""Where a student has been in a lesson: the step on this device, and each picture in this tab."""

import json

from app.session.host import Host
from app.state.link_text import Values

_KEPT_AS = "steps"
_OF_AN_ANSWER = {"answer", "missed"}


def latest_lesson(host: Host) -> str:
    return host.recall("latest-lesson")


def recalled_count(host: Host, key: str) -> int:
    stored = host.recall(key)[:5]
    return int(stored) if stored.isdecimal() else 0


def _kept_pictures(host: Host) -> dict[str, dict[str, Values]]:
    """By lesson, and then by step."""
    return dict(json.loads(host.kept(_KEPT_AS) or "{}"))


def forget_answered_pictures(host: Host) -> None:
    """So that each question is asked again when its step comes."""
    unanswered = {
        lesson: {step: each for step, each in steps.items() if not each.keys() & _OF_AN_ANSWER}
        for lesson, steps in _kept_pictures(host).items()
    }
    host.keep(_KEPT_AS, json.dumps(unanswered))


class Bookmarks:
    """With no name for the lesson, the device keeps nothing."""

    def __init__(self, host: Host, lesson: str) -> None:
        self._host, self._lesson = host, lesson
        self.reached = recalled_count(host, f"lesson:{lesson}")
        self.length = recalled_count(host, f"length:{lesson}")
        self.is_finished = bool(host.recall(f"finished:{lesson}"))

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

    def _pictures(self) -> dict[str, Values]:
        return _kept_pictures(self._host).get(self._lesson, {})

    def picture(self, step: int) -> Values | None:
        return self._pictures().get(str(step))

    def keep_picture(self, step: int, values: Values) -> None:
        values = {key: text for key, text in values.items() if key != "script"}
        pictures = self._pictures()
        if values != pictures.get(str(step)):
            self._host.keep(_KEPT_AS, json.dumps({self._lesson: pictures | {str(step): values}}))

    def forget_pictures(self) -> None:
        self._host.keep(_KEPT_AS, "")
