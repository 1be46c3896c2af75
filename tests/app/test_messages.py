"""Every hole is named and filled, and every message can be extracted for translation."""

import ast
import re
from pathlib import Path

from lsq_lab.builder.messages import all_messages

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


def test_every_marked_message_is_extracted_with_its_plural():
    found = {each.message for each in all_messages()}
    for place, call in CALLS:
        texts = [getattr(text, "value", None) for text in call.args[: MARKERS[call.func.id]]]
        if call.func.id != "html" and isinstance(texts[0], str):
            assert (tuple(texts) if len(texts) > 1 else texts[0]) in found, place
