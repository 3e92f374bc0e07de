"""Who wins together, and who knows whom."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.effects.ability import Ability, team_kill
from engine.effects.limits import Schedule, TargetRule
from engine.effects.modifiers import Disguise
from engine.effects.sacrifice import SelfSacrifice
from engine.facts import SACRIFICE
from engine.files.fields import FileTable, Key, Label
from engine.setup.deals import MAX_PLAYERS

WithRivals = Literal["never", "majority", "half", "level"]


class Side(FileTable):
    """Players who win together."""

    name: Label
    wins: Literal["last-standing", "parity", "lynched", "survives", "mark-lynched"]
    """The town is "last-standing", the Mafia or a serial killer "parity", a jester "lynched", a survivor "survives",
    and a lyncher "mark-lynched"."""
    is_: Key | None = Field(default=None, alias="is")
    """What named roles take it for, such as "werewolf", if its key does not say."""
    stock_holds_parity: bool = True
    """Equal numbers do not win while an opponent has a kill of their own left."""
    ends_game: bool = False
    """For a jester or a lyncher: their win ends the game, and everyone else loses."""
    loses_at: int = Field(default=0, ge=0, le=MAX_PLAYERS)
    """The side has lost once no more than this many of it live."""
    loses_with: tuple[Key, ...] = Field(default=(), max_length=10)
    """The side has lost once any of these roles dies."""
    loses_if_lynched: tuple[Key, ...] = Field(default=(), max_length=10)
    """The side has lost once any of these roles is lynched."""
    wins_at: Literal["half", "majority", "last"] = "half"
    """For "parity": half of the living, more than half, or only once the town and every rival are dead."""
    with_rivals: WithRivals | None = None
    """For "parity": what wins while another such side lives. "half" is not enough against a rival with the other half,
    and "level" is. Without it, "majority" in a game with named roles, and otherwise "never"."""
    wins_if_all_die: bool = False
    """For "parity": it wins if nobody is left alive."""
    needs_vote: bool = True
    """For a lyncher: they must be voting for their mark. If false, they need only be alive."""
    becomes: Key | None = None
    """For a lyncher: the side that they join if their mark dies in any other way. Without it, they are a Survivor."""
    must_die: bool = False
    """For a lyncher: the town cannot win while they are after their mark. As the last two, it is a draw."""


class TeamKill(FileTable):
    """One kill a night, shared by a group."""

    carried: bool = False
    """One member makes the kill, and so can be blocked, tracked and watched."""
    first_night: int = Field(default=0, ge=0, le=99)
    """There is no kill before this night."""
    sacrifice_as: tuple[Key, ...] = Field(default=(), max_length=25)
    """Roles as which a member may flip, by dying in place of the kill."""
    friendly_fire: bool = False
    """It may be aimed at a member, other than its carrier."""


def _none_if_false(value: object) -> object:
    return None if value is False else value


class Group(FileTable):
    """Players who know each other. The group `mafia` has a channel, and any other talks by relayed DM."""

    name: Label
    talks_by_day: bool = True
    """If false, the chat is open only in the pre-game and at night."""
    has_chat: bool = True
    """If false, its members know each other but cannot talk in private."""
    kill: Annotated[
        TeamKill | None, BeforeValidator(_none_if_false, json_schema_input_type=TeamKill | Literal[False] | None)
    ] = None
    """With false, a team of named roles has none."""

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        """Its kill and any sacrifice. A group has one standing order, so it uses at most one of them a night."""
        if self.kill is None:
            return {}
        limits = (Schedule(self.kill.first_night, "every"),)
        found = [team_kill(limits, carried=self.kill.carried, friendly_fire=self.kill.friendly_fire)]
        if roles := self.kill.sacrifice_as:
            effect = SelfSacrifice(verb=SACRIFICE)
            found.append(Ability(SACRIFICE, effect, "team-kill", TargetRule("sender"), limits, (Disguise(roles),)))
        return {ability.key: ability for ability in found}
