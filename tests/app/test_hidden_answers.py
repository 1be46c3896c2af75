"""With the answer hidden, the givens stay, nothing leaks, and Reveal is at hand."""

import re

import pytest

from app.drawing import styles
from tests.fake_host import Driver

BEST = r"58\.5|2\.25|1\.125|0\.822"


def on_screen(driver):
    regions = ("readout", "sentence", "detail", "source", "controls", "targets0")
    markup = re.sub(r'data-(value|box|.-domain)="[^"]*"', "", "".join(map(driver.html, regions)))
    tally = [mark.text for mark in driver.scene.tally.marks] if driver.scene.tally else []
    return " ".join((markup, *driver.labels, *tally))


@pytest.mark.parametrize(
    ("link", "answers", "givens"),
    [
        ("view=fit", BEST, ""),
        ("means=1", BEST + r"|10\.5", ""),
        ("line=10,1&lines=12,1", BEST + "|128|96", "Ŷ = 10 + X"),
        ("view=sweep&slope=1", BEST + "|96|180", "Ŷ = 12 + X"),
        ("view=sweep&map=1", BEST, ""),
        ("view=split&point=1", r"0\.675|67\.5|121\.5|0\.822", "1 − 58.5 / 180.0"),
        ("view=predict&at=12", r"25\.875|24\.5", "−1.125 + 2.25 × 12"),
        ("view=predict&sd=1", BEST, ""),
        ("view=table", BEST + r"|18\.75", 'value="30"'),
        ("view=table&formulas=1", BEST + r"|10\.5", "Σ"),
        ("view=samples&draw-seed=1&drawn=50", r"0\.\d\d\d|3\.53", "β = 2.25"),
        ("n=12&r=0.37", r"0\.37", ""),
    ],
)
def test_only_the_answers_are_hidden(link, answers, givens):
    driver = Driver(f"{link}&mask=1")
    driver.gestures.press(1, 0, *driver.at(*driver.pairs[0]))
    shown = on_screen(driver)
    assert not re.search(answers, shown) and givens in shown
    assert "Reveal" in driver.text("readout")
    assert not re.search(r"\? ?[+X×/]|[+×/] \?", shown)
    assert re.search(answers, on_screen(driver.set("mask", "0")))


def test_no_bar_or_curve_gives_the_answer_away():
    def inks(picture):
        return {mark.style for mark in picture.marks}

    assert styles.SHARE in inks(Driver().scene.tally) - inks(Driver("mask=1").scene.tally)
    assert styles.CURVE not in inks(Driver("view=sweep&mask=1").scene.side)
    assert styles.CONTOUR not in inks(Driver("view=sweep&map=1&mask=1").scene.side)
    assert re.findall('data-share="(.*?)"', Driver("view=split&mask=1").html("detail")) == ["0"]
    assert styles.BEST not in inks(Driver("view=sweep&slope=2.25&mask=1").scene.scatter)


def test_the_sweep_neither_pulls_to_a_hidden_slope_nor_centres_on_it():
    driver = Driver("view=sweep&mask=1")
    assert driver.drag((0, 20), (2.3, 20), panel=1)["slope"] == pytest.approx(2.3)
    assert sum(driver.scene.side.axes.x_domain) == 0
    assert driver.act("land")["slope"] == 2.25 and not driver["mask"]


def test_a_hidden_best_line_has_its_reveal_unless_the_author_took_it_away():
    assert 'data-key="best"' in Driver("best=0").html("readout")
    assert "button" not in Driver("best=0&controls=undo").html("readout")


def test_a_lesson_keeps_the_givens_back_unless_its_step_gives_them():
    assert "58.5" in Driver("lesson=line&step=25").text("readout")
    assert "8.87" not in Driver("lesson=line&step=4").text("readout")
