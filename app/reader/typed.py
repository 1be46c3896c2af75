"""Points as people type them by hand, rewritten as the lines of an ordinary table."""

import re

_BRACKETED = re.compile(r"[(\[]([^()\[\]\n]{1,200}+)[)\]]")
_ONLY_PUNCTUATION = re.compile(r"[\s,;.(){}\[\]]*+")
_TWO_VALUES = re.compile(r"[^\s,;]++(?:\s*+,\s*+|\s++)[^\s,;]++|[^\s;]++\s++[^\s;]++")
_NOT_IN_A_TIME = r"(?!(?<=\d):\d\d)"
_NAMED_LIST = re.compile(
    rf"(\w[\w ]{{0,40}}+){_NOT_IN_A_TIME}(?::|=|<-) *+(?:c?\(|\[)?([^()\[\]:=]++)[)\]]?"
)
_PAIR_WITH_THOUSANDS = re.compile(r"-?[\d.]++,[-$£€]?\d{1,3}(?:(?:,\d{3})++)?(?:\.\d++)?")
_MOST_TITLE_LINES = 3
_LONGEST_TYPED = 2_000_000


def one_pair_a_line(text: str) -> str:
    """Any text that is not in one of the typed forms comes back as it is."""
    if len(text) > _LONGEST_TYPED:
        return text
    typed = text.strip()
    if typed.startswith(("(", "[", "{")) and (points := _bracketed_points(typed)):
        return "\n".join(points)
    heading, _, rest = typed.partition("\n")
    if rest.startswith("(") and "(" not in heading and (points := _bracketed_points(rest)):
        return "\n".join([heading, *points])
    line_count = typed.count("\n") + 1
    if line_count == 1:
        return "\n".join(_points_on_one_line(typed)) or text
    if line_count <= 2 + _MOST_TITLE_LINES:
        *titles, first, second = typed.split("\n")
        has_third_list = any(map(_NAMED_LIST.fullmatch, titles[-1:])) and "," in titles[-1]
        if not has_third_list and (lists := _named_lists([first, second])):
            return "\n".join([*titles, *lists])
    return text


def _bracketed_points(text: str) -> list[str]:
    """(1, 2) (3, 4)"""
    if not _ONLY_PUNCTUATION.fullmatch(_BRACKETED.sub("", text)):
        return []
    points: list[str] = _BRACKETED.findall(text)
    if any(point.count(",") > 1 for point in points) and all(
        map(_PAIR_WITH_THOUSANDS.fullmatch, points)
    ):
        return [point.replace(",", ", ", 1) for point in points]  # (1990,12,500) is still a pair
    # A lone number in brackets is an accountant's negative.
    return points if all(any(mark in point for mark in ",;| ") for point in points) else []


def _points_on_one_line(line: str) -> list[str]:
    """1,1;2,3;3,3 or 1,1 2,3 3,3 or 1 1, 2 3, 3 3"""
    for separator in (";", None, ", "):
        points = [point.strip(", ") for point in line.rstrip(";").split(separator)]
        if len(points) > 1 and all(map(_TWO_VALUES.fullmatch, points)):
            return points
    return []


def _named_lists(typed: list[str]) -> list[str]:
    """x = 1, 2, 3 above y = 4, 5, 6"""
    lines = []
    gap = ";" if ";" in typed[0] else "\t"  # a semicolon suggests that commas are decimal marks
    for line in typed:
        if not (match := _NAMED_LIST.fullmatch(line.strip())):
            return []
        name, values = match.groups()
        separator = next((mark for mark in (";", "\t", ", ", " ") if mark in values), ",")
        lines.append(gap.join([name, *filter(None, values.split(separator))]))
    return lines if all(line.count(gap) > 1 for line in lines) else []
