"""The kinds of text that a setup's author writes."""

from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from engine.files.fields import Key
from engine.files.plain_text import one_line, several_lines
from engine.named.defaults import LONGEST_NAME

Line = Annotated[str, StringConstraints(max_length=100), AfterValidator(one_line)]
"""Short enough for the description of a menu option."""
RoleName = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME), AfterValidator(one_line)
]
Flavour = Annotated[str, StringConstraints(max_length=600), AfterValidator(several_lines)]
OwnText = Annotated[str, AfterValidator(several_lines)] | dict[Key, Annotated[str, AfterValidator(one_line)]]
"""A text, or a list of points. Each point has a key, so that a house rule can reword it and leave the others."""
