"""What a phone keeps, so that it is the same phone after a reload, with the same unsent answer."""

import json
import os

from app.classroom.protocol import Message
from app.session.host import Host


class SeatKeeper:
    """The token is new for each class, and is all that the server knows of a phone."""

    def __init__(self, host: Host, code: str) -> None:
        self._host, self._name = host, f"class:{code}"
        stored = self._stored()
        self.token: str = stored.get("token") or os.urandom(16).hex()
        self.turn: int = stored.get("turn", 0)
        self.unsent: Message | None = stored.get("unsent")
        self.own_pair: list[float] | None = stored.get("own_pair")
        self.save()

    def _stored(self) -> Message:
        return dict(
            json.loads(self._host.recall(self._name) or self._host.kept(self._name) or "{}")
        )

    def next_turn(self) -> int:
        self.turn = max(self.turn, self._stored().get("turn", 0)) + 1  # another tab may be ahead
        return self.turn

    def _write(self, text: str) -> None:
        self._host.remember(self._name, text)
        self._host.keep(self._name, text)  # for a browser that denies storage

    def save(self) -> None:
        names = "token", "turn", "unsent", "own_pair"
        self._write(json.dumps({name: getattr(self, name) for name in names}))

    def forget(self) -> None:
        self._write("")
