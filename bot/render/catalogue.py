"""The catalogue of everything that people read: a folder of Fluent files for each language, under `locales`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from bot.render.text.marks import SLOT
from bot.render.text.markup import Md, escape, join

ENGLISH = Path(__file__).with_name("locales") / "en-GB"
LANGUAGE = ContextVar("language", default=ENGLISH)
"""The folder of the language in use. Its name is the locale's code."""


class _Slot(str, FluentType):
    """A value that a message can select on, and that leaves only its name in the text, to be filled in afterwards."""

    name: str

    def format(self, locale: Locale) -> str:  # type: ignore[override]
        return f"{SLOT}{self.name}{SLOT}"


@contextmanager
def speaking(language: Path) -> Iterator[None]:
    token = LANGUAGE.set(language)
    try:
        yield
    finally:
        LANGUAGE.reset(token)


def say(key: str, /, **values: object) -> Md:
    """The message `key`, or its attribute `key.name`. Values are escaped, and a bool selects `[yes]` or `[no]`."""
    bundle = _bundle(LANGUAGE.get())
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise KeyError(key)
    text, errors = bundle.format_pattern(pattern, {name: _argument(name, value) for name, value in values.items()})
    if errors:
        raise errors[0]
    return _filled(str(text), values)


def label(key: str, /, **values: object) -> str:
    """The words on a button or a menu."""
    return say(f"label.{key}", **values).unmarked


def listing(items: Iterable[object], style: Literal["standard", "or"] = "standard") -> Md:
    values = {str(place): item for place, item in enumerate(items)}
    return _filled(format_list([f"{SLOT}{place}{SLOT}" for place in values], style, locale()), values)


def either(items: Iterable[object]) -> Md:
    return listing(items, "or")


def commas(items: Iterable[object]) -> Md:
    return join(", ", map(escape, items))


def locale() -> str:
    return LANGUAGE.get().name.replace("-", "_")


@cache
def _bundle(language: Path) -> FluentBundle:
    # Names are isolated where they are made, and only if they run right to left.
    bundle = FluentBundle([language.name], use_isolating=False)
    for path in sorted(language.glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def _argument(name: str, value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    slot = _Slot(value)
    slot.name = name
    return slot


def _filled(text: str, values: dict[str, object]) -> Md:
    """Puts the escaped values into their slots. The text between is the catalogue's, whose only markup is `**`."""
    pieces = enumerate(text.split(SLOT))
    return join("", (escape(values[piece]) if at % 2 else Md(piece, piece.replace("**", "")) for at, piece in pieces))
