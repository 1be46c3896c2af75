"""Frames a second under a drag in WebKitGTK and Firefox, beside plain.html at the same size."""

import statistics
from functools import partial

from bench.engines import Tab, firefox, webkit
from bench.interaction import CLOUD, ROUNDS, Row

_ENGINES = {
    "WebKitGTK": webkit,
    "Firefox": firefox,
    "Firefox with no cap": partial(firefox, 1000),  # or both pages may simply keep up
}
_READY = """new Promise((resolve) => {
  const look = () =>
    document.querySelector("[data-state=ready]") ? setTimeout(resolve, 999, 0) : setTimeout(look);
  look();
})"""
_PLOT_AREA = """(({ width, height }) => width * height)(
  document.querySelector("[data-plot=scatter]").getBoundingClientRect())"""
_ENLARGE = """((svg, side) => {
  svg.setAttribute("viewBox", "0 0 360 360");
  svg.style.width = svg.style.height = `${side}px`;
  return side;
})(document.querySelector("svg"), Math.sqrt(AREA))"""
# One move for each frame, round a circle.
_DRAG = """(async () => {
  const box = document.querySelector("TARGET").getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const target = document.querySelector("#panel0, [data-plot]");
  const send = (type, turn) => target.dispatchEvent(new PointerEvent(type, {
    bubbles: true, pointerId: 1, pointerType: "touch",
    clientX: x + 40 * Math.sin(turn), clientY: y + 30 * (1 - Math.cos(turn)),
  }));
  const slope = () => document.querySelector("[data-stat=slope]").dataset.value;
  const [warm, timed] = [15, 90];
  let start, before;
  send("pointerdown", 0);
  for (let move = 1; move <= warm + timed; move++) {
    send("pointermove", 0.3 * move);
    await new Promise(requestAnimationFrame);
    if (move === warm) [start, before] = [performance.now(), slope()];
  }
  const rate = (1000 * timed) / (performance.now() - start);
  const hasMoved = slope() !== before;
  send("pointerup", 0);
  return hasMoved ? rate : 0;
})()"""


def _rate(tab: Tab, target: str) -> float:
    rates = [tab.evaluate(_DRAG.replace("TARGET", target)) for _ in range(ROUNDS)]
    assert all(rates), "The drag moved nothing"
    return float(statistics.median(rates))


def rows(site_url: str, baselines_url: str) -> list[Row]:
    table = []
    for name, engine in _ENGINES.items():
        with engine() as tab:
            for n, target in ((12, "0.9×, aim 1"), (539, "1.5×, aim 2")):
                tab.open(f"{site_url}#n={n}&{CLOUD}")
                tab.evaluate(_READY)
                area, ours = tab.evaluate(_PLOT_AREA), _rate(tab, "[data-target=point]")
                tab.open(f"{baselines_url}plain.html?n={n}")
                tab.evaluate(_ENLARGE.replace("AREA", str(area)))
                theirs = _rate(tab, "[data-plot]")
                result = f"{ours / theirs:.2f}× ({ours:.0f} against {theirs:.0f})"
                table.append((f"Frames a second in {name}, {n} points", result, target))
    return table
