"""Choosing a problem that can be marked fairly, and marking it."""

from functools import lru_cache
from itertools import combinations

from app.lessons.asking.typed_entry import given_number
from app.lessons.play.marks import RIGHT, SKIPPED, WRONG, Mark
from app.lessons.play.seeded import chance_for
from app.lessons.practice.further_problems import FURTHER_KINDS
from app.lessons.practice.problems import KINDS, Problem
from app.text.markup import NOTHING, Markup, as_plain, say
from app.text.numbers import as_typed, rounded

ROUNDING = 0.005 + 1e-9  # answers are asked for to two decimal places
# A slip seldom comes out neatly, so it is recognised even after rounding on the way.
SLIP_ROUNDING = 0.03
APART = 0.1
# Links name a problem by its seed and number, so a set never gains a kind.
_SETS = {"practice": KINDS, "practice-tests": FURTHER_KINDS}
SET = len(KINDS)  # one of each kind
TOO_ROUNDED = say("Close, but keep two decimal places.")


def _is_fair(problem: Problem) -> bool:
    """The answer is neat, and cannot be taken for a slip, nor one slip for another."""
    is_neat = abs(problem.answer - round(problem.answer, 2)) < 1e-9
    pairs = combinations((problem.answer, *problem.slips.values()), 2)
    return is_neat and all(abs(first - second) > APART for first, second in pairs)


@lru_cache(maxsize=2048)  # marking a class meets each problem many times
def problem_for(seed: int, number: int, notation: str, name: str = "practice") -> Problem:
    """The kinds come in turn. The notation changes the wording, but never the numbers."""
    chance, make = chance_for(seed, number), _SETS[name][(number - 1) % len(_SETS[name])]
    while not _is_fair(problem := make(chance, notation)):
        pass
    return problem


def is_right(problem: Problem, given: float) -> bool:
    return any(abs(given - way) <= ROUNDING for way in (problem.answer, *problem.rounded_ways))


def slip_in(problem: Problem, given: float) -> Markup:
    """What to say of a wrong answer, or nothing if it matches no common slip."""
    if given == rounded(problem.answer, 1):
        return TOO_ROUNDED
    gap, slip = min((abs(given - value), slip) for slip, value in problem.slips.items())
    return slip if gap <= SLIP_ROUNDING + 0.005 * abs(given) else NOTHING


def mark_of(name: str, seed: int, number: int, answer: str) -> Mark:
    if (given := given_number(answer)) is None:
        # Any seed has the same kind of problem here.
        return Mark(number, problem_for(0, number, "a", name).title, SKIPPED, most=1)
    problem, text = problem_for(seed, number, "a", name), as_typed(given, 12)
    if is_right(problem, given):
        return Mark(number, problem.title, RIGHT, text, earned=1, most=1)
    return Mark(number, problem.title, WRONG, text, as_plain(slip_in(problem, given), "a"), most=1)
