"""Compares what a record says with what the rules give. Facts must match, and the wording of a reason need not."""

from collections.abc import Collection, Iterator
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from functools import cache
from itertools import zip_longest

from pydantic_core import to_jsonable_python

from engine.facts import Feed, Finding, result_text
from engine.files.plain_text import one_line

Path = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Difference:
    path: Path
    recorded: object
    computed: object
    """Either side is `MISSING` where it has no such key or item."""
    owner: object
    """The computed event or fact that holds the value."""
    is_wording: bool = False


@dataclass(frozen=True, slots=True)
class Comparison:
    newer: Collection[str]
    """The fields that were added after the record's rules. There are none if those are today's."""

    def of(
        self, recorded: object, computed: object, source: object = None, path: Path = (), owner: object = None
    ) -> Iterator[Difference]:
        """`computed` is the JSON form of `source`, whose classes give the defaults."""
        if isinstance(recorded, dict) and isinstance(computed, dict):
            for key in computed | recorded:
                yield from self._field(recorded.get(key, MISSING), computed.get(key, MISSING), source, (*path, key))
        elif isinstance(recorded, list) and isinstance(computed, list):
            sources = source if isinstance(source, list | tuple) else ()
            for place, (theirs, ours, item) in enumerate(zip_longest(recorded, computed, sources, fillvalue=MISSING)):
                label = ours["type"] if isinstance(ours, dict) and "type" in ours else str(place)
                yield from self.of(theirs, ours, item, (*path, label), owner)
        elif not _is_same(recorded, computed):
            yield Difference(path, recorded, computed, owner)

    def _field(self, recorded: object, computed: object, owner: object, path: Path) -> Iterator[Difference]:
        kind: type = type(owner)
        key, defaults = path[-1], _defaults(kind)
        if key not in defaults or computed is MISSING:
            yield from self.of(recorded, computed, None, path, owner)
            return
        recorded = defaults[key] if recorded is MISSING else recorded
        # An event that was stored before a field existed has the default there, whatever today's rules put in it.
        if key in self.newer and recorded is not MISSING and _is_same(recorded, defaults[key]):
            return
        if key == "reason" and isinstance(recorded, str) and (self.newer or isinstance(computed, str)):
            if not _is_same(recorded, computed):
                yield Difference(path, recorded, computed, owner, is_wording=True)
        elif not (key == "text" and self.newer and _is_same_result(recorded, owner)):
            yield from self.of(recorded, computed, getattr(owner, key), path, owner)


@cache
def _defaults(kind: type) -> dict[str, object]:
    """Each field's default as JSON, or `MISSING`."""
    found = {}
    for field in fields(kind) if is_dataclass(kind) else ():
        default = field.default if field.default_factory is MISSING else field.default_factory()
        found[field.name] = default if default is MISSING else to_jsonable_python(default)
    return found


def _is_same(recorded: object, computed: object) -> bool:
    # An earlier release put a setup's names into events without tidying them.
    tidied = one_line(recorded) if isinstance(recorded, str) else recorded
    return type(recorded) is type(computed) and computed in (recorded, tidied)


def _is_same_result(text: object, result: object) -> bool:
    """An investigator's result is a fact even where it was recorded as text, so it must read the same."""
    if not (isinstance(text, str) and isinstance(result, Finding | Feed)):
        return False
    return _is_same(result_text(replace(result, text=text), str), result_text(result, str))
