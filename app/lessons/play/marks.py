"""What a student has answered, and the marks that are worked out from it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

# How a question went. A poll's vote is GIVEN, and a game's round SCORED.
RIGHT, SECOND_TRY, WRONG, SKIPPED = "right", "second", "wrong", "skipped"
GIVEN, WRITTEN, SCORED, UNMARKED = "given", "written", "scored", "unmarked"
# Of a student's own numbers. Few enough that a whole class is marked quickly.
VERSIONS = 50


class Try(NamedTuple):
    answer: str
    changes: str = ""  # that the student had made to the picture, where they bear on the answer


class Work(NamedTuple):
    seed: int
    tries: Mapping[int, Sequence[Try]]  # by step
    length: int = 0  # of a set of practice problems


class Mark(NamedTuple):
    step: int
    title: str
    outcome: str
    answer: str = ""  # the first try, in words
    slip: str = ""
    letter: str = ""
    earned: int = 0
    most: int = 0
