"""Each claim that a sentence makes, checked with numpy against the picture that it stands under."""

import re
from decimal import Decimal
from random import Random

import numpy as np
import pytest

from app.drawing import styles
from app.text.markup import as_plain
from tests.fake_host import Driver, as_keyed, as_read

NUMBER = r"(−?[\d,.]*\d(?:×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?)"
SEEDS = range(40)


def random_points(chance):
    """Tied or not, trending or not, and of any size."""
    count, scales = chance.choice([3, 5, 11, 40]), [10.0 ** chance.randint(-4, 5) for _ in "xy"]
    xs = [chance.randint(0, chance.choice([2, 50])) for _ in range(count - 2)] + [0, 3]
    tilt = chance.choice([0, 0.001, -1, 5])
    ys = [round(tilt * x + chance.gauss(0, 5), 2) for x in xs]
    return "pts=" + ";".join(
        f"{x * scales[0]:.9g},{y * scales[1]:.9g}" for x, y in zip(xs, ys, strict=True)
    )


def arrays(driver):
    return np.array(driver.pairs).T


def claim(pattern, text):
    found = re.search(pattern.replace("#", NUMBER), text)
    assert found, text
    return [as_read(each) if re.fullmatch(NUMBER, each) else each for each in found.groups()]


@pytest.mark.parametrize("seed", SEEDS)
def test_predict_describes_the_points_that_are_there(seed):
    chance = Random(seed)
    driver = Driver(f"{random_points(chance)}&view=predict")
    xs, ys = arrays(driver)
    for _ in range(5):
        x = chance.choice([chance.choice(list(xs)), chance.uniform(xs.min(), xs.max())])
        driver.act("type", repr(float(x)), "at")
        slope, intercept = np.polyfit(xs, ys, 1)
        if x:
            size, way = claim("is # (higher|lower) on average", driver.text("sentence"))
            assert size == pytest.approx(slope * (1 if way == "higher" else -1), rel=0.05)
        else:
            said = claim("line gives #", driver.text("sentence"))
            assert said == [pytest.approx(intercept, rel=0.05, abs=np.ptp(ys) / 100)]
        remark = as_plain(driver.scene.working.texts[0], "a")
        if "points" not in remark:
            assert claim("Y = #", remark) == [pytest.approx(ys[np.argmin(abs(xs - x))])]
            continue
        span = re.search("at X = (.*) have", remark)
        ends = list(map(as_read, span[1].split(" … "))) if span else [x]
        chosen = ys[(xs >= ends[0]) & (xs <= ends[-1])]
        assert claim("^The # points.* from # to #, with", remark) == [
            len(chosen),
            chosen.min(),
            chosen.max(),
        ]
        assert min(abs(np.array(ends) - x)) <= min(abs(xs - x)) + np.ptp(xs) / 10


def test_galton_at_68_has_neighbours_on_both_sides():
    driver = Driver("data=galton&view=predict&at=68")
    assert "430 points at X = 67.5 … 68.5" in driver.text("detail")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("group", ["top", "bottom"])
def test_an_extreme_group_is_on_its_own_side_and_moves_as_is_said(seed, group):
    driver = Driver(f"{random_points(Random(seed))}&view=predict&sd=1&group={group}")
    sentence, (xs, ys) = driver.text("sentence"), arrays(driver)
    count = int(*re.findall(r"(\d+) points", sentence) or [1])
    order = np.argsort(-xs if group == "top" else xs)[:count]
    before, after = (((each - each.mean()) / each.std(ddof=1))[order] for each in (xs, ys))
    assert (before > 0).all() if group == "top" else (before < 0).all()
    said = claim("# SDs on X, then # on Y", sentence)
    assert said == pytest.approx([before.mean(), after.mean()], abs=0.0051)
    assert ("no closer" in sentence) == (abs(said[1]) >= abs(said[0]))


def test_the_top_of_anscombe_4_is_its_one_far_point():
    assert "The top point was at 3.02" in Driver("data=anscombe-4&view=predict&sd=1").text(
        "sentence"
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_line_that_is_not_the_best_is_told_by_how_much_and_which_way(seed):
    chance = Random(seed)
    points = random_points(chance)
    xs, ys = arrays(Driver(points))
    best = np.polyfit(xs, ys, 1)[0]
    slope = best + chance.choice([-1, 1]) * ys.std() / xs.std() * 10 ** chance.uniform(-4, 0)
    gap, intercept = (slope - best) ** 2 * xs.var() * len(xs), ys.mean() - slope * xs.mean()
    sweep = Driver(f"{points}&view=sweep&slope={slope:.17g}").text("sentence")
    said, way = claim("is # more than the least. Try a (higher|lower) slope", sweep)
    assert said == pytest.approx(gap, rel=0.5) and (way == "higher") == (slope < best)
    fit = Driver(f"{points}&line={intercept:.17g},{slope:.17g}").text("sentence")
    assert claim("is # more than the least", fit) == [said]


@pytest.mark.parametrize("seed", SEEDS)
def test_printed_results_keep_their_digits(seed):
    driver = Driver(f"{random_points(Random(seed))}&view=split")
    shown, split, fit = driver.scene.readout, driver.scene.working, driver.fit
    assert as_read(shown.slope) == pytest.approx(np.polyfit(*arrays(driver), 1)[0], rel=0.05)
    assert 0 < abs(as_read(shown.r)) < 1 and as_read(shown.total) > 0 and as_read(shown.intercept)
    totals = split.whole, split.taken, split.left
    assert len({Decimal(as_keyed(text)).as_tuple().exponent for text in totals}) == 1
    assert as_read(split.taken) + as_read(split.left) == pytest.approx(
        as_read(split.whole), rel=1e-12
    )
    assert as_read(split.whole) == pytest.approx(fit.ss_y, rel=0.001)


def test_a_small_slope_and_a_nearly_perfect_fit_are_not_rounded_away():
    assert "0.0043X" in Driver("pts=0,0;1,5;2,5;3,0.014333").text("readout")
    calibration = "pts=0,0.002;10,0.151;20,0.298;30,0.452;40,0.601;50,0.749&view=split"
    driver = Driver(calibration)
    assert "0.99997" in driver.text("readout") and "99.997%" in driver.text("sentence")


@pytest.mark.parametrize(
    ("link", "ticks"),
    [
        ("pts=1e-9,1e20;2e-9,3e20", {"1.5×10⁻⁹", "2×10²⁰"}),
        ("pts=0.0001,1e6;0.0003,3e6", {"0.0002", "2M"}),
    ],
)
def test_ticks_of_any_size_are_short(link, ticks):
    assert ticks <= {mark.text for mark in Driver(link).scene.scatter.axes.backdrop}


@pytest.mark.parametrize(
    "change",
    [
        lambda driver: driver.drag((13, 14), (14, 29)),
        lambda driver: driver.act("view", "table").act("cell", "29", "y").act("view", "fit"),
        lambda driver: driver.act("swap"),
        lambda driver: driver.set("mask", "1"),
    ],
)
def test_a_notice_goes_with_the_data_that_it_was_about(change):
    driver = Driver("data=five")
    assert "slope down" in driver.text("sentence")
    for each in (change(driver), driver.reloaded()):
        assert "slope down" not in each.text("sentence") + each.act("dialog", "data").text("dialog")


def test_a_notice_is_about_its_own_columns():
    driver = Driver("data=penguins")
    assert "negative mass" in driver.text("sentence")
    for each in (driver.act("column", "0", "y"), driver.reloaded()):
        assert "negative mass" not in each.text("sentence")


def test_nothing_is_said_of_data_that_has_been_cleared():
    driver = Driver("data=penguins").act("clear")
    for each in (driver, driver.reloaded()):
        shown = " ".join(each.html(region) for region in ("bar", "footnote", "source", "targets0"))
        assert "Empty plot" in shown and not re.search("enguin|Flipper|Gorman|rows used", shown)
    assert driver.act("reset").fit.n == 342


def test_the_count_of_rows_used_follows_removals():
    driver = Driver().open_file(b"x,y\n1,2\n2,\n3,5\n4,4\n5,9")
    assert "4 of 5 rows used" in driver.text("footnote")
    assert "3 points, after your changes" in driver.remove(0).text("footnote")
    assert driver.act("clear").text("footnote").strip() == ""


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("misses", ["horizontal", "perpendicular"])
def test_an_uncorrelated_round_cloud_has_no_best_line_by_other_misses(misses, seed):
    driver = Driver(f"n=12&r=0&seed={seed}&misses={misses}")
    assert "no best line" in driver.text("sentence")
    assert driver.scene.readout.slope == "0.00"


def test_the_datas_test_says_whose_it_is():
    driver = Driver("data=scores&view=samples&size=20")
    assert driver.text("detail").startswith("For all 539 points, not samples of 20:")


def test_a_clouds_sliders_follow_its_points():
    driver = Driver("n=12&r=0.6").act("outlier")
    assert f"r {np.corrcoef(*arrays(driver))[0, 1]:.2f}n 13" in driver.text("source")


def lines_drawn(driver):
    return {mark.style for mark in driver.scene.scatter.marks} & {styles.BEST, styles.STEERED}


@pytest.mark.parametrize(
    "driver", [Driver("best=0").act("springs"), Driver("springs=1").set("best", "0")]
)
def test_springs_do_not_give_a_hidden_line_away(driver):
    assert lines_drawn(driver) == {styles.STEERED} and driver.stat("ss-line") > 100
    assert driver.set("best", "1").stat("ss-line") == 58.5


@pytest.mark.parametrize("misses", ["horizontal", "perpendicular", "absolute"])
def test_a_total_stands_over_its_own_misses(misses):
    by_link = Driver(f"line=10,1&misses={misses}")
    for driver in (by_link, Driver(f"lines=10,1&misses={misses}").act("try-line", "A")):
        (sticks,) = (mark for mark in driver.scene.scatter.marks if mark.style == styles.MISS)
        _, ys, _, feet = map(np.array, sticks.columns)
        assert ((ys - feet) ** 2).sum() == driver.stat("ss-line")
    assert "Ŷ" not in Driver(f"best=0&misses={misses}").text("sentence")


@pytest.mark.parametrize(
    "change",
    [
        lambda driver: driver.act("swap"),
        lambda driver: driver.remove(0),
        lambda driver: driver.set("mask", "1"),
        lambda driver: driver.go("data=eight"),
    ],
)
def test_what_was_spoken_goes_with_its_picture(change):
    driver = Driver("data=five").drag((13, 14), (14, 29))
    assert "Ŷ = −0.81 + 2.04X" in driver.text("announcement")
    assert driver.act("dialog", "menu").text("announcement")
    assert not change(driver).text("announcement")
