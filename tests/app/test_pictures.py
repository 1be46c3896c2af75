"""The sum as an area, crowds, pointing out, small panels, and where labels go."""

import math
from itertools import combinations, product

import numpy as np
import pytest

from app.drawing import marks, styles
from app.drawing.marks import text_width
from app.session.keys import press_key
from app.views.samples.settings import SamplesSettings
from tests.fake_host import Driver, FakeHost


def inked(picture, style):
    return [mark for mark in picture.marks if mark.style == style]


def size_of(box):
    (left,), (top,), (right,), (bottom,) = box.columns
    return abs(right - left), abs(bottom - top)


def squared_residuals(driver):
    xs, ys = np.array(driver.pairs).T
    return (ys - np.polyval(np.polyfit(xs, ys, 1), xs)) ** 2


def test_the_bar_is_the_squares_end_to_end_with_the_held_one_lit():
    driver = Driver("data=five")
    driver.hold((11, 24), (11, 26))
    tally, squares = driver.scene.tally, squared_residuals(driver)
    scale = size_of(*inked(tally, styles.TRACK))[0] / driver.fit.ss_y
    assert size_of(*inked(tally, styles.SHARE))[0] == pytest.approx(squares.sum() * scale)
    assert size_of(*inked(tally, styles.LIT_SHARE))[0] == pytest.approx(squares[2] * scale)
    ends = np.cumsum(squares[np.argsort([x for x, _ in driver.pairs], kind="stable")]) * scale
    partings = inked(tally, styles.PARTING)[0].columns[0]
    assert partings and all(min(abs(ends - parting)) < 1e-9 for parting in partings)
    assert f"a flat line: {driver.fit.ss_y:.2f}" in [mark.text for mark in tally.marks]


def test_a_students_flat_line_is_not_given_the_best_flat_lines_sum():
    texts = [mark.text for mark in Driver("line=20,0").scene.tally.marks]
    assert "best flat line: 180.0" in texts


@pytest.mark.parametrize("link", ["", "&regroup=:1:2;:2:2;:3:2&model=separate"])
def test_a_groups_name_hides_none_of_a_few_points(link):
    driver = Driver(f"view=groups{link}", host=FakeHost((344, 320)))
    axes, names = driver.scene.scatter.axes, [m for m in driver.scene.scatter.marks if m.text]
    assert names
    for name, (x, y) in product(names, driver.pairs):
        ((end,), (middle,)), width = name.columns, text_width(name.text, axes.unit)
        assert not (end - width < axes.px(x) < end and abs(axes.py(y) - middle) < axes.unit)


def test_the_poured_square_is_at_the_plots_scale_or_says_that_it_is_not():
    driver = Driver("line=12,1", host=FakeHost(tally=(400, 300)))
    tally, scale = driver.scene.tally, driver.scene.scatter.axes.y_scale
    assert size_of(*inked(tally, styles.POURED)) == pytest.approx([math.sqrt(96) * scale] * 2)
    assert size_of(*inked(tally, styles.LEAST_SQUARE)) == pytest.approx(
        [math.sqrt(58.5) * scale] * 2
    )
    assert "smaller" not in str(tally.marks)
    tally = driver.go("data=scores").scene.tally
    assert "drawn smaller" in str(tally.marks)
    (side, _), (flat, _) = (
        size_of(*inked(tally, each)) for each in (styles.POURED, styles.MEAN_SQUARE)
    )
    assert (side / flat) ** 2 == pytest.approx(1 - driver.fit.r2)


def test_a_crowd_has_a_few_true_squares_says_so_and_lies_under_its_line():
    driver = Driver("data=scores")
    scatter = driver.scene.scatter
    ((xs, starts, _, ends),) = (mark.columns for mark in inked(scatter, styles.SQUARE))
    assert f"Only {len(xs)} typical squares of 539" in driver.text("footnote") and len(xs) > 10
    areas = np.subtract(starts, ends) ** 2
    assert all(min(abs(squared_residuals(driver) - area)) < 1e-6 for area in areas)
    order = [mark.style for mark in scatter.marks]
    assert order.index(styles.CROWD) < order.index(styles.HALO) == order.index(styles.BEST) - 1
    assert "squares" not in driver.set("squares", "0").text("footnote")


def test_a_crowds_springs_are_on_the_points_that_have_squares():
    scatter = Driver("data=scores&springs=1").scene.scatter
    ((xs, *_),) = (mark.columns for mark in inked(scatter, styles.SQUARE))
    assert [coil.columns[0][0] for coil in inked(scatter, styles.COIL)] == [*xs]
    (straight,) = inked(Driver("data=scores&springs=1&squares=0").scene.scatter, styles.THIN_MISS)
    assert len(straight.columns[0]) == 539


def test_the_nudge_parts_every_tie_changes_no_number_and_says_so():
    plain, nudged = Driver("data=scores"), Driver("data=scores&nudge=1")
    (dots,) = inked(nudged.scene.scatter, styles.CROWD)
    assert len(set(zip(*dots.columns, strict=True))) == 539 > len(set(plain.pairs))
    assert np.abs(np.array(dots.columns).T - plain.pairs).max() < 1.2
    assert (nudged.pairs, nudged.html("readout")) == (plain.pairs, plain.html("readout"))
    assert "no number changes" in nudged.text("footnote")


def test_residuals_are_pointed_out_by_tap_or_key_and_travel_in_the_link():
    driver = Driver().act("point-out")
    assert {"+4.63", "−3.88"} <= set(driver.labels)
    driver.tap(13, 30).tap(11, 20)  # a fourth takes the place of the first
    assert "point-out=7,1,2" in driver.host.fragment and "+4.63" not in driver.reloaded().labels
    press_key(driver.session, "Enter", "point")
    assert driver["point-out"] == (6, 1)
    assert driver.act("data", "five")["point-out"] == ()
    assert "At most 3" in Driver("point-out=1,2,3,4").alert


def test_small_panels_show_each_line_with_its_sum_and_a_tap_picks_one():
    driver = Driver("data=four").act("panels", "lines")
    insets = driver.scene.side.insets
    assert [found[-1].text for _, found in insets] == ["2.375", "1.5", "1", "0.8"]
    left, top, *_ = insets[1][0].box
    assert driver.tap(left + 5, top + 5, panel=1).stat("ss-line") == 1.5
    driver.act("panels", "misses")
    xs, ys = np.array(driver.pairs).T
    (sideways,) = (mark for mark in driver.scene.side.insets[1][1] if mark.style == styles.OTHER)
    assert np.polyval(np.polyfit(ys, xs, 1), sideways.columns[1]) == pytest.approx(
        sideways.columns[0]
    )


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    "keys", ["means=1", "misses=absolute", "view=split", "view=predict&at2=70"]
)
def test_no_label_touches_a_point_or_another(seed, keys):
    scatter = Driver(f"n=10&r={seed / 7 - 0.8}&seed={seed}&{keys}").scene.scatter
    axes, boxes = scatter.axes, []
    for _, _, anchor, ((x,), (y,)), text in (mark for mark in scatter.marks if mark.text):
        width = marks.text_width(text, axes.unit)
        boxes.append((x - anchor * width, y - 6, x + (1 - anchor) * width, y + 6))
    (points,) = inked(scatter, styles.POINT)
    spots = zip(map(axes.px, points.columns[0]), map(axes.py, points.columns[1]), strict=True)
    dots = [(x - 5, y - 5, x + 5, y + 5) for x, y in spots]
    for one, other in (*combinations(boxes, 2), *((box, dot) for box in boxes for dot in dots)):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


def test_samples_lead_with_the_sd_of_their_slopes():
    driver = Driver("view=samples&data=scores&size=20&draw-seed=1&drawn=80")
    slopes = [line.slope for line in driver.state.of(SamplesSettings).draws.traces]
    assert driver.stat("sd-slopes") == pytest.approx(np.std(slopes, ddof=1))
