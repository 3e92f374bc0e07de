"""A role, and what can be read off it."""

from dataclasses import replace
from functools import cached_property
from typing import Annotated

from pydantic import Field

from engine.effects import Effect
from engine.effects.ability import Ability, manual_ability, role_ability
from engine.effects.limits import Until
from engine.effects.manual import MOST_MANUAL, Manual
from engine.facts import MAIN
from engine.files.fields import FileTable, Key, Label
from engine.named.abilities import abilities_of
from engine.named.catalogue import catalogue
from engine.named.phrase import Phrase, read_phrase
from engine.setup.tables.text import Flavour, Line, OwnText, RoleName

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
