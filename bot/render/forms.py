"""A form as plain data. Its answers reach its control's action as text, one for each field, in order."""

from dataclasses import dataclass
from typing import Literal

FieldKind = Literal["line", "text", "choice", "picture"]


@dataclass(frozen=True, slots=True)
class InputField:
    label: str
    """Up to 45 characters."""
    kind: FieldKind = "text"
    """A picture's answer is its size and its address, with a space between."""
    value: str = ""
    longest: int = 100
    is_required: bool = False
    hint: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    """Each with its value and its label."""


@dataclass(frozen=True, slots=True)
class InputForm:
    title: str
    control: str
    fields: tuple[InputField, ...]
    """Five at most."""
