"""One night, in N5's steps."""

from tests.support.normal_model.aftermath import die, make_changes, winning_camp
from tests.support.normal_model.effects import costs_its_owner, take_effect
from tests.support.normal_model.investigations import investigate
from tests.support.normal_model.kills import kills_in_order, victim_of
from tests.support.normal_model.orders import NightOrders
from tests.support.normal_model.settling import settle
from tests.support.normal_model.table import spend


def who_dies(table, acts, worked):
    defences = list(worked)
    outcomes = [(kill, victim_of(table, kill, defences)) for kill in kills_in_order(table, acts)]
    killed = [victim for _, victim in outcomes if victim]
    killed_by_order = [victim for kill, victim in outcomes if kill.ordered]
    return [
        *killed,
        *(act.target for act in worked if act.name == "Babysitter" and act.by in killed),
        *(act.by for act in worked if act.name == "Hider" and act.target in killed_by_order),
        *(act.by for act in worked if costs_its_owner(act)),
    ]


def play_night(table, entries):
    """Returns the indexes of the refused entries."""
    orders = NightOrders(table)
    refused = [index for index, entry in enumerate(entries) if not orders.accept(entry)]
    acts = orders.at_deadline()
    settle(table, acts)
    for act in acts:
        spend(act.ability)
        take_effect(table, act)
    worked = [act for act in acts if act.fate == "works"]
    die(table, who_dies(table, acts, worked))
    for act in acts:
        investigate(table, act, acts)
    make_changes(table, worked)
    for player in table.deaths:
        table.heard.pop(player.name, None)
    table.winner = winning_camp(table)
    return refused
