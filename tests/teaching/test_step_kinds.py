"""Each kind of step, and a lesson that travels in a link."""

import re
import tomllib
from random import Random

import numpy as np
import pytest

from app.lessons.files.curly_quotes import with_plain_quotes
from app.lessons.files.reading import read_lesson
from app.state.packing import packed
from lsq_lab.course import read_course
from tests.classroom.hall import Hall
from tests.fake_host import Driver, FakeOutlet
from tests.teaching.week import WEEK, copyable, link_to, play, student, typed


def one_step(keys, link="data=four", above=""):
    return student(f'title = "One"\n{above}\n[[step]]\nlink = "{link}"\ntext = "Go."\n{keys}')


def test_words_stand_alone_as_text_and_the_lesson_is_marked_as_a_strangers():
    lab = student()
    assert "This is <b>plain</b> text." in lab.text("guide") and "alone" in lab.html("guide")
    assert not lab.scene.scatter.marks and "not part of this site" in lab.text("footnote")
    assert "Welcome" in lab.reloaded().text("guide")
    assert "not part" not in lab.act("leave").text("footnote")
    assert "Welcome" in lab.act("learn").act("lesson", link_to(WEEK)[7:20]).text("guide")


@pytest.mark.parametrize(
    ("keys", "right", "wrong"),
    [
        ('answer = "b"', ["1.2", "1,204"], ["1.21"]),
        ('answer = "b"\nwithin = 0.1', ["1.3", "1.1"], ["1.31"]),
        ('answer = "b * 100"\nwithin = "5%"', ["126"], ["126.1"]),
        ('answer = "b / 1000"', ["0.0012"], ["0", "0.0013"]),
        ('answer = "2,25"', ["2.25"], ["225"]),
        ("answer = 7\nwithin = 0", ["7"], ["7.001"]),
        ('answer = "√(r²) × 2 − 1"', ["0.9"], ["0.8"]),
    ],
)
def test_a_number_is_right_within_its_tolerance(keys, right, wrong):
    for text in right + wrong:
        lab = typed(one_step(keys), text.replace("1,204", "1,2040"))
        assert ("is right." in lab.text("guide")) == (text in right), text


def test_a_slip_is_named_and_the_verdict_does_not_outlive_its_question():
    lab = typed(student().act("go-to", "3"), "-12")
    assert "−12 is not right. Try again. Check the sign." in lab.reloaded().text("guide")
    assert "12 is right." in typed(lab, "12").text("guide")
    slope, intercept = np.polyfit([1, 2, 3, 4], [1, 3, 3, 4], 1)
    after = lab.drag((4, 5), (4, 4)).text("guide")
    assert f"The answer is {intercept + 10 * slope:g}." in after and "is right" not in after


def test_a_written_answer_outlasts_a_reload_and_stays_out_of_the_address():
    lab = student().act("go-to", "4").act("type-answer", "Zebras\ncancel")
    assert "Zebras" not in lab.host.fragment and "misses" not in lab.text("guide")
    card = lab.reloaded().act("forward").text("guide")
    assert "Zebras\ncancel" in card and f"here r is {0.9**0.5:.3f}" in card


def test_a_goal_is_met_only_when_the_finger_lifts_and_the_praise_goes_with_it():
    lab = student().act("go-to", "6").drag((4, 5), (4, 2))
    lab.hold((1, 1), (1, 5))
    assert not lab.settle()["answer"]
    lab.gestures.release(1)
    assert "You did it. Now r is −" in lab.settle().text("guide")
    assert "You did it" not in lab.drag((4, 2), (4, 5)).drag((1, 5), (1, 1)).text("guide")


def test_a_fixed_step_cannot_be_dragged():
    assert one_step("fixed = true").drag((4, 5), (4, 1)).fit.slope == pytest.approx(1.2)


def test_notes_reach_only_the_presenter(tmp_path):
    teacher = Driver(link_to(WEEK, with_notes=True))
    assert "notes=" not in teacher.host.fragment and "SECRET" not in teacher.text("guide")
    assert "SECRET" in teacher.act("toggle", key="show-notes").reloaded().text("guide")
    shared = copyable(teacher.act("sharing", "share"), "link").partition("#")[2]
    assert "notes" not in Driver(shared + "&show-notes=1").text("guide")
    assert "SECRET" not in teacher.set("ui", "slide").text("guide")
    (path := tmp_path / "week.toml").write_text(WEEK)
    (published,) = read_course([], [path], {}).files.values()
    assert b"SECRET" not in published and b"Welcome" in published


def test_a_linked_lesson_is_put_to_a_live_class(tmp_path):
    hall = Hall(tmp_path, link_to(WEEK, with_notes=True) + "&step=2")
    presenter, (phone,) = hall.presenter, hall.phones(1)
    hall.act(phone, "answer", "2F")
    assert "Which way" in phone.text("guide") and "Sent" in phone.text("guide")
    for step, answer in ((5, "5B"), (3, "")):
        presenter.act("go-to", str(step))
        hall.settle()
        phone.act("class-type-0", "12").act("answer", answer)
        hall.settle()
        assert "1 answered" in presenter.text("class")
    presenter.act("forward")
    hall.settle()
    assert "12 is right" in phone.text("guide") and "12 is right (1)" in presenter.labels
    assert "notes" not in "".join(phone.host.wire.heard)


@pytest.mark.parametrize(
    "link", ["data=five", "data=mammals&log=xy", "n=12&swap=1", "data=penguins"]
)
def test_own_numbers_differ_between_students_and_stay_with_each(link):
    def lab_with(seed):
        host = FakeOutlet()
        text = (
            f'title = "O"\nown_numbers = true\n[[step]]\nlink = "{link}"\ntext = "b?"\nanswer = "b"'
        )
        host.storage[f"answers:{link_to(text)[7:20]}"] = f'{{"seed": {seed}}}'
        return Driver(link_to(text), host=host)

    one, other = lab_with(1), lab_with(2)
    assert one.pairs != other.pairs and one.act("again").pairs == lab_with(1).pairs
    slope = np.polyfit(*zip(*one.pairs, strict=True), 1)[0]
    again = one.reloaded()
    assert again.state.data.title == "Your own numbers"
    assert ("(varied)" in again.text("footnote")) == ("data=" in link)
    assert "1 of 1 right" in typed(again, f"{slope:.5f}").act("forward").text("dialog")


def test_every_mistake_is_reported_in_one_reading():
    text = WEEK.replace("a + b * 10", "a + bb").replace('goal = "r < 0"', 'goal = "r"\nhnit = ""')
    with pytest.raises(ValueError) as raised:
        read_lesson(text.replace("Why square?", "{oops} "), "w.toml")
    places = [line.split(": ")[:2] for line in str(raised.value).splitlines()]
    assert [place[0][-1] for place in places] == ["3", "4", "6", "6"]
    assert [places[at][1] for at in (0, 1, 3)] == ["answer", "text", "goal"]


@pytest.mark.parametrize("seed", range(20))
def test_a_word_processors_quotes_give_the_same_lesson(seed):
    chance = Random(seed)
    text = WEEK.replace("Why square?", "Why “square”, and not “cube”? It’s # 1")

    def curled(string):
        opening, closing = chance.choice(
            ("“”", "„“", "””", "‘’" if "\\" not in string[0] else "“”")
        )
        return opening + string[1] + closing

    curly = re.sub('"(.*?)"', curled, text).replace(" = ", chance.choice((" = ", "\xa0= ")))
    assert tomllib.loads(with_plain_quotes(curly)).keys() == tomllib.loads(text).keys()
    assert with_plain_quotes(curly).replace("\xa0", " ") == with_plain_quotes(text) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_lesson_file_opens_in_the_page(encoding):
    text = WEEK.replace('"Week 3"', "“Week 3”").replace("\n", "\r\n")
    lab = Driver().open_file(text.encode(encoding), "week.txt")
    assert not lab.alert and "3 of 3 right" in play(lab.reloaded()).text("dialog")


STEP = '[[step]]\ntext = "x"\n'


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (packed(WEEK)[:-9], "cut short"),
        ("!!", "damaged|cut short"),
        (packed("#" * 5_000_000), "too large"),
        (packed('title = "x"\n' + STEP * 201), "at most 200 steps"),
        (packed('title = "x"\n' + (STEP + 'link = "n=50000"\n') * 200), "250,000 points"),
        (packed('title = "x"\n' + STEP + 'answer = "__import__(1)"'), "no number called"),
    ],
    ids=range(6),
)
def test_a_strangers_link_is_refused_with_its_cause(script, cause):
    lab = Driver(f"lesson=x&script={script}")
    assert re.search(cause, lab.alert) and lab.session.guide is None and len(lab.pairs) == 8


def test_a_link_cannot_pass_for_one_of_the_sites_lessons():
    lab = Driver(f"lesson=line&script={packed(WEEK)}").act("forward")
    assert lab["lesson"].startswith("link-") and "lesson:line" not in lab.host.storage
