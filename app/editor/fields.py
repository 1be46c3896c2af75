"""The editor's fields. A problem only fills a hole, so that typing never rebuilds the form."""

from collections.abc import Mapping
from typing import NamedTuple

from app.editor.advice import Advice
from app.editor.documents import value_at
from app.lessons.files.keys import Table
from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, aria, flag, html
from app.text.users_text import typed_lines
from app.views.parts.widgets import button

LONGEST_FIELD = 5000
_REMARK = (
    '<p class="{kind}" id="{id}"><span>{text}</span> <button type="button" class="link"'
    ' data-act="mend" data-value="{field}" hidden="{is_hidden}">{mend}</button>'
    ' <button type="button" class="link" data-act="accept" data-value="{field}"'
    ' hidden="{is_no_advice}">{accept}</button></p>'
)


def field_id(field: str) -> str:
    return "field-" + field.replace(".", "-")


class Form(NamedTuple):
    table: Table
    mistakes: Mapping[str, str]
    advice: Mapping[str, Advice] = {}
    act: str = "write"  # that typing sends

    def remark(self, field: str) -> Markup:
        advice = Advice(self.mistakes[field]) if field in self.mistakes else self.advice.get(field)
        return html(
            _REMARK,
            kind="field-note "
            + ("mistake" if field in self.mistakes else "advice" if advice else "none"),
            id=f"{field_id(field)}-{self.act}-remark",
            text=advice.text if advice else "",
            field=field,
            is_hidden=flag(not (advice and advice.mended)),
            mend=words("Make it live"),
            is_no_advice=flag(field in self.mistakes or not advice),
            accept=words("It is fine"),
        )

    def text(
        self, label: str, field: str, rows: int = 0, live: str = "", example: str = ""
    ) -> Markup:
        """`live` says which live numbers can be put in."""
        tag, ending = (
            (f'textarea rows="{rows}"', "</textarea>") if rows else ('input type="text"', "")
        )
        name = field_id(field if self.act == "write" else f"{self.act}-{field}")
        inserting = html(
            '{label}<span class="unseen">: {field}</span>',
            label=words("+ Live number"),
            field=label,
        )
        return html(
            '<div class="entry"><label for="{id}">{label}</label>'
            f'<{tag} id="{{id}}" data-typing="{self.act}" data-key="{field}" autocomplete="off"'
            f' maxlength="{LONGEST_FIELD}" dir="auto"'
            ' aria-invalid="{is_wrong}" aria-describedby="{remark_id}" placeholder="{example}"'
            f' value="{{value}}">{ending}{{insert}}{{remark}}</div>',
            id=name,
            label=label,
            is_wrong=aria(field in self.mistakes),
            remark_id=f"{field_id(field)}-{self.act}-remark",
            example=example,
            value=typed_lines(str(value_at(self.table, field))),
            insert=button(inserting, Act("live-numbers", live, field), "link") if live else NOTHING,
            remark=self.remark(field),
        )
