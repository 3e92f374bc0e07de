"""The tables of a setup file, and what can be read off them."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from engine.effects import Effect
from engine.effects.ability import Ability, manual_ability, role_ability, team_kill
from engine.effects.investigate import Investigate
from engine.effects.limits import Schedule, TargetRule, Until
from engine.effects.manual import MOST_MANUAL, Manual
from engine.effects.modifiers import Disguise
from engine.effects.power import NightStep
from engine.effects.sacrifice import SelfSacrifice
from engine.facts import MAIN, SACRIFICE
from engine.files.fields import FileTable, Key, Label
from engine.files.plain_text import one_line, several_lines
from engine.named.abilities import abilities_of
from engine.named.catalogue import NEIGHBORS, OWN_CHAT, catalogue
from engine.named.defaults import LONGEST_NAME, default_name
from engine.named.phrase import Phrase, read_phrase
from engine.setup.deals import MAX_PLAYERS as MAX_PLAYERS
from engine.setup.deals import Counts as Counts
from engine.setup.deals import Deal as Deal

Line = Annotated[str, StringConstraints(max_length=100), AfterValidator(one_line)]
"""Short enough for the description of a menu option."""
RoleName = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME), AfterValidator(one_line)
]
Flavour = Annotated[str, StringConstraints(max_length=600), AfterValidator(several_lines)]
OwnText = Annotated[str, AfterValidator(several_lines)] | dict[Key, Annotated[str, AfterValidator(one_line)]]
"""A text, or a list of points. Each point has a key, so that a house rule can reword it and leave the others."""
DayRule = Literal["majority", "plurality", "majority-else-plurality"]
TieBreak = Literal["no-lynch", "random"]
WithRivals = Literal["never", "majority", "half", "level"]
EditPolicy = Literal["disqualify", "warn", "allow"]

NATURAL_ORDER: tuple[NightStep, ...] = get_args(NightStep)
INHERITED = "inherited-"
"""Comes before the key of each ability that a Universal Backup takes over."""


class Role(FileTable):
    """A role by name, or a side with at most one ability and any passive traits."""

    is_: str | None = Field(default=None, alias="is")
    """A named role, such as "1-shot Vigilante". It implies a name, a side and a group, which the file may change."""
    name: RoleName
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
    couple: Key | None = None
    """For a Lover: all who have the same key love one another. The rest are paired at random."""
    knows: Line = ""
    """For an Informed role: the true fact on their card."""
    free_result: bool = False
    """With their card, its holder is told of one other player, drawn at random, who is town."""
    knows_who: tuple[Key, ...] = Field(default=(), max_length=10)
    """With their card, its holder is told who has these roles."""
    until: int | None = Field(default=None, ge=1, le=99)
    """For a named role: its powers end after the day and night of this number."""
    hits: tuple[Key, ...] = Field(default=(), max_length=10)
    """For a Desperado: the roles that the shot kills, in place of every hostile one."""
    takes_kill_of: tuple[Key, ...] = Field(default=(), max_length=8)
    """For a named role that blocks: the groups whose kill falls on it, if it blocks their carrier."""
    results_at_death: bool = False
    """For a named role that investigates: it hears nothing, and everyone is shown its results when it dies."""
    manual: Annotated[tuple[Manual, ...], Field(max_length=MOST_MANUAL)] | None = None
    """It is a manual role, which a host resolves by its `card_text`. These are its abilities, and there may be none."""

    @cached_property
    def named(self) -> Phrase | None:
        return None if self.is_ is None else read_phrase(self.is_)

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        manual = (manual_ability(effect, place) for place, effect in enumerate(self.manual or (), 1))
        return self.known_abilities | {ability.key: ability for ability in manual}

    @cached_property
    def known_abilities(self) -> dict[str, Ability]:
        """Those that the engine resolves."""
        if self.named and self.until:
            named = abilities_of(self.named)
            return {key: replace(it, limits=(*it.limits, Until(self.until))) for key, it in named.items()}
        if self.named:
            return abilities_of(self.named)
        return {MAIN: role_ability(self.action)} if self.action else {}

    @cached_property
    def bequest(self) -> dict[str, Ability]:
        """Its abilities as a Universal Backup gets them."""
        return {INHERITED + key: replace(ability, key=INHERITED + key) for key, ability in self.abilities.items()}

    @cached_property
    def chats(self) -> tuple[str, ...]:
        """Those that it is in at the deal, its group first."""
        named = (catalogue().roles[it.role].chat for it in self.abilities.values() if it.role and not it.is_backup)
        others = (chat for chat in named if chat and chat not in catalogue().groups)
        return tuple(dict.fromkeys((*filter(None, [self.group]), *others)))

    @property
    def guns(self) -> set[bool]:
        """What each of its named roles would show a Gunsmith, where the catalogue says."""
        guns = (catalogue().roles[ability.role].gun for ability in self.abilities.values() if ability.role)
        return {gun for gun in guns if gun is not None}

    def has_trait(self, trait: str) -> bool:
        return any(ability.trait == trait for ability in self.abilities.values())

    def may_join(self, chat: str) -> bool:
        """Whether one of its named roles, even a dormant one, brings that chat of the catalogue's."""
        return any(catalogue().roles[it.role].chat == chat for it in self.abilities.values() if it.role)

    @property
    def alone(self) -> "Role":
        """Without its group, which does not come with a role that is inherited."""
        return self.model_copy(update={"group": None})

    @property
    def is_traitor(self) -> bool:
        return self.has_trait("traitor")

    @property
    def kills(self) -> list[str]:
        """The keys of its own abilities that kill."""
        return [key for key, ability in self.abilities.items() if ability.effect.kills and ability.when != "carry"]

    @property
    def flip(self) -> str:
        return self.flips_as or self.name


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
    closed: bool | Literal["untitled"] = False
    """Players are not told the roles. With "untitled", nor are they shown the title or any other text above."""
    first_phase: Literal["day", "night"] = "day"
    """Day 1, or Night 0."""
    has_nights: bool = True
    """If false, each day follows the last. There is still a Night 0 if the game opens with one."""
    flips: Literal["full", "side", "none"] = "full"
    """What a death shows: the role, only the side, or nothing."""
    day: DayRules
    night: NightRules = NightRules()
    conduct: Conduct = Conduct()
    sides: dict[Key, Side]
    groups: dict[Key, Group] = Field(default={})
    roles: dict[Key, Role]
    deals: tuple[Deal, ...] = Field(min_length=1)
    pregame: Annotated[OptionPregame | FatesPregame | PicksPregame, Field(discriminator="kind")] | None = None
    """A secret choice that a group makes before the rest are dealt."""
    house_rules: dict[Key, HouseRule] = Field(default={})

    @cached_property
    def has_named_roles(self) -> bool:
        """If so, the general rules of named roles hold for the whole game."""
        return bool(self.closed) or self.has_manual_roles or any(role.named for role in self.roles.values())

    @cached_property
    def has_manual_roles(self) -> bool:
        return any(role.manual is not None for role in self.roles.values())

    @cached_property
    def derived(self) -> dict[Hashable, Any]:
        """The setups that `engine.setup.closed` has made from this one."""
        return {}

    @cached_property
    def fixed_chats(self) -> list[str]:
        """Every chat that a game could have, other than a Neighborizer's."""
        has_neighbors = any(role.may_join(NEIGHBORS) for role in self.roles.values())
        return [key for key, group in self.groups.items() if group.has_chat] + [NEIGHBORS] * has_neighbors

    @cached_property
    def chat_owners(self) -> frozenset[str]:
        """The roles that have a chat of their own, or could inherit one."""
        owners = {key for key, role in self.roles.items() if role.may_join(OWN_CHAT)}
        return frozenset(owners | {key for key, role in self.roles.items() if owners and role.has_trait("heir")})

    @cached_property
    def most_chats(self) -> int:
        """The most that any deal could need. It is public, as it does not depend on the deal."""
        if self.pregame and self.chat_owners:
            return len(self.fixed_chats) + self.sizes[-1]
        decks = (deck for players in self.sizes for deck in self.decks(players)) if self.chat_owners else ([],)
        return len(self.fixed_chats) + max(sum(role in self.chat_owners for role in deck) for deck in decks)

    @property
    def most_neighborhoods(self) -> int:
        """How many of `most_chats` belong to no group. In a closed game there could be one for every player."""
        if self.closed:
            return self.sizes[-1]
        return self.most_chats - sum(group.has_chat for group in self.groups.values())

    @cached_property
    def vote_margin(self) -> int:
        """By how many votes a count may differ from its number of voters. With any, it is at least 1."""
        if self.closed:
            return 1
        traits = {trait for trait in ("hated", "loved") for role in self.roles.values() if role.has_trait(trait)}
        doubled = {key for key, role in self.roles.items() if role.has_trait("doublevoter")}
        decks = (deck for players in self.sizes for deck in self.decks(players)) if doubled else ([],)
        return bool(traits) + max(bool(doubled), *(sum(role in doubled for role in deck) for deck in decks))

    @cached_property
    def has_linked_deaths(self) -> bool:
        """Whether removing one player could kill others."""
        linking = ("lover", "hunter", "traitor", "cupid")
        abilities = (ability for role in self.roles.values() for ability in role.abilities.values())
        return bool(self.closed) or any(ability.role in linking for ability in abilities)

    @cached_property
    def has_day_orders(self) -> bool:
        """Whether anyone could have one, as far as the public knows."""
        abilities = (ability for role in self.roles.values() for ability in role.abilities.values())
        return bool(self.closed) or any(ability.when in ("day", "choice") for ability in abilities)

    @cached_property
    def fragile_sides(self) -> dict[str, Side]:
        """Those that can lose while some of them live."""
        return {key: it for key, it in self.sides.items() if it.loses_at or it.loses_with or it.loses_if_lynched}

    def with_rivals(self, side: str) -> WithRivals:
        return self.sides[side].with_rivals or ("majority" if self.has_named_roles else "never")

    @property
    def sizes(self) -> list[int]:
        return sorted(size for deal in self.deals for size in deal.players)

    @property
    def steps(self) -> tuple[NightStep, ...]:
        return NATURAL_ORDER if self.night.order == "natural" else self.night.order

    @property
    def cards(self) -> list[str]:
        return [key for key, role in self.roles.items() if role.card is None]

    @cached_property
    def town(self) -> str:
        return next(key for key, side in self.sides.items() if side.wins == "last-standing")

    @cached_property
    def threats(self) -> list[str]:
        """The sides that the town must be rid of."""
        return [key for key, side in self.sides.items() if side.wins == "parity"]

    def kind_of(self, side: str) -> str:
        """The side of the catalogue that named roles take it for."""
        wins = self.sides[side].wins
        return self.sides[side].is_ or next(key for key, it in catalogue().sides.items() if it.wins == wins)

    def teams_of(self, side: str) -> list[str]:
        """A town's groups, such as the Masons, are no team."""
        return [role.group for role in self.roles.values() if role.group and role.side == side != self.town]

    def is_lone(self, group: str) -> bool:
        """Whether the group is one player's, as a Serial Killer's is."""
        sides = {role.side for role in self.roles.values() if role.group == group}
        return bool(sides) and all(catalogue().sides[self.kind_of(side)].alone for side in sides)

    def plain_member(self, side: str) -> str:
        """What someone who joins a side is then called."""
        usual, name = catalogue().sides[self.kind_of(side)], self.sides[side].name
        return usual.plain or name if name == usual.name else name

    def reading(self, role: Role) -> str:
        """What a Role Cop hears of a role that has a power."""
        if role.manual is not None:
            return role.name.removeprefix(f"{self.sides[role.side].name} ")
        has_own_name = role.named is None or role.name != default_name(role.named, self.sides[role.side].name)
        return role.name if role.named is None or (has_own_name and role.named.names) else role.named.reading

    def card_of(self, role: str) -> str:
        return self.roles[role].card or role

    def deal_for(self, players: int) -> Deal:
        return next(deal for deal in self.deals if players in deal.players)

    def decks(self, players: int) -> list[list[str]]:
        """Every deck that may be drawn: one role for each seat, before any pre-game choice."""
        deal = self.deal_for(players)
        return [deal.filled(roles, players) for roles in deal.rows]

    def deck(self, players: int) -> list[str]:
        """The first of `decks`. It says nothing of what a semi-open game drew."""
        deal = self.deal_for(players)
        return deal.filled(deal.line_ups[0].roles, players)

    def possible_cards(self, players: int) -> list[str]:
        dealt = set(map(self.card_of, set().union(*self.decks(players))))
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
        shared = self.groups[role.group].kill if role.group else None
        return bool(role.kills) or (shared is not None and shared.carried)

    def is_vanilla(self, role: Role) -> bool:
        """Whether a role has no power. Being Mafia is none, but being a mason or having a goal of one's own is."""
        traits = role.shown_as, role.bulletproof, role.macho, role.strongman, role.ninja, role.announced
        if role.abilities or any(traits) or role.manual is not None:
            return False
        return role.named is not None or role.side in self.threats or (role.side == self.town and role.group is None)
