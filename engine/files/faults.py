"""What is wrong with a file, as lines that name the place and the cause."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from engine.files.toml_text import Lines, Location
from engine.files.words import nearest, quotable

MOST_SHOWN = 10
# A model's own checks write their place, and their choices, into the message.
_OWN_PLACE = re.compile(r"([\w.-]+)(?: \(.*?\))?: ")
_OWN_CHOICES = re.compile(r"'([^']*)' is not one of ([\w-]+(?:, [\w-]+)*)$")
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
    word: str = ""
    """The word at fault, where `location` is only the table around it."""


def fault(location: Location, cause: str) -> Fault:
    key = ".".join(map(quotable, location))
    return Fault(location, f"{key}: {cause}" if key else cause)


def faults_in(error: ValidationError, data: object = None) -> list[Fault]:
    """Values are left out, since one may be a token. With `data`, places are given as the file has them."""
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
        cause = _PLAINER.get(item["type"]) or item["msg"].removeprefix("Value error, ")
        if item["type"] == "too_short" and item["input"] == []:
            cause = "this list is empty"
        if choices := _OWN_CHOICES.search(cause):
            cause += nearest(choices[1], choices[2].split(", "))
        place = _OWN_PLACE.match(cause)
        inner = tuple(place[1].split(".")) if place else ()
        found.append(Fault((*location, *inner), fault(location, cause).text, choices[1] if choices else ""))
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
    """Without the names that pydantic adds for the members of a union."""
    kept: list[str | int] = []
    for place, part in enumerate(location, 1):
        if (isinstance(data, dict) and part in data) or (isinstance(data, list) and isinstance(part, int)):
            data = data[part] if isinstance(data, dict) or int(part) < len(data) else None  # type: ignore[index]
            kept.append(part)
        elif missing and place == len(location):
            kept.append(part)
    return tuple(kept)
