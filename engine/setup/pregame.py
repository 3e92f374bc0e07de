"""The pre-game choice: which ones are legal, and what they do to the deck."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from engine.effects.modifiers import CopyTo, FixedTarget
from engine.facts import PregameChoice
from engine.setup import FatesPregame, Option, OptionPregame, Pick, PicksPregame, Setup

TAKEN = "yes"
"""In a pre-game of several picks, the value of each option that is taken."""


def all_picks(setup: Setup) -> list[dict[str, str]]:
    """Every complete set of picks, in the order of the setup file."""
    match setup.pregame:
        case OptionPregame(options=options):
            return [{"option": key} for key in options]
        case FatesPregame(fates=fates, roles=roles):
            return [dict(zip(fates, order, strict=True)) for order in permutations(roles)]
        case PicksPregame() as pregame:
            return [dict.fromkeys(keys, TAKEN) for keys in _legal_sets(setup, pregame)]
        case _:
            return []


def _legal_sets(setup: Setup, pregame: PicksPregame) -> Iterator[tuple[str, ...]]:
    """Those with a member for every upgrade, whatever is drawn."""
    members = {key for key, role in setup.roles.items() if role.group == pregame.group}
    joining = {old for pick in pregame.options.values() for old in pick.replaces}
    rows = {tuple(role for role in row if role in members | joining) for deal in setup.deals for row in deal.rows}
    for count in range(pregame.most + 1):
        for keys in combinations(pregame.options, count):
            becomes = variants(setup, dict.fromkeys(keys, TAKEN))
            fewest = min(sum(becomes.get(role, role) in members for role in row) for row in rows)
            if sum(pregame.options[key].upgrade is not None for key in keys) <= fewest:
                yield keys


def taken(setup: Setup, choice: PregameChoice | None) -> list[Pick]:
    """What was taken in a pre-game of several picks."""
    if choice is None or not isinstance(setup.pregame, PicksPregame):
        return []
    return [pick for key, pick in setup.pregame.options.items() if key in choice.picks]


def variants(setup: Setup, picks: dict[str, str]) -> dict[str, str]:
    """What each role with a fate, or that a pick replaces, becomes."""
    if isinstance(setup.pregame, PicksPregame):
        return {old: new for pick in taken(setup, PregameChoice(picks)) for old, new in pick.replaces.items()}
    if not isinstance(setup.pregame, FatesPregame):
        return {}
    return {role: setup.pregame.roles[role][fate] for fate, role in picks.items()}


def needs_prisoner(setup: Setup, picks: dict[str, str]) -> bool:
    roles = (setup.roles[role] for role in variants(setup, picks).values())
    return any(ability.find(FixedTarget) for role in roles for ability in role.abilities.values())


def chosen_option(setup: Setup, choice: PregameChoice | None) -> Option | None:
    if choice is None or not isinstance(setup.pregame, OptionPregame):
        return None
    return setup.pregame.options[choice.picks["option"]]


def added_modifiers(setup: Setup, choice: PregameChoice | None) -> dict[str, CopyTo]:
    """The leak: for each role whose visits the chosen option reveals, where they are copied to."""
    pregame, option = setup.pregame, chosen_option(setup, choice)
    if option is None or not isinstance(pregame, OptionPregame):
        return {}
    return dict.fromkeys(option.leaks, CopyTo(pregame.group, pregame.leak_ends_with))


def after_choice(setup: Setup, undealt: list[str], choice: PregameChoice | None, pool: Sequence[str] = ()) -> list[str]:
    """What the roles outside the choosing group become. `pool` is the pre-game's, in the order in which it is drawn."""
    if choice and isinstance(setup.pregame, PicksPregame):
        drawn = (pool or setup.pregame.pool)[: setup.pregame.drawn(len(choice.picks))]
        undealt = [*drawn, *undealt[: len(undealt) - len(drawn)]]
    option = chosen_option(setup, choice)
    if option and option.recruits:
        # The recruit takes the place of a filler, and is drawn before the rest.
        undealt = [option.recruits, *undealt[:-1]]
    becomes = variants(setup, choice.picks) if choice else {}
    return [becomes.get(role, role) for role in undealt]


def is_legal(setup: Setup, players: int, choice: PregameChoice) -> bool:
    if choice.picks not in all_picks(setup):
        return False
    return choice.prisoner in range(players) if needs_prisoner(setup, choice.picks) else choice.prisoner is None


def team_sizes(setup: Setup, players: int, group: str) -> list[int]:
    """Every size that a group may have after the deal, as the public may be told."""
    members = {key for key, role in setup.roles.items() if role.group == group}
    if setup.pregame is None:
        return sorted({sum(role in members for role in deck) for deck in setup.decks(players)})
    # Fates can be given in 720 ways, so only one is tried for each set of roles that they put in the group.
    choices = {
        (picks.get("option"), frozenset(old for old, new in variants(setup, picks).items() if new in members)): picks
        for picks in all_picks(setup)
    }
    sizes = set()
    for deck in setup.decks(players):
        choosers = [role for role in deck if setup.roles[role].group == setup.pregame.group]
        rest = [role for role in deck if role not in choosers]
        for picks in choices.values():
            sizes.add(sum(role in members for role in choosers + after_choice(setup, rest, PregameChoice(picks))))
    return sorted(sizes)
