"""An address as a QR code."""

from functools import lru_cache
from itertools import groupby

from app.text.catalogue import words
from app.text.markup import Markup, html

# Version 25, 117 modules a side. Anything finer is lost between a projector and a phone.
MOST_CHARACTERS = 1273
# Version 12. Past it, the back of a hall is too far away.
MOST_FROM_AFAR = 367
_QUIET_ZONE = 4


@lru_cache(maxsize=1)
def qr_svg(address: str) -> Markup:
    """Black on white whatever the theme, since not every phone reads an inverted code."""
    import segno

    code = segno.make_qr(address, error="l")
    runs = []
    for row, modules in enumerate(code.matrix_iter(border=_QUIET_ZONE)):
        column = 0
        for is_dark, run in groupby(modules):
            length = len(list(run))
            if is_dark:
                runs.append(f"M{column} {row}h{length}v1h-{length}z")
            column += length
    side = code.symbol_size(border=_QUIET_ZONE)[0]
    return html(
        '<svg class="qr" viewBox="{box}" role="img" shape-rendering="crispEdges"'
        ' aria-label="{label}">'
        '<rect width="{side}" height="{side}" fill="#fff"/><path d="{modules}" fill="#000"/></svg>',
        box=f"0 0 {side} {side}",
        label=words("QR code of the address below"),
        side=str(side),
        modules="".join(runs),
    )
