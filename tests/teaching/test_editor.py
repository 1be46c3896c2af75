"""Writing a lesson in the page."""

import tomllib
from pathlib import Path

import pytest

from app.lessons.files.reading import read_lesson
from app.state.packing import unpacked
from tests.fake_host import Driver, FakeOutlet
from tests.teaching.week import WEEK, copyable

BUILT_IN = Path(__file__).parents[2] / "app" / "lessons" / "built_in"


def begun(link="data=four", host=None):
    lab = Driver(link, host=host).act("editor", key="add")
    return write(lab.act("write-above", "Mine", "title"), text="Look.")


def write(lab, **fields):
    for key, text in fields.items():
        lab.act("write", text, key.replace("_", "."))
    return lab


def saved(lab):
    lab.host.saved.clear()
    (text,) = lab.act("give-out").act("save-lesson").act("editor").host.saved.values()
    return text


def steps(lab):
    return tomllib.loads(saved(lab))["step"]


def given(lab):
    link = copyable(lab.act("give-out"), "link")
    lab.act("editor")
    return Driver(link.partition("#")[2])


@pytest.mark.parametrize("path", sorted(BUILT_IN.glob("*.toml")), ids=lambda path: path.stem)
def test_a_copy_of_a_built_in_lesson_plays_as_it_does(path):
    lab = Driver().act("editor", path.stem)
    for number in range(1, len(steps(lab)) + 1):
        assert "problem" not in lab.act("edit-step", str(number)).text("dialog")
    copy, original = given(lab), Driver(f"lesson={path.stem}")
    while original["step"] < original.session.guide.length:
        assert (copy.text("guide"), copy.pairs) == (original.text("guide"), original.pairs)
        copy.act("forward"), original.act("forward")


def test_steps_are_moved_copied_deleted_and_undone():
    lab = write(begun().act("add-words"), text="T")
    write(lab, text="Two").act("copy-step")
    write(lab, text="Three").act("move-step", "-1").act("move-step", "-1")
    assert [step["text"] for step in steps(lab)] == ["Three", "Look.", "Two"]
    assert len(steps(lab.act("delete-step"))) == 2
    assert [step["text"] for step in steps(lab.act("undo").act("undo"))] == [
        "Look.",
        "Three",
        "Two",
    ]
    assert steps(lab.act("redo"))[0]["text"] == "Three"


def test_a_change_of_kind_loses_nothing():
    lab = write(begun().act("kind", "choice"), options_1_text="Up", options_2_text="Down")
    before = steps(lab)
    assert steps(lab.act("kind", "poll"))[0]["options"] == [{"text": "Up"}, {"text": "Down"}]
    assert "options" not in steps(lab.act("kind", "number"))[0]
    assert steps(lab.act("kind", "choice")) == before


def test_a_missing_title_is_no_problem_until_there_is_a_step():
    lab = Driver().act("editor")
    assert "Lesson title" in lab.text("dialog") and "missing" not in lab.text("dialog")
    assert "missing" in write(lab.act("add-words"), text="Look.").text("dialog")


def test_problems_show_together_and_stop_only_the_link():
    lab = write(begun().act("kind", "number"), text="{slop}", within="lots", explain="**x")
    shown = lab.text("dialog")
    for cause in (
        "4 problems",
        "no number called “slop”",
        "missing or empty",
        "such as 0.05",
        "no partner",
    ):
        assert cause in shown
    assert "not finished yet" in Driver(lab.host.preview.partition("#")[2]).text("guide")
    assert "copy-link" not in lab.act("give-out").html("dialog") and "{slop}" in saved(lab)


def test_typing_never_rebuilds_the_form():
    lab = begun().act("kind", "choice")
    template = lab.session.display.screen.regions["dialog"].template
    for text in ("", "{", "{b}", "It is 1.2", "\x1e\x1f"):
        assert write(lab, text=text).session.display.screen.regions["dialog"].template == template


def test_a_typed_in_number_is_noticed_and_mended():
    lab = write(begun(), text="In week 3, the slope is 1.20, for 1 hour.")
    assert "1.20 is typed in, and matches “Slope”" in lab.text("dialog")
    assert "typed in" not in lab.act("freedom", "look").text("dialog")
    lab.act("undo").act("mend", "text")
    assert steps(lab)[0]["text"] == "In week 3, the slope is {b}, for 1 hour."
    assert "typed in" in write(lab.act("kind", "number"), answer="14.4").text("dialog")
    assert "already meets" in write(lab.act("kind", "goal"), goal="r > 0").text("dialog")
    assert "no value" in write(lab, text="{residual}").text("dialog")


def test_a_choice_holds_its_points_still_unless_its_author_is_warned():
    lab = write(begun().act("kind", "choice"), options_1_text="Yes", options_2_text="No")
    assert given(lab).drag((4, 5), (4, 0.5)).fit.slope == pytest.approx(1.2)
    assert "Right when" in lab.act("own-numbers").act("give-out").text("dialog")
    lab.act("editor").act("accept", "options.1.text")
    assert "Look again" not in lab.text("dialog") and "accepted" not in saved(lab)
    write(lab.act("kind", "goal"), goal="r = 0")
    assert "problem" not in lab.text("dialog")
    assert "needs a picture to drag" in lab.act("freedom", "look").text("dialog")


def test_a_live_number_goes_in_at_the_caret():
    lab = begun()
    lab.host.caret = "b is", ", now"
    listed = lab.act("live-numbers", "words", "text").text("dialog")
    assert "Slope1.2" in listed and "selected point" not in listed
    assert "b is 1.2, now" in given(lab.act("insert", "b")).text("guide")


@pytest.mark.parametrize(
    "link", ["data=four", "n=12&r=0.3", "pts=1,1;2,4;3,2", "data=scores&view=split"]
)
@pytest.mark.parametrize("change", ["setting", "point", "swap"])
def test_a_second_picture_is_the_reveal(link, change):
    lab = begun(f"{link}&means=1")
    first = lab.pairs
    lab.act("pick", "reveal")
    assert "still the first picture" in lab.act("use-picture").alert
    {
        "setting": lambda: lab.set("means", "0"),
        "point": lambda: lab.type("y", 0, "2.5"),
        "swap": lambda: lab.act("swap"),
    }[change]()
    second = lab.pairs, lab["means"]
    played = given(lab.reloaded().act("use-picture"))
    assert (played.pairs, played["means"]) == (first, True)
    assert (played.act("forward").pairs, played["means"]) == second


def test_a_table_travels_once_under_its_title_and_without_its_private_columns():
    rows = "".join(f"Pupil{k},{k},{k * k % 17},{9000 + k}\n" for k in range(60))
    lab = Driver().open_file(f"Name,Hours,Score,Phone\n{rows}".encode(), "year_9.csv")
    pairs = lab.act("column", "0", "x").act("column", "1", "y").pairs
    write(lab.act("editor", key="add").act("write-above", "T", "title"), text="One")
    write(lab.act("dialog").act("view", "sweep").act("editor", key="add"), text="Two")
    text, played = saved(lab), given(lab).act("forward").reloaded()
    assert text.count("packed=") == 1 and "Pupil" not in text and "Phone" not in text
    assert (played.pairs, played.state.data.title, played.state.data.names) == (
        pairs,
        "year 9",
        ("Hours", "Score"),
    )
    assert len(read_lesson(text, "t").steps) == 2


def test_a_lesson_too_large_for_a_code_or_a_link_says_what_works():
    assert "Show a QR code" in begun().act("give-out").text("dialog")
    assert "too long for a QR code" in Driver().act("editor", "line").act("give-out").text("dialog")
    rows = "\n".join(f"{k * 7919 % 10007 / 10},{k**3 % 99_999_989 / 100}" for k in range(4000))
    lab = begun()
    for last in ("1,1", "2,2", "3,3", "4,4"):
        write(
            lab.act("dialog").act("paste", f"x,y\n{last}\n{rows}").act("editor", key="add"),
            text="x",
        )
    assert "too large for a link" in lab.act("give-out").text("dialog")
    assert len(Driver().open_file(saved(lab).encode(), "big.toml").act("forward").pairs) == 4001
    assert (
        "at most 5,000 points"
        in lab.act("dialog").act("paste", f"x,y\n{rows}\n{rows}").act("editor", key="add").alert
    )


def test_a_draft_outlasts_a_reload_and_is_never_replaced():
    lab = begun().reloaded()
    assert lab.state.page.dialog == "editor" and steps(lab)[0]["text"] == "Look."
    lab.open_file(WEEK.encode(), "week.toml").act("editor", "checks")
    other_tab = lab.reloaded()
    write(lab, text="Here"), write(other_tab, text="There")
    assert [steps(each)[0]["text"] for each in (lab.reloaded(), other_tab.reloaded())] == [
        "Here",
        "There",
    ]
    listed = lab.act("dialog", "drafts").text("dialog")
    assert listed.count("A draft") == 4 and "Mine" in listed and "Week 3" in listed


def test_where_storage_is_denied_the_tab_keeps_the_draft_and_says_so():
    class Denied(FakeOutlet):
        def remember(self, key, text):
            pass

    lab = begun(host=Denied())
    assert "not saving" in lab.text("dialog") and steps(lab.reloaded())[0]["text"] == "Look."


def test_a_file_with_mistakes_opens_where_they_can_be_mended():
    lab = Driver().open_file(WEEK.replace("r < 0", "rr < 0").encode(), "w.toml")
    assert "Step 6 of 6" in lab.text("dialog") and "no number called “rr”" in lab.text("dialog")
    assert "SECRET" in saved(lab)
    lab = Driver().open_file(
        WEEK.replace("hint =", "hnit =").replace("r < 0", "r").encode(), "w.toml"
    )
    assert "Did you mean “hint”" in lab.text("dialog") and "step 6" in lab.text("dialog")


def test_trying_a_lesson_keeps_no_answers_and_notes_stay_out_of_its_link():
    lab = write(begun().act("kind", "number"), answer="b", notes="SECRET")
    before = set(lab.host.storage)
    lab.act("try-lesson").act("type-answer", "1.2").act("answer")
    assert "1.2 is right" in lab.text("guide") and set(lab.host.storage) - before <= {
        "presenters-notes"
    }
    assert "SECRET" not in unpacked(given(lab.act("editor"))["script"], 10**6)
