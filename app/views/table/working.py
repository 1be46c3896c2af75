"""The By hand view's working: on screen, on a slide, and as text."""

from functools import lru_cache
from typing import NamedTuple

from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, as_plain, html, say
from app.text.numbers import grouped
from app.views.digits import Digits, digits_for
from app.views.parts.sum_places import sum_places
from app.views.parts.summaries import summaries
from app.views.parts.widgets import small
from app.views.scene import Stage
from app.views.table.cells import ROWS, Method, cells_of
from app.views.table.formulas import Formulas
from app.views.table.grid import grid, head_row, heads
from app.views.table.settings import TableSettings

MOST_COPIED = 1000


def is_by_sums(state: State) -> bool:
    chosen = state.of(TableSettings).method
    return chosen == "sums" if chosen else state.page.notation == "b"


def method_of(rest: State, digits: Digits) -> Method:
    is_generated = rest.data.source.is_generated
    places = sum_places(rest.data.points, digits, is_generated)
    return Method(is_by_sums(rest), places, is_generated, digits.masked)


def rows_shown(state: State) -> range:
    count, selected = len(state.data.points), state.plot.selected
    last_page = max(0, count - 1) // ROWS
    page = min(state.of(TableSettings).page, last_page) if selected is None else selected // ROWS
    return range(ROWS * page, min(count, ROWS * (page + 1)))


def _only_some_rows(shown: int, count: int) -> Markup:
    return say(
        "{shown} of the {total} rows are shown; each Σ adds them all.",
        shown=grouped(shown),
        total=grouped(count),
    )


@lru_cache(maxsize=1)
def _head(stage: Stage, rows: range) -> Markup:
    return head_row(stage.rest.data, method_of(stage.rest, stage.digits), rows)


class ByHand(NamedTuple):
    """Its many numbers are worked out only when it is laid out."""

    state: State
    stage: Stage
    has_table: bool
    has_formulas: bool
    is_large: bool = True

    def markup(self, notation: str) -> Markup:
        state, stage = self.state, self.stage
        points, rows, method = (
            state.data.points,
            rows_shown(state),
            method_of(stage.rest, stage.digits),
        )
        cells = cells_of(points, method, rows)
        table = formulas = caveat = NOTHING
        if self.has_table:
            has_blank = stage.rules.may_edit_points and rows.stop == len(points)
            blank = state.of(TableSettings) if has_blank else None
            table = grid(_head(stage, rows), cells, rows.start, state.plot.selected, blank)
        if self.has_formulas:
            formulas = Formulas(points.fit, cells.sums, method, stage.digits).markup()
        if stage.rules.is_still and len(points) > ROWS:
            caveat = small(_only_some_rows(len(rows), len(points)))
        return html(
            '<div class="working" tabindex="0" role="group" aria-label="{label}">'
            "{table}{caveat}{formulas}</div>",
            label=words("The working"),
            table=table,
            caveat=caveat,
            formulas=formulas,
        )

    def lines(self, notation: str) -> list[Markup]:
        return summaries(self.state.data, self.stage.digits.masked)


def working_text(state: State) -> str:
    """The table with tabs between its cells, as documents and spreadsheets take it."""
    points, notation = state.data.points, state.page.notation
    digits = digits_for(state.data, state.page.masked)
    method = method_of(state, digits)
    cells = cells_of(points, method, range(min(len(points), MOST_COPIED)))
    table = [
        [as_plain(name, notation) for name in heads(method.by_sums)],
        *([grouped(at), *(cell.text for cell in row)] for at, row in enumerate(cells.rows, 1)),
        ["Σ", *(total.text for total in cells.sums)],
    ]
    below = Formulas(points.fit, cells.sums, method, digits).lines()
    if len(points) > MOST_COPIED:
        below.insert(0, _only_some_rows(MOST_COPIED, len(points)))
    lines = (*map("\t".join, table), "", *(as_plain(line, notation).strip() for line in below))
    return "\n".join(lines)
