"""Parses TOML within limits, forgiving what editors and phones do to it, and finds the line of a key."""

import re
import tomllib
from collections.abc import Sequence
from typing import Any

from engine.files.words import as_key
from engine.reading.naming.spelling import fold

LARGEST_FILE = 100_000
"""In bytes."""
DEEPEST = 16

Location = tuple[str | int, ...]

# Each of these matches even when it is never closed, so that no text is scanned twice.
_STRING_OR_COMMENT = re.compile(
    r'("""(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''[\s\S]*?(?:'{3,5}|\Z)"
    r'|"(?:\\.|[^"\\\n])*"?'
    r"|'[^'\n]*'?"
    r'|[“”„][^“”"\n]*[“”"]?'
    r"|[‘’][^‘’\n]*[‘’]?"
    r"|#.*)"
)
_FENCED = re.compile(r"\A(\s*)```\w*+(.*)```\s*\Z", re.DOTALL)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_MARKS = re.compile(r"[][{}.,=\n]")
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_PLAINER = {
    "Invalid value": "this value cannot be read. Text goes in double quotes, and a switch is true or false",
    "Invalid statement": "a line must be `key = value`, a `[table]` or a `# comment`",
    "Cannot overwrite a value": "this key is given twice",
    "Illegal character '\\n'": "a quotation mark is never closed",
}


class TomlError(ValueError):
    """The message names the cause, and the line if there is one."""


def read_toml(text: str) -> dict[str, Any]:
    if len(text) > LARGEST_FILE:
        raise TomlError(f"larger than {LARGEST_FILE:,} bytes")
    parts = _parts(text)
    _check_depth(_skeleton(parts))
    try:
        return tomllib.loads("".join(parts))
    except ValueError as error:
        place = _PLACE.fullmatch(str(error))
        if place is None:
            raise TomlError("not valid TOML: a number is too long") from None
        line = place[2] or text.rstrip().count("\n") + 1
        raise TomlError(f"line {line}: not valid TOML: {_PLAINER.get(place[1], place[1][:200])}") from None


class Lines:
    """Where each key of a valid TOML text is written."""

    def __init__(self, text: str) -> None:
        parts = _parts(text)
        self._lines: dict[tuple[str, ...], int] = {}
        table: tuple[str, ...] = ()
        entries: dict[tuple[str, ...], int] = {}
        depth = 0
        self._rows = "".join(parts).split("\n")
        rows = zip(self._rows, _skeleton(parts).split("\n"), strict=True)
        for number, (row, bare) in enumerate(rows, 1):
            if depth == 0 and bare.lstrip().startswith("["):
                table = ()
                keys = _keys(row[bare.rindex("[") + 1 : bare.index("]")])
                for place, key in enumerate(keys, 1):
                    table = (*table, key)
                    if place == len(keys) and "[[" in bare:
                        entries[table] = entries.get(table, -1) + 1
                    if table in entries:
                        table = (*table, str(entries[table]))
                self._note(table, number)
            elif depth == 0 and "=" in bare:
                self._note((*table, *_keys(row[: bare.index("=")])), number)
            depth += sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))

    def _note(self, path: tuple[str, ...], number: int) -> None:
        for length in range(1, len(path) + 1):
            self._lines.setdefault(path[:length], number)

    def find(self, location: Sequence[str | int], word: str = "") -> int | None:
        """The line of this key, or else of the closest table around it. With `word`, its first use from there on."""
        path = tuple(as_key(str(part)) for part in location)
        line = next((self._lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self._lines), None)
        if line is None or not word:
            return line
        use = re.compile(rf"""["']{re.escape(word)}["']|[{{,]\s*{re.escape(word)}\s*=|^{re.escape(word)}\s*=""")
        return next((number for number, row in enumerate(self._rows[line - 1 :], line) if use.search(row)), line)


def _keys(dotted: str) -> list[str]:
    return [as_key(key.strip().strip("\"'")) for key in dotted.split(".")]


def _parts(text: str) -> list[str]:
    """Splits TOML into tidied bare text, at even indexes, and the strings and comments between."""
    # What is copied from a chat often keeps its code fence.
    parts = _STRING_OR_COMMENT.split(_FENCED.sub(r"\1\2", text.replace("\r\n", "\n")))
    return [_straightened(part) if place % 2 else _tidied(part) for place, part in enumerate(parts)]


def _tidied(bare: str) -> str:
    """Lets `[Rôles]`, `True`, a byte-order mark and a no-break space through."""
    return _NOT_ASCII.sub(lambda match: " " if match[0].isspace() else fold(match[0]), bare).lower()


def _straightened(string: str) -> str:
    closed = len(string) > 1 and string[-1] in '“”"‘’'
    return f'"{string[1:-1]}"' if string[0] in "“”„‘’" and closed else string


def _skeleton(parts: list[str]) -> str:
    """The same text with its strings and comments blanked."""
    return "".join(re.sub(".", " ", part) if place % 2 else part for place, part in enumerate(parts))


def _check_depth(skeleton: str) -> None:
    """Refuses deep nesting: the parser recurses on brackets, and is quadratic in the parts of a dotted key."""
    line, brackets, dots = 1, 0, 0
    for mark in _MARKS.findall(skeleton):
        line += mark == "\n"
        brackets = max(0, brackets + (mark in "[{") - (mark in "]}"))
        dots = dots + 1 if mark == "." else 0
        if max(brackets, dots) > DEEPEST:
            raise TomlError(f"line {line}: nested more than {DEEPEST} deep")
