"""Lessons as students treat them: dragged, tapped, reloaded, left and shared."""

import re

import pytest

from app.drawing import styles
from app.session.keys import press_key
from app.sharing.links import phone_link
from app.views.samples.settings import SamplesSettings
from tests.fake_host import Driver, FakeOutlet, as_read
from tests.sharing.fake_outlet import opened

STEPS = [
    (name, step)
    for name, count in (
        ("line", 30),
        ("course-b", 14),
        ("real-slope", 25),
        ("groups", 23),
        ("checks", 9),
    )
    for step in range(1, count + 1)
]


def on_screen(driver):
    pictures = filter(None, (driver.scene.scatter, driver.scene.side))
    marks = [[mark.style for mark in picture.marks] for picture in pictures]
    return driver.pairs, driver.text("guide"), driver.text("readout"), driver.labels, marks


def drag_a_point(driver):
    (x, y), (low, high) = max(driver.pairs, default=(1, 1)), driver.scene.scatter.axes.y_domain
    return driver.drag((x, y), (x, y + (high - low) * (0.2 if y < (low + high) / 2 else -0.2)))


def tap_a_point(driver):
    return driver.tap(*(driver.pairs[1] if driver.pairs else (1, 1)))


def tap_a_gap(driver):
    axes = driver.scene.scatter.axes
    return driver.tap(axes.x_at(axes.left + 2), axes.y_at(axes.top + 2))


def right_options(driver):
    return re.findall(r'class="right"[^>]* data-option="(.)"', driver.html("guide"))


def answer_rightly(driver):
    if "data-option" not in driver.html("guide"):
        return driver.act("forward") if "Show answer" in driver.text("guide") else driver
    letter = right_options(driver.reloaded().act("forward"))[0]
    assert "Right." in driver.act("answer", f"{driver['step']}{letter}").text("guide")
    return driver


@pytest.mark.parametrize("disturb", [drag_a_point, tap_a_point, tap_a_gap])
@pytest.mark.parametrize(("name", "step"), STEPS)
def test_a_step_survives_a_touch_before_and_after_its_answer_and_a_reload(name, step, disturb):
    driver = Driver(f"lesson={name}&step={step}")
    count, has_ring = driver.fit.n, driver["point"] is not None
    for act in (disturb, answer_rightly, disturb):
        card = act(driver).text("guide")
        press_key(driver.session, "Escape")  # a reload would close a point's fields too
        assert not re.search(r"Try again|Start this step again|Paused", card)
        assert driver.fit.n == count and not driver.alert
        assert driver["point"] is not None or not has_ring
        assert on_screen(driver.reloaded()) == on_screen(driver)


def test_doubling_works_on_the_points_as_they_were_dragged():
    driver = Driver("lesson=line&step=22").drag((13, 30), (13, 24))
    before = driver.fit
    after = driver.act("forward").fit
    assert (after.r, after.slope) == pytest.approx((before.r, 2 * before.slope))


@pytest.mark.parametrize("step", [12, 17])
def test_a_line_revealed_at_b_stays_there(step):
    driver = drag_a_point(Driver(f"lesson=line&step={step}&answer=shown"))
    assert driver.stat("ss-line") == driver.stat("ss-residual")


def test_revealed_samples_are_drawn_again_from_dragged_points():
    driver = drag_a_point(Driver("lesson=line&step=28&answer=shown"))
    assert driver.state.of(SamplesSettings).draws.done == (100, 0)


def test_two_predictions_are_those_at_the_cursors():
    driver = Driver("lesson=line&step=5").drag((6, 1), (9, 1)).act("forward")
    assert "0.76 × (16 − 9) = 5.32" in driver.text("guide")


def test_the_prediction_asked_for_is_the_one_at_the_cursor():
    driver = Driver("lesson=line&step=4").set("at", "20")
    assert "with X = 20?" in driver.text("guide")
    driver.act("answer", "4C")
    assert "24.07" in driver.text("guide") and "24.07" in driver.text("readout")


def test_a_wrong_try_leaves_undo():
    driver = Driver("lesson=line&step=6")
    pairs = driver.pairs
    driver.drag((12, 22), (12, 33)).act("answer", "6A")
    assert driver.pairs != pairs and "Try again" in driver.text("guide")
    assert driver.act("undo").pairs == pairs and driver["missed"] == "6A"


def test_games_are_offered_after_the_summary_and_not_as_a_steps_options():
    driver = Driver("lesson=checks&step=9", host=FakeOutlet())
    assert "Guess r" not in driver.text("guide")
    assert "Guess r" in driver.act("forward").text("dialog")
    driver.act("lesson", "guess-r")
    assert (driver["lesson"], driver.text("dialog")) == ("guess-r", "")


def test_a_verdict_is_not_turned_round_by_a_later_drag():
    driver = Driver("lesson=line&step=27").act("answer", "27B")
    driver.drag((9, 1), (9, 20)).drag((8, 8), (8, 20))
    assert driver.fit.r > 0.5
    assert not re.search("answer is|Right", driver.reloaded().text("guide"))
    assert "Right." in driver.act("undo").act("undo").text("guide")


@pytest.mark.parametrize("link", ["lesson=line&step=10", "lesson=beat-the-line&seed=3"])
def test_reset_starts_the_step_again(link):
    assert on_screen(Driver(link).set("line", "1,2").act("reset")) == on_screen(Driver(link))


@pytest.mark.parametrize("step", [8, 10, 12])
def test_an_exercises_numbers_give_its_option_and_the_line_that_is_revealed(step):
    driver = Driver(f"lesson=course-b&step={step}")
    sp, ss_x, mean_x, mean_y = map(
        as_read, re.findall(r"= (−?[\d,.]*\d)", driver.text("guide"))[:4]
    )
    intercept = f"{mean_y - sp / ss_x * mean_x:.2f}"
    right = re.search(r'class="right".*?<span>(.*?)</span>', driver.act("forward").html("guide"))
    assert right[1].endswith(f"+ {intercept}")
    on_the_line = driver.scene.readout.intercept
    assert on_the_line == intercept or f"({on_the_line} if" in driver.text("guide")


def test_a_step_whose_table_fails_says_so_and_keeps_its_address():
    host = FakeOutlet()
    del host.files["scores.csv"]
    driver = Driver("lesson=line&step=3", host=host)
    assert "could not be loaded" in driver.text("guide") and "scores" not in driver.text("guide")
    assert "data=scores" in driver.host.fragment


@pytest.mark.parametrize(
    "link",
    [*(f"lesson={name}&step={step}" for name, step in STEPS), "lesson=guess-r", "lesson=practice"],
)
def test_no_key_shows_an_answer(link):
    driver = Driver(link)
    before = on_screen(driver)
    for key in "rslbmgh0123456":
        press_key(driver.session, key)
    assert on_screen(driver.settle()) == before


def test_a_teachers_controls_do_not_flip_what_the_reveal_will():
    host = FakeOutlet()
    host.site["lessons"].append({"id": "mine", "title": "Mine", "url": "mine"})
    host.files["mine"] = b'title="T"\n[[step]]\nlink="best=0&line=1,2"\ntext="?"\nreveal="best=1"'
    driver = Driver("lesson=mine", host=host).set("best", "1").set("means", "1")
    assert (driver["best"], driver["means"]) == (False, True)


@pytest.mark.parametrize("step", [6, 19])
def test_a_held_point_does_not_tell_the_residual_that_is_asked_for(step):
    driver = Driver(f"lesson=line&step={step}")
    driver.gestures.press(1, 0, *driver.at(*driver.pairs[driver["point"]]))
    assert not any("Y − Ŷ" in label for label in driver.labels)
    driver.act("forward").gestures.press(1, 0, *driver.at(*driver.pairs[driver["point"]]))
    assert any("Y − Ŷ" in label for label in driver.labels)


def test_regression_to_the_mean_is_not_drawn_before_it_is_asked():
    driver, telling = Driver("lesson=line&step=23"), {styles.BEST, styles.MEAN_DOT}
    assert not telling & {mark.style for mark in driver.scene.scatter.marks}
    assert telling <= {mark.style for mark in driver.act("forward").scene.scatter.marks}


def scanned(lab):
    link = phone_link("", lab.session.guide.for_class(lab.state))
    assert link in lab.act("sharing", "qr").text("dialog")
    return Driver(link.removeprefix("#"))


def test_a_code_gives_phones_the_question_as_it_was_dragged():
    lab = opened("lesson=line&step=6&ui=slide").drag((12, 22), (12, 30))
    assert scanned(lab).text("guide") == lab.text("guide")
    assert "Not A" not in scanned(lab.act("dialog").act("answer", "6A")).text("guide")


@pytest.mark.parametrize("name", ["beat-the-line", "guess-r", "practice"])
def test_a_code_carries_none_of_the_teachers_entries(name):
    lab = opened(f"lesson={name}&seed=5").act("forward").act("forward").set("line", "3,3")
    assert on_screen(scanned(lab)) == on_screen(Driver(f"lesson={name}&seed=5&step=2"))


def test_a_lesson_reopens_where_it_was_left_with_its_answers():
    driver = Driver("lesson=line&step=6").act("answer", "6B").act("forward").act("leave")
    again = driver.reloaded().act("lesson", "line")
    assert again["step"] == 7 and "Right." in again.act("back").text("guide")
    host = FakeOutlet()
    host.storage = Driver("lesson=line&step=12").host.storage
    Driver("lesson=line", host=host).act("forward")
    assert "Go on from step 12" in Driver("lesson=line", host=host).text("guide")


def test_an_unfinished_game_is_taken_up_again():
    driver = Driver("lesson=guess-r&seed=5").act("forward").act("forward").act("leave")
    assert [driver.act("lesson", "guess-r")[key] for key in ("round-seed", "step")] == [5, 2]


def solve(driver):
    return driver.act("type-answer", str(driver.fit.slope)).act("forward")


def test_show_answer_checks_what_was_typed_and_back_shows_it():
    driver = solve(Driver("lesson=practice&seed=7&step=3"))
    card = driver.text("guide")
    assert "Right." in card and driver.act("forward").reloaded().act("back").text("guide") == card


def test_practice_counts_each_problem_once_in_any_order_and_keeps_its_place():
    driver = solve(Driver("lesson=practice&seed=7&step=9"))
    for link in ("seed=7&step=3", "seed=8&step=3", "seed=7&step=3"):
        solve(driver.go(f"lesson=practice&{link}"))
    assert "3 right of 3" in driver.text("guide")
    assert driver.go("lesson=practice&seed=7")["step"] == 4


@pytest.mark.parametrize("reloads", [False, True])
def test_data_opened_in_a_lesson_stays_and_earlier_work_is_one_undo_away(reloads):
    rows = "".join(f"{x * x % 17}\t{x % 5}\n" for x in range(6000))
    driver = Driver().act("paste", rows).act("lesson", "line").act("paste", "1\t2\n3\t5\n4\t4")
    driver = driver.reloaded() if reloads else driver
    assert "no longer the picture" in driver.text("guide")
    assert driver.act("leave").fit.n == 3 and driver.act("undo").fit.n == 6000


def test_cells_typed_in_a_lesson_are_one_undo_away_after_earlier_work_returns():
    driver = Driver("pts=1,1;2,5;3,2").act("lesson", "line").act("go-to", "20")
    assert driver.act("cell", "12.5", "x").act("leave").fit.n == 3
    assert driver.act("undo").pairs[0] == (12.5, 14)


@pytest.mark.parametrize("step", [6, 7])
def test_a_reveal_that_changes_the_samples_draws_them_again(step):
    driver = Driver(f"lesson=real-slope&step={step}")
    before = driver.stat("sd-slopes")
    assert 0.15 < driver.act("forward").stat("sd-slopes") / before < 0.6
