"""The worked table as markup. Its template never changes, so typing never loses its place."""

from functools import lru_cache

from app.data.dataset import Dataset
from app.data.domain import drag_step
from app.data.table import MAX_ROWS
from app.text.catalogue import words
from app.text.markup import Markup, flag, html, join
from app.text.numbers import as_typed, fixed, grouped, magnitude
from app.views.parts.widgets import NUMBER_INPUT
from app.views.table.cells import ROWS, Cells, Method, cells_of
from app.views.table.settings import TableSettings

_DEVIATION_HEADS = ("`X`−`M_X`", "`Y`−`M_Y`", words("product"), "(`X`−`M_X`)²", "(`Y`−`M_Y`)²")
_SUM_HEADS = ("`X``Y`", "`X`²", "`Y`²")
_NARROWEST = {False: (3, 3, 5, 5, 6, 7, 7), True: (3, 3, 3, 3, 3)}  # that hold the heads
_ROOM_FOR_BOLD, _ROOM_FOR_A_FIELD = 0.7, 0.4  # characters


def _field(axis: str) -> str:
    return (
        f'<td><input {NUMBER_INPUT} enterkeyhint="next" data-act="cell" data-key="{axis}"'
        f' data-row="{{row}}" aria-label="{{{axis}_label}}" value="{{{axis}}}"></td>'
    )


def _row_template(results: int) -> str:
    cells = "".join(f"<td>{{result{column}}}</td>" for column in range(results))
    return (
        '<tr class="{kind}" hidden="{hidden}"><th scope="row"><button type="button" tabindex="-1"'
        ' data-act="select" data-row="{row}" aria-label="{label}">{number}</button></th>'
        f"{_field('x')}{_field('y')}{cells}</tr>"
    )


_ROW_TEMPLATES = {len(heads): _row_template(len(heads)) for heads in (_DEVIATION_HEADS, _SUM_HEADS)}


def heads(by_sums: bool) -> list[Markup]:
    names = (words("No."), "`X`", "`Y`", *(_SUM_HEADS if by_sums else _DEVIATION_HEADS))
    return list(map(Markup, names))


@lru_cache(maxsize=8 * ROWS)
def _row(index: int, kind: str, texts: tuple[str, ...]) -> Markup:
    number = grouped(index + 1)
    return html(
        _ROW_TEMPLATES[len(texts) - 2],
        kind=kind,
        hidden=flag(kind == "unused"),
        row=str(index),
        number="+" if kind == "blank" else number,
        label=words("Select point {number}", number=number),
        x_label=words("X of point {number}", number=number),
        y_label=words("Y of point {number}", number=number),
        x=texts[0],
        y=texts[1],
        **{f"result{column}": text for column, text in enumerate(texts[2:])},
    )


def head_row(rest: Dataset, method: Method, indices: range) -> Markup:
    """Each column's width is chosen at rest, with room for a drag, so that none moves in one."""
    cells = cells_of(rest.points, method, indices)
    widths = [len(total.text) + _ROOM_FOR_BOLD for total in cells.sums]
    for column, narrowest in enumerate(_NARROWEST[method.by_sums]):
        lengths = (len(row[column].text) for row in cells.rows)
        widths[column] = max(widths[column], narrowest, *lengths)
    for column, domain in enumerate((rest.x_domain, rest.y_domain)):
        dragged = fixed(max(map(abs, domain)), max(0, -magnitude(drag_step(domain))))
        widths[column] = max(widths[column], len(dragged)) + _ROOM_FOR_A_FIELD
    widths.insert(0, max(3, len(grouped(len(rest.points))) + 1))
    return join(
        html('<th scope="col" data-characters="{width}">{name}</th>', width=str(width), name=name)
        for name, width in zip(heads(method.by_sums), widths, strict=True)
    )


def grid(
    head: Markup, cells: Cells, first: int, selected: int | None, blank: TableSettings | None
) -> Markup:
    """`blank` has what is typed so far in the row after the last, if that is to be shown."""
    rows = [
        _row(index, "chosen" if index == selected else "", tuple(cell.text for cell in row))
        for index, row in enumerate(cells.rows, first)
    ]
    empty = ("",) * len(cells.sums)
    if blank and first + len(rows) < MAX_ROWS:
        typed = ("" if value is None else as_typed(value) for value in (blank.new_x, blank.new_y))
        rows.append(_row(first + len(rows), "blank", (*typed, *empty[2:])))
    rows += (_row(first + place, "unused", empty) for place in range(len(rows), ROWS + 1))
    return html(
        '<table class="worked"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody>'
        '<tfoot><tr><th scope="row">Σ</th>{sums}</tr></tfoot></table>',
        head=head,
        rows=join(rows),
        sums=join(html("<td>{total}</td>", total=total.text) for total in cells.sums),
    )
