"""Every point with its prediction, residual and square, as CSV that a spreadsheet opens safely."""

import csv
import io
import re
import zlib
from collections.abc import Iterable, Iterator

from app.data.dataset import Dataset
from app.data.points import Points
from app.data.tags import Grouping
from app.text.catalogue import words
from app.text.numbers import exact
from app.views.parts.meaning import named

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as the local code page
# A spreadsheet that expects the other separator starts a new cell after each one.
_FORMULA_START = re.compile(r"""(^|[;,])(?=[\s"]*[-=+@＝＋－＠])""")


def _grouping(data: Dataset) -> Grouping | None:
    return data.tags.chosen(len(data.points)) if data.tags.groupings else None


def file_name(data: Dataset, has_commas: bool = False) -> str:
    """Named after its points, so that code never reads an older download by mistake."""
    points, grouping = data.points, _grouping(data)
    checksum = zlib.crc32(points.ys, zlib.crc32(points.xs, has_commas))
    checksum = zlib.crc32(grouping.members if grouping else b"", checksum)
    return f"least-squares-{checksum % 16**6:06x}.csv"


def inert(text: str) -> str:
    """So that no spreadsheet takes it for a formula."""
    return _FORMULA_START.sub(r"\1'", text)


def _worked(points: Points) -> Iterator[tuple[str, ...]]:
    slope, mean_x, mean_y = points.fit.slope, points.fit.mean_x, points.fit.mean_y
    for x, y in zip(points.xs, points.ys, strict=True):
        if slope is None or mean_x is None or mean_y is None:
            yield exact(x), exact(y), "", "", ""
            continue
        # From the means, so that no digits are lost to an intercept far from the data.
        rise = slope * (x - mean_x)
        miss = y - mean_y - rise
        yield exact(x), exact(y), f"{mean_y + rise:z.15g}", f"{miss:z.12g}", f"{miss * miss:.12g}"


def _labels(data: Dataset, names: tuple[str, str]) -> Iterator[tuple[str, Iterable[str]]]:
    """Further columns, each with its heading."""
    if grouping := _grouping(data):
        groups = ("", *map(inert, grouping.groups))
        yield words("Group number"), map(str, grouping.members)
        yield (
            data.source.label(grouping.column) or words("Group"),
            map(groups.__getitem__, grouping.members),
        )
    for name, values, scale in zip(
        names, (data.points.xs, data.points.ys), data.scales, strict=True
    ):
        if scale.levels:
            levels = dict[float, str](enumerate(map(inert, scale.levels)))
            yield words("{name}, in words", name=name), [levels.get(value, "") for value in values]
    if data.tags.names:
        yield words("Name"), map(inert, data.tags.names)


def csv_text(data: Dataset, notation: str, has_commas: bool = False) -> str:
    names, text = named(data.names, notation), io.StringIO()
    labels, writer = (
        list(_labels(data, names)),
        csv.writer(text, delimiter=";" if has_commas else ","),
    )
    worked = words("Predicted"), words("Residual"), words("Squared residual")
    writer.writerow(map(inert, (*names, *worked, *(heading for heading, _ in labels))))
    for numbers, *texts in zip(_worked(data.points), *(cells for _, cells in labels), strict=True):
        writer.writerow(
            [*(each.replace(".", ",") if has_commas else each for each in numbers), *texts]
        )
    return BYTE_ORDER_MARK + text.getvalue()
