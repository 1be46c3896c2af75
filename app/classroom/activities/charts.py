"""The pictures of a class's votes, numbers and scores."""

from collections import Counter
from collections.abc import Sequence

from app.data.domain import Domain, around
from app.drawing import marks, styles
from app.drawing.axes import Axes, pixel_axes
from app.drawing.backdrop import axes_for
from app.drawing.marks import END, START, Mark
from app.lessons.files.questions import LETTERS
from app.text.catalogue import percent, words
from app.text.numbers import fixed, grouped
from app.views.parts.piles import piled
from app.views.scene import Picture, Stage

_STUDENTS = words("Students")
_FIRST, _SECOND = words("first vote"), words("second vote")


def _bar_text(count: int, total: int) -> str:
    return f"{percent(fixed(100 * count / max(1, total), 0))} ({grouped(count)})"


def vote_bars(stage: Stage, options: int, votes: list[list[int]], right: Sequence[int]) -> Picture:
    """`votes` has one vote's choices, or a first and a second's."""
    axes, unit = pixel_axes(stage.side, stage.unit), stage.unit
    (width, height), is_twice = axes.size, len(votes) > 1
    tallies = [Counter(choices) for choices in votes]
    most = max(max(each.values(), default=0) / max(1, each.total()) for each in tallies) or 1.0
    top, left = 1.8 * unit if is_twice else 0.3 * unit, 2.9 * unit
    row = min((height - top) / options, 6.5 * unit)
    thickness, room = 0.8 * row / len(votes), max(unit, width - left - 6.5 * unit)
    found: list[Mark] = []
    if is_twice:
        found.append(marks.label(styles.CAPTION, left, 0.8 * unit, _FIRST, START))
        found.append(marks.label(styles.BEST_CAPTION, left + 6 * unit, 0.8 * unit, _SECOND, START))
    for option in range(options):
        start = top + option * row
        letter = "✓ " * (option in right) + LETTERS[option]
        found.append(
            marks.label(styles.LARGE_TEXT, left - 0.5 * unit, start + 0.4 * row, letter, END)
        )
        for place, tally in enumerate(tallies):
            is_earlier, y = is_twice and not place, start + place * thickness
            end = left + max(2, room * tally[option] / max(1, tally.total()) / most)
            style = styles.RIGHT_BAR if option in right else styles.BEST_BAR
            found.append(
                marks.box(
                    styles.FADED_POINT if is_earlier else style, left, y, end, y + 0.92 * thickness
                )
            )
            if not is_earlier or thickness > unit:
                text, middle = _bar_text(tally[option], tally.total()), y + 0.46 * thickness
                ink = styles.CAPTION if is_earlier else styles.PLATE_TEXT
                found.append(marks.label(ink, end + 0.4 * unit, middle, text, START))
    spoken = ", ".join(f"{LETTERS[at]} {grouped(tallies[-1][at])}" for at in range(options))
    return Picture("votes", axes, found, description=words("Votes: {counts}.", counts=spoken))


def median(values: Sequence[float]) -> float:
    """The standard library's would add three modules to a phone's download."""
    ordered = sorted(values) or [0.0]
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


def usual_range(values: Sequence[float], wanted: Sequence[float] = ()) -> Domain:
    """A few wild answers must not squash the rest."""
    spared = max(1, len(values) // 25) if len(values) > 3 else 0
    core = sorted(values)[spared : len(values) - spared] or [0.0]
    reach = 2 * (core[-1] - core[0]) + abs(median(core)) or 1.0
    shown = [value for value in values if core[0] - reach <= value <= core[-1] + reach] + [*wanted]
    return around(min(shown, default=0), max(shown, default=1), 0.12)


def number_dots(
    stage: Stage,
    name: str,
    domain: Domain,
    values: Sequence[float],
    notes: Sequence[tuple[float, str, bool]] = (),
    earlier: Sequence[float] = (),
) -> Picture:
    """Each note is a value, what to say of it, and whether it is the right one."""
    inside = [value for value in values if domain[0] <= value <= domain[1]]
    faded = [value for value in earlier if domain[0] <= value <= domain[1]]

    def axes_up_to(top: float) -> Axes:
        return axes_for(stage.side, stage.unit, domain, (0, top), name, _STUDENTS, counts=True)

    axes, found = piled(
        inside, domain, axes_up_to, styles.STEERED_DOT, faded, 1.3 + 0.25 * len(notes)
    )
    for row, (value, text, is_right) in enumerate(notes):
        py = axes.top + (0.7 + 1.3 * row) * axes.unit
        found.insert(
            0,
            marks.segment(
                styles.BEST_TRACE if is_right else styles.GUIDE,
                value,
                0,
                value,
                axes.y_at(py + 0.7 * axes.unit),
            ),
        )
        found.append(
            marks.label(styles.BEST_NOTE if is_right else styles.NOTE, axes.px(value), py, text)
        )
    if beyond := len(values) - len(inside):
        text = words("Off the chart: {number}.", number=grouped(beyond))
        found.append(
            marks.label(styles.TIES_NOTE, axes.right, axes.bottom - 3 * axes.unit, text, END)
        )
    return Picture("answers", axes, found, description=words("A dot for each student’s number."))
