"""Which orders are legal, and which stand at the deadline (N3, N4)."""

from dataclasses import dataclass

from tests.support.normal_model import names
from tests.support.normal_model.role_text import Ability
from tests.support.normal_model.table import Player


@dataclass(eq=False)
class Act:
    # For a team's kill, the carrier.
    by: Player
    ability: Ability
    named: tuple
    text: str = ""
    # Both are filled in when it is settled. The fate is "works", "fails" or "blocked".
    fate: str | None = None
    lands: tuple = ()

    @property
    def name(self):
        return self.ability.name

    @property
    def target(self):
        return self.lands[0]

    @property
    def names_self(self):
        return self.named == (self.by,)

    @property
    def visited(self):
        return () if self.fate == "blocked" or self.names_self else self.lands


def overlooks(ability, other):
    """Personal's exception."""
    return ability.has("Personal") and other.name == names.TEAM_KILL


def in_phase(table, ability):
    if ability.name in names.CHOICES:
        return table.is_day or ability.name == "Hunter"
    return ability.by_day == table.is_day


def may_name(player, ability, named):
    if not all(each.alive for each in named) or len(set(named)) != (2 if ability.name in names.NAMES_TWO else 1):
        return False
    if ability.names_owner:
        return named == (player,)
    if ability.has("Indecisive") and named[0].name in ability.last_named:
        return False
    if ability.name == names.TEAM_KILL:
        return named[0].team != player.team
    return player not in named or ability.name == "Cupid" or (ability.role, ability.name) == ("Witch", "Doctor")


def own_act(table, entry):
    """The action or choice that the entry orders, or None if it is illegal."""
    player = table.named[entry["by"]]
    meant = [each for each in player.orderable() if entry.get("ability", each.name) == each.name]
    if not player.alive or (len(meant) > 1 and "ability" not in entry):
        return None
    named = tuple(table.named[entry[key]] for key in ("target", "second") if entry.get(key))
    for ability in meant:
        if in_phase(table, ability) and table.usable(ability) and may_name(player, ability, named):
            return Act(player, ability, named, entry.get("text", ""))
    return None


def actions_now(table, player):
    return [each for each in player.abilities if each.is_action and in_phase(table, each)]


def compelled(table, ability):
    return ability.has("Compulsive") and table.usable(ability)


def may_pass(table, player):
    # Open: No Action needs an action of this phase, usable or not. A choice is none, and is left standing.
    actions = actions_now(table, player)
    return player.alive and bool(actions) and not any(compelled(table, each) for each in actions)


def default_act(table, player, ability):
    """What silence orders for a Compulsive action, if anything."""
    if compelled(table, ability):
        for target in table.players[player.seat + 1 :] + table.players[: player.seat]:
            if may_name(player, ability, (target,)):
                return Act(player, ability, (target,))
    return None


def go_together(one, other):
    if one.ability is other.ability:
        return False
    return "Multitasking" in one.by.whole_player or one.ability.role == other.ability.role == "Witch"


class NightOrders:
    def __init__(self, table):
        self.table = table
        self.own = []
        self.kills = {}

    def accept(self, entry):
        if "carrier" in entry:
            return self.accept_kill(entry)
        if entry["target"] is None:
            player = self.table.named[entry["by"]]
            if not may_pass(self.table, player):
                return False
            self.own = [act for act in self.own if act.by is not player]
            return True
        act = own_act(self.table, entry)
        if act and act.name in names.CHOICES:
            act.by.choices[act.name] = act.named[0]
            return True
        return act is not None and self.stand(act)

    def accept_kill(self, entry):
        table = self.table
        sender, carrier = table.named[entry["by"]], table.named[entry["carrier"]]
        members = [player for player in table.living() if player.team and player.team == sender.team]
        if sender not in members or carrier not in members:
            return False
        if entry["target"] is None:
            # Open: one Compulsive Goon binds the whole team.
            if any(compelled(table, member.kill) for member in members):
                return False
            self.kills.pop(sender.team, None)
            return True
        named = (table.named[entry["target"]],)
        legal = table.usable(carrier.kill) and may_name(carrier, carrier.kill, named)
        return legal and self.stand(Act(carrier, carrier.kill, named))

    def clashes(self, act, others):
        if "act-or-kill" not in self.table.house_rules or "Multitasking" in act.by.whole_player or act.names_self:
            return False
        return any(other.by is act.by and not other.names_self for other in others)

    def stand(self, act):
        is_kill = act.name == names.TEAM_KILL
        if self.clashes(act, self.own if is_kill else self.kills.values()):
            return False
        if is_kill:
            self.kills[act.by.team] = act
        else:
            self.own = [each for each in self.own if each.by is not act.by or go_together(each, act)] + [act]
        return True

    def has_room_for(self, act):
        if act.name == names.TEAM_KILL:
            return act.by.team is not None and act.by.team not in self.kills
        return all(go_together(each, act) for each in self.own if each.by is act.by)

    def at_deadline(self):
        """Every standing act, by seat."""
        for player in self.table.living():
            for ability in (player.kill, *actions_now(self.table, player)):
                act = default_act(self.table, player, ability)
                # Open: a default never displaces an order, nor breaks act-or-kill.
                if act and self.has_room_for(act) and self.stand(act):
                    self.table.tell(player, f"Your target was {act.named[0].name}")
        acts = [*self.kills.values(), *self.own]
        return sorted(acts, key=lambda act: (act.by.seat, [act.by.kill, *act.by.abilities].index(act.ability)))
