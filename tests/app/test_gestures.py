import numpy as np
import pytest

from app.session.keys import press_key
from app.state.act import Act
from tests.fake_host import Driver, as_read


def assert_fit_is_right(driver):
    xs, ys = np.array(driver.pairs).T
    (slope, intercept), (total,), *_ = np.polyfit(xs, ys, 1, full=True)
    fit = driver.fit
    assert (fit.slope, fit.intercept, fit.ss_residual) == pytest.approx((slope, intercept, total))
    assert f'data-value="{fit.slope!r}"' in driver.html("readout")


def test_everything_is_right_with_the_finger_still_down():
    driver = Driver()
    driver.hold((13, 30), (13.513, 21.07))
    assert driver.pairs[0] == (13.5, 21.0)
    assert_fit_is_right(driver)
    assert "(13.5, 21)" in driver.labels
    assert driver.host.writes == 0


def test_the_squared_residual_comes_out_on_a_calculator():
    driver = Driver()
    driver.hold((13, 30), (13, 31))
    for step in range(100):
        driver.gestures.move(1, *driver.at(13, 11 + step / 5))
        residual, area = driver.labels[-1].removeprefix("area: ").split("² = ")
        _, difference, result = driver.labels[-2].split(" = ")
        (x, y), (real, predicted) = driver.pairs[0], map(as_read, difference.split(" − "))
        assert real == y and as_read(result) == as_read(residual) == pytest.approx(y - predicted)
        assert as_read(area) == pytest.approx(as_read(residual.strip("()")) ** 2, abs=0.0501)
        assert as_read(area) == pytest.approx((y - driver.fit.line.predict(x)) ** 2, abs=0.0501)
        assert as_read(area) > 0 or abs(as_read(residual.strip("()"))) < 0.08


def test_a_held_points_distance_from_the_mean_adds_up_beside_it():
    driver = Driver("view=split")
    driver.hold((13, 30), (13, 31))
    for step in range(50):
        driver.gestures.move(1, *driver.at(12.5, 11 + step / 2.5))
        _, whole, _, predicted, sign, residual = driver.labels[-1].split()
        xs, ys = np.array(driver.pairs).T
        fitted = np.polyval(np.polyfit(xs, ys, 1), xs[0])
        parts = as_read(predicted), as_read(sign + residual)
        assert parts == pytest.approx((fitted - ys.mean(), ys[0] - fitted), abs=0.00501)
        assert sum(parts) == pytest.approx(as_read(whole), abs=1e-12)
    driver.gestures.release(1)
    assert f"{whole} from the mean. The line explains {predicted}," in driver.text("sentence")


def test_the_letters_of_lines_that_run_together_stay_apart():
    scatter = Driver("n=12&lines=1,2;3,2;4,1.5;0,2;1,1;2,2").scene.scatter
    spots = [np.ravel(mark.columns) for mark in scatter.marks if mark.text in set("ABCDEF")]
    assert len(spots) == 6
    for index, spot in enumerate(spots):
        assert all(np.hypot(*(spot - other)) > 0.8 * scatter.axes.unit for other in spots[:index])


def test_the_nearest_point_within_reach_wins():
    driver = Driver("pts=1,1;1.2,1;9,9&axes=0,10,0,10")
    px, py = driver.at(1.2, 1)
    assert driver.gestures.aim(0, px + 21, py) == 1
    assert driver.gestures.aim(0, px - 6, py) == 0
    assert driver.gestures.aim(0, px + 30, py) is None


def test_stacked_points_look_doubled_and_come_apart():
    driver = Driver()
    assert "×2" in driver.labels
    driver.drag((8, 16), (7, 20))
    assert driver.pairs.count((8, 16)) == driver.pairs.count((7, 20)) == 1
    assert "×2" not in driver.labels


def test_two_fingers_move_two_points_even_from_one_stack_and_undo_as_one():
    driver = Driver()
    before = driver.pairs
    driver.hold((8, 16), (7, 20), pointer=1)
    driver.hold((8, 16), (9, 12), pointer=2)
    driver.gestures.release(1)
    driver.gestures.move(2, *driver.at(9, 13))
    driver.gestures.release(2)
    assert {(7, 20), (9, 13)} <= set(driver.pairs)
    assert_fit_is_right(driver)
    assert driver.act("undo").pairs == before


def test_a_point_cannot_leave_the_plot_and_the_axes_hold_still():
    driver = Driver().drag((13, 30), (900, -900))
    assert driver.pairs[0] == (15, 10)
    assert (driver.state.data.x_domain, driver.state.data.y_domain) == ((6, 15), (10, 35))


def test_a_cancelled_touch_keeps_the_drag_and_adds_nothing():
    driver = Driver()
    driver.hold((13, 30), (14, 20))
    driver.gestures.release(1, cancelled=True)
    driver.gestures.move(1, *driver.at(7, 33))
    driver.gestures.press(1, 0, *driver.at(7, 33))
    driver.gestures.release(1, cancelled=True)
    assert (driver.pairs[0], driver.fit.n) == ((14, 20), 8)
    assert driver.reloaded().pairs == driver.pairs


def test_a_swipe_or_a_pinch_adds_no_point():
    driver = Driver().drag((7, 33), (7, 28))
    for pointer, x in enumerate((7, 9)):
        driver.gestures.press(pointer, 0, *driver.at(x, 33))
    for pointer in range(2):
        driver.gestures.release(pointer)
    assert driver.fit.n == 8


def test_building_a_plot_tap_by_tap_with_undo_redo_and_reset():
    driver = Driver().act("clear")
    assert "empty" in driver.text("sentence")
    assert "one point" in driver.tap(7, 12).text("sentence")
    assert "same X" in driver.tap(7, 20).text("sentence")
    assert driver.act("undo").tap(9, 16).fit.line == (-2, 2)
    assert driver.act("undo").act("undo").act("redo").pairs == [(7, 12)]
    assert driver.act("reset").fit.ss_residual == 58.5
    assert driver.act("undo").pairs == [(7, 12)]


def test_a_tap_on_a_point_edits_it_without_moving_it():
    driver = Driver("pts=1.23456,1;5,5;9,2").tap(1.23456, 1)
    assert driver.pairs[0] == (1.23456, 1)
    assert "Remove" in driver.text("sentence")
    assert driver.type("y", 0, "−40,5").pairs[0] == (1.23456, -40.5)
    assert driver.state.data.y_domain[0] <= -40.5
    assert "“abc”" in driver.type("y", 0, "abc").alert
    assert driver.act("remove").pairs == [(5, 5), (9, 2)]


def grip(driver, name):
    found = next(each for each in driver.scene.scatter.grips if each.name == name)
    return found.x, found.y


def test_a_handle_tilts_the_line_about_the_other():
    driver = Driver("line=12,0")
    left, right = grip(driver, "left"), grip(driver, "right")
    line = driver.drag(right, (right[0], 25))["line"]
    assert (line.predict(left[0]), line.predict(right[0])) == pytest.approx((12, 25), abs=0.15)
    total = sum((y - line.predict(x)) ** 2 for x, y in driver.pairs)
    assert f"{total:.1f}" in driver.text("readout")


@pytest.mark.parametrize("line", ["1000,0", "-1e9,1e8", "0,-50", "34.9,0.001", "-8,3"])
def test_handles_stay_in_reach_wherever_the_line_is(line):
    driver = Driver(f"line={line}")
    for name in ("left", "middle", "right"):
        x, y = grip(driver, name)
        assert 6 <= x <= 15 and 10 <= y <= 35
    driver.drag(grip(driver, "left"), (7, 22))
    assert driver["line"].predict(7) == pytest.approx(22, abs=0.5)


def test_moving_r_keeps_x_and_is_one_undo_step():
    driver = Driver("n=12&r=0.3&seed=2027")
    before = driver.pairs
    for r in ("0.5", "0.7", "0.9"):
        driver.session.slide(Act("cloud-r", r))
    driver.session.finish()
    assert [x for x, _ in driver.pairs] == [x for x, _ in before]
    assert "470" in driver.text("readout")
    assert driver.act("undo").pairs == before
    assert "2,252" in driver.text("readout")


def test_the_keyboard_chooses_moves_adds_and_removes():
    driver = Driver("data=four")
    for key in ("n", "ArrowUp", "ArrowRight"):
        assert press_key(driver.session, key, "point", shift=key == "ArrowUp")
    assert driver.pairs[1] == (2.05, 3.5)
    assert "X 2.05, Y 3.5" in driver.text("announcement")
    press_key(driver.session, "Delete", "point")
    assert driver.pairs == [(1, 1), (3, 3), (4, 5)]
    press_key(driver.session, "+", "point")
    assert driver.fit.n == 4
    press_key(driver.session, "z", command=True)
    assert driver.fit.n == 3
    assert not press_key(driver.session, "ArrowRight")


def test_the_keyboard_moves_lines_and_can_leave_the_best_slope():
    driver = Driver("line=12,1")
    press_key(driver.session, "ArrowUp", "middle")
    assert driver["line"] == pytest.approx((12.2, 1))
    driver = Driver("view=sweep&map=1&slope=2.25")
    press_key(driver.session, "ArrowRight", "map")
    assert driver["slope"] > 2.25


def test_an_error_keeps_the_data(monkeypatch):
    driver = Driver().drag((13, 30), (14, 20))
    monkeypatch.setattr("app.views.split.view.split_of", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        driver.act("view", "split")
    driver.session.recover()
    assert (driver["view"], driver.pairs[0]) == ("fit", (14, 20))
    assert "went wrong" in driver.text("alert")


def test_many_points_are_thinned_but_all_counted():
    driver = Driver("n=20000&r=0.5")
    driver.drag(driver.pairs[0], (90, 5))
    assert "1,000 of 20,000" in driver.text("footnote")
    assert (90, 5) in driver.pairs
    assert_fit_is_right(driver)
