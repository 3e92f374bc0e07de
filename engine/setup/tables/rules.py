"""The rules of the day, the night and posting, and a setup's own words for them."""

from typing import Literal, get_args

from pydantic import Field

from engine.effects.power import NightStep
from engine.files.fields import FileTable
from engine.setup.tables.text import Line, OwnText

DayRule = Literal["majority", "plurality", "majority-else-plurality"]
TieBreak = Literal["no-lynch", "random"]
EditPolicy = Literal["disqualify", "warn", "allow"]

NATURAL_ORDER: tuple[NightStep, ...] = get_args(NightStep)


class DayRules(FileTable):
    """How a lynch is decided."""

    rule: DayRule
    """A majority ends the day at once. A plurality is counted at the deadline."""
    self_votes: bool = True
    """Players may vote for themselves."""
    neighbors_talk: bool = False
    """The chats of Neighbors and Neighborizers are open by day."""
    lynches: int = Field(default=1, ge=1, le=3)
    """How many rounds of voting a day has. Each has its own deadline, votes and flip."""
    ties: TieBreak = "no-lynch"
    """What happens when players tie on top at the deadline."""
    must_lynch: bool = False
    """No Lynch is no vote, and the most votes decide at the deadline. A tie, or a day with no votes, is drawn."""
    majority_from: int = Field(default=0, ge=0, le=99)
    """Days before this one run to their deadline and go by plurality. From then on, a majority ends the day."""
    repeat_actions: bool = False
    """A player may take any number of day actions in a day, and not only one."""
    twilight: bool = False
    """After a hammer, town may talk for a while before the flip."""

    def rule_on(self, day: int) -> DayRule:
        if day < self.majority_from:
            return "plurality"
        if self.rule == "plurality":
            return "majority-else-plurality" if self.majority_from else self.rule
        return "majority-else-plurality" if self.must_lynch else self.rule


class NightRules(FileTable):
    """How a night is resolved."""

    order: Literal["natural"] | tuple[NightStep, ...] = "natural"
    """Natural Action Resolution, or a list of steps. In a list, a death takes effect at the end of its step."""
    results_to_dead: bool = False
    """A player who dies still gets that night's result."""
    act_or_kill: bool = False
    """Whoever carries a team's kill cannot also use an action on another player, unless they are Multitasking."""
    doctor_stops_all: bool = False
    """A named Doctor stops every kill on their target, and not only one."""
    must_kill: bool = False
    """A team cannot decline its kill. If it names nobody, a target is drawn at random."""
    rival_kills_cancel: bool = False
    """If the kills of two teams land on one player, neither works."""
    names_killers: bool = False
    """A death by a team's kill is announced with that team's name."""
    town_talks: bool = False
    """The living may post in town at night."""
    review: bool = False
    """The night ends in a draft for the host, and dawn comes a fixed time later."""


class Conduct(FileTable):
    """Rules about posting."""

    edits: EditPolicy = "warn"
    """What happens to a player who edits a post in town."""
    last_gasp_minutes: int = Field(default=0, ge=0, le=20_160)
    """How long the dead have to send one last message. With 0 there is none."""
    last_gasp_for: Literal["town", "anyone"] = "town"
    """Who gets one: those whose flip reads as town, or all the dead."""


class RulesText(FileTable):
    """The setup's own words for the rules. Each part is a text, or a table of points, of up to 2,000 characters."""

    roles: OwnText = ""
    """In place of the deals and of what a death shows."""
    pregame: OwnText = ""
    """In place of what the group chooses."""
    day: OwnText = ""
    """After the generated lines, which a game's settings can change."""
    night: OwnText = ""
    """In place of how a night is resolved."""
    winning: OwnText = ""
    """In place of each side's goal."""
    conduct: OwnText = ""
    """After the generated lines, which a game's settings can change."""


class HouseRule(FileTable):
    """A switch that a host may turn on."""

    summary: Line
    changes: dict[str, object]
    """Dotted paths into this file, with their new values."""
