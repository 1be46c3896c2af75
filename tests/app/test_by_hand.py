"""The By hand view: its cells against decimal arithmetic, and typing into it."""

import re
from decimal import Decimal
from random import Random

import pytest

from app.text.typed import typed_block
from app.views.table.working import working_text
from tests.fake_host import Driver, as_keyed, as_read


def decimal(text):
    return Decimal(as_keyed(text))


def is_rounding_of(text, value):
    """Whether a calculator's result rounds to `text`, whose trailing zeros are dropped."""
    shown = decimal(text)
    return abs(shown - value) <= Decimal(5).scaleb(min(shown.as_tuple().exponent, 0) - 1)


def test_the_raw_sums_of_four_points():
    assert Driver("view=table&data=four&method=sums").cells() == [
        ["No.", "X", "Y", "XY", "X²", "Y²"],
        ["1", "1", "1", "1", "1", "1"],
        ["2", "2", "3", "6", "4", "9"],
        ["3", "3", "3", "9", "9", "9"],
        ["4", "4", "5", "20", "16", "25"],
        ["+", "", "", "", "", ""],
        ["Σ", "10", "12", "36", "30", "44"],
    ]


@pytest.mark.parametrize("method", ["deviations", "sums"])
def test_typed_data_keeps_its_digits_whatever_the_axes_were(method):
    driver, typed = Driver(f"data=five&view=table&method={method}"), "0.312 0.287 0.265 0.301 0.254"
    for row, text in enumerate(typed.split()):
        driver.act("cell", text, "x", row)
    assert [row[1] for row in driver.cells()[1:6]] == typed.split()
    assert re.search(r"SS_X = .* = 0.0023428$", working_text(driver.state), re.M)
    assert driver.state.data.x_domain[1] < 0.4


@pytest.mark.parametrize("seed", range(60))
def test_every_cell_and_step_comes_out_on_a_calculator(seed):
    chance = Random(seed)
    columns = [
        [Decimal(offset + chance.randint(0, 400)).scaleb(-places) for _ in range(3 + seed % 10)]
        for offset, places in (
            (chance.choice([0, -200, 19_000]), chance.randint(0, 4)) for _ in "xy"
        )
    ]
    points = ";".join(f"{x},{y}" for x, y in zip(*columns, strict=True))
    driver = Driver(f"pts={points}&view=table&method={chance.choice(['deviations', 'sums'])}")
    _, *rows, _, sums = driver.cells()
    steps = working_text(driver.state).partition("\n\n")[2].splitlines()
    means = [decimal(step.split(" = ")[-1].split()[0]) for step in steps[:2]]
    for (_, *cells), x, y in zip(rows, *columns, strict=True):
        assert list(map(decimal, cells[:2])) == [x, y]
        across, up = map(decimal, cells[-5:-3])
        if len(cells) == 7:
            assert is_rounding_of(cells[2], x - means[0]) and is_rounding_of(cells[3], y - means[1])
        assert all(map(is_rounding_of, cells[-3:], (across * up, across * across, up * up)))
    for column, total in enumerate(sums[1:], 1):
        assert sum(decimal(row[column]) for row in rows) == decimal(total)
    for step in steps:
        *_, numbers, result = step.split(" = ")
        if "Σ" not in numbers:
            python = numbers.translate(str.maketrans({"−": "-", "×": "*", "²": "**2", ",": ""}))
            value = eval(python.replace("√", "root"), {"root": lambda inside: inside**0.5})
            assert is_rounding_of(result.split()[0], Decimal(f"{value:.11g}")), step
    slope = steps[5].removesuffix(" if you keep all decimals)").split()[-1]
    assert as_read(slope) == pytest.approx(driver.fit.slope, rel=0.001)


def test_a_row_becomes_a_point_only_once_it_has_both_numbers():
    driver = Driver().act("empty-table")
    assert driver["view"] == "table" and driver.cells()[1][:3] == ["+", "", ""]
    assert driver.act("cell", "2016", "x", 0).pairs == [] and driver.cells()[1][1] == "2016"
    for row, (year, value) in enumerate(((2016, 5), (2017, 7), (2019, 6))):
        driver.act("cell", str(year), "x", row).act("cell", str(value), "y", row)
    assert driver.pairs == [(2016, 5), (2017, 7), (2019, 6)]
    assert 2010 < driver.state.data.x_domain[0] < driver.state.data.x_domain[1] < 2025
    back = driver.act("data", "five").reloaded().act("own-data")
    assert (back.fit.n, back.state.data.title) == (3, "Typed data")


def test_the_table_catches_up_with_a_drag_without_being_sent_on_every_frame():
    driver = Driver("view=table")
    driver.hold((13, 30), (14, 20))
    assert driver.cells()[1][1:3] == ["13", "30"] and len(driver.host.queue) == 1
    assert driver.settle().cells()[1][1:3] == ["14", "20"]


@pytest.mark.parametrize(
    ("axis", "row", "pasted", "last_three"),
    [
        ("x", 5, "2021\t1500\r\n2022\t1,5\r\n", [(5, 35), (2021, 1500), (2022, 1.5)]),
        ("y", 4, "1\t2\n3\t4", [(4, 20), (1, 2), (3, 4)]),
        ("y", 3, "15\n16", [(3, 30), (4, 15), (5, 16)]),
    ],
)
def test_pasted_cells_fill_the_table_from_the_cell_in_hand(axis, row, pasted, last_three):
    driver = Driver("view=table").open_file(b"1,11\n2,13\n3,30\n4,20\n5,35")
    before = driver.pairs
    assert driver.act("fill", pasted, axis, row).pairs[-3:] == last_three
    assert driver.pairs[:3] == before[:3] and driver.reloaded().pairs == driver.pairs
    assert driver.act("undo").pairs == before


def test_one_pasted_column_cannot_make_new_rows():
    driver = Driver("data=five&view=table").act("fill", "1\n2", "y", 4)
    assert "both X and Y" in driver.alert and driver.pairs == Driver("data=five").pairs


@pytest.mark.parametrize(
    "text", ["1,2\n3,4", "x\ty\n1\t2", "1\t2\t3\n4\t5\t6", "1\t2\n3", "1 2\n3 4"]
)
def test_any_other_paste_is_left_to_the_table_reader(text):
    assert typed_block(text) == []


def test_half_a_row_outlasts_a_look_at_another_view():
    driver = Driver("data=five&view=table").act("cell", "9", "x", 5)
    driver.act("view", "fit").act("view", "table")
    assert driver.act("cell", "20", "y", 5).pairs[5] == (9, 20)
