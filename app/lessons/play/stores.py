"""What lessons keep in the browser's storage."""

import json
from random import SystemRandom
from typing import Any

from app.lessons.play.marks import Try
from app.session.host import Host


class Store:
    """One JSON object. Where storage is denied or full, the tab keeps it. With no key, nothing."""

    def __init__(self, host: Host, key: str) -> None:
        self._host, self._key, self._unstored = host, key, ""

    def read(self) -> dict[str, Any]:
        """Afresh each time, since another tab may have written to it."""
        host, key = self._host, self._key
        stored = host.kept(key) or host.recall(key) if key else self._unstored
        return dict(json.loads(stored or "{}"))

    def write(self, content: dict[str, Any]) -> bool:
        """Whether it will outlast the tab."""
        host, key, text = self._host, self._key, json.dumps(content)
        if not key:
            self._unstored = text
            return False
        host.remember(key, text)
        is_stored = host.recall(key) == text
        host.keep(key, "" if is_stored else text)
        return is_stored

    def put_first(self, name: str, value: object, most: int) -> None:
        """Keep only so many of the latest."""
        others = [each for each in self.read().items() if each[0] != name]
        self.write(dict([(name, value), *others][:most]))


class Answers:
    """One attempt at a lesson: its tries, its student's name and the seed of their numbers."""

    def __init__(self, host: Host, lesson: str) -> None:
        self._store = Store(host, lesson and f"answers:{lesson}")

    def recall(self, key: str, otherwise: Any) -> Any:
        """What is stored under `key`. If there is nothing, `otherwise` is stored."""
        if key not in (stored := self._store.read()):
            self.remember(key, otherwise)
        return stored.get(key, otherwise)

    def remember(self, key: str, value: object) -> None:
        self._store.write(self._store.read() | {key: value})

    @property
    def attempt(self) -> str:
        return str(self.recall("attempt", f"{SystemRandom().getrandbits(32):08x}"))

    @property
    def tries(self) -> dict[int, list[Try]]:
        stored = self._store.read().get("tries", {})
        return {int(step): [Try(*each) for each in tries] for step, tries in stored.items()}

    def put(self, step: int, tries: list[Try]) -> None:
        self.remember("tries", self.tries | {step: tries})

    def forget(self) -> None:
        self._store.write({})
