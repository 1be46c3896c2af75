"""A student's summary and hand-in, and a teacher's marking of them."""

import csv
import io
import json
import zipfile
from random import Random

import pytest

from app.homework.hand_in import HandIn, hand_ins_in
from app.lessons.play.marks import Try, Work
from app.lessons.practice.marking import problem_for
from tests.fake_host import Driver
from tests.teaching.week import WEEK, copyable, hand_in, link_to, play, student, typed


@pytest.fixture(scope="module")
def texts():
    return {
        "Ada": hand_in(play(student()), "Ada"),
        "Bo": hand_in(play(student(), "AB", ("-12", "5"), "=1+1", "B", False), "Bo"),
        "Cy": hand_in(play(student(), "AC", ("-12",), ""), "Cy"),
    }


def teacher(*files):
    lab = student().act("marking")
    for name, content in files:
        lab.open_file(content.encode() if isinstance(content, str) else content, name)
    return lab


def gradebook(lab):
    (text,) = lab.act("save-gradebook", ",").host.saved.values()
    return list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"), "")))


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def as_table(texts, delimiter):
    writer = csv.writer(text := io.StringIO(), delimiter=delimiter)
    writer.writerows(
        [("Time", "Full name", "Response"), *(("9:00", *each) for each in texts.items())]
    )
    return text.getvalue()


def as_page(text):
    return "<p>" + text.replace("\n", "<br>&nbsp;").replace("A", "<span>A</span>") + "</p>"


EXPORTS = {
    "pasted": lambda texts: ("all.txt", "\n\n".join(texts.values()).replace("\n", " \r\n")),
    "csv": lambda texts: ("all.csv", as_table(texts, ",")),
    "semicolons": lambda texts: ("all.csv", as_table(texts, ";").encode("utf-16")),
    "cells": lambda texts: ("Pasted", as_table(texts, "\t")),
    "pages": lambda texts: (
        "all.zip",
        zipped({f"{k}_1_text.html": as_page(v) for k, v in texts.items()}),
    ),
    "folders": lambda texts: (
        "all.zip",
        zipped(
            {f"Week/{k}_7/onlinetext.html": v.lower() for k, v in texts.items()}
            | {"__MACOSX/._a": "x"}
        ),
    ),
    "documents": lambda texts: (
        "all.zip",
        zipped({f"{k}.docx": zipped({"word/document.xml": as_page(v)}) for k, v in texts.items()}),
    ),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_any_export_gives_the_same_marks(texts, export):
    lab = teacher(EXPORTS[export](texts))
    rows = [
        (row["Name as typed"], row["Marks"], row["Right at the second try"])
        for row in gradebook(lab)
    ]
    assert rows == [("Ada", "3", "0"), ("Bo", "0", "1"), ("Cy", "1", "0")]
    shown = lab.text("dialog")
    for part in (
        "3 hand-ins counted",
        "Mean: 1.3 out of 3",
        "A: Down2",
        "Check the sign.2",
        "They cancel.",
    ):
        assert part in shown
    assert gradebook(lab)[1]["4. Why: answer"] == "'=1+1"


def test_skipping_to_the_end_shows_as_skipped_and_a_seen_answer_earns_nothing():
    lab = student()
    while lab.state.page.dialog != "summary":
        lab.act("forward")
    assert (
        lab.text("dialog").count("–") == 5
        and "Skipped: 5" in lab.text("dialog")
        and "0 of 3 right" in lab.text("dialog")
    )
    lab.act("dialog").act("go-to", "2").act("again").act("answer", "2B")
    assert "0 of 3 right" in lab.act("summary").text("dialog")
    assert "3 of 3 right" in play(lab.act("start-afresh")).text("dialog")


def test_a_first_try_outlasts_reset_and_reload():
    lab = student().act("forward").act("answer", "2A").act("reset").reloaded().act("answer", "2B")
    assert "Right at the second try. First try: A: Down" in lab.act("summary").text("dialog")


@pytest.mark.parametrize("seed", range(24))
def test_an_answer_is_marked_on_the_picture_that_the_student_had(seed):
    chance = Random(seed)
    link = ("data=five", "pts=1,2;2,5;4,4;6,9;7,3", "data=scores", "data=mammals&log=xy")[seed % 4]
    above = "own_numbers = true" if seed % 3 == 0 else ""
    text = (
        f'title = "D"\n{above}\n[[step]]\nlink = "{link}"\ntext = "b?"\nanswer = "b"\nwithin = 1e-9'
    )
    lab = student(text)
    for _ in range(3):
        lab = lab.reloaded() if chance.random() < 0.3 else lab
        index, change = chance.randrange(len(lab.pairs)), chance.randrange(3)
        if change == 0:
            lab.type("y", index, f"{lab.pairs[index][1] + 0.5:.3f}")
        else:
            lab.remove(index) if change == 1 else lab.act("add")
    code = hand_in(typed(lab, repr(lab.fit.slope)).act("forward"))
    assert "1 of 1 right" in code
    assert gradebook(student(text).act("marking").act("paste", code))[0]["Marks"] == "1"


def test_a_students_own_table_never_enters_a_hand_in():
    lab = student('title = "D"\n[[step]]\nlink = "data=four"\ntext = "b?"\nanswer = "b"')
    lab = typed(lab.act("paste", "kilos,pulse\n61,70\n72,81\n90,77"), "1").act("summary")
    assert "other data" in lab.text("dialog")
    (read,) = hand_ins_in(hand_in(lab))
    assert read.work.tries == {1: [Try("1", "?")]}


def test_trouble_is_listed_and_nothing_is_dropped(texts):
    ada, other = texts["Ada"], hand_in(Driver("lesson=checks&step=9").act("summary"))
    middle = ada.index("LSQ1.") + 20
    files = {
        "ada": ada,
        "copier": ada,
        "cut": ada[:-30],
        "typo": ada[:middle] + "AB"[ada[middle] == "A"] + ada[middle + 1 :],
        "lost": other,
        "older": hand_in(student(WEEK.replace("Predict at", "At")).act("summary")),
        "blank": "My dog ate it.",
        "boaster": texts["Bo"].replace("0 of 3", "3 of 3"),
    }
    lab = teacher(("all.zip", zipped({f"{name}.txt": text for name, text in files.items()})))
    rows = {row["From"]: row for row in gradebook(lab)}
    assert rows.keys() == files.keys() and rows["boaster"]["Marks"] == "0"
    said = {
        "ada": "but “copier” handed in",
        "copier": "same attempt as “ada”",
        "cut": "cut short",
        "typo": "damaged",
    }
    said |= {"lost": "another lesson", "older": "another version", "blank": "No hand-in"}
    for name, cause in said.items():
        assert cause in rows[name]["Status"] and rows[name]["Status"] in lab.text("dialog")
    assert "Checks and logs · 1 hand-in" in lab.act("mark-lesson", "checks").text("dialog")


@pytest.mark.parametrize("way", ["link", "file"])
def test_a_browser_without_the_lesson_asks_for_it(texts, way):
    lab = Driver().act("paste", texts["Ada"])
    assert "“Week 3”, which this browser does not have" in lab.text("dialog")
    if way == "link":
        lab.act("paste", f"https://school.example/#{link_to(WEEK)}&step=1")
    else:
        lab.open_file(WEEK.encode(), "week.toml")
    assert gradebook(lab)[0]["Marks"] == "3"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.zip", b"PK\x03\x04 cut", "damaged zip"),
        ("a.xlsx", zipped({"xl/workbook.xml": ""}), "Save it as CSV"),
        ("a.zip", zipped({"a.txt": " " * (101 * 2**20)}), "more than 100 MB"),
        ("a.csv", "Name,Text\n" + "x,y\n" * 10_001, "At most 10,000"),
    ],
    ids=range(4),
)
def test_a_refused_export_loses_nothing(texts, name, content, cause):
    lab = teacher(("ada.txt", texts["Ada"]), (name, content))
    assert cause in lab.alert and len(gradebook(lab)) == 1


@pytest.mark.parametrize("seed", range(10))
def test_a_forged_hand_in_is_marked_without_error(seed):
    chance, name = (
        Random(seed),
        ("practice", "guess-r", "beat-the-line", link_to(WEEK)[7:20], "line")[seed % 5],
    )
    lab = student().act("marking")
    (real,) = hand_ins_in(
        hand_in(Driver(f"lesson={name}" if seed % 5 != 3 else link_to(WEEK)).act("summary"))
    )
    answers = ("", "2Z", "nan", "1e400", "1e50,1e50", "reached", "6A", "0.5")
    changes = (
        "",
        "?",
        "n=50000",
        "data=scores",
        "edits=99:1,1",
        "pts=",
        "view=test",
        "edits=clear",
        "x",
    )
    codes = []
    for attempt in range(20):
        tries = {
            step: [Try(chance.choice(answers), chance.choice(changes))] for step in range(-1, 9)
        }
        codes.append(
            HandIn(*real[:3], str(attempt), "\ud800", Work(chance.getrandbits(40), tries, 7)).code
        )
    assert len(gradebook(lab.act("paste", "\n".join(codes)))) == 20


def test_a_set_of_problems_ends_with_a_summary_on_the_students_own_numbers():
    setting = Driver().act("homework").act("homework-choice", "practice", "lesson")
    lab = Driver(copyable(setting, "link").partition("#")[2])
    for number in range(1, 7):
        right = problem_for(lab["round-seed"], number, "a").answer
        typed(lab, f"{right + 50 * (number == 2):.2f}")
        lab = lab.act("go-to", str(number + 1)).reloaded() if number < 6 else lab.act("forward")
    assert "5 of 6 right" in lab.text("dialog")
    assert gradebook(Driver().act("paste", hand_in(lab)))[0]["Marks"] == "5"


def test_a_games_score_is_worked_out_again():
    lab = Driver("lesson=guess-r&seed=5")
    for _ in range(4):
        lab.act("guess", f"{lab.fit.r + 0.05 * (-1 if lab.fit.r > 0 else 1):.2f}").act(
            "forward"
        ).act("forward")
    text = hand_in(lab.act("go-to", "6").act("forward"))
    assert "360 out of 500" in text and "Skipped: 1" in text
    assert gradebook(Driver().act("paste", text))[0]["Marks"] == "360"


def test_an_embed_tells_the_summary_and_written_answers_only_when_sent():
    lab = play(student(is_in_iframe=True), written="Zebras").act("student-name", "Ada")
    (told,) = lab.host.messages
    assert (told["type"], told["earned"], told["most"], told["sent"]) == (
        "lsq-lab:summary",
        3,
        3,
        False,
    )
    assert "Zebras" not in json.dumps(told) + str(list(hand_ins_in(told["handIn"])))
    sent = lab.act("send-hand-in").host.messages[-1]
    assert sent["student"] == "Ada" and sent["questions"][2]["answer"] == "Zebras"
