"""Frames for static/screen/screen.js: only what changed, as one text and one run of numbers.

The text is records. Each is a region's id, "=" and its template if that changed, and its values.
The last record holds the plots' labels. "styles" carries the painter's colours.
"""

from __future__ import annotations

import json
from array import array
from collections.abc import Sequence

from app.drawing.buffer import pack
from app.drawing.palette import palette
from app.drawing.styles import inked
from app.drawing.svg import FONT
from app.session.host import Host
from app.text.markup import Html
from app.text.notation import in_html
from app.views.scene import Picture

RECORD, FIELD = "\x1e", "\x1f"


class Screen:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.regions: dict[str, Html] = {}
        self.look: tuple[object, ...] = ()
        self.course = "a"
        self.records: list[str] = []

    def set_look(self, course: str, dark: bool, strong: bool, unit: float) -> None:
        if course != self.course:
            self.course, self.regions = course, {}
        if (dark, strong, unit) != self.look:
            self.look = dark, strong, unit
            styles = json.dumps([FONT, inked(palette(dark, strong), unit)])
            self.records.append(f"styles{FIELD}{styles}")

    def put(self, region: str, content: Html) -> None:
        shown = self.regions.get(region)
        if content != shown:
            self.regions[region] = content
            template, values = content
            changed = "" if shown and shown[0] == template else "=" + in_html(template, self.course)
            self.records.append(FIELD.join((region, changed, *values)))

    def flush(self, pictures: Sequence[Picture]) -> None:
        numbers = array("d")
        labels: list[str] = []
        for panel, picture in enumerate(pictures):
            pack(numbers, labels, panel, picture.frame, picture.marks)
        records, self.records = self.records, []
        records.append(FIELD.join(labels))
        self.host.show(RECORD.join(records), numbers)
