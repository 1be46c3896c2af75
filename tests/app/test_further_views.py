"""Test, Check, Logs, the bands and the intervals in Samples, as a student meets them."""

import math
import re

import numpy as np
import pytest
from scipy import stats

from app.data.domain import Scale
from app.drawing.ticks import ticks_on
from app.state.act import Act
from app.views.parts.estimates import p_text
from app.views.samples.settings import SamplesSettings
from app.views.test.settings import CELLS
from app.views.test.shuffles import shuffled_ts
from tests.fake_host import Driver, FakeHost, as_read


def test_the_further_views_load_only_when_opened():
    driver = Driver().act("dialog", "further")
    assert not driver.host.bundles
    assert driver.act("view", "test").host.bundles == ["further"] and driver.stat("p")
    assert Driver("views=check").host.bundles == ["further"]


def test_a_later_choice_of_view_wins_over_one_that_is_loading():
    driver = Driver()
    driver.session.act(Act("view", "test"))
    assert driver.act("view", "sweep")["view"] == "sweep"


def test_a_view_that_cannot_be_fetched_says_so_and_keeps_the_data():
    host = FakeHost()
    host.load = lambda bundle, progress, done: host.later(lambda: done("No network."))
    driver = Driver("data=five&view=test", host=host)
    assert driver.fit.n == 5 and driver["view"] == "fit" and "No network." in driver.alert


@pytest.mark.parametrize("part", ["s", "t", "interval", "tables"])
def test_the_test_follows_a_drag(part):
    driver = Driver(f"view=test&part={part}")
    driver.hold((13, 30), (14, 12))
    expected = stats.linregress(*zip(*driver.pairs, strict=True))
    found = [driver.stat(name) for name in ("se-slope", "se-intercept", "p", "f")]
    assert found == pytest.approx(
        [
            expected.stderr,
            expected.intercept_stderr,
            expected.pvalue,
            (expected.slope / expected.stderr) ** 2,
        ]
    )


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("data=eight", "evidence that higher Score before goes with higher Score after"),
        ("data=five&level=80", "not below 0.05: too little evidence"),
        ("n=30&r=-0.8", "higher X goes with lower Y"),
        ("data=scores&x=Treatment&y=Endline+score", "higher for Treatment than for Control"),
        ("part=interval&level=99", "includes 0"),
        ("part=interval", "leaves out 0"),
        ("pts=1,1;2,3", "needs a third"),
        ("pts=1,0.1;2,0.2;3,0.3", "no t or p"),
    ],
)
def test_the_conclusion_is_true(link, said):
    assert said in Driver(f"view=test&{link}").text("sentence")


def test_p_is_never_rounded_onto_a_cut_off():
    assert [p_text(p) for p in (0.04996, 0.0504, 0.00004, 0.2)] == [
        "0.04996",
        "0.0504",
        "< 0.001",
        "0.200",
    ]


def test_shuffled_slopes_follow_the_t_curve_and_end_with_an_edit():
    driver = Driver("view=test&n=40&r=0.3&shuffles=2000")
    assert stats.kstest(shuffled_ts(driver.state), stats.t(38).cdf).pvalue > 0.01
    driver.hold(driver.pairs[0], (5, 95))
    assert not shuffled_ts(driver.state)
    driver.gestures.release(1)
    assert len(shuffled_ts(driver.settle().state)) == 2000


def test_the_tables_are_the_softwares_and_each_number_lights_something():
    driver = Driver("view=test&part=tables")
    assert driver.cells() == [
        ["Term", "Estimate", "SE", "t", "p"],
        ["Intercept", "−1.125", "6.783", "−0.17", "0.874"],
        ["Score before", "2.250", "0.6374", "3.53", "0.012"],
        ["Source", "df", "SS", "MS", "F", "p"],
        ["Regression", "1", "121.5", "121.5", "12.46", "0.012"],
        ["Residual", "6", "58.5", "9.750", "", ""],
        ["Total", "7", "180.0", "", "", ""],
    ]
    assert set(re.findall(r'data-key="cell" data-value="([^"]+)', driver.html("detail"))) == set(
        CELLS
    )
    unlit, sentences = len(driver.scene.scatter.marks), set()
    for cell in CELLS:
        assert len(driver.set("cell", cell).scene.scatter.marks) > unlit
        sentences.add(driver.text("sentence"))
    assert len(sentences) == len(CELLS)


@pytest.mark.parametrize("part", ["s", "t", "interval", "tables"])
def test_the_mask_hides_the_tests_answers(part):
    driver = Driver(f"view=test&part={part}&mask=1")
    shown = " ".join([*map(driver.text, ("readout", "detail", "sentence")), *driver.labels])
    assert not re.search(r"0\.012|3\.53|12\.46|3\.81|evidence|as steep", shown)


def test_the_bands():
    driver = Driver("view=predict&bands=1&at=12")
    found = [driver.stat(name) for name in ("mean-low", "mean-high", "one-low", "one-high")]
    assert found == pytest.approx([22.301, 29.449, 17.440, 34.310], abs=5e-4)
    person, mean = (mark.columns[1][0] for mark in driver.scene.scatter.marks[:2])
    driver.set("at", str(driver.scene.scatter.axes.x_domain[0]))
    assert (mean, person) == pytest.approx((driver.stat("mean-low"), driver.stat("one-low")))


def run(link):
    driver = Driver(f"view=samples&data=eight&draw-seed=1&{link}")
    return driver, driver.state.of(SamplesSettings).draws


@pytest.mark.parametrize("drawn", ["2000", "0,2000"])
@pytest.mark.parametrize("level", [80, 95])
def test_intervals_catch_beta_as_often_as_they_say(drawn, level):
    driver, draws = run(f"from=population&intervals=1&drawn={drawn}&level={level}")
    assert draws.with_interval == 2000
    assert driver.stat("caught") == pytest.approx(level / 100, abs=0.025)


def test_twice_the_spread_of_x_halves_the_sd_of_the_slopes():
    sds = [
        run(f"from=population&size=50&spread={spread}&drawn=0,3000")[1].spread for spread in (1, 2)
    ]
    assert sds == pytest.approx([3.12 / 1.8516 / 7 / times for times in (1, 2)], rel=0.06)


def test_the_percentile_interval_is_of_the_slopes_drawn():
    driver, draws = run("drawn=90")
    ends = driver.labels[driver.labels.index("middle 95%") + 1 :]
    expected = np.percentile([line.slope for line in draws.traces], [2.5, 97.5])
    assert list(map(as_read, ends)) == pytest.approx(expected, abs=0.006)


def test_leverage_and_cooks_distance_are_the_selected_points():
    driver = Driver("view=check&point=1")
    assert [driver.stat("leverage"), driver.stat("cooks")] == pytest.approx(
        [0.38542, 0.18397], abs=1e-5
    )
    assert "Ŷ = 1.831 + 1.93X" in driver.text("sentence")
    alone = Driver("view=check&data=anscombe-4&point=8")
    assert (alone.stat("leverage"), alone.stat("cooks")) == (1, None)
    assert "must pass through it" in alone.text("sentence")


@pytest.mark.parametrize(
    ("plot", "spot"),
    [("x", (10, 4.6)), ("fitted", (21.4, 4.6)), ("histogram", (4.6, 0.5)), ("normal", (1.4, 4.6))],
)
def test_each_residual_plot_is_linked_to_the_scatter_plot(plot, spot):
    assert Driver(f"view=check&check={plot}").tap(*spot, panel=1)["point"] == 3


def test_the_mammals():
    driver = Driver("data=mammals&log=xy")
    found = [driver.stat("slope"), driver.stat("intercept"), driver.fit.r2]
    assert found == pytest.approx([0.75169, 0.92713, 0.9208], abs=4e-5)
    assert "Ten times the Body (kg) goes with 5.6 times the Brain (g)" in driver.text("sentence")
    assert {"0.1", "10", "1000"} <= {mark.text for mark in driver.scene.scatter.axes.backdrop}
    assert "Human" in driver.act("select", row=31).labels


@pytest.mark.parametrize("domain", [(-3, 4), (0.1, 0.4), (0.3, 1.4), (1, 3), (-50, 50)])
def test_log_ticks_stand_at_the_logs_of_their_numbers(domain):
    ticks = ticks_on(Scale(is_log=True), domain, 6)
    assert 2 <= len(ticks) <= 9
    assert [math.log10(as_read(text)) for _, text in ticks] == pytest.approx(
        [at for at, _ in ticks]
    )


def test_values_with_no_log_are_reported_and_come_back():
    driver = Driver("pts=0,1;-2,5;1,10;10,100;100,0;1000,20").act("log", "xy")
    assert driver.pairs == [(0, 1), (1, 2), (3, math.log10(20))]
    assert "3 points are left out" in driver.text("footnote")
    assert driver.reloaded().act("log", "").pairs == [
        (0, 1),
        (-2, 5),
        (1, 10),
        (10, 100),
        (100, 0),
        (1000, 20),
    ]
    assert "no point would be left" in Driver("pts=-1,1;-2,2").act("log", "x").alert


@pytest.mark.parametrize("own", [False, True])
def test_edits_to_logs_outlast_a_reload_a_swap_and_the_logs(own):
    driver = Driver("pts=0,1;1,10;10,100;100,30;5,5")
    if own:
        driver.open_file(b"a,b\n0,1\n1,10\n10,100\n100,30\n5,5\n")
    driver.act("log", "x").type("x", 0, "3").remove(1).act("swap")
    again = driver.reloaded()
    assert again.pairs == driver.pairs and "log=y" in driver.host.fragment
    assert again.act("log", "").pairs == [(1, 0), (10, 1000), (30, 100), (5, 5)]
    assert again.act("undo").pairs == driver.pairs
    assert "from −50 to 50" in again.type("y", 0, "400").alert


def test_the_slope_of_logs_is_worded_within_the_data():
    driver = Driver("pts=8,16;9,18;13,26&log=xy&view=logs")
    assert driver.text("sentence").startswith("1.1 times the X goes with 1.10 times the Y")


def test_the_ap_notation():
    driver = Driver("notation=ap&means=1")
    assert "ŷ = −1.125 + 2.25x" in driver.text("readout") and "x̄ = 10.50" in driver.labels
    assert "b = 2.25" in driver.act("view", "table").text("readout")
