from decimal import ROUND_HALF_UP, Decimal
from random import Random

import pytest

from app.data.domain import around, drag_step, snapped, snapped_within
from app.text.errors import InputError
from app.text.markup import as_html, html
from app.text.notation import equation, in_html
from app.text.numbers import exact, fixed, rounded, trimmed
from app.text.typed import typed_number
from tests.fake_host import as_read


@pytest.mark.parametrize(
    ("value", "places", "text"),
    [
        (-1.125, 2, "−1.13"),
        (1.005, 2, "1.01"),
        (2.5, 0, "3"),
        (-0.001, 2, "0.00"),
        (-0.0, 1, "0.0"),
        (2252.25, 0, "2,252"),
        (1.5e20, 0, "1.5000×10²⁰"),
        (1.23456e20, -17, "1.235×10²⁰"),
        (-2.5e-15, 17, "−2.50×10⁻¹⁵"),
        (0.000263, 6, "0.000263"),
        (2.63e-7, 9, "2.63×10⁻⁷"),
    ],
)
def test_numbers_are_shown_as_the_courses_write_them(value, places, text):
    assert fixed(value, places) == text


def test_ties_round_away_from_zero_as_decimal_arithmetic_does():
    chance = Random(1)
    for _ in range(3000):
        tie = Decimal(chance.randrange(-(10**6), 10**6) * 10 + 5) / 1000
        expected = tie.quantize(Decimal("0.01"), ROUND_HALF_UP)
        assert as_read(fixed(float(tie), 2)) == float(expected)


def test_years_are_not_grouped_and_zeros_are_trimmed():
    assert [trimmed(1984.0, 2), trimmed(12500.5, 2), trimmed(100, 0)] == ["1984", "12,500.5", "100"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-2,5", -2.5),
        ("−2.5", -2.5),
        ("– 3", -3),
        (",5", 0.5),
        ("0,125", 0.125),
        ("1e3", 1000),
        ("1,234.5", 1234.5),
        ("1 234,5", 1234.5),
    ],
)
def test_typed_numbers(text, value):
    assert typed_number(text) == value


@pytest.mark.parametrize(
    "text", ["", "abc", "nan", "inf", "1e99", "1_0", "1,234", "1,2,3", "1.2,3", "1 2", "2.5\t100"]
)
def test_what_is_not_plainly_a_number_is_refused(text):
    with pytest.raises(InputError):
        typed_number(text)


def test_exact_text_reads_back_as_the_same_float():
    chance = Random(2)
    for _ in range(500):
        value = chance.uniform(-1, 1) * 10 ** chance.randint(-40, 40)
        assert float(exact(value)) == value


def test_axes_hold_their_data_and_have_a_hundred_round_steps():
    chance = Random(3)
    for _ in range(2000):
        scale = 10.0 ** chance.randint(-30, 30)
        low = chance.choice([0, 1, -1, 1.7e9]) * chance.random() * scale
        high = low + chance.choice([0, chance.random()]) * scale
        start, end = domain = around(low, high)
        step = drag_step(domain)
        assert start <= low <= high <= end
        assert 100 - 1e-3 <= (end - start) / step <= 251
        assert f"{step:e}".startswith(("1.000000", "2.000000", "5.000000"))
        for wanted in (start - scale, end + scale, (start + end) / 2):
            assert start - step / 100 <= snapped_within(wanted, step, domain) <= end + step / 100


def test_values_stay_text_however_markup_is_nested():
    inner = html('<b title="{title}">`SS_X`</b>', title='"{}`')
    assert as_html(html("<p>{text} {inner}</p>", text="<img>", inner=inner)) == (
        '<p>&#60;img&#62; <b title="&#34;&#123;&#125;&#96;">SS<sub>X</sub></b></p>'
    )


@pytest.mark.parametrize("holes", [{}, {"name": "a", "other": "b"}, {"nmae": "a"}])
def test_a_missing_or_spare_hole_is_refused(holes):
    with pytest.raises(TypeError, match="holes"):
        html("<p>{name}</p>", **holes)


def test_what_is_calculated_with_is_what_is_shown():
    chance = Random(7)
    for _ in range(5000):
        power = chance.randint(-30, 30)
        value = chance.uniform(-1, 1) * 10.0**power
        places = chance.randint(1, 12) - power
        assert as_read(trimmed(value, places)) == rounded(value, places), (value, places)


def test_each_course_has_its_own_notation():
    assert equation("−1.13", "2.25", "a") == "Ŷ = −1.13 + 2.25X"
    assert equation("−1.13", "2.25", "b") == "ŷ = 2.25x − 1.13"
    assert in_html("`SS_total` = `SS_regression` + `SS_residual`", "b") == "SST = SSR + SSE"
    assert in_html("`SP`/`SS_X`", "b") == "S<sub>xy</sub>/S<sub>xx</sub>"


def test_snapping_gives_the_float_nearest_to_an_exact_multiple():
    chance = Random(2)
    for _ in range(3000):
        step = Decimal(chance.choice((1, 2, 4, 5))).scaleb(chance.randint(-12, 6))
        wanted = chance.randint(-(10**6), 10**6) * step
        near = float(wanted) + chance.uniform(-0.45, 0.45) * float(step)
        assert snapped(near, float(step)) == float(wanted)


def test_numbers_of_every_size_read_as_decimal_arithmetic_rounds_them():
    chance = Random(3)
    edges = [Decimal(text) for text in ("998.9996", "999.9996", "-9999.9996", "-0.0004")]
    others = (
        Decimal(chance.randint(-(10**7), 10**7)).scaleb(-chance.randint(0, 8)) for _ in range(2000)
    )
    for number in (*edges, *others):
        places = chance.randint(0, 3)
        shown = number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP) + 0
        assert fixed(float(number), places) == f"{shown:z,f}".replace("-", "−")
        grouping = "," if abs(number) >= 10_000 else ""
        expected = f"{shown.normalize():z{grouping}f}".replace("-", "−")
        assert trimmed(float(number), places) == expected
