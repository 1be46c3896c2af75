"""What version 1 wrote still opens whole. These files are its own output: never rewrite them."""

import gzip
import json
import re
from pathlib import Path

import pytest

from app.views.registry import link_format
from app.views.samples.settings import SamplesSettings
from tests.fake_host import Driver, FakeOutlet

FOLDER = Path(__file__).parent
LINKS = json.loads((FOLDER / "links-v1.json").read_bytes())
LINKS["large table"] = json.loads(gzip.decompress((FOLDER / "large-table-v1.json.gz").read_bytes()))
STEPS = json.loads((FOLDER / "lessons-v1.json").read_bytes())
# The site's own data has plainer axis names now. Its columns keep theirs, for links.
RENAMED = {
    **dict.fromkeys(("Baseline maths score", "Baseline score"), "Score before"),
    **dict.fromkeys(("Endline maths score", "Endline score"), "Score after"),
}


def assert_opens_as(driver, pinned):
    data, settings = driver.state.data, link_format().setting_values(driver.state)
    assert driver.alert == ""
    assert driver.fit.n == pinned["n"]
    assert list(map(list, driver.pairs[: len(pinned["first"])])) == pinned["first"]
    assert list(driver.fit.line) == pytest.approx(pinned["line"], rel=1e-12)
    assert [*data.x_domain, *data.y_domain] == pinned["axes"]
    assert list(data.names) == [RENAMED.get(name, name) for name in pinned["names"]]
    settings.pop("asked", None)
    if "springs" in settings and "line" not in pinned["settings"]:
        del settings["line"]  # which the springs no longer use up
    assert settings == pinned["settings"]
    if "bins" in pinned:
        assert list(driver.state.of(SamplesSettings).draws.bins) == pinned["bins"]


def opened(case):
    host = FakeOutlet()
    host.texts = dict(case["entry"])
    return Driver(case["link"], host=host)


@pytest.mark.parametrize("name", LINKS)
def test_a_link_and_its_kept_table_open_and_survive_being_written_again(name):
    driver = opened(LINKS[name])
    assert_opens_as(driver, LINKS[name]["opens"])
    assert_opens_as(driver.act("dismiss").reloaded(), LINKS[name]["opens"])


def test_a_kept_table_still_has_its_other_columns_and_its_other_reading():
    driver = opened(LINKS["own table, read the other way"])
    assert driver.act("reread", "3").pairs[-1] == (4, -999)
    assert driver.act("column", "2", "y").pairs[:2] == [(2, 61), (5, 74)]


def test_a_link_names_the_scores_columns_as_it_did():
    driver = Driver("data=scores&x=Endline+score&y=Baseline+score")
    assert driver.state.data.names == ("Score after", "Score before") and not driver.alert


def test_work_that_a_lesson_displaced_comes_back():
    driver = opened(LINKS["lesson over a student's table"]).act("leave")
    assert (driver.pairs[0][1], driver.state.data.title) == (9, "class.csv (edited)")


@pytest.mark.parametrize("name", ["long", "short"])
def test_a_lesson_file_plays_as_it_did(name):
    host = FakeOutlet()
    host.site["lessons"].append({"id": "mine", "title": "Mine", "url": "mine"})
    host.files["mine"] = (FOLDER / f"lesson-v1-{name}.toml").read_bytes()
    driver = Driver("lesson=mine", host=host)
    for pinned in (step for place, step in STEPS.items() if place.startswith(name)):
        assert_opens_as(driver, pinned)
        right = re.findall(r'class="right"[^>]* data-option="(.)"', driver.html("guide"))
        assert right == pinned["right"]
        driver.act("forward")
    assert driver.state.page.dialog == "summary"
