import base64
import zlib
from random import Random

import pytest

from app.state.link_text import DATA_KEYS
from app.views.registry import link_format
from tests.fake_host import Driver

SETTINGS = link_format().fields
EVERY_SETTING = (
    "view=sweep&point=2&resid=0&squares=0&means=1&best=0&line=-1.5,2e-7&misses=absolute"
    "&lines=1,2;3,4&resid-plot=1&without=1&slope=1.5&intercept=3&map=1&morph=0.25&at=9&at2=11"
    "&zero=1&sd=1&group=bottom&method=sums&formulas=1&page=1&from=population&size=20&beta=0"
    "&noise=2&draw-seed=4&run=5&drawn=3,0&notation=b&ui=slide&theme=dark&mask=1&keys=0"
    "&views=sweep,fit&controls=menu,undo&springs=1&answer=b&round-seed=9&step=2&asked=ab"
    "&nudge=1&point-out=3,1&panels=lines&missed=2A&class=BCDFG"
    "&level=90&with-names=1&bands=1&spread=2&intervals=1&part=s&cell=f&shuffles=9&check=normal"
    "&model=one&original=0&show-notes=1&problems=3&lang=es"
)


def picture(driver):
    data = driver.state.data
    settings = {key: driver[key] for key in SETTINGS}
    return driver.pairs, data.x_domain, data.y_domain, data.names, data.swapped, settings


def test_every_setting_is_read_and_survives_a_reload():
    driver = Driver(EVERY_SETTING).act("dismiss")
    unread = [key for key, field in SETTINGS.items() if driver[key] == field.default]
    assert unread == ["lesson", "script", "notes"], "Give each new setting a value in EVERY_SETTING"
    assert picture(driver.reloaded()) == picture(driver)


@pytest.mark.parametrize("seed", range(40))
def test_any_edited_data_survives_a_reload(seed):
    chance = Random(seed)
    scale = 10.0 ** chance.randint(-20, 20)
    listed = ";".join(
        f"{chance.gauss(0, scale)!r},{chance.random()!r}".replace("+", "")
        for _ in range(chance.choice([0, 1, 5, 300]))
    )
    driver = Driver(chance.choice(["data=five", "n=600&r=-0.4", "data=sat", f"pts={listed}"]))
    for _ in range(12):
        data = driver.state.data
        index = chance.randrange(max(1, len(data.points)))
        spot = chance.uniform(*data.x_domain), chance.uniform(*data.y_domain)
        match chance.choice(
            ["move", "move", "add", "remove", "type", "swap", "undo", "clear"][: 7 + seed % 2]
        ):
            case "move" if driver.pairs:
                driver.drag(driver.pairs[index], spot)
            case "remove":
                driver.remove(index)
            case "type":
                driver.type("y", index, repr(spot[1] * 3))
            case "add" | "swap" | "undo" | "clear" as name:
                driver.act(name)
    again = driver.act("dismiss").reloaded()
    assert again.alert == ""
    assert picture(again) == picture(driver)


def test_a_preset_with_an_edit_makes_a_short_link():
    driver = Driver("data=scores").type("x", 4, "7")
    assert len(driver.host.fragment) < 70


def test_more_points_than_the_page_would_put_in_a_link_stay_in_one_that_had_them():
    driver = Driver("pts=" + ";".join(f"{x},{x % 7}" for x in range(6000))).remove(0)
    assert driver.reloaded().pairs == driver.pairs


def test_links_of_version_1_keep_opening():
    driver = Driver("v=1&data=four&edits=2:;1:0.5,1;:5,6&swap=1&axes=0,8,0,6&line=1,2&end=1")
    assert driver.pairs == [(1, 0.5), (3, 3), (5, 4), (6, 5)]
    assert (driver.state.data.x_domain, driver["line"]) == ((0, 8), (1, 2))
    assert Driver("v=1&data=four&edits=clear;:1,2&end=1").pairs == [(1, 2)]
    packed = Driver("v=1&packed=eJwz1DGyNtYxAQAFcQFe&own=ab&x=Hours%20slept&y=Mark&end=1")
    assert (packed.pairs, packed.state.data.names) == ([(1, 2), (3, 4)], ("Hours slept", "Mark"))


def test_the_fragment_wins_and_a_written_one_shuts_out_the_query():
    driver = Driver("view=sweep", query="?view=table&data=five&squares=0")
    assert (driver["view"], driver.fit.n, driver["squares"]) == ("sweep", 5, False)
    driver.act("toggle", key="squares").act("data", "eight")
    again = Driver(driver.host.fragment, query="?view=table&pts=1,1&squares=0")
    assert (again["view"], again.fit.n, again["squares"]) == ("sweep", 8, True)


def test_data_comes_from_the_first_key_in_order():
    assert Driver("n=20&data=five&pts=1,1;2,3").fit.n == 2
    assert Driver("n=20&data=five&csv=faithful.csv").fit.n == 272
    assert Driver("n=20&data=five").fit.n == 5


def test_links_on_existing_slides_work():
    driver = Driver(query="?tab=correlation&ui=slide&n=12&r=0.3&seed=2027&resid=1&squares=1")
    assert (driver.alert, driver["ui"]) == ("", "slide")
    assert driver.fit.ss_residual == pytest.approx(11 * 225 * (1 - 0.09))


def test_exponents_survive_a_query():
    assert Driver(query="?pts=1e+3,2e-1;2E3,1").pairs == [(1000, 0.2), (2000, 1)]


BOMB = base64.urlsafe_b64encode(zlib.compress(b"1,1;" * 5_000_000)).decode()


@pytest.mark.parametrize(
    ("fragment", "key", "count"),
    [
        ("pts=1,1;2", "pts", 0),
        ("pts=1,nan", "pts", 0),
        ("pts=1,1e300", "pts", 0),
        ("pts=1,1&pts=2,2", "pts", 0),
        pytest.param("pts=" + "1,1;" * 50_001, "pts", 0, id="too many"),
        pytest.param("pts=" + "1" * 3_000_000, "pts", 0, id="too long"),
        pytest.param("packed=" + BOMB, "packed", 0, id="unpacks too large"),
        ("packed=eJwz1DGyNtYx", "packed", 0),
        ("data=nine", "data", 0),
        ("csv=missing.csv", "csv", 0),
        ("data=sat&x=Shoe", "Shoe", 0),
        ("n=1e9", "n", 0),
        ("r=1.5", "r", 0),
        ("seed=x", "seed", 0),
        ("edits=9:1,1", "edits", 0),
        ("v=2&data=five&end=1", "v", 0),
        ("v=1&own=12ab&end=1", "own", 0),
        ("view=pie", "view", 8),
        ("line=1", "line", 8),
        ("means=yes", "means", 8),
        ("slope=1&slope=2", "slope", 8),
        ("axes=1,1,0,5", "axes", 8),
        ("point=9", "point", 8),
    ],
)
def test_a_bad_value_is_named_and_no_other_data_stands_in(fragment, key, count):
    driver = Driver(fragment)
    assert f"“{key}”" in driver.alert
    assert (driver.fit.n, driver.host.page["state"], driver.host.writes) == (count, "ready", 0)


def test_a_link_cut_anywhere_says_so():
    driver = Driver("pts=1,1;2,35;3,3&line=1,25").drag((3, 3), (2.5, 20))
    whole = driver.host.fragment
    for length in range(len("v=1"), len(whole) - len("=1")):
        cut = Driver(whole[:length])
        assert "cut short" in cut.alert, whole[:length]


def test_fuzzed_links_always_give_a_working_page():
    chance = Random(5)
    keys = [key for key in (*SETTINGS, *DATA_KEYS, "axes", "swap", "v", "end") if key != "lesson"]
    pieces = [
        "0",
        "1",
        "2",
        "-1",
        "3",
        "12",
        ",",
        ",",
        ";",
        ":",
        ".",
        "e",
        "-",
        "%",
        "%00",
        "%ff",
        "%1f",
        "²",
        "٣",
        "1e50",
        "1e-50",
        "1e90",
        "1e400",
        "nan",
        "clear",
        "five",
        "fit",
        "sweep",
        "split",
        "predict",
        "table",
        "samples",
        "horizontal",
        "population",
        "shuffle",
        "1,1;2,3;4,4",
        "<b>",
    ]
    for _ in range(1500):
        pairs = {
            chance.choice(keys): "".join(chance.choices(pieces, k=chance.choice([1, 1, 3])))
            for _ in range(5)
        }
        pairs.setdefault(
            "view", chance.choice(["fit", "sweep", "split", "predict", "table", "samples"])
        )
        fragment = "&".join(map("=".join, pairs.items()))
        assert Driver(fragment).host.page["state"] == "ready", fragment
