"""Faults that span several keys of a setup. Each is a `ValueError` that begins with the key to mend."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from engine.setup import Guard, Investigate, Kill, OptionPregame, OwnText, Power, Role, Setup

# A group's chat is kept under its key, beside these channels' own.
_RESERVED_GROUPS = ("town", "graveyard", "host-log")
# With every character escaped, a card and its flavour still fit one of Discord's messages.
LONGEST_CARD_TEXT = 1000
LONGEST_RULES_PART = 2000
MOST_LINES = 20
MOST_OWN_TEXT = 12_000
"""In a whole file, since all of it is posted when a game starts."""


def check(setup: Setup) -> None:
    for key, role in setup.roles.items():
        _check_role(setup, f"roles.{key}", role)
    _check_groups(setup)
    if len(set(setup.steps)) < len(setup.steps):
        raise ValueError("night.order: give each step once")
    if sum(side.wins == "last-standing" for side in setup.sides.values()) != 1:
        raise ValueError("sides: exactly one must win by 'last-standing'")
    for key, side in setup.sides.items():
        if side.ends_game and side.wins != "lynched":
            raise ValueError(f"sides.{key}.ends_game: only for a side that wins by 'lynched'")
    _check_deals(setup)
    _check_pregame(setup)
    _check_flips(setup)
    _check_contest(setup)
    _check_own_text(setup)


def _check_role(setup: Setup, path: str, role: Role) -> None:
    _known(path, [role.side, role.shown_as], setup.sides)
    _known(f"{path}.group", [role.group], setup.groups)
    _known(f"{path}.card", [role.card], dict.fromkeys(setup.cards))
    if role.action:
        _known(f"{path}.action.kind (see night.order)", [role.action.kind], dict.fromkeys(setup.steps))
        _check_action(setup, f"{path}.action", role.action)
    team_kill = setup.groups[role.group].kill if role.group else None
    carries = team_kill is not None and team_kill.carried
    if role.strongman and not (carries or isinstance(role.action, Kill)):
        raise ValueError(f"{path}.strongman: it needs a kill of its own, or a group whose kill is carried")
    if role.card and _felt_by_holder(role) != _felt_by_holder(setup.roles[role.card]):
        raise ValueError(f"{path}: its holder could tell it from the card '{role.card}'")


def _check_action(setup: Setup, path: str, action: Power) -> None:
    if isinstance(action, Investigate):
        _known(f"{path}.feeds", [action.feeds], setup.groups)
        if not action.reads.endswith("side"):
            if action.sanity != "sane":
                raise ValueError(f"{path}.sanity: only an investigation that reads a side has one")
        elif action.verdicts and set(action.verdicts) != set(setup.sides):
            raise ValueError(f"{path}.verdicts: give one for each side")
    if isinstance(action, Kill) and action.is_stocked and action.shots:
        raise ValueError(f"{path}.shots: give either shots or a stock")
    if isinstance(action, Guard) and action.dies_instead and "kill" in action.stops:
        raise ValueError(f"{path}.dies_instead: take 'kill' out of stops, or no kill is left to die of")


def _check_groups(setup: Setup) -> None:
    for key, group in setup.groups.items():
        if key in _RESERVED_GROUPS:
            raise ValueError(f"groups.{key}: that is the name of a channel, so pick another")
        if group.kill:
            _known(f"groups.{key}.kill.sacrifice_as", group.kill.sacrifice_as, setup.roles)
            _known("night.order", ["team-kill"], dict.fromkeys(setup.steps))


def _check_deals(setup: Setup) -> None:
    if len(set(setup.sizes)) < len(setup.sizes):
        raise ValueError("deals: give each number of players once")
    for deal in setup.deals:
        _known("deals", [*deal.roles, *(role for row in deal.one_of for role in row), deal.fill], setup.roles)
        fewest = min(deal.players)
        if max(map(len, deal.rows)) > fewest:
            raise ValueError(f"deals: more roles than the {fewest} players")
        if any(len({setup.roles[role].side for role in deck}) < 2 for deck in setup.decks(fewest)):
            raise ValueError(f"deals: at {fewest} players everyone is on one side")


def _check_contest(setup: Setup) -> None:
    for players in setup.sizes:
        for deck in setup.decks(players):
            dealt = Counter(setup.roles[role].side for role in deck)
            threats = [side for side in setup.threats if dealt[side]]
            if not threats:
                raise ValueError(f"deals: at {players} players nobody is on a side that wins by 'parity'")
            if len(threats) == 1 and 2 * dealt[threats[0]] > players:
                raise ValueError(f"deals: at {players} players '{threats[0]}' outnumbers the rest from the start")


def _check_pregame(setup: Setup) -> None:
    pregame = setup.pregame
    if pregame is None:
        return
    _known("pregame.group", [pregame.group], setup.groups)
    if isinstance(pregame, OptionPregame):
        _known("pregame.leak_ends_with", pregame.leak_ends_with, setup.roles)
        # A recruit takes the place of a filler.
        full = [len(row) for deal in setup.deals for row in deal.rows if len(row) in deal.players]
        for key, option in pregame.options.items():
            _known(f"pregame.options.{key}", [*option.leaks, option.recruits], setup.roles)
            if option.recruits and full:
                raise ValueError(f"pregame.options.{key}: at {full[0]} players no seat is left to recruit")
        return
    if len(pregame.roles) != len(pregame.fates):
        raise ValueError("pregame: give as many roles as fates")
    for key, variants in pregame.roles.items():
        _known(f"pregame.roles.{key}", [key, *variants.values()], setup.roles)
        if set(variants) != set(pregame.fates):
            raise ValueError(f"pregame.roles.{key}: give a role for each fate")


def _check_flips(setup: Setup) -> None:
    """Some rules tell a player something whenever a certain role dies."""
    if setup.flips == "full":
        return
    telling = ["pregame.leak_ends_with"] if getattr(setup.pregame, "leak_ends_with", ()) else []
    for key, role in setup.roles.items():
        telling += [f"roles.{key}.action.{name}" for name in ("earned_by", "feeds") if getattr(role.action, name, ())]
    if telling:
        raise ValueError(f"{telling[0]}: it would give away a dead player's role, so it needs flips = 'full'")


def _check_own_text(setup: Setup) -> None:
    texts: list[tuple[str, OwnText, int]] = [
        *((f"rules_text.{part}", text, LONGEST_RULES_PART) for part, text in setup.rules_text),
        *((f"roles.{key}.card_text", role.card_text, LONGEST_CARD_TEXT) for key, role in setup.roles.items()),
    ]
    total = 0
    for path, text, longest in texts:
        lines = [line for line in (text.splitlines() if isinstance(text, str) else text.values()) if line]
        total += (length := sum(map(len, lines)))
        if length > longest:
            raise ValueError(f"{path}: it has {length:,} characters, and the most is {longest:,}")
        if len(lines) > MOST_LINES:
            raise ValueError(f"{path}: it has {len(lines)} lines, and the most is {MOST_LINES}")
        if total > MOST_OWN_TEXT:
            raise ValueError(f"{path}: this takes the file's card and rules text past {MOST_OWN_TEXT:,} characters")


def _felt_by_holder(role: Role) -> object:
    action = role.action
    if action is None:
        return role.side, role.group, role.announced
    stock = (action.starting_stock, action.earned_by) if isinstance(action, Kill) and action.is_stocked else None
    limits = action.model_dump(include=set(Power.model_fields) - {"weak"})
    return role.side, role.group, role.announced, limits, action.takes_two, stock


def _known(path: str, words: Iterable[str | None], table: Mapping[Any, object]) -> None:
    for word in words:
        if word is not None and word not in table:
            raise ValueError(f"{path}: '{word}' is not one of {', '.join(table)}")
