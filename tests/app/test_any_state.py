"""Every view on awkward data, and seeded runs of random use."""

import pickle
import re
from random import Random

import pytest

from app.session.keys import press_key
from app.state.act import Act
from app.views.registry import VIEWS
from app.views.scene import Room
from tests.fake_host import Driver, FakeHost

DATA = [
    "pts=",
    "pts=1,1",
    "pts=1,1;2,3",
    "pts=2,2;2,2;2,2",
    "pts=0.1,1;0.1,2;0.1,3",
    "pts=1,5;2,5;4,5",
    "pts=1,0.1;2,0.2;3,0.3",
    "pts=0,0;0,1;1,0;1,1",
    "pts=1700000000,1;1700000001,3;1700000003,2",
    "pts=1e-50,1e50;2e-50,-1e50;4e-50,1e49",
    "pts=1e50,1e-50;-1e50,3e-50;0,0",
    "pts=1,1;1.0000000000000002,2;1,3",
    "n=539&r=-1",
    "data=scores",
]
MODES = [
    *(f"view={view}" for view in VIEWS),
    "line=1,2&resid-plot=1&means=1&lines=0,1;5,0&without=1",
    "line=1,2&springs=1",
    *("panels=misses", "panels=lines&lines=0,1;5,0", "point-out=1,2,9&nudge=1", "mask=1&best=0"),
    *(f"misses={kind}" for kind in ("horizontal", "perpendicular", "absolute")),
    "view=sweep&map=1&intercept=2",
    "view=predict&sd=1&group=bottom",
    "view=predict&zero=1&at2=3",
    "view=table&formulas=1&method=sums",
    *("view=predict&bands=1", "view=samples&intervals=1&drawn=3,100&from=population&spread=2"),
    *(f"view=test&part={part}" for part in ("s", "interval", "tables&cell=t-a", "tables&cell=f")),
    *(f"view=check&check={plot}" for plot in ("fitted", "histogram", "normal")),
    *(f"view=groups&model={model}" for model in ("one", "separate")),
    *(f"view={view}&log={axes}" for view in ("logs", "predict") for axes in ("x", "y", "xy")),
    *(f"view=samples&from={source}&drawn=3,100" for source in ("data", "population", "shuffle")),
]


def assert_sound(driver):
    regions = ("readout", "sentence", "detail", "controls", "targets0")
    markup = "".join(map(driver.html, regions))
    assert not re.search(r"\b(nan|inf|None)\b|−0\.0*(?![\d.])|`", markup), markup
    names = re.findall(r'data-stat="([^"]+)"', markup)
    assert len(names) == len(set(names))
    assert {"n", "slope", "intercept", "r", "ss-residual"} <= set(names)
    assert driver.text("sentence").strip()


@pytest.mark.parametrize("data", DATA)
def test_every_view_copes(data):
    for mode in MODES:
        driver = Driver(f"{data}&{mode}", host=FakeHost(tally=(374, 36 if len(mode) % 2 else 300)))
        assert driver.alert == "", mode
        assert_sound(driver)
        if driver.pairs:
            axes = driver.scene.scatter.axes
            driver.hold(driver.pairs[0], (axes.x_at(100), axes.y_at(100)))
            assert_sound(driver)


@pytest.mark.parametrize(
    ("link", "act"),
    [
        ("view=sweep", Act("play")),
        ("view=sweep", Act("land")),
        ("view=split", Act("play")),
        ("line=1,2", Act("springs")),
        ("view=groups", Act("model", "2")),
        ("view=logs", Act("log", "x")),
        ("view=samples&data=scores&drawn=0,100", Act("draw", "10000")),
        ("lesson=line&step=10", Act("forward")),
        ("lesson=line&step=22", Act("forward")),
    ],
)
def test_a_state_in_motion_is_plain_data(link, act):
    """A closure or a generator could not be pickled."""
    driver = Driver(link)
    driver.session.act(act)
    driver.session.tick(0.05)
    copy = pickle.loads(pickle.dumps(driver.state))
    assert copy.motion and copy.data.points.xs == driver.state.data.points.xs


def controls(driver):
    regions = (
        ("dialog",)
        if driver.state.page.dialog
        else ("bar", "tabs", "readout", "sentence", "detail", "source", "controls")
    )
    markup = re.sub(r"<tr[^>]*hidden.*?</tr>", "", "".join(map(driver.html, regions)))
    for tag in re.findall(r"<(?:button|input)[^>]*>", markup):
        attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', tag))
        needs_browser = ("sharing", "fullscreen", "prefetch", "choose-file", "lesson", "game", None)
        if "disabled" not in attributes and attributes.get("data-act") not in needs_browser:
            yield attributes


def use_at_random(driver, chance):
    session, gestures = driver.session, driver.gestures
    panel, pointer = int(chance.random() < 0.25), chance.randrange(2)
    spot = chance.uniform(-20, 400), chance.uniform(-20, 500)
    match chance.choice(
        [
            "control",
            "control",
            "control",
            "press",
            "press",
            "move",
            "move",
            "release",
            "key",
            "tick",
            "resize",
        ]
    ):
        case "control":
            control = chance.choice(list(controls(driver)))
            if control["type"] == "range":
                low, high = float(control["min"]), float(control["max"])
                value = chance.uniform(low, high)
                value = round(value) if control["step"] == "1" else value
                session.slide(Act(control["data-act"], str(value)))
                session.finish()
            else:
                typed = chance.choice(["0", "-3,5", "12", "1e40", "1e-40", "x", ""])
                value, row = control.get("data-value", typed), int(control.get("data-row", 0))
                session.act(Act(control["data-act"], value, control.get("data-key", ""), row))
        case "press":
            if driver.pairs and chance.random() < 0.5:
                spot = driver.at(*chance.choice(driver.pairs))
            gestures.press(pointer, panel, *spot)
        case "move":
            gestures.move(pointer, *spot)
        case "release":
            gestures.release(pointer, cancelled=chance.random() < 0.2)
        case "key":
            key = chance.choice(
                [
                    "ArrowUp",
                    "ArrowLeft",
                    "n",
                    "Delete",
                    "+",
                    "Enter",
                    "Escape",
                    "g",
                    "l",
                    "h",
                    "2",
                    "4",
                    "6",
                    "0",
                ]
            )
            press_key(session, key, chance.choice(["", "point", "left", "middle", "at", "map"]))
        case "tick":
            session.tick(chance.random())
            while driver.host.queue:
                driver.host.queue.pop(0)()
        case "resize":
            main, side, tally = ((chance.randrange(900), chance.randrange(500)) for _ in range(3))
            driver.host.room = Room(main, chance.choice([side, (300, 0)]), 13.0, tally)
            session.show(session.state)


@pytest.mark.parametrize("seed", range(len(DATA)))
def test_random_use_raises_nothing_and_the_address_keeps_the_data(seed):
    chance, driver = Random(seed), Driver(DATA[seed])
    for _ in range(400):
        use_at_random(driver, chance)
        assert_sound(driver)
    driver.act("dismiss")
    again = driver.reloaded()
    # A log that was dragged is stored as its power of ten, which may move its last digit.
    assert not again.alert and again.pairs == [
        pytest.approx(each, rel=1e-14) for each in driver.pairs
    ]
