"""Marking a large class in the page, and typing in the editor. The processor is not slowed."""

import io
import time
import zipfile
from random import Random

from playwright.sync_api import Browser, FilePayload, Page

from app.homework.hand_in import HandIn
from app.lessons.files.reading import read_lesson
from app.lessons.files.toml_text import tables_in
from app.lessons.files.travelling import Handout
from app.lessons.play.marks import VERSIONS, Try, Work
from app.state.link_text import pairs_text
from bench.interaction import Row

STUDENTS = 1000
_ROUND = """
[[step]]
link = "data=eight"
text = "Which way?"
options = [{ text = "Down", right = "b < 0" }, { text = "Up", right = "b > 0" }]
[[step]]
link = "data=scores"
text = "Predict at 10."
answer = "a + b * 10"
slips = [{ answer = "b * 10", slip = "Add the intercept." }]
[[step]]
text = "Why?"
model = "Because."
"""
_GOAL = '[[step]]\nlink = "data=five"\ntext = "Make r positive."\ngoal = "r > 0"\n'
_ROUNDS = 3


def _lesson_tries(chance: Random) -> dict[int, list[Try]]:
    """Every student has dragged the goal's picture in a way of their own."""
    tries = {3 * _ROUNDS + 1: [Try("reached", f"edits=1:13,{chance.uniform(20, 30):.3f}")]}
    for step in range(1, 3 * _ROUNDS, 3):
        tries[step] = [Try(f"{step}{chance.choice('AB')}")]
        tries[step + 1] = [Try(f"{chance.gauss(16, 0.5):.2f}")]
        tries[step + 2] = [Try(f"Because of {chance.getrandbits(200):x}.")]
    return tries


def _seconds_to_mark(page: Page, url: str, hand_ins: list[HandIn]) -> float:
    with zipfile.ZipFile(export := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for number, hand_in in enumerate(hand_ins):
            archive.writestr(f"student_{number}/onlinetext.html", f"<p>{hand_in.code}</p>")
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector(".guide")
    for name in ("Learn", "Mark hand-ins"):
        page.get_by_role("button", name=name, exact=True).press("Enter")
    page.wait_for_selector("html[data-dialog=marking]")
    file: FilePayload = {
        "name": "a.zip",
        "mimeType": "application/zip",
        "buffer": export.getvalue(),
    }
    start = time.perf_counter()
    page.set_input_files("#file", file)
    page.wait_for_function(f"dialog.textContent.includes('{STUDENTS:,} hand-ins counted')")
    return time.perf_counter() - start


def _key_milliseconds(page: Page) -> float:
    page.keyboard.press("Escape")
    for name in ("Learn", "Contents of The line", "Copy and change"):
        page.get_by_role("button", name=name, exact=True).press("Enter")
    page.locator("#field-text").focus()
    page.frame_locator("#lsq-lab-preview").locator(".guide").wait_for()
    text, start = "Now drag one of the points, and watch. ", time.perf_counter()
    page.keyboard.type(text)
    return 1000 * (time.perf_counter() - start) / len(text)


def rows(browser: Browser, site_url: str) -> list[Row]:
    page, chance, table = browser.new_page(), Random(), []

    def add(what: str, link: str, name: str, edition: str, works: list[Work]) -> None:
        hand_ins = [HandIn(name, edition, "", str(at), "", work) for at, work in enumerate(works)]
        seconds = _seconds_to_mark(page, f"{site_url}#{link}", hand_ins)
        table.append((f"Mark 1,000 hand-ins: {what}", f"{seconds:.2f} s", "2 s"))

    seeds = [chance.randint(1, VERSIONS) for _ in range(STUDENTS)]
    for what, above in (("ten questions", ""), ("the same, own numbers", "own_numbers = true")):
        handout = Handout.of(tables_in(f'title = "T"\n{above}{_ROUND * _ROUNDS}{_GOAL}', "T"))
        works = [Work(seed, _lesson_tries(chance)) for seed in seeds]
        edition = read_lesson(handout.text, "T").edition
        add(what, pairs_text(handout.link_values()), handout.name, edition, works)
    for name, count, seeded in (("practice", 12, seeds), ("guess-r", 5, range(STUDENTS))):
        answers = (
            {at: [Try(f"{chance.random():.2f}")] for at in range(1, count + 1)} for _ in seeds
        )
        works = [Work(seed, tries, count) for seed, tries in zip(seeded, answers, strict=True)]
        add(f"{name}, own numbers", f"lesson={name}", name, "", works)
    table.append(("A key in the editor, 30 steps", f"{_key_milliseconds(page):.0f} ms", ""))
    return table
