"""The notations' symbols. Text names a symbol in backticks, as in "`SS_X` is 24"."""

from functools import lru_cache

from app.text.catalogue import words
from app.text.numbers import as_term

# Opens and closes a subscript in a plot label. Names from users cannot hold it.
SUBSCRIPT = "\x02"

NOTATIONS = {"a": "Ŷ = a + bX", "b": "ŷ = b₁x + b₀", "ap": "AP"}
_AS_IN_A = {"ap": ("a", "b")}  # the symbols that a further notation takes from a, and not from b

# name: (notation a, notation b); "_" starts a subscript.
SYMBOLS = {
    "X": ("X", "x"),
    "Y": ("Y", "y"),
    "Yhat": ("Ŷ", "ŷ"),
    "a": ("a", "b_0"),
    "b": ("b", "b_1"),
    "M_X": ("M_X", "x̄"),
    "M_Y": ("M_Y", "ȳ"),
    # Translators: a symbol, the sum of squares of X. What follows _ is a subscript.
    "SS_X": (words("SS_X"), "S_xx"),
    "SS_Y": (words("SS_Y"), "S_yy"),
    # Translators: a symbol, the sum of products.
    "SP": (words("SP"), "S_xy"),
    "SD_X": ("σ̂_X", "s_x"),
    "SD_Y": ("σ̂_Y", "s_y"),
    # Translators: SST, SSR and SSE are the total, regression and residual sums of squares.
    "SS_total": (words("SS_Y"), words("SST")),
    "SS_regression": (words("SS_regression"), words("SSR")),
    "SS_residual": (words("SS_residual"), words("SSE")),
}


def _spelled(text: str, notation: str, opening: str, closing: str) -> str:
    pieces = text.split("`")
    for index in range(1, len(pieces), 2):
        is_as_in_a = notation == "a" or pieces[index] in _AS_IN_A.get(notation, ())
        base, _, subscript = SYMBOLS[pieces[index]][not is_as_in_a].partition("_")
        pieces[index] = base + (opening + subscript + closing if subscript else "")
    return "".join(pieces)


def in_html(text: str, notation: str) -> str:
    return _spelled(text, notation, "<sub>", "</sub>")


@lru_cache(maxsize=128)
def in_label(text: str, notation: str) -> str:
    return _spelled(text, notation, SUBSCRIPT, SUBSCRIPT)


@lru_cache(maxsize=128)
def in_plain(text: str, notation: str) -> str:
    """For text that has no subscripts: a screen reader's, a file's or a message's."""
    return _spelled(text, notation, "_", "").replace("b_0", "b₀").replace("b_1", "b₁")


def equation(intercept: str, slope: str, notation: str) -> str:
    """A line's equation from its two numbers as shown, in the notation’s order."""
    slope = {"1": "", "−1": "−"}.get(slope, slope)
    if notation == "b":
        return f"ŷ = {slope}x" + ("" if intercept == "0" else f" {as_term(intercept)}")
    y_hat, x = ("Ŷ", "X") if notation == "a" else ("ŷ", "x")
    return f"{y_hat} = {slope if intercept == '0' else f'{intercept} {as_term(slope)}'}{x}"
