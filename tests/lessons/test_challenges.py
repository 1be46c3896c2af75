"""Beat the line and Guess r."""

import pytest

from app.session.keys import press_key
from tests.fake_host import Driver


def clouds(link):
    driver = Driver(link)
    return [driver.act("go-to", str(step)).pairs for step in range(1, 6)]


@pytest.mark.parametrize("name", ["beat-the-line", "guess-r"])
def test_a_seed_gives_everyone_the_same_rounds(name):
    rounds = clouds(f"lesson={name}&seed=4821")
    assert rounds == clouds(f"lesson={name}&seed=4821") != clouds(f"lesson={name}&seed=4822")
    assert len(set(map(tuple, rounds))) == 5
    unseeded = Driver(f"lesson={name}")
    assert unseeded.reloaded().pairs == unseeded.pairs


def test_the_best_line_scores_full_marks_and_the_record_is_kept():
    driver = Driver("lesson=beat-the-line&seed=3")
    for _ in range(5):
        assert driver.scene.readout.is_best_hidden and "least" not in str(driver.scene.tally)
        driver.set("line", "{},{}".format(*driver.fit.line))
        driver.act("forward").act("forward")
    assert "500 out of 500" in driver.reloaded().text("guide")
    assert "browser: 500" in driver.act("new-game").act("go-to", "6").text("guide")


def test_a_locked_lines_sum_falls_to_the_least_as_the_line_settles():
    driver = Driver("lesson=beat-the-line&seed=3").set("line", "50,0")
    assert driver.reloaded()["line"] == (50, 0)
    press_key(driver.session, "PageDown")
    assert driver.state.lesson.revealed == 0 and f"{driver.fit.ss_y:,.0f}" in driver.text("readout")
    assert driver.settle().state.lesson.revealed == 1
    # A flat line at the mean leaves SS_Y, so its score is the share that the best line leaves.
    assert f"{round(100 * (1 - driver.fit.r2))} out of 100" in driver.text("guide")
    assert f"{driver.fit.ss_y:,.0f}" in driver.text("guide")
    assert f"{driver.fit.ss_residual:,.0f}" in driver.text("readout")
    assert f"best flat line: {driver.fit.ss_y:,.0f}" in str(driver.scene.tally.marks)


def test_the_wildest_lines_still_fit_in_the_link():
    driver = Driver("lesson=beat-the-line&seed=3")
    for _ in range(5):
        driver.set("line", "-9876.54321,-98.76543").act("forward")
        driver.act("forward")
    assert "0, 0, 0, 0, 0" in driver.reloaded().text("guide")


def test_r_is_hidden_until_the_guess_is_locked_in():
    driver = Driver("lesson=guess-r&seed=7")
    r = driver.fit.r
    size = f"{abs(r):.2f}"
    assert size not in driver.text("readout") + driver.html("source") + driver.host.fragment
    driver.act("guess", str(r + 0.1))
    assert "80 out of 100" in driver.reloaded().act("forward").text("guide")


def test_the_points_cannot_be_moved_and_outlast_leaving():
    driver = Driver("lesson=guess-r&seed=7")
    before = driver.pairs
    assert driver.drag(before[0], (50, 99)).tap(5, 5).pairs == before
    assert driver.act("leave").reloaded().pairs == before


def test_other_data_pauses_the_round():
    driver = Driver("lesson=beat-the-line&seed=7")
    before = driver.pairs
    assert "Back to the question" in driver.act("data", "five").text("guide")
    assert driver.act("again").pairs == before
