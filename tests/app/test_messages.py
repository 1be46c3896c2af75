"""Every hole is named and filled, and every message can be extracted for translation."""

import ast
import re
import subprocess
import sys
from pathlib import Path

from babel.messages.extract import extract_from_dir

ROOT = Path(__file__).parents[2]
# function: how many of its first arguments are messages
MARKERS = {"say": 1, "words": 1, "phrase": 1, "html": 1, "say_n": 2, "words_n": 2}
CALLS = [
    (f"{path.relative_to(ROOT)}:{node.lineno}", node)
    for path in sorted((ROOT / "app").rglob("*.py"))
    for node in ast.walk(ast.parse(path.read_bytes()))
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS
]


def holes(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_each_literal_is_given_exactly_its_holes():
    wrong = []
    for place, call in CALLS:
        name, given = call.func.id, {keyword.arg for keyword in call.keywords}
        texts = call.args[: MARKERS[name]]
        if name == "phrase" or None in given or not isinstance(texts[0], ast.Constant):
            continue
        wanted = set().union(*(holes(text.value) for text in texts))
        if (wanted - {"count"} if name.endswith("_n") else wanted) != given:
            wrong.append(place)
    assert wrong == [] and len(CALLS) > 500


def test_no_message_is_put_together_from_pieces():
    pieces = (ast.JoinedStr, ast.BinOp, ast.Call)
    built = [
        place
        for place, call in CALLS
        if call.func.id != "html" and isinstance(call.args[0], pieces)
    ]
    assert built == []


def test_babel_extracts_messages_with_their_plurals():
    keywords = {name: (1, 2)[:count] for name, count in MARKERS.items() if name != "html"}
    found = {message for _, _, message, _, _ in extract_from_dir(ROOT / "app", keywords=keywords)}
    assert "Sum of squared residuals" in found
    assert ("{count} point, after your changes.", "{count} points, after your changes.") in found


# The catalogue is chosen before the app is imported, so this needs a process of its own.
IN_ANOTHER_LANGUAGE = """
import re, sys
from app.text import catalogue

class Erasing(catalogue.English):
    def gettext(self, message):
        return "".join(re.findall(r"\\{\\w+\\}", message)) + "·"
    def ngettext(self, one, many, count):
        return self.gettext(many)

catalogue.in_use = Erasing()
from tests.sharing.fake_outlet import opened

lab = opened()
for link in sys.argv[1:]:
    lab.go(link)
    for region in lab.session.display.screen.regions:
        print(lab.text(region), *re.findall('aria-label="([^"]*)"', lab.html(region)))
    print(*lab.labels)
lab.go("data=four")
for act in ("dialog menu", "dialog paste", "dialog options", "help", "help keys", "learn"):
    print(lab.act(*act.split()).text("dialog"))
"""
LINKS = [
    "data=four&line=1,1&means=1&lines=0,1&resid-plot=1&point=1&without=1",
    *(f"n=9&{keys}" for keys in ("misses=absolute", "springs=1", "best=0", "mask=1", "pts=1,1")),
    *(f"n=30&view={view}&point=2" for view in ("sweep", "split", "predict", "table", "samples")),
    *("n=99&panels=misses&nudge=1", "n=9&point-out=1", "n=9&line=1,1"),
    *("n=9&view=sweep&map=1", "n=9&view=predict&sd=1", "n=9&view=predict&at2=40"),
    *("n=9&view=table&formulas=1", "n=9&view=samples&from=shuffle&drawn=2", "n=9&slope=1e99"),
    *(f"lesson={name}&seed=1" for name in ("practice", "guess-r", "beat-the-line")),
    *(f"lesson=practice&seed=1&step={step}&answer=1" for step in range(1, 7)),
]
NOT_WORDS = r"Least Squares Lab|Ctrl|SS(?:regression|residual)|slope”"


def test_no_english_is_left_when_the_catalogue_has_none():
    command = [sys.executable, "-X", "utf8", "-c", IN_ANOTHER_LANGUAGE, *LINKS]
    shown = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    assert "·" in shown.stdout
    assert re.findall("[a-z]{3,}", re.sub(NOT_WORDS, "", shown.stdout)) == []
