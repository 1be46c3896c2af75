"""The presenter's dialogs."""

from collections.abc import Mapping

from app.sharing import qr_code
from app.sharing.links import is_loopback
from app.sharing.share_dialogs import LOOPBACK
from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join, say
from app.views.parts.lists import group, item, tile
from app.views.parts.widgets import NUMBER_INPUT, button, row, small

# name: (title, description, icon)
OFFERED = {
    "choice": (words("Vote A to E"), words("On a question that you ask aloud"), "list"),
    "number": (words("Ask for a number"), words("The answers make a dot plot"), "add"),
    "line": (words("Everyone fits a line"), words("On these points, by eye"), "bowl"),
    "pair": (words("The class is the data"), words("Each student sends one X and one Y"), "cloud"),
    "sample": (words("Everyone draws a sample"), words("Their slopes build the histogram"), "bars"),
    "line-lesson": (words("Lesson: The line"), words("Each question is a vote"), "squares"),
    "practice": (words("Practice problems"), words("The common slips are named"), "grid"),
    "beat-the-line": (words("Beat the line"), words("With the class’s scores"), "bowl"),
    "guess-r": (words("Guess r"), words("With the class’s scores"), "cloud"),
}


def join_code(page_url: str, code: str, joined: Markup) -> Markup:
    address = page_url.partition("//")[2].removesuffix("/")
    return html(
        '<div class="joining">{qr}<div><p>{scan}</p><p class="code">{code}</p><p>{joined}</p>'
        "{warning}{begin}</div></div>",
        qr=qr_code.qr_svg(f"{page_url}#class={code}"),
        scan=say(
            "Scan this. Or open <b>{address}</b>, press Learn, then Join a class, and type:",
            address=address,
        ),
        code=code,
        joined=joined,
        warning=small(LOOPBACK) if is_loopback(page_url) else NOTHING,
        begin=row(button(words("Begin"), Act("dialog"), "primary"), control=""),
    )


def class_menu(cursor: str) -> Markup:
    """`cursor` is the activity that a clicker is on."""
    offered = (
        item(title, about, Act("class-begin", name), tile(picture), name == cursor)
        for name, (title, about, picture) in OFFERED.items()
    )
    clicker = small(words("With a clicker: Back chooses the next one, and Forward starts it."))
    closing = group(
        words("This class"),
        item(words("Save the results"), words("Every answer, as CSV"), Act("class-save")),
        item(words("End the class"), words("Its answers are deleted"), Act("dialog", "class-end")),
    )
    return join((group(words("Ask everyone"), *offered), clicker, closing))


def _input(form: Mapping[str, str], name: str, label: str) -> Markup:
    kind = NUMBER_INPUT if "-" in name else 'type="text" class="words-field" maxlength="40"'
    return html(
        f'<label class="field"><span>{{label}}</span><input {kind}'
        f' data-typing="class-type-{name}" value="{{typed}}"></label>',
        label=label,
        typed=form[name],
    )


def pair_form(form: Mapping[str, str]) -> Markup:
    groups = (
        group(
            axis.upper(),
            _input(form, axis, words("Name, with its unit")),
            _input(form, f"{axis}-low", words("Lowest allowed")),
            _input(form, f"{axis}-high", words("Highest allowed")),
        )
        for axis in "xy"
    )
    start = button(words("Ask the class"), Act("class-begin", "pair-form"), "primary")
    return join((*groups, row(start, control="", kind="last")))


def ending() -> Markup:
    return join(
        (
            small(words("Phones leave the class, and the server deletes every answer.")),
            row(
                button(words("Save the results"), Act("class-save")),
                button(words("End and delete"), Act("class-end"), "primary"),
                control="",
                kind="last",
            ),
        )
    )
