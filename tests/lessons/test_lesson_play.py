"""The built-in lessons, played without a browser."""

import re
from random import Random

import pytest

from app.session.keys import press_key
from app.state.act import Act
from tests.fake_host import Driver, FakeOutlet


def words(driver):
    return " ".join(driver.text("guide").split())


def right_options(driver):
    return re.findall(r'class="right" data-act="answer" data-value="\d+(.)"', driver.html("guide"))


def press(driver, key="PageDown"):
    used = press_key(driver.session, key)
    driver.settle()
    return used


def only(points, count):
    """The edits that leave these points in the place of a data set's."""
    spots = points.split(";")
    return "edits=" + ";".join(f"{at + 1}:{''.join(spots[at : at + 1])}" for at in range(count))


def transcript(name):
    driver = Driver(f"lesson={name}")
    cards = [words(driver)]
    while press(driver):
        assert not driver.alert
        if driver["answer"] and "options" in driver.html("guide"):
            assert len(right_options(driver)) == 1
        cards.append(words(driver))
    return "\n".join(cards)


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        (
            "line",
            [
                *("3 / 2 = 1.5", "8.87 + 0.76 × 6 = 13.43", "= 7.60", "2,252", "470"),
                *("0, 0, 0, 8", "2, 2, 2, 2", "64, and B’s to 16", "−15 / 6 = −2.5", "= 46.5"),
                *("× 11) = 5", "predicts −1.125", "1 − 58.5 / 180 = 0.675", "β = 0.76"),
            ],
        ),
        (
            "course-b",
            [
                *("A 2.375, B 1.5, C 1 and D 0.8", "6 / 5 = 1.2", "0.12x + 54.49", "8 − 0.8 = 7.2"),
                *("SAT maths from SAT verbal", "College GPA from High-school GPA", "credit hours"),
            ],
        ),
    ],
)
def test_a_clicker_meets_the_curriculums_figures_in_order(name, figures):
    text = transcript(name)
    assert re.search(".*".join(map(re.escape, figures)), text, re.S)
    assert "Start this step again" not in text


def test_page_down_reveals_then_moves_on_and_the_address_does_not_wait():
    driver = Driver("lesson=line&step=17&ui=slide&theme=dark")
    press_key(driver.session, "PageDown")
    assert "slope=-2.5" in driver.host.fragment and driver["slope"] == 0
    assert driver.settle()["slope"] == -2.5 and driver["step"] == 17
    press(driver, "ArrowRight")
    assert {"step=18", "ui=slide", "theme=dark"} <= set(driver.host.fragment.split("&"))
    press(driver, "PageUp")
    assert (driver["step"], driver["answer"]) == (17, "shown")


def test_the_announcement_gives_the_answer_and_not_a_frame_on_the_way():
    driver = Driver("lesson=line&step=9")
    press_key(driver.session, "PageDown")
    driver.host.queue.pop(0)()
    assert driver.state.motion and "sum is now 470" in driver.text("announcement")


def test_typing_another_step_into_the_address_opens_that_step():
    driver = Driver("lesson=line&step=6").act("answer", "6A")
    driver.go(driver.host.fragment.replace("step=6", "step=17"))
    assert (driver.settle().fit.n, driver["answer"]) == (5, "")


def test_presses_count_while_a_table_is_on_its_way():
    host = FakeOutlet()
    scores = host.files.pop("scores.csv")  # so that it cannot be fetched ahead
    driver = Driver("lesson=line&step=22&answer=shown", host=host)
    host.files["scores.csv"] = scores
    for wanted in ("step=23", "answer=shown", "step=24"):
        press_key(driver.session, "PageDown")
        assert wanted in driver.host.fragment and "data=scores" in driver.host.fragment
    assert (driver.settle().fit.n, driver["step"], driver["answer"]) == (539, 24, "")


def test_the_next_table_is_fetched_ahead():
    driver = Driver("lesson=line&step=2&answer=shown")
    press_key(driver.session, "PageDown")
    assert driver.fit.n == 539


def test_a_table_that_fails_can_be_tried_again():
    host = FakeOutlet()
    scores = host.files.pop("scores.csv")
    driver = Driver("lesson=line&step=4", host=host)
    assert "scores" in driver.alert
    host.files["scores.csv"] = scores
    assert driver.act("again").fit.n == 539 and not driver.alert


def test_the_right_option_follows_the_points():
    driver = Driver("lesson=line&step=15").act("answer", "15A").act("answer", "15C")
    assert right_options(driver) == ["B"] and "The answer is B." in words(driver)
    driver = Driver("lesson=line&step=15").drag((6, 13), (6, 5)).act("answer", "15A")
    assert right_options(driver) == ["A"] and "Right." in words(driver)


def test_options_that_come_to_read_alike_are_both_right():
    driver = Driver(f"v=1&{only('1,1;2,2;3,3', 8)}&point=2&lesson=line&step=6&end=1").act(
        "answer", "6A"
    )
    assert right_options(driver) == ["A", "B", "C"]


def test_readouts_keep_the_answer_back():
    driver = Driver("lesson=line&step=18")
    assert "46.5" not in driver.text("readout") + driver.text("detail") + driver.html("targets0")
    assert "46.5" in driver.act("answer", "18C").text("guide")


def test_a_reload_keeps_dragged_points_and_the_answer():
    driver = Driver("lesson=line&step=14").drag((13, 30), (14, 20)).act("answer", "14B")
    driver.act("answer", "14C")
    again = driver.reloaded()
    assert (20, 14) in again.pairs and words(again) == words(driver)


@pytest.mark.parametrize("points", ["", "1,1", "2,1;2,5", "1,3;2,3;4,3", "1e50,1;-1e50,1e-50;0,0"])
@pytest.mark.parametrize(
    ("name", "length"),
    [("line", 30), ("course-b", 14), ("real-slope", 25), ("groups", 23), ("checks", 9)],
)
def test_every_step_copes_with_any_points(name, length, points):
    views = Random(1).choices(("fit", "sweep", "split", "predict", "table"), k=length)
    for step, view in enumerate(views, 1):
        driver = Driver(f"v=1&pts={points}&view={view}&lesson={name}&step={step}&end=1")
        asked = words(driver)
        press(driver)
        # Only a wrong option may be left undefined.
        assert not re.search(r"\b(nan|inf|None)\b|(?<![A-D] )—", asked + words(driver))


def test_an_undefined_step_says_why_and_can_start_again():
    driver = Driver(f"v=1&data=five&{only('2,1;2,5', 5)}&lesson=line&step=17&end=1")
    assert "same X" in words(driver)
    assert driver.act("again").fit.slope == -2.5


@pytest.mark.parametrize(
    ("link", "named"), [("lesson=lime", "lime"), ("lesson=line&step=99", "99")]
)
def test_a_bad_link_is_named_and_leaves_a_working_page(link, named):
    driver = Driver(link)
    assert named in driver.alert and driver.host.page["state"] == "ready"
    assert driver.act("dismiss").host.fragment == link and driver.session.guide is None
    assert "lesson" not in driver.act("view", "sweep").host.fragment


def test_undo_stays_within_a_step_and_brings_back_earlier_work_after_leaving():
    driver = Driver("pts=1,1;2,5;3,2").act("lesson", "line").drag((4, 8), (4, 2))
    driver.act("go-to", "6").act("undo")
    assert driver.fit.n == 8
    assert driver.act("leave").pairs == [(1, 1), (2, 5), (3, 2)]


@pytest.mark.parametrize("rows", [3, 6000])
def test_a_students_table_outlasts_a_lesson_and_a_reload(rows):
    driver = Driver().act("paste", "".join(f"{x * x % 17}\t{x % 5}\n" for x in range(rows)))
    pairs = driver.type("y", 0, "9").pairs
    again = driver.act("lesson", "line").act("go-to", "3").reloaded().act("forward")
    assert again.reloaded().act("leave").reloaded().pairs == pairs


def test_a_verdict_is_not_given_again_on_other_points():
    driver = Driver("lesson=line&step=19").act("answer", "19B")
    assert "Right." in driver.text("guide")
    words = driver.drag((13, 14), (13, 20)).text("guide")
    assert "20 −" in words and "Right." not in words and "answer" not in words


def test_words_give_the_end_of_a_glide_and_not_a_frame_on_the_way():
    driver = Driver("lesson=line&step=9")
    driver.session.act(Act("forward"))
    driver.session.tick(0.3)
    assert driver.state.motion and "it is 0.9." in driver.text("guide").replace("\xa0", " ")


def test_the_first_step_offers_to_go_on_from_last_time():
    host = FakeOutlet()
    host.storage = Driver("lesson=line&step=12").host.storage
    assert "Go on from step 12" in words(Driver("lesson=line", host=host))


def test_going_back_shows_the_answer_as_it_was_left():
    driver = Driver("lesson=line&step=10").act("type-line", "0.25", "b").act("forward")
    words, link = driver.text("guide"), driver.host.fragment
    driver.act("forward").act("back")
    assert (driver.text("guide"), driver.host.fragment) == (words, link)
    assert driver["lines"] == ((20, 0.25),)
    assert driver.act("back")["answer"] == ""  # never answered
