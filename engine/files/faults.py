"""What is wrong with a file, as lines that name the place and the cause."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from engine.files.toml_text import Lines, Location
from engine.files.words import nearest, quotable

MOST_SHOWN = 10
# Beside a fault in a value, pydantic reports each other form that the value might have had, and a list that is too
# short without it. Those would mislead.
_MISFITS = ("_type", "_parsing", "literal_error", "too_short")
_PLAINER = {
    "extra_forbidden": "unknown key",
    "string_too_short": "this text is empty",
    "missing": "this key is required",
    "string_pattern_mismatch": "use up to 32 letters from a to z, digits and hyphens",
    "string_type": "this must be text, in quotes",
    "tuple_type": "this must be a list, in square brackets",
    "list_type": "this must be a list, in square brackets",
    "model_type": "this must be a table of keys and values",
    "dict_type": "this must be a table of keys and values",
    "model_attributes_type": "this must be a table of keys and values",
    "bool_parsing": "this must be true or false",
    "bool_type": "this must be true or false",
}


@dataclass(frozen=True, slots=True)
class Fault:
    location: Location
    text: str
    """The line to show."""
    word: str = ""
    """The word at fault, where `location` is only the table around it."""


def fault(location: Location, cause: str, word: str = "") -> Fault:
    key = ".".join(map(quotable, location))
    return Fault(location, f"{key}: {cause}" if key else cause, word)


class PlacedError(ValueError):
    """Raised by a model's own check. `location` leads from that model to the key to mend."""

    def __init__(self, location: Location, cause: str, word: str = "") -> None:
        super().__init__(fault(location, cause).text)
        self.location, self.cause, self.word = location, cause, word


def require_known(location: Location, words: Iterable[str | None], known: Collection[str]) -> None:
    for word in words:
        if word is not None and word not in known:
            raise PlacedError(location, f"'{word}' is not one of {', '.join(known)}{nearest(word, known)}", word)


def faults_in(error: ValidationError, data: object = None) -> list[Fault]:
    """The faults in pydantic's error, without values, which may be secret. `data` places them as the file does."""
    placed = [
        (item["loc"] if data is None else _as_written(item["loc"], data, item["type"] == "missing"), item)
        for item in error.errors()
    ]
    explained = {location[:end] for location, _ in placed for end in range(len(location))}
    explained |= {location for location, item in placed if not item["type"].endswith(_MISFITS)}
    found = []
    for location, item in placed:
        if item["type"].endswith(_MISFITS) and location in explained:
            continue
        if isinstance(own := item.get("ctx", {}).get("error"), PlacedError):
            found.append(fault((*location, *own.location), own.cause, own.word))
        elif item["type"] == "too_short" and item["input"] == []:
            found.append(fault(location, "this list is empty"))
        else:
            found.append(fault(location, _PLAINER.get(item["type"]) or item["msg"].removeprefix("Value error, ")))
    return list(dict.fromkeys(found))


def describe(faults: Sequence[Fault], toml: str = "") -> str:
    """One line for each fault, in the order of the file."""
    lines = Lines(toml)
    placed = [(lines.find(item.location, item.word) or 0, item.text) for item in faults]
    placed.sort(key=lambda pair: pair[0])
    shown = [f"line {line}: {text}" if line else text for line, text in placed[:MOST_SHOWN]]
    if len(placed) > MOST_SHOWN:
        shown.append(f"and {len(placed) - MOST_SHOWN} more")
    return "\n".join(shown)


def _as_written(location: Location, data: object, missing: bool) -> Location:
    """The location without the names that pydantic adds for the members of a union."""
    kept: list[str | int] = []
    for place, part in enumerate(location, 1):
        if (isinstance(data, dict) and part in data) or (isinstance(data, list) and isinstance(part, int)):
            data = data[part] if isinstance(data, dict) or int(part) < len(data) else None  # type: ignore[index]
            kept.append(part)
        elif missing and place == len(location):
            kept.append(part)
    return tuple(kept)
