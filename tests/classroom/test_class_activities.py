"""Each activity, played by a presenter and several phones."""

import csv
import io
import re

import numpy as np
import pytest

from app.drawing import marks, styles
from app.session.keys import press_key
from app.views.samples.settings import SamplesSettings
from tests.classroom.hall import KEY, Hall, Page
from tests.fake_host import Driver


def results(hall):
    hall.act(hall.presenter, "class-save")
    text = hall.presenter.host.saved[f"class-{hall.code}.csv"]
    return list(csv.reader(io.StringIO(text[1:])))[1:]


def send_numbers(hall, phone, *numbers):
    for place, number in enumerate(numbers):
        phone.act(f"class-type-{place}", str(number))
    return hall.act(phone, "answer")


def test_phones_follow_wander_off_and_come_back(tmp_path):
    hall = Hall(tmp_path, "data=five&ui=slide&theme=dark")
    stays, wanders = hall.phones(2)
    assert (stays.fit.n, stays["ui"], stays["theme"]) == (5, "full", "")
    hall.act(wanders, "data", "four")
    hall.presenter.drag((13, 14), (14, 29))
    hall.act(hall.presenter, "view", "sweep")
    assert (stays["view"], stays.pairs) == ("sweep", hall.presenter.pairs)
    wanders = hall.reloaded(wanders)
    assert wanders.fit.n == 4 and "Back to the class" in wanders.text("class")
    assert hall.act(wanders, "class-back").pairs == hall.presenter.pairs
    dragged = stays.drag((10, 21), (9, 12)).pairs
    assert hall.reloaded(stays).pairs == dragged
    assert hall.counts == "2 joined · 0"


def test_a_lessons_question_is_voted_on_twice_and_revealed_by_clicker(tmp_path):
    hall = Hall(tmp_path, "lesson=line&step=6")
    phones = hall.phones(3)
    for phone, letters in zip(phones, ("A", "CA", "B"), strict=True):
        for letter in letters:
            hall.act(phone, "answer", f"6{letter}")
        press_key(phone.session, "PageDown")
        assert "Sent." in phone.text("guide") and not phone["answer"] and not phone["resid"]
        assert not re.search("Right|Try again|Show answer", phone.text("guide"))
    assert hall.counts == "3 joined · 3" and not hall.presenter.scene.side
    hall.click()
    assert hall.side_labels() == ["A", "B", "C", "67% (2)", "33% (1)", "0% (0)"]
    hall.act(phones[0], "answer", "6B")  # closed, while the votes are in view
    hall.click("PageUp")
    assert hall.counts == "3 joined · 0" and "Vote again." in phones[0].text("guide")
    hall.act(phones[0], "answer", "6B")
    hall.act(phones[1], "answer", "6A")
    hall.click()
    assert {"67% (2)", "50% (1)", "first vote"} <= set(hall.side_labels())
    hall.click()
    assert "✓ B" in hall.side_labels()
    said = [phone.text("guide") for phone in phones]
    assert "Right." in said[0] and "✗" in said[1] and "The answer is B." in said[2]
    assert [(row[2], row[6]) for row in results(hall)] == [*zip("11122", "AABBA", strict=True)]
    hall.click()
    assert phones[0]["step"] == 7 and hall.counts == "3 joined · 0"


def test_a_question_asked_aloud_by_clicker_alone(tmp_path):
    hall = Hall(tmp_path, "mask=1")
    (phone,) = hall.phones(1)
    hall.click()
    hall.click()
    hall.act(phone, "answer", "E")
    assert "Reveal" not in phone.text("readout") and hall.act(phone, "toggle", "", "mask")["mask"]
    hall.click()
    assert hall.side_labels()[-2:] == ["0% (0)", "100% (1)"]
    hall.click()
    assert not phone.text("guide") and not hall.presenter.text("guide")
    hall.act(hall.presenter, "set", "0", "mask")
    assert "58.5" in phone.text("readout")


def test_typed_numbers_make_a_dot_plot_with_their_slips_named(tmp_path):
    hall = Hall(tmp_path, "lesson=practice&seed=7&step=6")
    fit, phones = hall.presenter.fit, hall.phones(4)
    for phone, number in zip(phones, (fit.r2, fit.r, fit.r, 5000), strict=True):
        send_numbers(hall, phone, f"{number:.2f}".replace(".", ","))
    assert "not right" not in phones[1].text("guide")
    hall.click()
    assert hall.side_labels() == ["Off the chart: 1."]
    hall.click()
    assert {f"{fit.r2:.2f} is right (1)", "That is r, not r². (2)"} <= set(hall.side_labels())
    assert "Right." in phones[0].text("guide") and "not right" in phones[1].text("guide")


def test_everyone_fits_a_line_and_no_dot_is_below_the_curve(tmp_path):
    hall = Hall(tmp_path)
    hall.act(hall.presenter, "class-begin", "line")
    phones, lines = hall.phones(3), [(12, 1), (0, 2), (-5, 2.5)]
    for phone, (a, b) in zip(phones, lines, strict=True):
        assert not hall.act(phone, "set", "1", "best")["best"]
        assert phone.drag((13, 30), (14, 12)).pairs == hall.presenter.pairs
        hall.act(phone.set("line", f"{a},{b}"), "answer")
    assert hall.reloaded(phones[1])["line"] == (0, 2)
    hall.reloaded(hall.presenter)
    assert "58.5" not in hall.presenter.text("readout") and not hall.presenter.scene.side
    assert len(hall.presenter.scene.scatter.marks[0].columns[0]) == 3
    hall.click()
    xs, ys = np.array(hall.presenter.pairs).T
    (dots,) = (
        mark for mark in hall.presenter.scene.side.marks if mark.style == styles.STEERED_CROWD
    )
    assert dots.columns[1] == pytest.approx([((ys - a - b * xs) ** 2).sum() for a, b in lines])
    assert "least" not in str(hall.side_labels())
    hall.click()
    assert "sum of 96.0. That is 37.5 above the least, 58.5" in phones[0].text("guide")
    assert "closest line was 14.0 above" in hall.presenter.text("guide")


def test_a_late_line_leaves_the_settled_ones_as_they_were(tmp_path):
    hall = Hall(tmp_path)
    hall.act(hall.presenter, "class-begin", "line")
    phones, sheaves = hall.phones(42), []
    for height, phone in enumerate(reversed(phones)):
        hall.act(phone.set("line", f"{height},0"), "answer")
        found = hall.presenter.scene.scatter.marks
        sheaves.append([mark for mark in found if mark.kind == marks.SEGMENTS])
        assert [y for mark in sheaves[-1] for y in mark.columns[1]] == [*range(height + 1)]
    assert sheaves[39][0] == sheaves[41][0] and sheaves[41][0].style == styles.SETTLED_HAIR


def test_the_class_is_the_data(tmp_path):
    hall = Hall(tmp_path)
    hall.presenter.act("class-begin", "pair").act("class-type-x", "=Height <b>")
    hall.click()
    phones, pairs = hall.phones(4), [(160, 18), (170, 20.5), (185, 22), (141, 30)]
    assert "not between 140 and 210" in send_numbers(hall, phones[0], 1.6, 18).alert
    for phone, pair in zip(phones, pairs, strict=True):
        send_numbers(hall, phone, *pair)
    assert hall.presenter.pairs == phones[2].pairs == pairs and "you" in phones[2].labels
    hall.presenter.act("class-pick").act("class-hide")
    hall.reloaded(hall.presenter)
    assert phones[3].pairs == pairs[:3] and "you" not in phones[3].labels
    send_numbers(hall, phones[3], 176, 21)  # a correction is shown again
    hall.click()
    hall.act(hall.presenter, "view", "split")
    assert phones[0].stat("r2") == pytest.approx(
        np.corrcoef(np.array([*pairs[:3], (176, 21)]).T)[0, 1] ** 2
    )
    assert "you" in phones[0].labels and phones[0].state.data.title == "Our class"
    assert results(hall)[0][5:9] == ["'=Height <b>", "160", "Hand span (cm)", "18"]


def test_each_phone_draws_one_sample_and_the_slopes_build_the_histogram(tmp_path):
    hall = Hall(tmp_path, "data=scores")
    hall.act(hall.presenter, "class-begin", "sample")
    phones = [hall.act(hall.act(phone, "answer"), "answer") for phone in hall.phones(5)]
    phones[0] = hall.reloaded(phones[0])
    samples = [phone.state.of(SamplesSettings).draws.sample for phone in phones]
    slopes = [np.polyfit(*sample, 1)[0] for sample in samples]
    assert len(set(slopes)) == 5 and len(samples[0][0]) == 12
    assert hall.presenter.stat("sd-slopes") == pytest.approx(np.std(slopes, ddof=1))


@pytest.mark.parametrize("game", ["beat-the-line", "guess-r"])
def test_a_challenge_shows_the_scores_of_phones_that_play_at_their_own_pace(tmp_path, game):
    hall = Hall(tmp_path)
    quick, slow = hall.phones(2)
    hall.act(hall.presenter, "class-begin", game)
    assert quick.pairs == slow.pairs == hall.presenter.pairs
    for _ in range(10):
        hall.act(quick, "forward")
    hall.act(slow, "forward")
    for _ in range(10):
        hall.click()
    score = re.search(r"(\d+) out of 500", quick.html("guide"))[1]
    assert results(hall)[0][6] == score and slow["step"] == 1
    assert f"top score is {max(int(row[6]) for row in results(hall))}," in hall.presenter.text(
        "guide"
    )
    assert [row[8] for row in results(hall)] == ["5", "1"]


def test_no_answer_is_lost_or_counted_twice(tmp_path):
    hall = Hall(tmp_path, "lesson=line&step=6")
    asleep, unsure, reloads = hall.phones(3)
    asleep.host.wire.drop()
    hall.settle()
    hall.act(asleep, "answer", "6A")
    assert "Sending" in asleep.text("guide") and "No connection" in asleep.text("class")
    unsure.host.wire.loses_receipts = True
    assert "Sent." not in hall.act(unsure, "answer", "6B").text("guide")
    hall.act(hall.reloaded(hall.act(reloads, "answer", "6B")), "answer", "6C")
    asleep = hall.reloaded(asleep)
    (late,) = hall.phones(1)
    hall.reloaded(hall.presenter)
    late.host.wire.drop()
    hall.act(late, "answer", "6A")
    hall.click()
    hall.restart()
    assert hall.side_labels()[3:] == ["33% (1)"] * 3 and hall.counts == "4 joined · 3"
    assert "Sent." in unsure.text("guide") and "Sent." in asleep.text("guide")
    assert "too late" in late.alert and "Sent." not in late.text("guide")


def test_with_the_server_gone_the_lesson_goes_on(tmp_path):
    hall = Hall(tmp_path, "lesson=line&step=6")
    (phone,) = hall.phones(1)
    for wire in hall.wires:
        wire.drop()
    hall.settle()
    hall.click()
    hall.click()
    assert hall.presenter["step"] == 7 and "No connection" in hall.presenter.text("class")
    assert "The answer is B" in hall.act(phone, "forward").text("guide")
    hall.restart()
    assert hall.act(phone, "class-back")["step"] == 7


def test_tables_stay_private_and_so_does_the_key(tmp_path):
    hall = Hall(tmp_path)
    (phone,) = hall.phones(1)
    hall.presenter.open_file(b"secret,marks\n1,2\n2,4771\n3,5")
    hall.settle()
    assert "Phones do not have" in hall.act(hall.presenter, "class-begin", "line").alert
    assert not re.search("secret|4771", str(hall.presenter.host.wire.sent))
    hall.act(hall.presenter, "class-share")
    assert phone.pairs == hall.presenter.pairs
    phone.open_file(b"mine,b\n1,9923\n2,4\n3,5")
    hall.act(hall.presenter, "class-begin", "choice")
    assert "The class is answering" in phone.text("class") and phone.pairs[0] == (1, 9923)
    assert not re.search("mine|9923", str(phone.host.wire.sent))
    hall.presenter.act("dialog", "class-code")
    in_public = phone.host.wire.heard, hall.presenter.host.fragment, hall.presenter.html("dialog")
    assert KEY not in str(in_public)
    assert "class=" not in phone.act("sharing", "share").text("dialog")


def test_ending_a_class_frees_its_phones_and_deletes_it(tmp_path):
    hall = Hall(tmp_path, "lesson=line&step=6")
    (phone,) = hall.phones(1)
    hall.act(hall.presenter, "class-end")
    assert not phone.text("class") and "class=" not in phone.host.fragment
    assert "Start a class" in hall.presenter.text("class") and hall.store.codes() == []
    assert "has ended" in hall.presenter.text("class") and not hall.presenter.text("status")
    assert "no class with that code" in hall.phones(1)[0].alert


def test_a_new_class_is_asked_what_the_last_one_was_shown(tmp_path):
    hall = Hall(tmp_path, "lesson=line&step=1")
    presenter = hall.presenter
    dragged = presenter.drag(presenter.pairs[0], (12, 24)).pairs
    for step in ("2", "6"):
        assert hall.act(presenter.act("go-to", step), "forward")["answer"]
    hall.act(hall.act(presenter, "class-end"), "class-start").act("dialog")
    hall.code = hall.store.codes()[0]
    (phone,) = hall.phones(1)
    for step in ("6", "2"):
        hall.act(presenter, "go-to", step)
        assert (phone["step"], phone["answer"], presenter["answer"]) == (int(step), "", "")
    assert hall.act(presenter, "go-to", "1").pairs == dragged


def test_a_code_can_be_typed_and_a_wrong_key_is_refused(tmp_path):
    hall = Hall(tmp_path, "data=four")
    phone = hall.open("", Page(hall)).act("learn").act("dialog", "join")
    assert hall.act(phone, "join-class", f" {hall.code.lower()}").fit.n == 4
    impostor = hall.open("", Page(hall, "guess"))
    assert "not this server’s key" in impostor.alert
    hall.act(impostor, "class-start")
    assert hall.store.codes() == [hall.code]


def test_a_site_with_no_server_says_how_to_get_one_and_loads_nothing():
    driver = Driver("class=BCDFG")
    assert "lsq-lab serve" in driver.alert and driver.host.bundles == []
    assert "lsq-lab serve" in driver.act("learn").text("dialog")
