"""What each view says, against the curriculum's figures and independent answers."""

import re
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from app.state.act import Act
from app.views.fit.settings import FitSettings
from app.views.samples.settings import SamplesSettings
from tests.fake_host import Driver

STUDY = Path(__file__).parents[3] / "shared" / "data" / "mindspark" / "mindspark.csv"


def words(driver):
    return " ".join([*map(driver.text, ("readout", "sentence", "detail")), *driver.labels])


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("", ["58.5", "Ŷ = −1.125 + 2.25X"]),
        ("notation=b", ["ŷ = 2.25x − 1.125"]),
        ("means=1", ["MX = 10.50", "MY = 22.50"]),
        ("data=five", ["46.50 − 2.50X"]),
        ("data=no-trend", ["54.49 + 0.12X"]),
        ("resid-plot=1&line=12,1", ["add up to 0"]),
        ("resid-plot=1&line=10,1", ["add up to 16"]),
        ("data=four&without=1&point=4", ["Ŷ = 0.33 + X"]),
        ("view=sweep", ["flat line: 180.0", "b = 2.25, least 58.5", "Ŷ = 22.5 + 0X"]),
        ("view=split", ["121.5", "0.675= 1 − 58.5 / 180.0", "r = 0.822"]),
        ("view=split&notation=b", ["SST", "SSR 121.5", "SSE 58.5"]),
        ("view=split&data=five&point=3", ["5.00 from the mean", "residual is 5.00", "−0.653"]),
        ("view=predict&zero=1&at=0", ["a = −1.125", "only where there are points"]),
        ("view=predict&sd=1", ["0.822 × 5.07 divided by 1.85 = 2.25"]),
        ("view=table&formulas=1", ["54 divided by 24= 2.25", "22.5 − 2.25 × 10.5= −1.125"]),
        ("view=table&formulas=1&data=four&notation=b", ["36 − 10 × 12 divided by 4= 6", "= 1.2"]),
        ("view=table&formulas=1&data=five", ["−15 divided by 6= −2.5", "(−15)² divided by"]),
        ("view=samples&from=population", ["β = 2.25"]),
        ("data=sat", ["0.475X"]),
        (
            "pts=1,1204500;2,1350200;3,2900000;4,3512000&view=table&formulas=1&method=sums",
            ["2.401800429×10¹³ − 8,966,700² divided by 4= 3,917,577,067,500"],
        ),
    ],
)
def test_figures_on_screen(link, expected):
    shown = words(Driver(link))
    assert [text for text in expected if text not in shown] == [], shown


@pytest.fixture(params=["simulated", "real"])
def students(request):
    if request.param == "simulated":
        return Driver("data=scores")
    if not STUDY.exists():
        pytest.skip("The study's data is not beside this checkout")
    return Driver().open_file(STUDY.read_bytes())


def test_the_539_students(students):
    for text in ("14,314", "Ŷ = 8.87 + 0.76X"):
        assert text in words(students)
    assert "0.252= 1 − 14,314 / 19,143 r = 0.502" in words(students.act("view", "split"))
    shown = words(students.act("view", "predict").act("type", "10", "at"))
    assert "16.47= 8.87 + 0.76 × 10(16.51 if you keep all decimals)" in shown
    assert "59 points at this X have Y from 7 to 32" in shown
    assert "0.76 × 10 = 7.6 (7.64 if" in words(students.set("at", "6").set("at2", "16"))
    assert re.search("42 points averaged 1.96 .* 0.98", words(students.act("toggle", key="sd")))
    assert re.search(r"\+ 0\.330?X", words(students.act("view", "fit").act("swap")))


def test_the_four_candidate_lines():
    driver = Driver("data=four&notation=b").act("candidates")
    assert [(line.equation, line.total) for line in driver.scene.working.given] == [
        ("ŷ = 0.75x + 1.5", "2.375"),
        ("ŷ = 1.5x − 1", "1.5"),
        ("ŷ = x + 0.5", "1"),
        ("ŷ = 1.2x", "0.8"),
    ]
    assert driver.act("try-line", "A").stat("ss-line") == 2.375


@pytest.mark.parametrize(
    ("points", "why", "slope"),
    [
        ("", "empty", None),
        ("1,1", "one point", None),
        ("0.1,1;0.1,2;0.1,3", "same X", None),
        ("1,5;2,5;4,5", "same Y", 0),
    ],
)
def test_undefined_is_explained(points, why, slope):
    driver = Driver(f"pts={points}")
    assert why in driver.text("sentence")
    assert (driver.stat("slope"), driver.stat("r")) == (slope, None)


def test_a_hidden_best_line_gives_nothing_away():
    driver = Driver("line=10,1&best=0")
    shown = words(driver) + driver.html("targets0")
    assert not re.search(r"58\.5|2\.25|0\.822", shown)
    assert (driver.stat("ss-line"), driver.stat("ss-residual")) == (128, 58.5)


def test_springs_overshoot_and_settle_on_the_best_line():
    driver, slopes = Driver("springs=1"), []
    driver.session.act(Act("pull"))
    while driver.state.motion:
        slopes.append(driver.state.of(FitSettings).sprung.slope)
        driver.session.tick(1 / 60)
    assert slopes[0] < 0 and max(slopes) > 2.3
    assert driver.stat("ss-line") == 58.5


def test_reduced_motion_goes_straight_to_the_end():
    driver = Driver("view=sweep")
    driver.host.still = True
    driver.session.act(Act("play"))
    driver.session.tick(1 / 60)
    assert (driver["slope"], driver.state.motion) == (2.25, None)


def test_an_outlier_drags_the_squares_line_further_than_the_absolute_one():
    def heights(driver):
        a, b = re.search(r"Ŷ = (\S+) \+ (\S+)X", driver.text("readout").replace("−", "-")).groups()
        return np.array([driver.fit.line.predict(10.5), float(a) + float(b) * 10.5])

    driver = Driver("misses=absolute")
    before = heights(driver)
    squared, absolute = abs(heights(driver.act("outlier")) - before)
    assert 8 < driver.pairs[-1][0] < 13
    assert squared > 2 * absolute


def test_perpendicular_misses_have_equal_scales_and_right_angles():
    driver = Driver("misses=perpendicular&squares=0")
    axes, (xs, ys, to_xs, to_ys) = driver.scene.scatter.axes, driver.scene.scatter.marks[0].columns
    along = np.linalg.eigh(np.cov(xs, ys))[1][:, -1]
    assert axes.x_scale == pytest.approx(axes.y_scale)
    assert along @ [np.subtract(to_xs, xs), np.subtract(to_ys, ys)] == pytest.approx(0, abs=1e-9)


def test_the_sweep_can_be_scrubbed_tilted_and_landed_on():
    driver = Driver("view=sweep&data=no-trend")
    best = np.polyfit(*np.array(driver.pairs).T, 1)[0]
    driver.drag((0, 500), (1.5, 500), panel=1)
    assert driver.stat("ss-line") == pytest.approx(
        driver.fit.ss_y - 3 * driver.fit.sp + 2.25 * driver.fit.ss_x
    )
    assert driver.drag((1.5, 500), (best + 0.02, 500), panel=1)["slope"] == pytest.approx(
        best, rel=1e-12
    )
    handle = driver.scene.scatter.grips[1]
    assert driver.drag((handle.x, handle.y), (16.1, 45.2))["slope"] == pytest.approx(-1)
    assert driver.act("land").stat("ss-line") == driver.stat("ss-residual")


def test_the_map_steers_the_line_and_its_rings_are_level():
    driver = Driver("view=sweep&map=1&data=four")
    driver.drag((0, 3), (2, 1), panel=1)
    assert driver.stat("ss-line") == pytest.approx(
        sum((y - 1 - 2 * x) ** 2 for x, y in driver.pairs)
    )
    slopes, intercepts = (np.array(column[::2]) for column in driver.scene.side.marks[3].columns)
    totals = sum((y - intercepts - slopes * x) ** 2 for x, y in driver.pairs)
    assert totals == pytest.approx(totals[0])


def test_the_slope_test_matches_scipy():
    driver = Driver("view=samples")
    expected = stats.linregress(*np.array(driver.pairs).T)
    assert (driver.stat("se-slope"), driver.stat("p")) == pytest.approx(
        (expected.stderr, expected.pvalue)
    )


def test_seeded_runs_repeat_and_unseeded_ones_differ():
    def run(link):
        return Driver(link).act("draw", "1").act("draw", "100")

    seeded, unseeded = "view=samples&data=eight&seed=3", "view=samples"
    assert (
        run(seeded).state.of(SamplesSettings).draws.traces
        == run(seeded).state.of(SamplesSettings).draws.traces
    )
    first = run(unseeded)
    assert (
        first.state.of(SamplesSettings).draws.traces
        != run(unseeded).state.of(SamplesSettings).draws.traces
    )
    assert (
        first.reloaded().state.of(SamplesSettings).draws.traces
        == first.state.of(SamplesSettings).draws.traces
    )
    assert "numpy" not in first.host.bundles


def test_samples_with_no_slope_are_counted_and_not_plotted():
    driver = Driver("view=samples&pts=1,1;2,3&seed=1").act("draw", "10000")
    draws = driver.state.of(SamplesSettings).draws
    assert draws.without_slope == pytest.approx(5000, abs=200)
    assert sum(draws.bins) + draws.beyond + draws.without_slope == 10_000
    assert f"With no slope: {draws.without_slope:,}" in driver.text("sentence")


def test_shuffles_agree_with_the_exact_permutation_test():
    driver = Driver("view=samples&data=five&from=shuffle&seed=1").act("draw", "10000")
    xs, ys = np.array(driver.pairs).T
    exact = stats.permutation_test(
        (ys,),
        lambda ys: abs(np.polyfit(xs, ys, 1)[0]).round(9),
        permutation_type="pairings",
        alternative="greater",
    )
    assert driver.state.of(SamplesSettings).draws.as_steep / 10_000 == pytest.approx(
        exact.pvalue, abs=0.02
    )


def test_changing_the_data_clears_the_samples_and_undo_brings_them_back():
    driver = Driver("view=samples").act("draw", "100")
    bins = driver.state.of(SamplesSettings).draws.bins
    assert driver.drag((13, 30), (14, 20)).state.of(SamplesSettings).draws is None
    assert driver.act("undo").state.of(SamplesSettings).draws.bins == bins


def test_the_datas_test_is_not_shown_beside_another_population():
    driver = Driver("view=samples")
    assert "t 3.53" in driver.text("detail")
    assert driver.set("from", "population").text("detail") == ""
