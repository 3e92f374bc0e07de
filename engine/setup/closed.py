"""The part of a closed setup that someone may know. Views carry it in place of the whole, so no list can leak."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from engine.named.catalogue import catalogue
from engine.named.defaults import default_name, with_defaults
from engine.named.phrase import Phrase, held, read_phrase
from engine.setup import Setup
from engine.setup.deals import Deal
from engine.setup.tables.roles import Role
from engine.setup.tables.sides import Side

SAMPLE = "?"
"""The key of the sample card, which no role of a file can have."""
_RULES = ("closed", "first_phase", "has_nights", "flips", "day", "night", "conduct")
_OWN_WORDS = ("title", "summary", "credit", "flavour", "rules_text")


@dataclass(frozen=True, slots=True)
class Known:
    """Keys of a setup."""

    cards: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    """Roles of which only the name, the side's name and the flip are known."""
    sides: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()


NOTHING_KNOWN = Known()


def known_part(setup: Setup, known: Known = NOTHING_KNOWN) -> Setup:
    """An open setup as it is. Of a closed one, the sizes, the rules, a sample card, and what `known` names."""
    return _derived(setup, known, lambda: _part(setup, known)) if setup.closed else setup


def with_role(setup: Setup, key: str, role: str) -> Setup:
    """With one more named role, which no deal has. Raises `ValueError` if it does not fit."""
    return _derived(setup, (key, role), lambda: _with_role(setup, key, role))


def unhosted(setup: Setup) -> Setup:
    """As model players need it: open, and with no phase that waits for people."""
    if not (setup.closed or setup.night.review or setup.day.twilight):
        return setup
    day, night = setup.day.model_copy(update={"twilight": False}), setup.night.model_copy(update={"review": False})
    fields: dict[str, Any] = {"closed": False, "day": day, "night": night}
    return Setup.model_construct(**_fields(setup, Setup.model_fields) | fields)


def _derived(setup: Setup, key: Hashable, make: Callable[[], Setup]) -> Setup:
    if key not in setup.derived:
        setup.derived[key] = make()
    found: Setup = setup.derived[key]
    return found


def _part(setup: Setup, known: Known) -> Setup:
    cards = {key: _without_its_couple(setup.roles[key]) for key in known.cards}
    groups = {key: setup.groups[key] for key in (*known.groups, *_groups_named(cards.values()))}
    disguises = (key for group in groups.values() if group.kill for key in group.kill.sacrifice_as)
    named = (*known.names, *disguises, *(key for role in cards.values() for key in (*role.hits, *role.knows_who)))
    own = (setup.town, *known.sides, *(role.side for role in cards.values()))
    others = (*(setup.roles[key].side for key in named), *(role.shown_as for role in cards.values()))
    others += tuple(setup.sides[key].becomes for key in own)
    sides = {key: Side.model_construct(**_fields(setup.sides[key], ("name", "wins"))) for key in others if key}
    sides |= {key: _without_other_roles(setup.sides[key], known.cards) for key in own}
    plain = read_phrase(catalogue().sides["town"].name)
    sample = {"is": plain.title, "name": default_name(plain, setup.sides[setup.town].name), "side": setup.town}
    words = {"title": "", "summary": ""} if setup.closed == "untitled" else _fields(setup, _OWN_WORDS)
    return Setup.model_construct(
        **_fields(setup, _RULES) | words,
        name="closed",
        # Left as the file has it, a side's `is` would tell whether any role is a named one.
        sides={key: side.model_copy(update={"is_": setup.kind_of(key)}) for key, side in sides.items()},
        groups=groups,
        roles={SAMPLE: Role.model_validate(sample)} | {key: _name_only(setup.roles[key]) for key in named} | cards,
        deals=(Deal.model_construct(players=tuple(setup.sizes), roles={}, fill=SAMPLE),),
    )


def _fields(table: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(table, name) for name in names}


def _groups_named(cards: Iterable[Role]) -> Iterator[str]:
    for role in cards:
        yield from filter(None, (role.group, getattr(role.action, "feeds", None), *role.takes_kill_of))


def _without_its_couple(role: Role) -> Role:
    """A list numbers its couples only if it has several, so every Lover is shown the same key."""
    return role.model_copy(update={"couple": SAMPLE}) if role.has_trait("lover") else role


def _name_only(role: Role) -> Role:
    return Role.model_construct(**_fields(role, ("name", "side", "flips_as", "flip_note")))


def _without_other_roles(side: Side, cards: tuple[str, ...]) -> Side:
    vital = _fields(side, ("loses_with", "loses_if_lynched"))
    return side.model_copy(update={key: tuple(it for it in roles if it in cards) for key, roles in vital.items()})


def _with_role(setup: Setup, key: str, role: str) -> Setup:
    data, phrase = setup.model_dump(by_alias=True, exclude_unset=True), read_phrase(role)
    if catalogue().sides[phrase.side].alone:
        data["sides"][key], data["roles"][key] = {"is": phrase.side}, {"is": role, "side": key}
    else:
        data["roles"][key] = {"is": role} | _place_among_the_rest(setup, phrase)
    filled = with_defaults(data)[0]
    # The catalogue's defaults must not reach the sides and groups that are already in play.
    for name, tables in (("sides", setup.sides), ("groups", setup.groups)):
        filled[name] |= {it: data[name][it] for it in tables}
    return Setup.model_validate(filled)


def _place_among_the_rest(setup: Setup, phrase: Phrase) -> dict[str, str]:
    """The side and the team that a role belongs to, under whatever keys the file gave them."""
    alike = [key for key in setup.sides if setup.kind_of(key) == phrase.side]
    sides = [phrase.side] if phrase.side in setup.sides else alike
    if len(sides) > 1:
        raise ValueError("it could be on more than one side")
    if not sides:
        return {}
    is_outsider = any(part.entry.trait == "traitor" for part in held(phrase.parts))
    teams = [] if is_outsider else setup.teams_of(sides[0])
    return {"side": sides[0]} | ({"group": teams[0]} if teams else {})
