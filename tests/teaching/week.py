"""A lesson with each kind of step, and students who play it."""

import html
import re

from app.lessons.files.toml_text import tables_in
from app.lessons.files.travelling import Handout
from app.state.link_text import pairs_text
from tests.fake_host import Driver, FakeOutlet

# On the four points (1, 1), (2, 3), (3, 3), (4, 5): Ŷ = 1.2X, and r² = 0.9.
WEEK = """
title = "Week 3"
show = []

[[step]]
text = "Welcome.\\n\\nThis is <b>plain</b> text."
notes = "SECRET: greet them"

[[step]]
title = "Sign"
link = "data=four"
text = "Which way does the line go?"
options = [
  { text = "Down", right = "b < 0", slip = "Read from left to right." },
  { text = "Up", right = "b > 0" },
  "Flat", "Round", "Nowhere", "Back",
]

[[step]]
title = "Predict"
link = "data=four"
text = "Predict at 10."
answer = "a + b * 10"
within = 0.1
slips = [{ answer = "a - b * 10", slip = "Check the sign." }]
hint = "Use the line."

[[step]]
title = "Why"
link = "data=four"
text = "Why square?"
model = "So that misses do not cancel; here r is {sqrt(r2)}."

[[step]]
title = "Feeling"
text = "How was it?"
poll = true
options = ["Easy", "Hard"]

[[step]]
title = "Flip"
link = "data=four"
text = "Make r negative."
goal = "r < 0"
explain = "Now r is {r}."
"""


def link_to(text, with_notes=False):
    return pairs_text(Handout.of(tables_in(text, "week")).link_values(with_notes))


def student(text=WEEK, **outlet):
    return Driver(link_to(text), host=FakeOutlet(**outlet))


def typed(driver, text):
    return driver.act("type-answer", text).act("answer")


def play(driver, choices="B", numbers=("12",), written="They cancel.", vote="A", flips=True):
    driver.act("forward")
    for letter in choices:
        driver.act("answer", f"2{letter}")
    driver.act("go-to", "3")
    for number in numbers:
        typed(driver, number)
    driver.act("go-to", "4").act("type-answer", written).act("forward").act("forward")
    driver.act("answer", f"5{vote}").act("forward")
    if flips:
        driver.drag((4, 5), (4, 0.2)).drag((1, 1), (1, 5))
    else:
        driver.act("forward")
    return driver.act("forward")


def copyable(driver, name):
    box = re.search(
        f'<textarea id="copy-{name}"[^>]*>(.*?)</textarea>', driver.html("dialog"), re.S
    )
    return html.unescape(box[1])


def hand_in(driver, name=""):
    return copyable(driver.act("student-name", name), "hand-in")
