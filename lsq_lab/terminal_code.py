"""A QR code for a terminal, dark on light whatever the terminal's own colours are."""

import sys
from itertools import zip_longest

import segno

# From the fixed part of the 256 colours: a theme may redefine the first sixteen.
_BLACK_ON_WHITE = "\x1b[38;5;16;48;5;231m"
_WHITE, _BLACK = "\x1b[48;5;231m", "\x1b[48;5;16m"
_RESET = "\x1b[0m"
_HALVES = " ▄▀█"  # by which of a cell's two modules are dark


def print_code(text: str) -> None:
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # its older console needs colours turned on
    code = segno.make(text, micro=False)
    rows = [[bool(module) for module in row] for row in code.matrix_iter()]
    has_blocks = "utf" in sys.stdout.encoding.lower()
    for line in _half_blocks(rows) if has_blocks else _spaces(rows):
        print(line + _RESET)


def _half_blocks(rows: list[list[bool]]) -> list[str]:
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[False] * len(rows))
    return [
        _BLACK_ON_WHITE + "".join(_HALVES[2 * top + low] for top, low in zip(*pair, strict=True))
        for pair in pairs
    ]


def _spaces(rows: list[list[bool]]) -> list[str]:
    return ["".join(f"{_BLACK if is_dark else _WHITE}  " for is_dark in row) for row in rows]
