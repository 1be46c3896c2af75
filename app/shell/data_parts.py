"""What goes with the data in every view: a cloud's sliders, a table's columns, and small print."""

from app.data.dataset import Dataset
from app.data.presets import CLOUD_SIZES, Cloud, cloud_of
from app.data.table import Table
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words, words_n
from app.text.markup import NOTHING, Markup, html, join
from app.text.numbers import fixed, grouped
from app.text.users_text import printable
from app.views.parts.log_scales import without_a_log
from app.views.parts.scatter import CROWD
from app.views.parts.squares import squares_in
from app.views.parts.widgets import button, icon_button, row, select, slider
from app.views.scene import Scene

_MOST_GUESSES_IN_VIEW = 2


def _cloud_sliders(cloud: Cloud, masked: bool) -> Markup:
    places = range(len(CLOUD_SIZES))
    place = min(places, key=lambda place: abs(CLOUD_SIZES[place] - cloud.n))
    return row(
        NOTHING
        if masked
        else slider("r", Act("cloud-r"), cloud.r, (-1, 1), 0.01, fixed(cloud.r, 2)),
        slider("n", Act("cloud-n"), place, (0, places[-1]), 1, grouped(cloud.n)),
        icon_button("shuffle", words("Another cloud"), Act("another-cloud")),
        control="sliders",
    )


def table_of(data: Dataset) -> Table | None:
    """The table that the points on screen were read from."""
    source = data.source
    return source.table if source.has_original and not data.is_cleared else None


def column_choosers(data: Dataset, table: Table, prefix: str = "") -> Markup:
    source = data.source
    names = {str(index): source.label(column.name) for index, column in enumerate(table.columns)}
    x, y = reversed(source.columns) if data.swapped else source.columns
    columns = row(
        select(html("`X`"), f"{prefix}x-column", Act("column", key="x"), str(x), names),
        select(html("`Y`"), f"{prefix}y-column", Act("column", key="y"), str(y), names),
        control="data",
    )
    if len(table.sheets) < 2 or not source.workbook:
        return columns
    sheets = {str(index): printable(name) for index, name in enumerate(table.sheets)}
    shown = str(table.sheets.index(table.sheet))
    chooser = select(words("Sheet"), f"{prefix}sheet", Act("sheet"), shown, sheets)
    return join((columns, row(chooser, control="data")))


def reading_notes(data: Dataset, only_pressing: bool = False) -> list[Markup]:
    """What the reader has to tell, each guess with the button that reverses it."""
    account = data.source.account
    return [
        row(
            html('<span class="small">{text}</span>', text=printable(note.text)),
            button(printable(note.reversal), Act("reread", note.key)) if note.key else NOTHING,
            control="",
            kind="note",
        )
        for note in (account.notes if account else ())
        if note.is_pressing or not only_pressing
    ]


def source_controls(state: State) -> Markup:
    data = state.data
    if cloud := cloud_of(data):
        return _cloud_sliders(cloud, state.page.masked)
    if (table := table_of(data)) is None:
        return NOTHING
    parts = reading_notes(data, only_pressing=True)[:_MOST_GUESSES_IN_VIEW]
    if sum(not column.levels for column in table.columns) > 2 or not data.source.credit:
        parts.insert(0, column_choosers(data, table))
    return join(parts)


def rows_used(data: Dataset) -> str:
    source = data.source
    if source.account is None or table_of(data) is None:
        return ""
    before_logs = data.logs.plain if data.logs else data
    if (
        len(data.points) == len(source.points)
        and len(before_logs.points) == len(before_logs.source.points) == source.rows_read
    ):
        return printable(source.account.summary)
    return words_n(
        "{count} point, after your changes.",
        "{count} points, after your changes.",
        len(data.points),
    )


def _on_the_drawing(state: State, scene: Scene) -> list[str]:
    """Wherever the picture is not simply the data."""
    points, notes = state.data.points, []
    drawn, count = len(points.drawn.xs), len(points)
    if not scene.scatter.has_points:
        return []
    if count > CROWD and (squares := squares_in(scene.scatter)):
        notes.append(
            words_n(
                "Only {count} typical square of {total} is drawn.",
                "Only {count} typical squares of {total} are drawn.",
                squares,
                total=grouped(count),
            )
        )
    if state.plot.nudge and points.drawn.stacks:
        notes.append(words("Equal points are drawn apart; no number changes."))
    if drawn < count:
        notes.append(
            words(
                "{drawn} of {total} points are drawn; the statistics use them all.",
                drawn=grouped(drawn),
                total=grouped(count),
            )
        )
    return notes


def small_print(state: State, scene: Scene, with_guesses: bool = True) -> str:
    data, notes = state.data, _on_the_drawing(state, scene)
    if left_out := without_a_log(data):
        notes.insert(0, left_out)
    account, table = data.source.account, table_of(data)
    is_whole = table and data.source.rows_read == len(table.columns[0].values)
    if account and table and not (data.source.credit and is_whole):
        notes += [] if left_out else [rows_used(data)]
        notes += (note.text for note in account.notes if with_guesses or not note.is_pressing)
    return printable(" ".join(notes))


def details_button(data: Dataset, kind: str = "") -> Markup:
    account = data.source.account
    if not (account and account.notes and table_of(data)):
        return NOTHING
    return button(words("How it was read"), Act("dialog", "reading"), kind)


_NOT_THE_SITES = words("This lesson is not part of this site: it came in a link or a file.")


def footnote(state: State, scene: Scene) -> Markup:
    data, notes = state.data, small_print(state, scene, with_guesses=False)
    return html(
        '<span class="notes"><span>{notes}</span>{details}</span>'
        ' <span class="credit">{credit}</span>',
        notes=" ".join(filter(None, (_NOT_THE_SITES * bool(state.lesson.script), notes))),
        details=details_button(data, "link") if notes else NOTHING,
        credit=data.credit,
    )
