"""Kills against defences (N9)."""

from dataclasses import dataclass

from tests.support.normal_model import names
from tests.support.normal_model.orders import overlooks
from tests.support.normal_model.table import Player, spend


@dataclass
class Kill:
    by: Player
    target: Player
    name: str

    @property
    def ordered(self):
        return self.name != "Paranoid Gun Owner"


def kills_in_order(table, acts):
    kills = [Kill(act.by, act.target, act.name) for act in acts if act.name in names.KILLS and act.fate == "works"]
    for owner in table.living():
        if table.traits(owner, "Paranoid Gun Owner"):
            # Open: an owner whose own action was moved onto them is a visitor like any other.
            visitors = {act.by for act in acts if owner in act.visited}
            kills += [Kill(owner, each, "Paranoid Gun Owner") for each in table.players if each in visitors]
    # Open: the sort is stable, so one player's ordered kill comes before their kills on visitors.
    return sorted(kills, key=lambda kill: (kill.name != names.TEAM_KILL, kill.by.seat))


def vest_stops(table, kill, victim):
    for vest in table.traits(victim, "Bulletproof"):
        if not overlooks(vest, kill):
            if not vest.has("Activated"):
                spend(vest)
            return True
    return False


def victim_of(table, kill, defences, taker=None):
    """Whom the kill kills, if anyone. `defences` are working acts by seat, and those used up are removed."""
    victim = taker or kill.target
    if table.traits(kill.by, "Strongman"):
        return victim
    macho = "Macho" in victim.whole_player
    helping = [act for act in defences if not overlooks(act.ability, kill) and (act.by is victim or not macho)]

    def on(player, *roles):
        return [act for act in helping if act.name in roles and act.target is player]

    hiding = any(act.name == "Hider" and act.by is victim for act in helping)
    if hiding or on(victim, "Rolestopper", "Alien", "Jailkeeper"):
        return None
    if saves := on(victim, "Doctor", "Babysitter"):
        if saves[0].name != "Doctor" or "doctor-stops-all" not in table.house_rules:
            defences.remove(saves[0])
        return None
    # Open: a Shield takes a kill that was aimed at them anyway, which puts it past their Bodyguard.
    takers = (on(kill.by, "Shield") if kill.ordered else []) + on(victim, "Bodyguard")
    if takers and not taker:
        defences.remove(takers[0])
        return victim_of(table, kill, defences, takers[0].by)
    return None if vest_stops(table, kill, victim) else victim
