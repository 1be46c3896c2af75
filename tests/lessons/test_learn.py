"""The Learn dialog, second tries, and the glossary."""

import re
from pathlib import Path

import pytest

from app.help.glossary import TERMS
from app.lessons.files.terms import TERM_FOR
from tests.fake_host import Driver, FakeOutlet


def on_a_later_visit(driver):
    host = FakeOutlet()
    host.storage = driver.host.storage
    return Driver(host=host).act("learn")


def test_learn_shows_how_far_this_browser_has_got():
    assert "Continue" not in Driver().act("learn").text("dialog")
    driver = Driver("lesson=practice&seed=7&step=3")
    driver.act("type-answer", str(driver.fit.slope)).act("answer").go("lesson=line&step=12")
    later = on_a_later_visit(driver)
    for said in ("Go on with “The line”Step 12 of 30", "1 of 1 right"):
        assert said in later.text("dialog")
    assert later.act("lesson", "line")["step"] == 12 and not later.state.page.dialog
    finished = on_a_later_visit(later.go("lesson=line&step=30").act("forward")).text("dialog")
    assert "Finished" in finished and "Continue" not in finished


def test_contents_list_every_step_by_section_and_lead_back_to_work_in_one():
    driver = Driver("lesson=line&step=8").drag((13, 30), (14, 20)).act("learn", "line")
    assert len(re.findall("data-row", driver.html("dialog"))) == 30
    assert "The best line10 The least squares" in driver.text("dialog")
    assert driver.act("lesson", "line", row=17)["step"] == 17
    assert (14, 20) in driver.act("lesson", "line", row=8).pairs


@pytest.mark.parametrize("game", ["beat-the-line", "guess-r"])
def test_a_typed_number_opens_the_same_game_as_its_link(game):
    driver = Driver().act("learn").act("game", "4 821", game)
    assert driver.pairs == Driver(f"lesson={game}&seed=4821").pairs
    assert not driver.state.page.dialog


@pytest.mark.parametrize("typed", ["", "four", "-1", "9" * 40])
def test_what_is_not_a_games_number_is_refused_and_the_dialog_stays(typed):
    driver = Driver().act("learn").act("game", typed, "guess-r")
    assert "digits" in driver.alert and driver.state.page.dialog == "learn"


def test_a_wrong_answer_gets_a_hint_and_one_more_try():
    driver = Driver("lesson=line&step=6").act("answer", "6A").act("answer", "6A")
    for each in (driver, driver.reloaded()):
        assert "Try again. Start from the real score." in each.text("guide")
        assert not each["answer"] and not each["resid"] and '"right"' not in each.html("guide")
    assert not driver.session.guide.for_class(driver.state).lesson.missed
    assert "Right." in driver.reloaded().act("answer", "6B").text("guide")
    assert "The answer is B." in driver.act("answer", "6C").text("guide")
    assert not driver.act("forward")["missed"]


def test_a_first_try_that_a_drag_makes_right_is_no_longer_called_wrong():
    driver = Driver("lesson=line&step=15").act("answer", "15A").drag((6, 13), (6, 5))
    assert "Try again" not in driver.text("guide")
    assert "Right." in driver.act("answer", "15A").text("guide")


@pytest.mark.parametrize(
    ("name", "length"),
    [("line", 30), ("course-b", 14), ("real-slope", 25), ("groups", 23), ("checks", 9)],
)
def test_every_wrong_option_of_a_built_in_lesson_has_a_hint(name, length):
    for step in Driver(f"lesson={name}").session.guide.file.steps[:length]:
        never_right = (
            each for each in step.question.options if not each.right or each.right.source != "1"
        )
        assert all(option.slip or step.hint for option in never_right), step.title


@pytest.mark.parametrize("step", range(1, 8))
def test_no_sum_is_shown_before_it_is_explained(step):
    driver = Driver(f"lesson=line&step={step}&answer=shown")
    assert "Sum" not in driver.text("readout") and not driver.scene.tally


def test_every_term_that_can_be_tapped_has_a_meaning():
    sources = "".join(map(Path.read_text, (Path(__file__).parents[2] / "app").rglob("*.py")))
    assert {*re.findall("<dfn ([a-z][a-z0-9-]*)>", sources), *TERM_FOR.values()} == set(TERMS)
    driver = Driver("lesson=line&step=6")
    assert 'data-act="help" data-value="residual"' in driver.html("guide")
    assert "above or below" in driver.act("help", "residual").text("dialog")
