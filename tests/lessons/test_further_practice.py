"""Practice on tests and groups, worked from what a student can see."""

import math
import re

import pytest

from app.lessons.practice.marking import is_right, problem_for
from tests.fake_host import Driver, as_read


def by_hand(step, driver):
    text = driver.text("guide").partition("Round to")[0].replace("− ", "−")
    if step == 1:
        (_, a, *_), (_, b, *_) = driver.cells()[1:3]
        return as_read(a) + as_read(b) * as_read(re.search(r"X = (\d+)", text)[1])
    if step == 3:
        _, b, se, t, _ = driver.cells()[2]
        assert t == "?"
        return as_read(b) / as_read(se)
    if step == 5:
        first, second = map(as_read, re.findall(r"(?:mean|1\)) (\d+(?:\.5)?)", text))
        return second - first
    if step == 6:
        a, b = re.search(r"Ŷ = ([\d.]+) \+? ?(−?[\d.]+)X", text).groups()
        return as_read(a) + as_read(b)
    givens = [as_read(each) for each in re.findall(r"= (−?[\d.]*\d)", text)]
    if step == 2:
        return math.sqrt(givens[0] / (givens[1] - 2))
    return givens[0] + (1 if "upper" in text else -1) * givens[1] * givens[2]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("step", range(1, 7))
def test_the_answer_follows_from_the_screen_and_no_slip_is_right(seed, step):
    driver = Driver(f"lesson=practice-tests&seed={seed}&step={step}")
    answer, problem = by_hand(step, driver), problem_for(seed, step, "a", "practice-tests")
    assert not any(is_right(problem, round(slip, 2)) for slip in problem.slips.values())
    assert "Right." in driver.act("type-answer", f"{answer:.2f}").act("answer").text("guide")
    if step in (2, 3):
        assert driver.stat("s" if step == 2 else "t") == pytest.approx(answer)
    assert driver.reloaded().text("guide") == driver.text("guide")
    assert "practice" not in driver.host.storage
