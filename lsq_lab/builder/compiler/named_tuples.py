"""Write out the constructor of each `NamedTuple` of ours, which Python would compile at each start.

class Line(NamedTuple):         class Line(Record):
    intercept: float     ->         _fields = ("intercept", "slope")
    slope: float = 0.0              def __new__(_cls, intercept, slope=0.0): ...
"""

import ast

_MEMBERS = """
__slots__ = ()
_fields = __match_args__ = {names!r}
def __new__(_cls, {parameters}):
    return _new_tuple(_cls, ({values}))
"""


def write_out_named_tuples(tree: ast.Module) -> None:
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    records = [each for each in classes if [*map(ast.unparse, each.bases)] == ["NamedTuple"]]
    for record in records:
        _write_out(record)
    if records:
        tree.body[:0] = ast.parse(
            "from quick_records import Record as _Record, new_tuple as _new_tuple"
        ).body


def _write_out(record: ast.ClassDef) -> None:
    fields = [each for each in record.body if isinstance(each, ast.AnnAssign)]
    names = tuple(ast.unparse(field.target) for field in fields)
    parameters = (
        f"{name}={ast.unparse(field.value)}" if field.value else name
        for name, field in zip(names, fields, strict=True)
    )
    source = _MEMBERS.format(
        names=names, parameters=", ".join(parameters), values="".join(f"{n}, " for n in names)
    )
    members = ast.parse(source)
    for node in ast.walk(members):
        ast.copy_location(node, record)
    for field in fields:
        field.value = None
    record.bases = [ast.Name("_Record", ast.Load())]
    record.body += members.body
