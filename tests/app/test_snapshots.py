"""Each view as SVG. The files in snapshots/ double as examples; LSQ_UPDATE=1 rewrites them."""

import os
from pathlib import Path
from xml.etree import ElementTree

import pytest

from app.drawing.palette import palette
from app.drawing.svg import picture_svg
from tests.fake_host import Driver

LINKS = {
    "fit": "means=1",
    "fit-own-line": "data=five&line=30,-1&resid-plot=1",
    "fit-perpendicular": "data=four&misses=perpendicular",
    "fit-panels": "data=four&panels=misses",
    "sweep": "view=sweep&slope=1",
    "sweep-map": "view=sweep&map=1&data=four",
    "split": "view=split&point=5",
    "predict": "view=predict&zero=1&at=10",
    "predict-sd": "view=predict&sd=1",
    "table": "view=table&notation=b",
    "samples": "view=samples&data=eight&seed=1&drawn=20",
    "groups": "view=groups&regroup=:2:2;:4:2;:5:2&model=separate",
}


@pytest.mark.parametrize("name", LINKS)
def test_snapshot(name):
    scene, groups, top = Driver(LINKS[name]).scene, [], 0
    for picture in filter(None, (scene.tally, scene.scatter, scene.side)):
        drawing = picture_svg(picture.plots, palette(dark=False), picture.name)
        groups.append(f'<g transform="translate(0 {top})">{drawing}</g>')
        top += picture.axes.size[1]
    start = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 374 {top}" font-family="sans-serif">'
    )
    svg = f"{start}{''.join(groups)}</svg>\n".replace("><g", ">\n<g")
    ElementTree.fromstring(svg)
    path = Path(__file__).parent / "snapshots" / f"{name}.svg"
    if os.environ.get("LSQ_UPDATE"):
        path.write_text(svg, encoding="utf-8")
    assert svg == path.read_text(encoding="utf-8")
