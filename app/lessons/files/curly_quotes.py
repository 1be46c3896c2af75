"""A word processor's quotes and spaces, where TOML wants plain ones. Valid TOML is left alone."""

import re

STRING_OR_COMMENT = (
    r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#[^\n]*+'''
)
# A quote closes its text only where TOML could go on. Any other is one of the author's own.
_GOES_ON = r"""(?=[^\S\n]*+(?:[]}#\n]|\Z|,\s*+(?:[]{“”„"‘#]|\w++\s*+=|\Z)))"""
_PIECE = re.compile(
    r'[“”„]{3}(?P<long>.*?)(?:[“”"]{3}(?![“”"])|\Z)'
    rf'|[“”„](?P<short>[^\n]*?)(?:[“”"]{_GOES_ON}|(?=\n|\Z))'
    rf"|[‘’](?P<single>[^\n]*?)(?:[’']{_GOES_ON}|(?=\n|\Z))"
    rf'|"(?=[^"\n]*+(?:\n|\Z))(?P<mixed>[^\n]*?)”{_GOES_ON}'
    rf"|(?P<space>[\xa0\u202f])|{STRING_OR_COMMENT}",
    re.DOTALL,
)


def _plain(piece: re.Match[str]) -> str:
    if piece.lastgroup in (None, "space"):
        return " " if piece.lastgroup else piece[0]
    quote = '"""' if piece.lastgroup == "long" else '"'
    return quote + re.sub(r'(?<!\\)"', r'\\"', piece[piece.lastgroup]) + quote


def with_plain_quotes(text: str) -> str:
    return _PIECE.sub(_plain, text)
