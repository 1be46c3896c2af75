"""Talking to the class server, over a connection that comes and goes."""

import json
from collections.abc import Callable
from typing import Protocol, cast

from app.classroom import protocol
from app.classroom.protocol import Message
from app.session.session import Session
from app.text.catalogue import words
from app.text.numbers import grouped

_RETRY_SECONDS = 1.0
_WORTH_ANOTHER_TRY = (protocol.TOO_OFTEN, protocol.NOT_SAVED, protocol.NOT_JOINED)
_REASONS = {
    protocol.WRONG_KEY: words("That is not this server’s key. Open the address that it printed."),
    protocol.NO_CLASS: words("There is no class with that code. Check it, or ask if it has ended."),
    protocol.FULL: words(
        "There is no room. A class holds {phones} phones, and a server {classes} classes.",
        phones=grouped(protocol.MOST_PHONES),
        classes=grouped(protocol.MOST_CLASSES),
    ),
    protocol.CLOSED: words("That came too late, and was not counted."),
    protocol.OUT_OF_RANGE: words("That is outside what the class can take, and was not counted."),
    protocol.TOO_LARGE: words("That is too large to send to the class."),
}
_TROUBLES = {
    "unloaded": words(
        "The class could not be loaded. Check your connection, then reload the page."
    ),
    "turned-away": words("The class server is full. Reload the page to try again."),
}


class Socket(Protocol):
    def ask(self, event: str, text: str, then: Callable[[str], None]) -> None:
        """`then` gets the reply as JSON, which is null if none came."""

    def close(self) -> None: ...


class ClassHost(Protocol):
    """What a class asks of a Session's host, beyond what app.session.host.Host lists."""

    def open_socket(self, server: str, hear: Callable[[str, str], None]) -> Socket:
        """`hear` gets the server's events, and "up" and "down" as the connection changes."""


def reason_for(reply: Message) -> str:
    return _REASONS.get(reply["refused"], words("The class server did not understand this page."))


class Connection:
    """It greets the server each time it comes up, and is ready once that has been answered."""

    def __init__(
        self,
        session: Session,
        greeting: Callable[[], tuple[str, Message]],
        hear: Callable[[str, Message], None],
    ) -> None:
        self._session, self._greeting, self._hear = session, greeting, hear
        self.is_ready = self.has_failed = self._is_up = self._is_closed = self._is_sending = False
        self._waiting: tuple[str, Message, Callable[[Message], None]] | None = None
        server = session.host.site.get("class_server", "")
        self._socket = cast(ClassHost, session.host).open_socket(server, self._heard)

    def _heard(self, event: str, text: str) -> None:
        if event == "up":
            self._is_up = True
            self.greet()
        elif event in _TROUBLES:
            self.has_failed = True
            self._session.complain(_TROUBLES[event])
        elif event != "down":
            self._hear(event, json.loads(text))
        elif self._is_up or not self.has_failed:
            self._is_up, self.is_ready, self.has_failed = False, False, True
            self._hear(event, {})

    def ask(self, event: str, message: Message, then: Callable[[Message | None], None]) -> None:
        """`then` gets None where it is worth asking again."""

        def replied(text: str) -> None:
            reply = json.loads(text)
            if not self._is_closed:
                then(None if reply is None or reply.get("refused") in _WORTH_ANOTHER_TRY else reply)

        self._socket.ask(event, json.dumps(message), replied)

    def greet(self) -> None:
        def greeted(reply: Message | None) -> None:
            if reply is None:
                self._session.host.later(self.greet, _RETRY_SECONDS)
                return
            self.is_ready, self.has_failed = "refused" not in reply, False
            self._hear("greeted", reply)
            self._send_waiting()

        if self._is_up and not self._is_closed:
            self.ask(*self._greeting(), greeted)

    def send(self, event: str, message: Message, settled: Callable[[Message], None]) -> None:
        """Until it is taken or refused for good, or until a later one takes its place."""
        self._waiting = event, message, settled
        self._send_waiting()

    def _send_waiting(self) -> None:
        waiting = self._waiting
        if waiting is None or self._is_sending or self._is_closed or not self.is_ready:
            return
        event, message, settled = waiting

        def replied(reply: Message | None) -> None:
            self._is_sending = False
            if reply is None:
                self._session.host.later(self._send_waiting, _RETRY_SECONDS)
                return
            if self._waiting is waiting:
                self._waiting = None
            settled(reply)
            self._send_waiting()

        self._is_sending = True
        self.ask(event, message, replied)

    def close(self) -> None:
        self._is_closed = True
        self._socket.close()
