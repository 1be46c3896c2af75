"""Frames for static/screen/screen.js: only what changed, as one text and one run of numbers.

The text is records. Each is a region's id, "=" and its template if that changed, and its values.
The last record holds the plots' labels. "styles" carries the painter's colours.
"""

from __future__ import annotations

import json
from array import array

from app.drawing.buffer import pack
from app.drawing.palette import palette
from app.drawing.styles import inked
from app.session.host import Host
from app.text.markup import Markup, for_the_page
from app.views.scene import Scene

RECORD, FIELD = "\x1e", "\x1f"


class Screen:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.regions: dict[str, Markup] = {}
        self.look: tuple[object, ...] = ()
        self.notation = "a"
        self.records: list[str] = []

    def set_look(self, notation: str, dark: bool, strong: bool, unit: float) -> None:
        if notation != self.notation:
            self.notation, self.regions = notation, {}
        if (dark, strong, unit) != self.look:
            self.look = dark, strong, unit
            styles = json.dumps(inked(palette(dark, strong), unit))
            self.records.append(f"styles{FIELD}{styles}")

    def put(self, region: str, content: Markup) -> None:
        shown = self.regions.get(region)
        if content != shown:
            self.regions[region] = content
            template, values = content
            changed = (
                ""
                if shown and shown.template == template
                else "=" + for_the_page(template, self.notation)
            )
            self.records.append(FIELD.join((region, changed, *values)))

    def flush(self, scene: Scene | None = None) -> None:
        """Send the regions that have changed, and the pictures of any `scene`."""
        numbers = array("d")
        labels: list[str] = []
        for panel, picture in enumerate((scene.scatter, scene.side, scene.tally) if scene else ()):
            for plot in picture.plots if picture else ():
                pack(numbers, labels, panel, *plot)
        records, self.records = self.records, []
        records.append(FIELD.join(labels))
        self.host.show(RECORD.join(records), numbers)
