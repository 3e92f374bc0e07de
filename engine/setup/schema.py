"""The tables of a setup file, and what can be read off them. Everything in a setup is public."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, StringConstraints
from pydantic.json_schema import SkipJsonSchema

from engine.effects import Effect
from engine.effects.ability import Ability, role_ability
from engine.effects.investigate import Investigate
from engine.effects.kill import Kill
from engine.effects.limits import Schedule, TargetRule
from engine.effects.modifiers import Carried, Disguise
from engine.effects.power import NightStep
from engine.effects.sacrifice import SelfSacrifice
from engine.facts import KILL, MAIN, SACRIFICE
from engine.files.fields import FileTable, Key, Label
from engine.files.plain_text import one_line, several_lines

Line = Annotated[str, StringConstraints(max_length=100), AfterValidator(one_line)]
"""Short enough for the description of a menu option."""
Flavour = Annotated[str, StringConstraints(max_length=600), AfterValidator(several_lines)]
OwnText = Annotated[str, AfterValidator(several_lines)] | dict[Key, Annotated[str, AfterValidator(one_line)]]
"""A text, or a list of points. Each point has a key, so that a house rule can reword it and leave the others."""
DayRule = Literal["majority", "plurality", "majority-else-plurality"]
EditPolicy = Literal["disqualify", "warn", "allow"]

NATURAL_ORDER: tuple[NightStep, ...] = get_args(NightStep)
MAX_PLAYERS = 25

Counts = dict[Key, Annotated[int, Field(ge=1, le=MAX_PLAYERS)]]


class Role(FileTable):
    """A side, at most one ability, and any passive traits."""

    name: Label
    """On the card, and what a role cop learns."""
    side: Key
    """A key of `sides`."""
    group: Key | None = None
    """A key of `groups`. Its members know each other and share a chat."""
    card: Key | None = None
    """The role whose card the holder gets instead of their own."""
    flips_as: Label | None = None
    """What a full flip shows, if not the name."""
    flip_note: Label | None = None
    """Follows a full flip, in brackets."""
    shown_as: Key | None = None
    """The side that `apparent-side` investigations see: a miller or a godfather."""
    special: bool = False
    """Its flip adds to the stock of a kill that has `earned_by`."""
    bulletproof: bool | Annotated[int, Field(ge=1, le=99)] = False
    """Survives every night kill, or that many."""
    macho: bool = False
    """No other player can save it from a kill."""
    strongman: bool = False
    """Kills that it makes or carries go through protection, bodyguards and bulletproof."""
    ninja: bool = False
    """Trackers and watchers never see its visits."""
    announced: bool = False
    """Innocent child: everyone is told this player's role when the cards are dealt."""
    summary: Line = ""
    """One line for the pre-game's menus."""
    flavour: Flavour = ""
    """Story text at the top of the card."""
    card_text: OwnText = ""
    """What the role does, in place of the generated words: a text, or a table of points. Up to 1,000 characters. For a
    role that gets another's `card`, it is shown only in the public list of what a card may hide."""
    action: Effect | None = None
    """Its night ability, beside any kill that its group has."""
    other_actions: SkipJsonSchema[dict[Key, Effect]] = Field(default={})
    """More abilities, by key. The rules resolve them, but no file can give them: the bot has no menus for them."""

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        effects = ({MAIN: self.action} if self.action else {}) | self.other_actions
        return {key: role_ability(effect, key) for key, effect in effects.items()}

    @property
    def kills(self) -> list[str]:
        """The keys of its abilities that kill."""
        return [key for key, ability in self.abilities.items() if isinstance(ability.effect, Kill)]

    @property
    def flip(self) -> str:
        return self.flips_as or self.name


class Side(FileTable):
    """Players who win together."""

    name: Label
    wins: Literal["last-standing", "parity", "lynched", "survives"]
    """The town is "last-standing", the Mafia or a serial killer "parity", a jester "lynched", a survivor "survives"."""
    stock_holds_parity: bool = True
    """Equal numbers do not win while an opponent has a kill of their own left."""
    ends_game: bool = False
    """For a side that wins by being lynched: that ends the game, and everyone else loses."""


class TeamKill(FileTable):
    """One kill a night, shared by a group."""

    carried: bool = False
    """One member makes the kill, and so can be blocked, tracked and watched."""
    first_night: int = Field(default=0, ge=0, le=99)
    """There is no kill before this night."""
    sacrifice_as: tuple[Key, ...] = Field(default=(), max_length=25)
    """Roles as which a member may flip, by dying in place of the kill."""


class Group(FileTable):
    """Players who know each other. The group `mafia` has a channel, and any other talks by relayed DM."""

    name: Label
    talks_by_day: bool = True
    """If false, the chat is open only in the pre-game and at night."""
    kill: TeamKill | None = None

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        """Its kill and any sacrifice. A group has one standing order, so it uses at most one of them a night."""
        if self.kill is None:
            return {}
        limits, carried = (Schedule(self.kill.first_night, "every"),), (Carried(),) if self.kill.carried else ()
        found = [Ability(KILL, Kill(kind="kill", verb=KILL), "team-kill", TargetRule("outsiders"), limits, carried)]
        if roles := self.kill.sacrifice_as:
            effect = SelfSacrifice(verb=SACRIFICE)
            found.append(Ability(SACRIFICE, effect, "team-kill", TargetRule("sender"), limits, (Disguise(roles),)))
        return {ability.key: ability for ability in found}


class Deal(FileTable):
    """The roles for some numbers of players."""

    players: tuple[Annotated[int, Field(ge=3, le=MAX_PLAYERS)], ...] = Field(min_length=1)
    """Every number of players that gets this deal."""
    roles: Counts
    """How many of each role are always dealt."""
    one_of: tuple[Counts, ...] = Field(default=(), max_length=100)
    """A semi-open table. One row is drawn in secret, each as likely as the next, and added to `roles`."""
    fill: Key
    """The role of every seat that is left."""

    @property
    def rows(self) -> list[list[str]]:
        """For each row of `one_of`, the roles that are dealt besides the filler."""
        return [
            [role for counts in (self.roles, row) for role, count in counts.items() for _ in range(count)]
            for row in self.one_of or ({},)
        ]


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


class DayRules(FileTable):
    """How a lynch is decided."""

    rule: DayRule
    """A majority ends the day at once. A plurality is counted at the deadline."""
    self_votes: bool = True
    """Players may vote for themselves."""


class NightRules(FileTable):
    """How a night is resolved."""

    order: Literal["natural"] | tuple[NightStep, ...] = "natural"
    """Natural Action Resolution, or a list of steps. In a list, a death takes effect at the end of its step."""
    results_to_dead: bool = False
    """A player who dies still gets that night's result."""


class Conduct(FileTable):
    """Rules about posting."""

    edits: EditPolicy = "warn"
    """What happens to a player who edits a post in town."""
    last_gasp_minutes: int = Field(default=0, ge=0, le=20_160)
    """How long the dead have to send one last message. With 0 there is none."""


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


class SetupTables(FileTable):
    """A setup before the checks that span several keys."""

    name: Key
    """What hosts type to pick it."""
    title: Label
    """What players read."""
    summary: Line
    """One line for the list of setups."""
    credit: Annotated[str, StringConstraints(max_length=600), AfterValidator(one_line)] = ""
    """Who designed it, and where it was published."""
    flavour: Flavour = ""
    """Story text at the top of the rules."""
    rules_text: RulesText = RulesText()
    first_phase: Literal["day", "night"] = "day"
    """Day 1, or Night 0."""
    flips: Literal["full", "side", "none"] = "full"
    """What a death shows: the role, only the side, or nothing."""
    day: DayRules
    night: NightRules = NightRules()
    conduct: Conduct = Conduct()
    sides: dict[Key, Side]
    groups: dict[Key, Group] = Field(default={})
    roles: dict[Key, Role]
    deals: tuple[Deal, ...] = Field(min_length=1)
    pregame: Annotated[OptionPregame | FatesPregame, Field(discriminator="kind")] | None = None
    """A secret choice that a group makes before the rest are dealt."""
    house_rules: dict[Key, HouseRule] = Field(default={})

    @property
    def sizes(self) -> list[int]:
        return sorted(size for deal in self.deals for size in deal.players)

    @property
    def steps(self) -> tuple[NightStep, ...]:
        return NATURAL_ORDER if self.night.order == "natural" else self.night.order

    @property
    def cards(self) -> list[str]:
        return [key for key, role in self.roles.items() if role.card is None]

    @property
    def town(self) -> str:
        return next(key for key, side in self.sides.items() if side.wins == "last-standing")

    @property
    def threats(self) -> list[str]:
        """The sides that the town must be rid of."""
        return [key for key, side in self.sides.items() if side.wins == "parity"]

    def card_of(self, role: str) -> str:
        return self.roles[role].card or role

    def decks(self, players: int) -> list[list[str]]:
        """Every deck that may be drawn: one role for each seat, before any pre-game choice."""
        deal = next(deal for deal in self.deals if players in deal.players)
        return [named + [deal.fill] * (players - len(named)) for named in deal.rows]

    def deck(self, players: int) -> list[str]:
        """The first of `decks`. It says nothing of what a semi-open game drew."""
        return self.decks(players)[0]

    def possible_cards(self, players: int) -> list[str]:
        dealt = {self.card_of(role) for deck in self.decks(players) for role in deck}
        return [key for key in self.cards if key in dealt]

    def flip_of(self, role: Role) -> tuple[str, str | None]:
        """The label and note that a death shows. With no flips the label is empty."""
        if self.flips == "full":
            return role.flip, role.flip_note
        return self.sides[role.side].name if self.flips == "side" else "", None

    def verdicts(self, action: Investigate) -> dict[str, str]:
        """What a cop hears of each side that they see, sanity included."""
        return {side: answer.text for side, answer in action.answers(self).items()}

    def can_kill(self, role: Role) -> bool:
        """Whether the role has a kill of its own, or can carry its team's."""
        team_kill = self.groups[role.group].kill if role.group else None
        return bool(role.kills) or (team_kill is not None and team_kill.carried)

    def is_vanilla(self, role: Role) -> bool:
        """Whether a role has no power. Being Mafia is none, but being a mason or having a goal of one's own is."""
        traits = role.shown_as, role.bulletproof, role.macho, role.strongman, role.ninja, role.announced
        if role.abilities or any(traits):
            return False
        return role.side in self.threats or (role.side == self.town and role.group is None)
