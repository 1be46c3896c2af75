"""Find the rows whose labels say that they are not observations: totals, full marks and notes."""

# Nothing here is translated: these are words to look for in files.

import re
from collections.abc import Sequence
from enum import Enum, auto

from app.reader.body import FOOTER_ROWS
from app.reader.cells import BLANK, MISSING, NUMBER, TEXT, kind_of, word_set
from app.reader.forms import count_values, is_value

_TOTAL = r"(?:grand |sub-? ?)?total(?:s|e|es)?|totaal|gesamt|insgesamt|summe|合计|合計|итого"
_SUMMARY = re.compile(
    rf"(?:(?:class|overall|column|sample|group) )?(?:{_TOTAL}|sums?|somme|[σ∑]|means?"
    r"|averages?|avg|median|mittelwert|durchschnitt|moyenne|promedio|média|gemiddelde|variance"
    r"|st(?:an)?d?(?:ard)?\.? ?(?:dev(?:iation)?|error)|std|correlation|slope|intercept)"
    r"(?: (?:of|for|all|général|geral|general|score|value)\b.*| ?\(.*\))?"
)
_POINTS = r"(?:points?|pts|marks?|scores?|grades?|punkte|punktzahl)"
_FULL_MARKS = re.compile(
    rf"(?:max(?:imum|imale)?\.?|total|full|perfect|highest) (?:possible(?: {_POINTS})?|{_POINTS})"
    rf"(?: possible| available)?|{_POINTS} (?:possible|available)|(?:{_POINTS} |marked )?out of"
    rf"|(?:possible|available)(?: {_POINTS})?|answer key|barème"
)
# These are also names of people, states and industries, so the label alone is not enough.
_MAYBE_SUMMARY = word_set(
    "min max minimum maximum n count sd se all overall range media r suma soma"
)
_TOTAL_CELL = re.compile(
    rf"\n *+(?:{_TOTAL}|(?:class |group )?(?:mean|average))[ :]*+(?=\n)"
    r"|\n[^\n]{1,40} (?:sub)?total(?=\n)"
)
_TOTAL_STEMS = ("tota", "gesamt", "summe", "合", "итого", "mean", "average")
_OPENING_ROWS = 5


class Role(Enum):
    DATA = auto()
    NOTE = auto()
    SUMMARY = auto()
    FULL_MARKS = auto()
    MAYBE = auto()  # its numbers must decide


def label_of(row: Sequence[str]) -> str:
    label = next((cell for cell in row if kind_of(cell) == TEXT), "")
    return " ".join(label.strip()[:80].lower().split())


def footer_roles(columns: list[str], numeric: list[int], count: int) -> list[Role]:
    """The roles of the summary rows and notes that end a table of `count` rows."""
    depth = min(FOOTER_ROWS, count)
    tails = [text.rsplit("\n", depth)[-depth:] for text in columns]
    roles: list[Role] = []
    for row in reversed(list(zip(*tails, strict=True))):
        if (role := _role(row, numeric)) is Role.DATA:
            break
        roles.insert(0, role)
    if len(roles) == count or (len(roles) == depth and Role.NOTE not in roles):
        return []  # every row is labelled so: these are the data
    return roles


def opening_roles(columns: list[str], numeric: list[int], first: int) -> dict[int, Role]:
    """A gradebook puts the points possible, and sometimes the class average, above the students."""
    stop = first + _OPENING_ROWS + 1
    heads = [text.split("\n", stop)[first:stop] for text in columns]
    # A row with no point in it, such as one of units, may come first.
    rows = zip(*heads, strict=True)
    roles = [_role(row, numeric) if count_values(row) >= 2 else Role.NOTE for row in rows]
    if Role.DATA not in roles:
        return {}
    leading = roles[: roles.index(Role.DATA)]
    return {first + place: role for place, role in enumerate(leading) if role is not Role.NOTE}


def _role(row: Sequence[str], numeric: list[int]) -> Role:
    kinds = list(map(kind_of, row))
    for column in numeric:
        if kinds[column] == TEXT and is_value(row[column]):
            kinds[column] = NUMBER
    if TEXT not in kinds:
        return Role.DATA
    place = kinds.index(TEXT)
    label = label_of(row[place : place + 1])
    if NUMBER not in kinds[:place]:
        word = label.strip("()").rstrip(" :=.").replace("_", " ")
        if _FULL_MARKS.fullmatch(word):
            return Role.FULL_MARKS
        if _SUMMARY.fullmatch(word) or _SUMMARY.fullmatch(label):
            return Role.SUMMARY
        if word in _MAYBE_SUMMARY:
            is_no_name = place in numeric or label.endswith((":", "=")) or word.endswith("imum")
            return Role.SUMMARY if is_no_name else Role.MAYBE
    found = [kinds[column] for column in numeric]
    if NUMBER not in found:
        return Role.DATA if MISSING in found or kinds.count(NUMBER) >= 2 else Role.NOTE
    is_remark = label.startswith(("source", "note", "*")) or label.endswith((":", "="))
    return Role.NOTE if is_remark and found.count(NUMBER) < 2 and kinds[0] != BLANK else Role.DATA


def total_rows(labels: str) -> list[int]:
    """The rows that a column of labels calls a total or a mean, wherever they are."""
    text = f"\n{labels.lower()}\n".replace("\xa0", " ")
    if not any(stem in text for stem in _TOTAL_STEMS):
        return []
    found, index, position = [], 0, 0
    for match in _TOTAL_CELL.finditer(text):
        index += text.count("\n", position, match.start())
        position = match.start()
        found.append(index)
    return found if len(found) < (labels.count("\n") + 1) / 2 else []
