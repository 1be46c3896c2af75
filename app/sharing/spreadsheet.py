"""Every point with its prediction, residual and square, as CSV that a spreadsheet opens safely."""

import csv
import io
import re
import zlib

from app.data.dataset import Dataset
from app.data.points import Points
from app.text.catalogue import words
from app.text.notation import in_plain
from app.text.numbers import exact

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as the local code page
# A spreadsheet that expects the other separator starts a new cell after each one.
_FORMULA_START = re.compile(r"""(^|[;,])(?=[\s"]*[-=+@＝＋－＠])""")
_TO_DECIMAL_COMMAS = str.maketrans(",.", ";,")


def file_name(points: Points, has_commas: bool = False) -> str:
    """Named after its points, so that code never reads an older download by mistake."""
    checksum = zlib.crc32(points.ys, zlib.crc32(points.xs, has_commas))
    return f"least-squares-{checksum % 16**6:06x}.csv"


def inert(text: str) -> str:
    """So that no spreadsheet takes it for a formula."""
    return _FORMULA_START.sub(r"\1'", text)


def _header(data: Dataset, notation: str, separator: str) -> str:
    x_name, y_name = data.names
    names = (x_name or in_plain("`X`", notation), y_name or in_plain("`Y`", notation))
    worked = words("Predicted"), words("Residual"), words("Squared residual")
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerow([*map(inert, names), *worked])
    return text.getvalue()


def _rows(points: Points) -> str:
    pairs = zip(points.xs, points.ys, strict=True)
    slope, mean_x, mean_y = points.fit.slope, points.fit.mean_x, points.fit.mean_y
    if slope is None or mean_x is None or mean_y is None:
        return "".join(f"{exact(x)},{exact(y)},,,\r\n" for x, y in pairs)
    rows = []
    for x, y in pairs:
        # From the means, so that no digits are lost to an intercept far from the data.
        rise = slope * (x - mean_x)
        miss = y - mean_y - rise
        worked = f"{mean_y + rise:z.15g},{miss:z.12g},{miss * miss:.12g}"
        rows.append(f"{exact(x)},{exact(y)},{worked}\r\n")
    return "".join(rows)


def csv_text(data: Dataset, notation: str, has_commas: bool = False) -> str:
    rows = _rows(data.points)
    if has_commas:
        return BYTE_ORDER_MARK + _header(data, notation, ";") + rows.translate(_TO_DECIMAL_COMMAS)
    return BYTE_ORDER_MARK + _header(data, notation, ",") + rows
