"""A teacher's lesson file: what it can say, and how its mistakes are reported."""

import re
from pathlib import Path

import pytest

from app.lessons.files.quantities import NUMBERS, WORDS
from app.lessons.files.reading import read_lesson
from app.lessons.files.step_links import SiteTables
from tests.fake_host import Driver, FakeOutlet

MANUAL = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
FIRST_STEP = 'title = "Mine"\n[[step]]\nlink = "data=four"\ntext = "Look."\n[[step]]\n'
LINK, TEXT = 'link = "data=five"\n', 'text = "Look."\n'


def opened(text, step=2):
    host = FakeOutlet()
    host.site["lessons"].append({"id": "mine", "title": "Mine", "url": "mine.txt"})
    host.files["mine.txt"] = text.encode()
    return Driver(f"lesson=mine&step={step}", host=host)


def words(driver):
    return " ".join(driver.text("guide").split())


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (LINK + "text = Look", "not valid TOML"),
        (LINK, "text: This is missing"),
        (LINK + "text = 3", "“text” should be text"),
        (LINK + TEXT + 'explian = "x"', "Did you mean “explain”"),
        (TEXT + 'link = "view=pie"', "“pie” is not one of"),
        (TEXT + 'link = "veiw=fit"', "Did you mean “view”"),
        (TEXT + 'link = "data=absent"', "no data set called “absent”"),
        (TEXT + 'link = "data=scores&x=Befor"', "no numeric column “Befor”. Did you mean “Before”"),
        (LINK + TEXT + 'reveal = "y-times=two"', "y-times: “two” is not a number"),
        (TEXT + 'link = "data=five&point=9"', "past the last point"),
        (TEXT + 'link = "https://example.edu/#v=1&pts=1,2;3"', "cut short"),
        (TEXT + 'link = "v=1&own=abc&end=1"', "too large"),
        (LINK + 'text = "{slop}"', "no number called “slop”"),
        (LINK + 'text = "{predict}"', "takes 1"),
        (LINK + 'text = "{b +}"', "cannot be read"),
        (LINK + 'text = "{b.real}"', "cannot be used in arithmetic"),
        (LINK + 'text = "{b:many}"', "decimal places"),
        (LINK + 'text = "{b"', "no partner"),
        (LINK + 'text = "**b"', "no partner"),
        (LINK + 'text = "`Z`"', "no symbol called “Z”"),
        (LINK + TEXT + 'options = ["a", "b"]', "No option is marked right"),
        (LINK + TEXT + 'options = [{ text = "a", right = true }]', "from 2 to 6"),
        (LINK + TEXT + 'options = ["a", { text = "b", right = 2 }]', "options.2.right: “right”"),
        (LINK + TEXT + 'reveal = "slope=steep"', "reveal: .*not a number"),
        (LINK + TEXT + 'reveal = "data=scores"', "another table"),
        (LINK + TEXT + 'show = ["tabs"]', "no part of the page"),
        (LINK + TEXT + 'picture = "squares"', "needs “lines”"),
    ],
)
def test_a_mistake_names_its_file_step_and_cause(step, cause):
    with pytest.raises(ValueError, match=f"^mine.toml, step 2: .*{cause}"):
        read_lesson(
            FIRST_STEP + step, "mine.toml", SiteTables(["scores"], lambda _: ["Before", "After"])
        )


@pytest.mark.parametrize("text", ["", 'title = "Mine"', 'title = "Mine"\nstep = 3'])
def test_a_lesson_needs_a_title_and_steps(text):
    with pytest.raises(ValueError, match="^mine.toml: (title|step): "):
        read_lesson(text, "mine.toml")


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        pytest.param("#" * 1_000_000, "at most 1,000,000 characters", id="huge"),
        pytest.param("options = " + "[" * 100_000, "nested too deeply", id="lists"),
        pytest.param("options = " + "{a=" * 100_000, "nested too deeply", id="tables"),
        pytest.param("a." * 200_000 + "a = 1", "nested too deeply", id="keys"),
        pytest.param('"a".' * 200_000 + "a = 1", "nested too deeply", id="quoted keys"),
        pytest.param("[[step]]\n" * 10_000, "at most 10,000 steps", id="steps"),
    ],
)
def test_a_file_past_a_limit_is_refused(ending, cause):
    with pytest.raises(ValueError, match=f"^mine.toml: .*{cause}"):
        read_lesson(FIRST_STEP + ending, "mine.toml")


def test_brackets_and_dots_in_text_are_not_nesting():
    text = "text = '''" + "[." * 20 + "'''  # " + "[." * 20
    assert len(read_lesson(FIRST_STEP + LINK + text, "mine.toml").steps) == 2


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("{b} {r:2} {a + b * 12} {predict(12)}", "−2.5 −0.65 16.5 16.5"),
        ("{= M_Y - b * M_X}", "19 − (−2.5) × 11 = 46.5"),
        ("{= r ** 2 * 1000:1}", "(−0.653)² × 1000 = 426.4 (426.1 if you keep all decimals)"),
        ("{equation(a, b)} for {y_name}", "Ŷ = 46.5 − 2.5X for Score after"),
        ("{{b}} <img src=x> &amp;", "{b} <img src=x> &amp;"),
    ],
)
def test_text_is_filled_from_the_data_and_stays_text(text, shown):
    assert shown in words(opened(f'{FIRST_STEP}{LINK}text = "{text}"'))


def test_a_second_share_link_reveals_its_whole_state_but_not_its_page():
    link = 'link = "https://example.edu/?tab=x#v=1&data=five&mask=1&swap=1&ui=slide&end=1"\n'
    reveal = 'reveal = "https://example.edu/#v=1&data=four&means=1&theme=dark&end=1"'
    driver = opened(FIRST_STEP + link + TEXT + reveal)
    assert driver["mask"] and driver.state.data.swapped
    driver.act("forward")
    assert [driver[key] for key in ("mask", "means", "ui", "theme")] == [False, True, "full", ""]
    assert driver.pairs == [(1, 1), (2, 3), (3, 3), (4, 5)]


def test_a_lesson_that_cannot_be_read_leaves_a_working_page():
    driver = opened("<html>Not found</html>")
    assert "“mine” cannot be opened" in driver.alert and driver.session.guide is None


def test_the_manuals_example_plays_and_every_name_is_listed():
    driver = opened(re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1]).act("answer", "2B")
    assert "Try again. Start from Y." in words(driver)
    assert "Right. Y − Ŷ = 24 − 19 = 5." in words(driver.act("answer", "2A"))
    assert [name for name in (*NUMBERS, *WORDS) if not re.search(f"`{name}[`(]", MANUAL)] == []
