"""Worked arithmetic. What is shown comes out on a calculator; the true result stands beside it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.text.catalogue import words
from app.text.markup import escaped
from app.text.numbers import MASK, UNDEFINED, Figure, figure, fixed, rounded


class Worked(NamedTuple):
    answer: Figure  # from the numbers as they are shown
    unrounded: Figure | None = None  # the true result, where it differs

    @property
    def aside(self) -> str:
        if self.unrounded is None:
            return ""
        return words("({value} if you keep all decimals)", value=self.unrounded.text)

    @property
    def onward(self) -> Figure:
        """What a next step starts from, so that errors do not pile up."""
        return self.unrounded or self.answer


def beside(answer: Figure, true: float, places: int) -> Worked:
    if answer.value == rounded(true, places):
        return Worked(answer)
    unrounded = figure(true, places)
    if answer.value and answer.value % 1 and abs(true) < 1000:
        # With its zeros, or it could seem the rounder of the two.
        unrounded = unrounded._replace(text=fixed(true, places))
    return Worked(answer, unrounded)


def worked(
    formula: Callable[..., float], inputs: Sequence[Figure], true: float, places: int
) -> Worked:
    values = [each.value for each in inputs]
    if None in values:
        return Worked(Figure(MASK))
    try:
        answer = figure(formula(*values), places)
    except (ArithmeticError, ValueError):
        answer = Figure(UNDEFINED)
    return beside(answer, true, places)


def places_that_add_up(first: float, second: float, places: int) -> int:
    """The fewest places, from `places` up, at which two parts add up to their whole."""
    for tried in range(places, places + 8):
        gap = rounded(first, tried) + rounded(second, tried) - rounded(first + second, tried)
        if abs(gap) < 0.5 * 10.0**-tried:
            return tried
    return places


def fraction(top: str, bottom: str) -> str:
    """These build templates, so they take the project's own text and holes."""
    divided_by = escaped(words("divided by"))
    spoken = f'<span class="unseen"> {divided_by} </span>'
    return f'<span class="fraction"><span>{top}</span>{spoken}<span>{bottom}</span></span>'


def root(inside: str) -> str:
    return f'<span class="root">√<span>{inside}</span></span>'
