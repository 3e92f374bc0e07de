"""The pre-game choice: which ones are legal, and what they do to the deck."""

from itertools import permutations

from engine.effects.modifiers import CopyTo, FixedTarget
from engine.facts import PregameChoice
from engine.setup import FatesPregame, Option, OptionPregame, Setup


def all_picks(setup: Setup) -> list[dict[str, str]]:
    """Every complete set of picks, in the order of the setup file."""
    match setup.pregame:
        case OptionPregame(options=options):
            return [{"option": key} for key in options]
        case FatesPregame(fates=fates, roles=roles):
            return [dict(zip(fates, order, strict=True)) for order in permutations(roles)]
        case _:
            return []


def variants(setup: Setup, picks: dict[str, str]) -> dict[str, str]:
    """What each role with a fate becomes."""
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


def after_choice(setup: Setup, undealt: list[str], choice: PregameChoice | None) -> list[str]:
    """What the roles outside the choosing group become."""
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
