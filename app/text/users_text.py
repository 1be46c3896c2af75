"""Names and entries that people wrote, made fit to stand in a sentence."""

from app.text.catalogue import words

# Control characters separate the fields of a frame, so users' text gives them up.
_CONTROLS = dict.fromkeys(range(32), " ")
_LONGEST_QUOTE = 40


def printable(text: str) -> str:
    return text.translate(_CONTROLS)


def typed_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(text: str) -> str:
    return words("“{text}”", text=text[:_LONGEST_QUOTE] + "…" * (len(text) > _LONGEST_QUOTE))
