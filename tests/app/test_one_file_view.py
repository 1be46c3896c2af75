"""A whole view in one file: a level line, with a setting, an action, a grip and a key."""

import re
from typing import Annotated, NamedTuple

import pytest

from app.drawing import styles
from app.session.keys import press_key
from app.sharing.slide import slide_svg
from app.state.act import Act
from app.state.link_values import number
from app.state.settings import WORK, Setting
from app.text.markup import say
from app.views.contract import Shortcut, View
from app.views.parts.focus import points_and_focus
from app.views.parts.readout import line_readout
from app.views.parts.scatter import line_marks, scatter_axes
from app.views.parts.widgets import button, row
from app.views.registry import VIEWS, Listing
from app.views.scene import Grip, Picture, Scene
from regression_core import Line
from tests.fake_host import Driver


class Level(NamedTuple):
    height: Annotated[float, Setting(WORK, "height", number)] = 12.0


def lifted(state, _, y):
    return state.having(Level(round(y, 1)))


def to_mean(state, _):
    return state.having(Level(state.data.points.fit.mean_y))


def scene(state, stage):
    axes, line = scatter_axes(stage), Line(state.of(Level).height, 0.0)
    marks = line_marks(axes, line, styles.STEERED) + points_and_focus(state, stage, axes, line)
    grip = Grip("level", "The level line", 7, line.intercept, lifted, keys="y")
    return Scene(
        Picture("scatter", axes, marks, [grip]),
        line_readout(state, stage, "Level line", line, state.data.points.fit.total(line)),
        say("Which height leaves the least?"),
        row(button("To the mean", Act("to-mean"))),
    )


VIEW = View(scene, {"to-mean": to_mean}, {"g": Shortcut("To the mean", Act("to-mean"))})


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(VIEWS, "level", Listing("Level", Level, __name__))


def test_it_has_a_tab_and_its_setting_is_in_links():
    driver = Driver()
    assert driver.text("tabs").endswith("By handFurther")
    assert re.search("Samples.*Level", driver.act("dialog", "further").text("dialog"))
    driver.act("view", "level").drag((7, 12), (7, 20))
    assert "view=level&height=20" in driver.host.fragment
    assert driver.reloaded().stat("ss-line") == 180 + 8 * 2.5**2
    assert "“height”" in Driver("view=level&height=tall").alert


def test_its_changes_are_undone_and_end_with_new_data():
    driver = Driver("view=level").drag((7, 12), (7, 20)).act("to-mean")
    assert [driver["height"], driver.act("undo")["height"]] == [22.5, 20]
    assert driver.act("data", "four")["height"] == 12
    assert driver.act("undo")["height"] == 20


def test_keys_reach_it():
    driver = Driver("views=fit,level")
    assert press_key(driver.session, "2") and 'data-target="level"' in driver.html("targets0")
    assert press_key(driver.session, "ArrowUp", "level") and driver["height"] == 12.2
    assert press_key(driver.session, "g") and driver["height"] == 22.5
    assert "To the mean" in driver.act("help", "keys").text("dialog")


def test_it_is_exported_and_masked():
    assert ">180.0<" in slide_svg(Driver("view=level&height=22.5").state)
    masked = slide_svg(Driver("view=level&height=22.5&mask=1").state)
    assert ">Level line<" in masked and ">180.0<" not in masked
