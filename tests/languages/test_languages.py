"""The lab in each language, and the checks on a catalogue."""

import json
import re
import subprocess
import sys
from functools import cache

import pytest
from babel import Locale

from lsq_lab.builder.bypasses import bypasses_in
from lsq_lab.errors import LabError
from lsq_lab.languages.reading import read_translation, with_decimal_point
from tests.fake_host import Driver, words_of
from tests.languages.backwards import LANGUAGES, write_backwards

# text: its value in English and Hindi, in Spanish, and in French. None: it is refused.
TYPED = {
    "2,25": (2.25, 2.25, 2.25),
    "2.25": (2.25, 2.25, 2.25),
    "0,125": (0.125, 0.125, 0.125),
    "1,234": (None, 1.234, 1.234),
    "1.234": (1.234, None, 1.234),
    "1.234,5": (1234.5, 1234.5, 1234.5),
    "1,234.5": (1234.5, 1234.5, 1234.5),
    "1\u202f234,5": (1234.5, 1234.5, 1234.5),
    "12,34,567": (1234567, 1234567, 1234567),
    "१२.५": (12.5, 12.5, 12.5),
    "1,5,2": (None, None, None),
}
WRITTEN = {
    "es": (1, ["1\u202f234\u202f567,5", "−2,25", "1,125"], "(1,5; 2,5)"),
    "fr": (2, ["1\u202f234\u202f567,5", "−2,25", "1,125"], "(1,5; 2,5)"),
    "hi": (0, ["12,34,567.5", "−2.25", "1.125"], "(1.5, 2.5)"),
}
NOT_WORDS = r"Least Squares Lab|Ctrl|xyxyx|slope|English|Muralidharan, Singh and Ganimian"


@cache
def tour(path=""):
    command = [sys.executable, "-m", "tests.languages.tour", str(path), json.dumps([*TYPED])]
    ran = subprocess.run(command, cwd=LANGUAGES.parent, capture_output=True, text=True)
    assert not ran.returncode, ran.stderr
    return json.loads(ran.stdout)


def test_english_reads_numbers_typed_either_way():
    assert tour()["typed"] == {text: values[0] for text, values in TYPED.items()}


@pytest.mark.parametrize("code", WRITTEN)
def test_a_language_changes_words_and_marks_but_no_link_answer_or_value(code):
    seen, english = tour(LANGUAGES / f"{code}.po"), tour()
    column, numbers, pair = WRITTEN[code]
    for name, steps in english["lessons"].items():
        assert [step[:3] for step in seen["lessons"][name]] == [step[:3] for step in steps], name
    terms, terms_in_english = (
        sum(step[3] for steps in each["lessons"].values() for step in steps)
        for each in (seen, english)
    )
    assert terms >= 0.9 * terms_in_english
    assert not [
        one for one, other in zip(seen["texts"], english["texts"], strict=True) if one == other
    ]
    assert seen["numbers"] == numbers and not seen["changed"]
    assert seen["typed"] == {text: values[column] for text, values in TYPED.items()}
    assert pair in words_of(seen["pair"]) and '<span lang="en" dir="auto">(' in seen["pair"]
    assert "1 hand-in counted" in Driver().act("paste", seen["hand_in"]).text("dialog")
    if code != "hi":
        text = re.sub(r"\d\.\d+ ?\)|BY 4\.0|CC[^ ]*", "", " ".join(seen["texts"]))
        assert re.findall(r".{0,30}\d\.\d.{0,20}|\(\S*\d, \S*\d\)", text) == []


def test_the_decimal_point_variant_of_spanish_changes_decimals_and_no_other_comma():
    spanish = read_translation(LANGUAGES / "es.po")
    messages = with_decimal_point(spanish, Locale("es", "MX")).messages
    assert messages["Compare p with 0.05."] == "Compara p con 0.05."
    for english, text in messages.items():
        assert {*re.findall(r"\d,\d", text)} <= {*re.findall(r"\d,\d", english)}, text


def test_no_english_is_left_in_a_language_that_has_none(tmp_path):
    text = " ".join(tour(write_backwards(tmp_path / "he.po"))["texts"])
    assert re.findall("[a-z]{3,}", re.sub(NOT_WORDS, "", text)) == []
    assert re.search("\u2068[^א-ת]* = [^א-ת]*\u2069", text)


def po(tmp_path, entries, language="pt_BR"):
    header = (
        f'msgid ""\nmsgstr "Language: {language}\\nContent-Type: text/plain; charset=utf-8\\n"\n\n'
    )
    (path := tmp_path / "mine.po").write_text(header + entries, "utf-8-sig")
    return path


@pytest.mark.parametrize(
    ("english", "translation", "cause"),
    [
        ("Step {step}", "Passo {passo}", "holes should be {step}"),
        ("Step {step}", "Passo", "holes should be {step}"),
        ("Step {step}", "Passo {step.__class__} {step}", "holes"),
        ("<b>Sent.</b>", "<b>Enviado.", "<tags>"),
        ("Sent.", "<img src=x> Enviado.", "<tags>"),
        ("Slope `b`", "Declive `m`", "symbol"),
        ("Sent.", "Enviado}", "stray"),
        ("At ({x}, {y})", "Em ({x}, {y})", "write a pair"),
    ],
)
def test_a_faulty_translation_is_refused(tmp_path, english, translation, cause):
    with pytest.raises(LabError, match=f"mine.po, line 4, .*{re.escape(cause)}"):
        read_translation(po(tmp_path, f'msgid "{english}"\nmsgstr "{translation}"\n'))


def test_missing_and_doubtful_translations_are_left_to_english(tmp_path):
    entries = 'msgid "Undo"\nmsgstr "Desfazer"\n\nmsgid "Redo"\nmsgstr ""\n\n'
    entries += '#, fuzzy\nmsgid "Menu"\nmsgstr "?"\n'
    translation = read_translation(po(tmp_path, entries))
    assert (translation.code, translation.messages) == ("pt-BR", {"Undo": "Desfazer"})
    with pytest.raises(LabError, match="known language"):
        read_translation(po(tmp_path, entries, "xx"))


@pytest.mark.parametrize(
    ("source", "is_bypass"),
    [
        ('button("Save", Act("save"))', True),
        ('raise InputError(f"{name} is too long.")', True),
        ('html("<b>Total</b> {sum}", sum=text)', True),
        ("html('<p aria-label=\"Results\">{text}</p>', text=text)", True),
        ('words("{name} is missing.", name="the slope")', True),
        ('button(words("Save"), Act("save"), "primary forward")', False),
        ('html(\'<p class="small last">{text}</p>\', text=say("It is <b>here</b>."))', False),
    ],
)
def test_a_sentence_that_bypasses_the_catalogue_is_found(source, is_bypass):
    assert bool(list(bypasses_in(source))) == is_bypass
