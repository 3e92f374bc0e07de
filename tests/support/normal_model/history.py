"""Brings a table to the start of the position's phase."""

from tests.support.normal_model.aftermath import make_changes
from tests.support.normal_model.table import Table


def limited(player):
    return [ability for ability in (*player.abilities, player.kill) if ability.shots is not None]


def set_stock(table, stock):
    for name, shots in stock.items():
        for ability in limited(table.named[name]):
            ability.shots = shots


def start_of_phase(position):
    table = Table(position)
    stock = position.get("stock", {})
    # Before the deaths for a Universal Backup to inherit what was left, and after them for the heir's own entry.
    set_stock(table, stock)
    for name in position.get("dead", []):
        table.named[name].alive = False
        table.deaths = [table.named[name]]
        make_changes(table)
    set_stock(table, stock)
    table.deaths = []
    table.heard.clear()
    for name, targets in position.get("last_night", {}).items():
        player = table.named[name]
        # Open: it is about the team's kill only for a player with no action of their own.
        for ability in [each for each in player.abilities if each.is_action] or [player.kill]:
            ability.last_named = tuple(targets)
    table.lazy_is_off = sum(player.side != "Town" for player in table.living()) == 1
    return table
