"""A round: one thing that the class is asked for, and the answers to it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.classroom.protocol import OPEN, Message

SHOWN, REVEALED = "shown", "revealed"  # the phases after OPEN
Numbers = Sequence[float]


class Round(NamedTuple):
    kind: str  # names its activity
    title: str  # an activity's is in English, for each page to translate
    ranges: Sequence[Sequence[float]]  # of each number in an answer
    is_whole: bool = False
    subject: str = ""  # what must be on the presenter's screen for it to go on
    is_from_guide: bool = False  # a lesson, a game or practice asks it
    names: Sequence[str] = ()  # of its numbers, where the presenter gave them
    id: int = 0
    phase: str = OPEN
    first_vote: int = 0  # the round that this one asks again
    hidden: Sequence[Sequence[int]] = ()  # the seat and turn of each entry that is left out

    @classmethod
    def of(cls, terms: Message) -> "Round":
        return cls(**{name: terms[name] for name in cls._fields if name in terms})


class Entry(NamedTuple):
    turn: int  # counts a phone's answers, so that a late copy never replaces a newer one
    numbers: Numbers


class Hall(NamedTuple):
    """A round, as the presenter has it."""

    round: Round
    entries: Mapping[int, Entry]  # by seat
    first_votes: Sequence[Numbers] = ()

    @property
    def seats(self) -> list[int]:
        """Those whose entries are not hidden. As they arrived, so a new one moves no other mark."""
        hidden = {tuple(each) for each in self.round.hidden}
        if not hidden:
            return [*self.entries]
        return [seat for seat, entry in self.entries.items() if (seat, entry.turn) not in hidden]

    @property
    def answers(self) -> list[Numbers]:
        return [self.entries[seat].numbers for seat in self.seats]


class Seat(NamedTuple):
    """A round, as one phone has it."""

    round: Round
    sent: Numbers | None  # what the server has for certain
    sending: Numbers | None
    typed: Mapping[str, str]

    @property
    def latest(self) -> Numbers | None:
        return self.sending or self.sent
