"""Who may do what in a class, and who must hear of it. It knows nothing of sockets."""

import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from app.classroom import protocol
from app.classroom.protocol import Message
from lsq_lab.classes import checks
from lsq_lab.classes.checks import Refusal, require
from lsq_lab.classes.store import Answer, Store

BURST, PER_SECOND = 30.0, 10.0  # messages on one connection, since a hall shares one address
_WRONG_GUESS = 5.0  # messages that a wrong code or key counts as
_MOST_TURNS = 2**31


class News(NamedTuple):
    room: str
    event: str
    message: Message


@dataclass(slots=True)
class Visitor:
    """One connection."""

    code: str = ""
    seat: int = 0
    has_key: bool = False
    allowance: float = BURST
    counted_at: float = 0.0

    @property
    def room(self) -> str:
        return self.code and f"{self.code} {'presenter' if self.has_key else 'phones'}"


class Classes:
    def __init__(self, store: Store, key: str, clock: Callable[[], float] = time.time) -> None:
        self._store, self._key, self._clock = store, key, clock
        self._answers: dict[str, list[Answer]] = defaultdict(list)  # for presenters, by class
        self._cued: set[str] = set()
        self._ended: list[str] = []
        self._handlers = {
            "present": self._present,
            "start": self._start,
            "cue": self._cue,
            "end": self._end,
            "join": self._join,
            "answer": self._answer,
        }

    def hear(self, visitor: Visitor, event: str, message: object) -> Message:
        """The reply. Unless it is a refusal, it must not be sent before `commit`."""
        try:
            self._charge(visitor)
            if not isinstance(message, dict) or event not in self._handlers:
                raise Refusal(protocol.MALFORMED)
            return self._handlers[event](visitor, message)
        except Refusal as refusal:
            if refusal.args[0] in (protocol.WRONG_KEY, protocol.NO_CLASS):
                visitor.allowance -= _WRONG_GUESS
            return {"refused": refusal.args[0]}

    def commit(self) -> list[News]:
        """Save all that has been heard, and give what others must now be told."""
        answers, cued, ended = self._answers, self._cued, self._ended
        self._answers, self._cued, self._ended = defaultdict(list), set(), []
        self._store.commit()
        store = self._store
        news = [News(f"{code} phones", "cue", store.cue(code)) for code in cued if store.has(code)]
        for code, latest in answers.items():
            message = {"joined": store.seats(code), "answers": latest}
            news.append(News(f"{code} presenter", "answers", message))
        rooms = (f"{code} {role}" for code in ended for role in ("phones", "presenter"))
        return news + [News(room, "ended", {}) for room in rooms]

    def expire(self) -> None:
        for code in self._store.codes(self._clock() - protocol.LIFETIME_SECONDS):
            self._delete(code)

    def _delete(self, code: str) -> None:
        self._store.delete(code)
        self._ended.append(code)

    def _charge(self, visitor: Visitor) -> None:
        now = self._clock()
        earned = max(0.0, now - visitor.counted_at) * PER_SECOND
        visitor.allowance, visitor.counted_at = min(BURST, visitor.allowance + earned), now
        require(visitor.allowance >= 1, protocol.TOO_OFTEN)
        visitor.allowance -= 1

    # The presenter

    def _class_steered_by(self, visitor: Visitor) -> str:
        require(visitor.has_key, protocol.WRONG_KEY)
        require(self._store.has(visitor.code), protocol.NO_CLASS)
        return visitor.code

    def _everything_of(self, code: str) -> Message:
        store = self._store
        return {
            "code": code,
            "cue": store.cue(code),
            "joined": store.seats(code),
            "rounds": store.rounds(code),
            "answers": store.answers(code),
        }

    def _present(self, visitor: Visitor, message: Message) -> Message:
        key = checks.field(message, "key", str)
        require(key.isascii() and secrets.compare_digest(key, self._key), protocol.WRONG_KEY)
        code = checks.code(message) if message.get("code") else ""
        visitor.has_key, visitor.seat = True, 0
        visitor.code = code if self._store.has(code) else ""
        return self._everything_of(code) if visitor.code else {"code": ""}

    def _start(self, visitor: Visitor, _: Message) -> Message:
        require(visitor.has_key, protocol.WRONG_KEY)
        require(len(self._store.codes()) < protocol.MOST_CLASSES, protocol.FULL)
        code = ""
        while not code or self._store.has(code):
            code = "".join(
                secrets.choice(protocol.CODE_LETTERS) for _ in range(protocol.CODE_LENGTH)
            )
        self._store.begin(code, self._clock())
        visitor.code = code
        return self._everything_of(code)

    def _cue(self, visitor: Visitor, message: Message) -> Message:
        code, cue = self._class_steered_by(visitor), checks.cue(message)
        self._store.set_cue(
            code, cue, bool(cue["round"]) and cue["round"]["phase"] == protocol.OPEN
        )
        self._cued.add(code)
        return {}

    def _end(self, visitor: Visitor, _: Message) -> Message:
        self._delete(self._class_steered_by(visitor))
        return {}

    # A phone

    def _join(self, visitor: Visitor, message: Message) -> Message:
        store, code, token = self._store, checks.code(message), checks.token(message)
        require(store.has(code), protocol.NO_CLASS)
        seat = store.seat_of(code, token)
        require(
            not visitor.has_key
            and (not visitor.seat or (code, seat) == (visitor.code, visitor.seat))
        )
        if seat is None:
            seat = store.seats(code) + 1
            require(seat <= protocol.MOST_PHONES, protocol.FULL)
            store.add_seat(code, token, seat)
            self._answers.setdefault(code, [])  # so that the presenter hears the new count
        visitor.code, visitor.seat = code, seat
        return {"cue": store.cue(code), "answers": store.answers(code, seat)}

    def _answer(self, visitor: Visitor, message: Message) -> Message:
        store, code, seat = self._store, visitor.code, visitor.seat
        require(seat, protocol.NOT_JOINED)
        number = checks.count(message, "round", protocol.MOST_ROUNDS)
        turn = checks.count(message, "turn", _MOST_TURNS)
        # Sent again because its receipt was lost, perhaps after the round has closed.
        if store.has_heard(code, seat, number, turn):
            return {}
        if (terms := store.open_round(code, number)) is None:
            raise Refusal(protocol.CLOSED)
        answer = number, seat, turn, checks.numbers(message, terms)
        store.put_answer(code, answer)
        self._answers[code].append(answer)
        return {}
