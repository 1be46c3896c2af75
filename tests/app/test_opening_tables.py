from random import Random

import numpy as np
import pytest

from app.state.act import Act
from tests.fake_host import Driver

TABLE = b"id,hours,score,<b>sleep</b>\n1,2,61,8\n2,5,74,\n3,8,83,6\n4,9,80,5\n"


def opened(data, driver=None):
    return (driver or Driver()).open_file(data)


def test_columns_are_chosen_by_name_and_left_out_rows_are_reported():
    driver = opened(TABLE).act("column", "1", "x").act("column", "3", "y")
    assert driver.pairs == [(2, 8), (8, 6), (9, 5)]
    assert "3 of 4 rows used" in driver.text("footnote")
    driver.act("view", "predict")
    for region in ("source", "footnote", "sentence", "targets0"):
        assert "<b>sleep" not in driver.html(region)
        assert "&#60;b&#62;sleep" in driver.html(region)


def test_opening_can_be_undone_and_a_refusal_keeps_the_plot():
    driver = opened(TABLE)
    before = driver.pairs
    assert "PDF" in opened(b"%PDF-1.7\n...", driver).alert
    assert driver.pairs == before
    assert driver.act("undo").fit.ss_residual == 58.5


def test_every_column_survives_a_reload():
    again = opened(TABLE).type("y", 0, "50").reloaded()
    assert again.pairs[0][1] == 50
    assert again.act("column", "0", "x").act("column", "2", "y").pairs[:2] == [(1, 50), (2, 74)]


def test_data_too_large_for_the_address_survives_a_reload_but_does_not_travel():
    chance = Random(1)
    rows = "".join(f"{chance.random()},{chance.random()}\n" for _ in range(6000))
    driver = opened(f"x,y\n{rows}".encode()).remove(17)
    assert len(driver.host.fragment) < 200
    assert driver.reloaded().pairs == driver.pairs
    elsewhere = Driver(driver.host.fragment)
    assert "too large" in elsewhere.alert and elsewhere.fit.n == 0


def test_tables_kept_in_version_1_keep_opening():
    driver = Driver()
    driver.host.fragment = "v=1&own=ab&end=1"
    driver.host.texts["kept"] = (
        '{"v": 1, "own": "ab", "title": "t.csv", "report": "2 rows used.", "x": 1, "y": 0,'
        ' "columns": [["p", "AAAAAAAA8D8AAAAAAAAAQA==", "", "", ""],'
        ' ["q", "AAAAAAAACEAAAAAAAAAQQA==", "", "", ""]]}'
    )
    assert driver.reloaded().pairs == [(3, 1), (4, 2)]


@pytest.mark.parametrize("on_site", [False, True])
def test_an_ambiguous_column_is_switched_by_one_tap_and_stays_switched(on_site):
    text = b"x\ty\n1\t1,234\n2\t2,345\n3\t4,567\n"
    driver = Driver()
    driver.host.files["t.tsv"], driver.host.fragment = text, "csv=t.tsv"
    driver = driver.reloaded() if on_site else opened(text)
    first = driver.pairs[0][1]
    assert "is read as" in driver.text("source")
    assert {first, driver.act("reread", "1").pairs[0][1]} == {1234, 1.234}
    assert driver.reloaded().pairs == driver.pairs


def test_every_shipped_table_opens_with_its_names_notice_and_credit():
    for entry in Driver().host.site["data"]:
        driver = Driver().act("data", entry["id"])
        assert driver.state.data.names == tuple(
            entry.get("labels", {}).get(entry[axis], entry[axis]) for axis in "xy"
        )
        assert driver.text("sentence") == entry["notice"]
        assert entry["source"] in driver.text("footnote")
        assert driver.fit.slope == pytest.approx(np.polyfit(*np.array(driver.pairs).T, 1)[0])


def test_a_slow_download_does_not_replace_a_later_choice():
    driver = Driver()
    driver.session.act(Act("data", "galton"))
    assert driver.act("data", "four").fit.n == 4


def test_a_table_stays_on_the_menu_after_other_data_and_a_reload():
    driver = Driver().act("dialog", "data")
    assert "own-data" not in driver.html("dialog")
    driver = opened(TABLE).act("column", "1", "x").act("column", "3", "y").drag((2, 8), (3, 7))
    edited = driver.pairs
    driver.act("data", "five").act("dialog", "data")
    assert "class.csv" in driver.text("dialog")
    later = driver.reloaded().act("dialog", "data").act("own-data")
    assert later.pairs == driver.act("own-data").pairs == edited == [(3, 7), (8, 6), (9, 5)]
