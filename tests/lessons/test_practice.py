"""Practice problems: well posed, fairly marked, and true to their pictures."""

import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.lessons.practice import problems
from app.lessons.practice.marking import is_right, problem_for, slip_in
from tests.fake_host import Driver, FakeOutlet, as_read

SEEDS = st.integers(0, 2**63)
quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)


def givens(problem):
    """The numbers as a student reads them from the question."""
    text = " ".join(problem.question.values).replace("− ", "−")
    text = re.sub(r"([+−]) ?X", r"\g<1>1X", text)  # a slope of 1 is not written
    text = re.sub(r"Ŷ = (?=−?[\d.]*X)", "Ŷ = 0 ", text.replace("= X", "= 1X"))  # nor is an a of 0
    return [as_read(number) for number in re.findall(r"−?[\d.]+", text)]


# For each kind in turn: the answer and the common slips, worked from the givens alone.
BY_HAND = [
    lambda a, b, x: (a + b * x, {problems.WRONG_SIGN: a - b * x, problems.SWAPPED: (x - a) / b}),
    lambda a, b, x, y: (y - a - b * x, {problems.BACKWARDS: a + b * x - y}),
    lambda sp, xx, yy, *_: (sp / xx, {problems.BY_SS_Y: sp / yy, problems.WRONG_SIGN: -sp / xx}),
    lambda sp, xx, _, x, y: (y - sp / xx * x, {problems.SWAPPED: x - sp / xx * y}),
    lambda r, x, y: (r * y / x, {problems.SWAPPED: r * x / y}),
    lambda whole, left: (1 - left / whole, {problems.R_FOR_R2: math.sqrt(1 - left / whole)}),
]


@pytest.mark.parametrize("kind", range(6))
@quick
@given(seed=SEEDS, turn=st.integers(0, 1600))
def test_each_problem_is_well_posed_and_no_slip_is_right(kind, seed, turn):
    problem = problem_for(seed, 6 * turn + kind + 1, "a")
    numbers = givens(problem)
    answer, slips = BY_HAND[kind](*numbers)
    assert all(abs(number) < 1000 and number == round(number, 1) for number in numbers)
    assert answer == pytest.approx(round(answer, 2)) == as_read(problem.solution.values[-1])
    assert is_right(problem, round(answer, 2)) and not is_right(problem, answer + 0.06)
    for slip, value in (*slips.items(), *problem.slips.items()):
        assert not is_right(problem, round(value, 2))
        assert slip_in(problem, round(value, 2)) == slip


@quick
@given(seed=SEEDS)
def test_each_picture_has_the_problems_own_statistics(seed):
    for number, statistic in ((3, "slope"), (4, "intercept"), (5, "slope"), (6, "r2")):
        problem = problem_for(seed, number, "a")
        assert getattr(problem.points.fit, statistic) == pytest.approx(problem.answer, abs=1e-9)
        assert problem_for(seed, number, "b").answer == problem.answer


@quick
@given(seed=SEEDS)
def test_an_answer_from_a_rounded_step_is_right(seed):
    problem = problem_for(seed, 5, "a")
    r, sd_x, sd_y = givens(problem)
    for quotient, factor in ((sd_y / sd_x, r), (r / sd_x, sd_y)):
        assert is_right(problem, round(factor * round(quotient * (1 + 1e-12), 2), 2))


def test_a_slip_is_named_and_the_solution_follows_with_its_picture():
    driver = Driver("lesson=practice&seed=7&step=6")
    assert driver["view"] == "fit" and driver.text("readout").endswith("?")
    driver.act("type-answer", f"{driver.fit.r:.2f}".replace(".", ",")).act("answer")
    assert "Try again. That is r, not r²." in driver.reloaded().text("guide")
    assert driver.act("answer")["view"] == "fit"  # the same again is no second try
    driver.act("type-answer", f"{driver.fit.r2:.2f}").act("answer")
    assert "Right. r² = 1 −" in driver.text("guide") and driver["view"] == "split"
    assert "0 right of 1 tried" in driver.text("guide")
    assert driver.reloaded().text("guide") == driver.text("guide")


@pytest.mark.parametrize("typed", ["", "twelve"])
def test_what_is_not_a_number_costs_nothing(typed):
    driver = Driver("lesson=practice&seed=7").act("type-answer", typed).act("answer")
    assert driver.alert and not driver["answer"] and not driver.host.storage


def test_progress_stays_on_the_device_and_a_problem_counts_once():
    driver = Driver("lesson=practice&seed=7&step=3")
    for _ in range(2):
        driver.act("type-answer", str(driver.fit.slope)).act("answer").act("again")
    host = FakeOutlet()
    host.storage = driver.host.storage
    later = Driver("lesson=practice", host=host)
    assert (later["round-seed"], later["step"]) == (7, 4)
    assert "1 right of 1" in later.text("guide")


@pytest.mark.parametrize("stored", ["x", "1,2,3,4,5", "-1"])
def test_damaged_progress_is_ignored(stored):
    host = FakeOutlet()
    host.storage["practice"] = stored
    assert Driver("lesson=practice", host=host)["step"] == 1
