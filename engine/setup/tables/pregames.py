"""The secret choices that a group can make before the deal."""

from typing import Literal

from pydantic import Field

from engine.files.fields import FileTable, Key, Label
from engine.setup.deals import MAX_PLAYERS
from engine.setup.tables.text import Line


class Option(FileTable):
    """One thing that a group may pick in the pre-game."""

    name: Label
    summary: Line
    recruits: Key | None = None
    """The role of one more member, drawn after the choice."""
    leaks: tuple[Key, ...] = ()
    """Roles whose targets the group learns each dawn."""


class OptionPregame(FileTable):
    """A group picks one option before the rest are dealt."""

    kind: Literal["option"]
    group: Key
    options: dict[Key, Option] = Field(min_length=2, max_length=25)
    leak_ends_with: tuple[Key, ...] = ()
    """Roles whose death ends the leak."""


class FatesPregame(FileTable):
    """A group gives each of some roles a different fate before the rest are dealt."""

    kind: Literal["fates"]
    group: Key
    fates: dict[Key, Label] = Field(min_length=2, max_length=6)
    """Each fate, with its wording."""
    roles: dict[Key, dict[Key, Key]]
    """For each role, what it becomes under each fate."""


class Pick(FileTable):
    """One of several things that a group may take in the pre-game."""

    name: Label
    summary: Line
    upgrade: Key | None = None
    """The role that one member, drawn at random, gets in place of their own. Nobody gets two."""
    replaces: dict[Key, Key] = Field(default={})
    """Roles outside the group, each with the role that is dealt instead."""
    day_talk: bool = False
    """The group's chat is open by day."""


class PicksPregame(FileTable):
    """A group takes any few of some options before the rest are dealt, and each may give the others more roles."""

    kind: Literal["picks"]
    group: Key
    options: dict[Key, Pick] = Field(min_length=2, max_length=8)
    most: int = Field(ge=1, le=8)
    """How many it may take. It may also take fewer, or none."""
    pool: tuple[Key, ...] = Field(default=(), max_length=25)
    """Roles that are drawn in place of fillers. No entry is drawn twice."""
    from_pool: int = Field(default=0, ge=0, le=MAX_PLAYERS)
    """How many are drawn with no picks."""
    from_pool_per_pick: int = Field(default=0, ge=0, le=MAX_PLAYERS)
    """How many more are drawn for each pick."""

    def drawn(self, picks: int) -> int:
        return self.from_pool + picks * self.from_pool_per_pick
