"""How long a game of a setup can last, roughly. It goes by head counts, and knows nothing of saves or town's kills."""

from collections import Counter
from math import ceil

from engine.setup import Role, Setup


def longest_game(setup: Setup, players: int) -> int:
    """In rounds of voting, if the town misses whenever it can afford to."""
    cast = [setup.roles[key] for key in setup.deck(players)]
    threats = [role for role in cast if role.side in setup.threats]
    others = [role for role in cast if role.side not in setup.threats]
    hostile, rest, rounds = len(threats), len(others), 0
    per_hit, per_miss = _die_together(threats), _die_together(others)
    beaten_at = sum(setup.sides[side].loses_at for side in {role.side for role in threats})
    teams = {role.group for role in threats if role.group and setup.groups[role.group].kill}
    kills = len(teams) + sum(bool(role.kills) for role in threats if role.group is None and setup.has_nights)
    while hostile > beaten_at and (rest > hostile or not rounds):
        rounds += 1
        overnight = min(kills, hostile) if rounds % setup.day.lynches == 0 else 0
        if rest - per_miss - overnight > hostile:
            rest -= per_miss
        else:
            hostile -= per_hit
        rest -= overnight
    return rounds


def _die_together(roles: list[Role]) -> int:
    """How many of them one lynch takes, on average."""
    couples = Counter(role.couple for role in roles if role.has_trait("lover"))
    sets = sum(1 if couple else ceil(lovers / 2) for couple, lovers in couples.items())
    return round(len(roles) / (len(roles) - couples.total() + sets)) if roles else 1
