"""The By hand view's scene."""

from functools import lru_cache

from app.drawing import styles
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, html, join, say
from app.text.numbers import grouped
from app.text.typed import typed_number
from app.views.contract import View
from app.views.parts.focus import points_and_focus
from app.views.parts.lists import group, item, switch_item
from app.views.parts.options import SHOW, nudge_item, residuals_item
from app.views.parts.point_edits import with_point_added, with_typed
from app.views.parts.readout import coefficients_lead, readout, why_undefined
from app.views.parts.scatter import line_marks, mean_marks, scatter_axes
from app.views.parts.squares import residual_marks
from app.views.parts.widgets import choice, icon_button, row
from app.views.scene import Picture, Scene, Stage
from app.views.table.cells import ROWS
from app.views.table.pasting import fill
from app.views.table.settings import TableSettings
from app.views.table.working import ByHand, is_by_sums, rows_shown, working_text

_RATIO = say("The products add up to `SP`, and `X`’s squares to `SS_X`. Divide to get `b`.")


def _pager(rows: range, count: int) -> Markup:
    page = rows.start // ROWS
    which = words(
        "Rows {first}–{last} of {total}",
        first=grouped(rows.start + 1),
        last=grouped(rows.stop),
        total=grouped(count),
    )
    return row(
        icon_button("back", words("Earlier rows"), Act("rows", str(page - 1)), page == 0),
        html('<span class="pages">{which}</span>', which=which),
        icon_button("next", words("Later rows"), Act("rows", str(page + 1)), rows.stop == count),
        icon_button(
            "add",
            words("Add a row"),
            Act("rows", str(count // ROWS)),
            attributes="data-to-blank-row",
        ),
    )


@lru_cache(maxsize=4)
def _controls(part: str, rows: range, count: int, has_chosen: bool) -> Markup:
    """`part` is the "formulas" setting, or nothing where both parts are shown."""
    remove = icon_button("remove", words("Remove the chosen row"), Act("remove"), not has_chosen)
    items = [remove, SHOW]
    if part:
        parts = {"0": words("Table"), "1": words("Formulas")}
        items.insert(0, choice(words("The working"), Act("set", key="formulas"), part, parts))
    return row(*items) if count <= ROWS or part == "1" else join((_pager(rows, count), row(*items)))


def _options(state: State) -> Markup:
    by_sums = is_by_sums(state)
    working = group(
        words("The working"),
        switch_item(
            words("Raw sums"),
            words("Work from X, Y and XY, with no means taken away"),
            Act("set", "deviations" if by_sums else "sums", "method"),
            by_sums,
        ),
        item(words("Copy the working"), words("As text, for a report"), Act("sharing", "working")),
    )
    return join((working, group(words("On the plot"), residuals_item(state), nudge_item(state))))


def _sentence(state: State, stage: Stage) -> Markup:
    fit = state.data.points.fit
    if fit.n < 2 and stage.rules.may_edit_points:
        return say("Type `X` and `Y` in the blank row. A line needs two points.")
    if undefined := why_undefined(fit, stage):
        return undefined
    if fit.n > ROWS:
        return say("Each Σ adds all {n} rows. Divide `SP` by `SS_X` to get `b`.", n=grouped(fit.n))
    if is_by_sums(state):
        return say("The formulas turn these sums into `SP` and `SS_X`, and then into `b`.")
    return _RATIO


def _has_room_for_both(count: int, stage: Stage) -> bool:
    """Whether the table and the formulas fit beside the plot, by its size in lines of text."""
    width, height = (length / stage.unit for length in stage.main)
    return stage.rules.is_still or (width > 30 and height > 26 + 1.7 * min(count, ROWS + 3))


def scene(state: State, stage: Stage) -> Scene:
    fit, axes = state.data.points.fit, scatter_axes(stage)
    found = residual_marks(state, stage, axes, fit.line, squares=False)
    found += mean_marks(fit, axes, stage) + line_marks(axes, fit.line, styles.BEST)
    found += points_and_focus(state, stage, axes, fit.line)
    part = "" if _has_room_for_both(fit.n, stage) else str(int(state.of(TableSettings).formulas))
    has_chosen = state.plot.selected is not None
    return Scene(
        Picture("scatter", axes, found),
        readout(state, stage, coefficients_lead(fit.line, stage)),
        _sentence(state, stage),
        _controls(part, rows_shown(state), fit.n, has_chosen),
        working=ByHand(state, stage, part != "1", part != "0"),
    )


def _on_page_of(state: State, index: int) -> State:
    page = max(0, min(index, len(state.data.points) - 1)) // ROWS
    return state.having(state.of(TableSettings)._replace(page=page))


def _turn_page(state: State, act: Act) -> State:
    return _on_page_of(state, int(act.value) * ROWS).selecting(None)


def _select_row(state: State, act: Act) -> State:
    is_a_point = act.row < len(state.data.points)
    return _on_page_of(state, act.row).selecting(act.row if is_a_point else None)


def _type_cell(state: State, act: Act) -> State:
    data, settings = state.data, state.of(TableSettings)
    if act.row < len(data.points):
        return state._replace(data=with_typed(data, act))
    value = typed_number(act.value) if act.value.strip() else None
    x, y = (value, settings.new_y) if act.key == "x" else (settings.new_x, value)
    if x is None or y is None:
        return state.having(settings._replace(new_x=x, new_y=y))
    added = with_point_added(state.having(settings._replace(new_x=None, new_y=None)), (x, y))
    return _on_page_of(added._replace(data=added.data.refitted(data)), act.row)


VIEW = View(
    scene,
    {"rows": _turn_page, "select": _select_row, "cell": _type_cell, "fill": fill},
    options=_options,
    working_text=working_text,
)
