"""Every view, dialog and lesson step at every size: nothing cut off, and no label on another."""

from pathlib import Path

import pytest

from e2e.lab import Lab, sized
from tests.languages.backwards import CODE

SCREENS = [
    (320, 568, "full"),
    (360, 640, "full"),
    (640, 360, "full"),
    (700, 495, "embed"),
    (1366, 768, "full"),
    (1920, 1080, "slide"),
]
MORE_SCREENS = [(390, 844, "full"), (700, 495, "slide"), (1024, 768, "slide"), (1920, 1080, "full")]
TIGHTEST = [(320, 568, "full"), (700, 495, "embed")]
FOUR_LINES = "lines=15,0.75;-1,2;10,1;5,1.2"
PICTURES = [
    *("", "line=10,1", "mask=1", "best=0", "nudge=1&means=1", "point-out=1,2,4", "springs=1"),
    *("misses=perpendicular", "resid-plot=1", "without=1&point=1", "panels=misses"),
    *(FOUR_LINES, f"{FOUR_LINES}&panels=lines"),
    *(f"view=sweep&{keys}" for keys in ("slope=1", "map=1", "mask=1")),
    *(f"view=split&{keys}" for keys in ("point=1", "morph=0.5&mask=1&notation=b")),
    *(f"view=predict&{keys}" for keys in ("", "at=9&at2=13", "zero=1", "sd=1", "mask=1")),
    *(f"view=table&{keys}" for keys in ("", "formulas=1", "formulas=1&mask=1")),
    *(
        f"view=samples&size=8&draw-seed=1&{keys}"
        for keys in ("", "drawn=30", "drawn=9&from=shuffle")
    ),
    "view=samples&draw-seed=1&from=population&drawn=2",
    *("view=samples&draw-seed=1&size=8&intervals=1&drawn=9", "view=predict&bands=1"),
    *(f"view=test&shuffles=9&part={part}" for part in ("s", "t", "interval", "tables&cell=t-a")),
    *(f"view=check&{keys}" for keys in ("", "check=histogram&point=1", "check=normal")),
    *(f"view=groups&model={model}" for model in ("one", "parallel", "separate")),
    *("view=logs", "view=logs&log=xy", "view=predict&log=xy&notation=ap"),
]
LONG_NUMBERS = "pts=1204500,350.25;2350200,612;2900000,801.5;3512000,953&notation=b"
AWKWARD = [
    *(
        "data=penguin-bills&view=groups",
        "data=mammals&view=logs&log=xy",
        "data=penguins&view=test&shuffles=0",
    ),
    *(
        f"data=scores&x=Treatment&y=Endline+score&view={view}"
        for view in ("fit", "test&shuffles=0")
    ),
    *(f"{LONG_NUMBERS}&view={view}" for view in ("fit", "sweep", "split", "predict", "table")),
    *("pts=1e-9,1e20;2e-9,3e20;4e-9,4e20", "pts=", "n=12&r=0.3", "n=12&r=0.3&view=sweep&slope=1"),
    "view=predict&pts=1001,2703.5;1017,5012;1033,4777&at=1021&x=Flipper+length&y=Mass",
]
# A link, and the acts of the buttons to press on it.
DIALOGS = [
    ("", ["dialog options"]),
    ("view=samples&from=population", ["dialog options"]),
    ("", ["dialog data", "dialog paste"]),
    ("", ["dialog menu", "help ", "help keys"]),
    ("", ["dialog menu", "sharing share", "sharing qr"]),
    ("", ["dialog menu", "sharing export", "sharing check"]),
    ("", ["help residual"]),
    ("", ["dialog further"]),
    ("", ["learn ", "learn line", "summary line", "dialog hand-in"]),
    ("", ["learn ", "homework ", "marking "]),
    ("", ["learn ", "learn checks", "editor checks", "give-out "]),
]
GUIDES = {
    "line": 30,
    "course-b": 14,
    "practice": 6,
    "beat-the-line": 1,
    "guess-r": 1,
    "real-slope": 25,
    "groups": 23,
    "checks": 9,
    "practice-tests": 6,
}
WATCHER = Path(__file__).with_name("layout_faults.js")


# A site, as a fixture's name, and the language to open it in.
ENGLISH, LONGEST, BACKWARDS = ("site_url", "en"), ("site_url", "fr"), ("backwards_url", CODE)
UPRIGHT, FRAME, HALL = (360, 640, "full"), (700, 495, "embed"), (1920, 1080, "slide")
TRANSLATED = [
    *((LONGEST, screen) for screen in (UPRIGHT, FRAME, HALL)),
    *((BACKWARDS, screen) for screen in (UPRIGHT, FRAME)),
]


class Inspection:
    def __init__(self, new_page, site_url, width, height, ui, language="en"):
        page = new_page(**sized(width, height), reduced_motion="reduce", locale=language)
        page.add_init_script(path=WATCHER)
        self.lab, self.ui, self.area = Lab(page).open(site_url + "#data=scores"), ui, width * height
        assert page.get_attribute("html", "lang") == language
        self.faults = []
        self.lab.go("view=logs").page.wait_for_selector("html[data-view=logs]")  # fetches its code

    def go(self, link):
        self.lab.go(f"{link}&ui={self.ui}").page.evaluate("atRest()")
        return self

    def look_at(self, link):
        self.lab.go(f"{link}&ui={self.ui}")
        self.look(link)

    def look(self, place):
        self.faults += [f"{place}: {fault}" for fault in self.lab.page.evaluate("faultsAtRest()")]

    def plots(self):
        return [plot.bounding_box() for plot in self.lab.page.locator("[data-plot]:visible").all()]

    def share(self, *places):
        plots = self.plots()
        return sum(plots[at]["width"] * plots[at]["height"] for at in places) / self.area


@pytest.mark.parametrize(
    ("language", "screen"),
    [(ENGLISH, each) for each in SCREENS + MORE_SCREENS] + TRANSLATED,
    ids=str,
)
def test_views_and_dialogs_fit(new_page, request, language, screen):
    page = Inspection(new_page, request.getfixturevalue(language[0]), *screen, language[1])
    links = [f"data={data}&{keys}" for data in ("eight", "scores") for keys in PICTURES]
    for link in (links if screen in SCREENS else links[::3]) + AWKWARD:
        page.look_at(link)
    page.go("data=eight")
    assert page.share(0) > 0.3
    for link, buttons in DIALOGS if screen in SCREENS else ():
        page.go(f"data=eight&{link}")
        for act in buttons:
            before = page.lab.page.get_attribute("html", "data-dialog") or ""
            selector = 'button[data-act="{}"][data-value="{}"]'.format(*act.split(" "))
            page.lab.page.locator(selector).last.press("Enter")
            page.lab.page.wait_for_selector(f"html[data-dialog]:not([data-dialog='{before}'])")
            page.look(act)
        page.lab.page.keyboard.press("Escape")
    assert not page.faults, "\n".join(page.faults)


@pytest.mark.parametrize(
    ("language", "screen"), [(ENGLISH, each) for each in SCREENS] + TRANSLATED, ids=str
)
def test_every_step_fits_as_asked_with_each_hint_and_answered(new_page, request, language, screen):
    page = Inspection(new_page, request.getfixturevalue(language[0]), *screen, language[1])
    page.go("lesson=line&step=30")
    onward = [page.lab.text(".forward"), page.go("lesson=line").lab.text(".forward")]
    for name, steps in GUIDES.items():
        page.go(f"lesson={name}&seed=1")
        page.lab.page.wait_for_selector(".guide")
        for step in range(1, steps + 1):
            page.look(f"{name} {step}")
            letters = "ABCD"[: page.lab.page.locator("[data-option]").count()]
            for letter in letters if screen in TIGHTEST else letters[:1]:
                page.look_at(f"lesson={name}&step={step}&missed={step}{letter}")
            if page.lab.text(".forward") not in onward:
                page.lab.page.keyboard.press("PageDown")
                page.look(f"{name} {step} answered")
            page.lab.page.keyboard.press("PageDown")
    assert not page.faults, "\n".join(page.faults)


@pytest.mark.parametrize(
    "screen",
    [(1920, 1080, "slide"), (1920, 1080, "full"), (1366, 768, "slide"), (1024, 768, "slide")],
    ids=str,
)
def test_the_curve_and_the_histogram_fill_a_hall(new_page, site_url, screen):
    page = Inspection(new_page, site_url, *screen)
    for link, least in (
        ("view=sweep", 0.2),
        ("view=sweep&n=539", 0.2),
        ("view=samples&data=scores", 0.15),
        ("lesson=line&step=12&answer=shown", 0.2),
        ("lesson=line&step=28&answer=shown", 0.15),
    ):
        page.go(link)
        page.lab.page.wait_for_selector("#targets1 [data-plot]")
        assert page.share(1) >= least, link


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768), (700, 495)], ids=str)
def test_a_figure_is_the_live_picture_alone(new_page, site_url, size):
    page = Inspection(new_page, site_url, *size, "figure")
    for view in ("sweep", "samples", "split", "predict", "table", "fit"):
        page.look_at(f"view={view}")
        assert page.share(*range(len(page.plots()))) >= 0.65, view
        assert page.lab.page.locator("button:visible").count() == 0
    page.lab.drag(page.lab.at(13, 30), page.lab.at(13, 20))
    assert page.lab.stat("slope") == pytest.approx(29 / 24)
    assert not page.faults, "\n".join(page.faults)
