"""Files and pasted cells, through the page."""

import io
from random import Random

import numpy as np
import openpyxl
import pytest

from e2e.lab import PHONE, Lab


def choose(lab, name, data):
    lab.page.set_input_files("input[type=file]", {"name": name, "mimeType": "", "buffer": data})


def test_a_file_a_workbook_a_paste_and_a_refusal(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(site_url)
    text = "Noten\r\nNr;Größe;<img src=x>;Preis\r\n1;1,5;3;9 €\r\n2;2,5;5;7 €\r\n3;4;8;1 €\r\n"
    choose(lab, "a.csv", text.encode("cp1252"))
    lab.wait_for_stat("n", 3)
    lab.page.select_option("select[name=x-column]", label="Größe")
    lab.page.select_option("select[name=y-column]", label="<img src=x>")
    assert (lab.stat("slope"), lab.page.locator("img").count()) == (2, 0)
    assert "<img src=x>" in lab.page.get_attribute("[data-plot=scatter]", "aria-label")

    choose(lab, "notes.pdf", b"%PDF-1.7\n")
    lab.page.locator("[role=alert]", has_text="PDF").wait_for()
    assert lab.stat("slope") == 2

    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, slope in ((book.active, 3), (book.create_sheet("Second"), -4)):
        for row in (("x", "y"), *((x, slope * x) for x in (1, 2, 5, 7))):
            sheet.append(row)
    book.create_sheet("Notes").append(["Only words"])
    book.save(file)
    choose(lab, "b.xlsx", file.getvalue())
    lab.wait_for_stat("slope", 3)
    lab.page.select_option("select[name=sheet]", label="Second")
    lab.wait_for_stat("slope", -4)
    lab.page.select_option("select[name=sheet]", label="Notes")
    lab.page.locator("[role=alert]:not(:empty)").wait_for()
    assert lab.text("select[name=sheet] option:checked") == "Second"
    lab.press("Dismiss the message")

    lab.page.click(".chooser")
    lab.press("Paste or type")
    lab.page.fill("textarea", "only words")
    lab.press("Plot it")
    lab.page.locator("[role=alert]:not(:empty)").wait_for()
    assert lab.page.input_value("textarea") == "only words"
    lab.page.fill("textarea", "1\t1\n2\t3\n3\t3\n4\t5")
    lab.press("Plot it")
    lab.wait_for_stat("slope", 1.2)
    lab.press("Undo")
    assert lab.stat("slope") == -4


def test_the_largest_table_works_in_every_view_and_survives_a_reload(new_page, site_url):
    lab, chance = Lab(new_page(**PHONE)).open(site_url), Random(1)
    rows = [(x := chance.gauss(0, 1), x + chance.gauss(0, 1)) for _ in range(50_000)]
    choose(lab, "big.csv", "".join(f"{x},{y}\n" for x, y in [("a", "b"), *rows]).encode())
    lab.wait_for_stat("slope", np.polyfit(*np.array(rows).T, 1)[0])
    assert "1,000 of 50,000" in lab.text("#footnote")
    for turn, view in enumerate(
        ("Sweep", "r²", "Predict", "By hand", "Samples", "Test", "Check", "Groups", "Fit")
    ):
        lab.open_view(view)
        slope = lab.stat("slope")
        lab.drag(lab.middle_of("[data-target=point]"), lab.at(2 * (-1) ** turn, 2))
        assert lab.stat("slope") != slope
    slope = lab.stat("slope")
    lab.page.reload()
    assert (lab.ready().stat("n"), lab.stat("slope")) == (50_000, pytest.approx(slope, rel=1e-14))


def test_typed_data_outlasts_its_dialog(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(site_url)

    def reopen():
        lab.page.click(".chooser")
        lab.press("Paste or type")

    reopen()
    lab.page.keyboard.insert_text("1, 2\n2, 4\n")
    lab.tap((200, 5))
    reopen()
    lab.page.keyboard.insert_text("3, 9")
    lab.press("Plot it")
    lab.wait_for_stat("slope", 3.5)
    reopen()
    assert lab.page.input_value("#pasted") == "1, 2\n2, 4\n3, 9"
    lab.page.keyboard.insert_text("1, 5\n2, 4\n3, 3")  # what has been plotted is replaced
    lab.press("Plot it")
    lab.wait_for_stat("slope", -1)
