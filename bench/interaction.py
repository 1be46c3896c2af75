"""What dragging, animation and taps cost on the phone profile, beside the plain JavaScript page."""

import os
import statistics
from collections.abc import Callable
from random import Random

from playwright.sync_api import Browser

from bench.probe import Cost, Probe

Row = tuple[str, str, str]
ROUNDS = int(os.environ.get("LSQ_ROUNDS", "3"))
# A seed that nothing was tuned on can be given as LSQ_SEED.
CLOUD = "r=0.5&seed=" + os.environ.get("LSQ_SEED", "77")

# name: (link keys, how it is moved)
OTHER_VIEWS: dict[str, tuple[str, Callable[[Probe], Cost]]] = {
    "Fit, your line": ("line=40,0.2", lambda probe: probe.drag_target("left")),
    "Fit, springs": ("springs=1", Probe.drag_point),
    "Fit, residual plot": ("resid-plot=1", Probe.drag_point),
    "Fit, perpendicular misses": ("misses=perpendicular", Probe.drag_point),
    "Fit, absolute misses": ("misses=absolute", Probe.drag_point),
    "Sweep, point": ("view=sweep&slope=0.2", Probe.drag_point),
    "Sweep, scrub": ("view=sweep", lambda probe: probe.drag_plot("sweep")),
    "Sweep, map": ("view=sweep&map=1", lambda probe: probe.drag_plot("contours")),
    "Sweep, play": ("view=sweep", lambda probe: probe.animate("Play")),
    "r², point": ("view=split", Probe.drag_point),
    "r², play": ("view=split", lambda probe: probe.animate("Play")),
    "Predict, cursor": ("view=predict", lambda probe: probe.drag_target("at")),
    "Predict, SD units": ("view=predict&sd=1", Probe.drag_point),
    "By hand, table": ("view=table", Probe.drag_point),
    "By hand, formulas": ("view=table&formulas=1", Probe.drag_point),
    "Samples, point": ("view=samples", Probe.drag_point),
    "Samples, draw 100": ("view=samples", lambda probe: probe.animate("Draw 100")),
    "Predict, bands": ("view=predict&bands=1", Probe.drag_point),
    "Test, s": ("view=test&part=s", Probe.drag_point),
    "Test, t": ("view=test", Probe.drag_point),
    "Test, interval": ("view=test&part=interval", Probe.drag_point),
    "Test, tables": ("view=test&part=tables&cell=f", Probe.drag_point),
    "Check, residuals": ("view=check", Probe.drag_point),
    "Check, histogram": ("view=check&check=histogram", Probe.drag_point),
    "Check, normal plot": ("view=check&check=normal", Probe.drag_point),
    "Groups": (
        "view=groups&regroup=" + ";".join(f":{at}:2" for at in range(2, 13, 2)),
        Probe.drag_point,
    ),
    "Logs": ("view=logs&log=xy", Probe.drag_point),
}
TAPS = (
    "Sweep",
    "r²",
    "Predict",
    "By hand",
    "Further",
    "Samples",
    "Fit",
    "Squares",
    "Try your own line",
    "Undo",
)


def _median(costs: list[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def _against_plain(lab: Probe, plain: Probe, baselines_url: str, n: int, target: str) -> Row:
    plain.open(f"{baselines_url}plain.html?n={n}")
    pairs = [
        (lab.go(f"n={n}&{CLOUD}").drag_point(), plain.drag_plot("scatter"))
        for _ in range(3 * ROUNDS)
    ]
    ours, theirs = (_median(list(costs)) for costs in zip(*pairs, strict=True))
    times = f"{ours.whole:.1f} against {theirs.whole:.1f} ms"
    result = f"{theirs.whole / ours.whole:.2f}× its speed ({times})"
    return f"Whole cost of a drag against plain.html, {n} points", result, target


def _in_view(lab: Probe, n: int, link: str, move: Callable[[Probe], Cost]) -> float:
    """Its whole cost, as a multiple of the Fit view's just before."""
    ratios = []
    for _ in range(ROUNDS):
        in_fit = lab.go(f"n={n}&{CLOUD}").drag_point()
        ratios.append(move(lab.go(link)).whole / in_fit.whole)
    return statistics.median(ratios)


def _taps(lab: Probe) -> list[Row]:
    times: dict[str, list[float]] = {}
    lab.page.wait_for_timeout(3000)  # as long as a look at the first screen
    for _ in range(ROUNDS + 1):
        lab.go("data=eight")
        for name in TAPS:
            times.setdefault(name, []).append(lab.tap(name))
        for name in ("Five students", "Generated cloud"):
            lab.tap("Data:")
            times.setdefault(name, []).append(lab.tap(name))
    lab.go("lesson=line").page.wait_for_selector("#guide button")
    times["lesson step"] = [lab.key("PageDown") for _ in range(2 * ROUNDS)]
    usual = {name: statistics.median(each[1:]) for name, each in times.items()}
    first = {name: each[0] for name, each in times.items()}
    return [
        (f"Slowest tap, {when} ({name})", f"{each[name]:.0f} ms", target)
        for when, each, target in (("once loaded", usual, "100 ms"), ("first use", first, "100 ms"))
        for name in [max(each, key=each.__getitem__)]
    ]


def _tables(lab: Probe) -> list[Row]:
    chance, table = Random(CLOUD), []

    def seconds(count: int) -> float:
        lines = (",".join(f"{chance.gauss(50, 15):.2f}" for _ in "abcde") for _ in range(count))
        return lab.go("data=eight").open_table("\n".join(("a,b,c,d,e", *lines)), count)

    seconds(10)  # loads the reader
    for count, target in ((5000, "1 s"), (50_000, "linear")):
        median = statistics.median(seconds(count) for _ in range(3))
        table.append((f"Open a CSV of {count:,} × 5", f"{median:.2f} s", target))
    return table


def rows(browser: Browser, site_url: str, baselines_url: str) -> list[Row]:
    lab, plain = Probe(browser), Probe(browser)
    lab.open(site_url)
    table = _taps(lab)  # its lesson fetches the further views
    lab.is_slowed = plain.is_slowed = False
    table.append(_against_plain(lab, plain, baselines_url, 12, "0.8×, aim 1.2"))
    table.append(_against_plain(lab, plain, baselines_url, 539, "2.5×, aim 4"))
    for name, (keys, move) in OTHER_VIEWS.items():
        ratios = (_in_view(lab, n, f"n={n}&{CLOUD}&{keys}", move) for n in (12, 539))
        table.append(
            (f"{name}, 12; 539 points", "; ".join(f"{each:.2f}× Fit" for each in ratios), "1.5×")
        )
    for step in (12, 15):
        ratio = _in_view(
            lab, 12, f"lesson=line&step={step}", lambda probe: probe.animate("Show answer")
        )
        table.append((f"A lesson’s reveal, step {step}", f"{ratio:.2f}× Fit", "1.5×"))
    lab.is_slowed = True
    for n in (5000, 50_000):
        cost = _median([lab.go(f"n={n}&{CLOUD}").drag_point() for _ in range(ROUNDS)])
        result = f"{1000 / cost.wall:.0f} frames a second ({cost.task:.1f} ms)"
        table.append((f"Drag, {n:,} points", result, "30 (aim 60)"))
    for name in ("Test, t", "Check, normal plot", "Groups", "Logs"):
        cost = lab.go(f"n=50000&{CLOUD}&{OTHER_VIEWS[name][0]}").drag_point()
        table.append((f"{name}, 50,000 points", f"{1000 / cost.wall:.0f} frames a second", "30"))
    table += _tables(lab)
    table.append(("Memory, peak over all of the above", lab.memory(), ""))
    return table
