"""What abilities do. Each effect's file holds its schema, its checks, its step of the night and its resolution."""

from typing import Annotated

from pydantic import Field

from engine.effects.divert import Divert
from engine.effects.greet import Greet
from engine.effects.guard import Guard
from engine.effects.gunsmith import Gunsmith
from engine.effects.investigate import Investigate
from engine.effects.kill import Kill

Effect = Annotated[Guard | Investigate | Kill | Divert | Greet | Gunsmith, Field(discriminator="kind")]
"""Every effect that a role can have. mypy checks that each one has a `step` and a `resolve`."""
