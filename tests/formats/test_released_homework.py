"""Version 1 of hand-ins, drafts and a lesson's answers. Never rewrite homework-v1.json."""

import json
import tomllib
from pathlib import Path

from tests.fake_host import Driver, FakeOutlet
from tests.teaching.test_editor import saved
from tests.teaching.test_homework import gradebook

PINNED = json.loads(Path(__file__).with_name("homework-v1.json").read_bytes())


def with_storage(whose, link=""):
    host = FakeOutlet()
    host.storage = dict(PINNED[whose])
    return Driver(link, host=host)


def test_a_hand_in_is_marked_as_it_was():
    lab = Driver(PINNED["link"]).act("marking").open_file(PINNED["hand-in"].encode(), "a.txt")
    (row,) = gradebook(lab)
    assert row["Name as typed"] == "Student 2"
    assert (row["Marks"], row["Right at the second try"]) == ("1", "2")
    assert row["4. Why: answer"] == "They cancel."


def test_a_students_answers_are_still_there():
    summary = with_storage("student's storage", PINNED["link"]).act("summary").text("dialog")
    assert "1 of 3 right" in summary and "First try: −12" in summary
    assert "Answered: 5. Skipped: 0." in summary and "They cancel." in summary


def test_drafts_open_whole():
    lab = with_storage("author's storage").act("editor").act("dialog", "drafts")
    names = [key.removeprefix("draft:") for key in PINNED["author's storage"] if "draft:" in key]
    lessons = [tomllib.loads(saved(lab.act("open-draft", name))) for name in names]
    assert [(each["title"], len(each["step"])) for each in lessons] == [("Mine", 1), ("Week 3", 6)]
    assert lessons[1]["step"][0]["notes"] == "SECRET: greet them"
