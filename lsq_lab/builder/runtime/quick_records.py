"""What a `NamedTuple` of ours inherits in the browser. See compiler/named_tuples.py."""

from _collections import _tuplegetter
from typing import Any, ClassVar, Self

new_tuple = tuple.__new__


class Record(tuple[Any, ...]):
    __slots__ = ()
    _fields: ClassVar[tuple[str, ...]]
    _places: ClassVar[dict[str, int]]

    def __init_subclass__(cls) -> None:
        cls._places = {name: place for place, name in enumerate(cls._fields)}
        for name, place in cls._places.items():
            setattr(cls, name, _tuplegetter(place, None))

    def _replace(self, /, **changes: object) -> Self:
        values, places = list(self), self._places
        for name in changes:
            values[places[name]] = changes[name]
        return new_tuple(type(self), values)

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"
