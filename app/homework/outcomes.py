"""Marks in words, for a student and for a teacher alike."""

from collections.abc import Sequence
from typing import NamedTuple

from app.lessons.play import marks
from app.lessons.play.marks import Mark
from app.text.catalogue import words
from app.text.numbers import grouped

NAMES = {
    marks.RIGHT: words("Right at the first try"),
    marks.SECOND_TRY: words("Right at the second try"),
    marks.WRONG: words("Not right"),
    marks.GIVEN: words("Voted"),
    marks.WRITTEN: words("Written"),
    marks.SCORED: words("Played"),
    marks.UNMARKED: words("Not marked: answered on other data"),
    marks.SKIPPED: words("Skipped"),
}
NOT_PROOF = words("A hand-in shows practice. It is not proof against cheating.")


class Totals(NamedTuple):
    earned: int
    most: int
    answered: int
    questions: int
    second_tries: int

    @classmethod
    def of(cls, given: Sequence[Mark]) -> "Totals":
        outcomes = [mark.outcome for mark in given]
        return cls(
            sum(mark.earned for mark in given),
            sum(mark.most for mark in given),
            len(given) - outcomes.count(marks.SKIPPED),
            len(given),
            outcomes.count(marks.SECOND_TRY),
        )

    @property
    def score(self) -> str:
        earned, most = grouped(self.earned), grouped(self.most)
        if self.most > self.questions:
            return words("{earned} out of {most}", earned=earned, most=most)
        return words("{earned} of {most} right at the first try", earned=earned, most=most)

    @property
    def effort(self) -> str:
        return words(
            "Answered: {answered}. Skipped: {skipped}.",
            answered=grouped(self.answered),
            skipped=grouped(self.questions - self.answered),
        )


def lettered(mark: Mark) -> str:
    return f"{mark.letter}: {mark.answer}" if mark.letter else mark.answer
