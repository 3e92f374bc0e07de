"""How long a game of a setup can last, roughly. It goes by head counts, and knows nothing of saves or town's kills."""

from collections import Counter
from math import ceil

from engine.setup import Role, Setup


def longest_game(setup: Setup, players: int) -> int:
    """In rounds of voting, if the town misses whenever it can afford to."""
    cast = [setup.roles[key] for key in setup.deck(players)]
    # Rival teams thin each other out, so only the largest is counted as hostile, and only one kill a night.
    side = max(setup.threats, key=lambda key: sum(role.side == key for role in cast))
    threats, others = [role for role in cast if role.side == side], [role for role in cast if role.side != side]
    hostile, rest, rounds = len(threats), len(others), 0
    per_hit, per_miss = _die_together(threats), _die_together(others)
    has_kill = setup.has_nights and any(_kills(setup, role) for role in cast if role.side in setup.threats)
    while hostile > setup.sides[side].loses_at and (rest > hostile or not rounds):
        rounds += 1
        overnight = has_kill and rounds % setup.day.lynches == 0
        if rest - per_miss - overnight > hostile:
            rest -= per_miss
        else:
            hostile -= per_hit
        rest -= overnight
    return rounds


def _kills(setup: Setup, role: Role) -> bool:
    return bool(role.kills) or (role.group is not None and setup.groups[role.group].kill is not None)


def _die_together(roles: list[Role]) -> int:
    """How many of them one lynch takes, on average."""
    couples = Counter(role.couple for role in roles if role.has_trait("lover"))
    sets = sum(1 if couple else ceil(lovers / 2) for couple, lovers in couples.items())
    return round(len(roles) / (len(roles) - couples.total() + sets)) if roles else 1
