"""Random positions that a game could have reached."""

from tests.support.normal_model import names
from tests.support.normal_model.aftermath import winning_camp
from tests.support.normal_model.history import limited, start_of_phase
from tests.support.normal_model.random_orders import random_entries
from tests.support.normal_model.random_roles import random_roles

HOUSE_RULES = ("act-or-kill", "doctor-stops-all", "day-talk", "parity-always-wins")


def could_be_reached(table):
    living = table.living()
    widowed = any(not partner.alive for player in living for partner in player.partners)
    mafia = [player for player in living if player.side == "Mafia"]
    only_traitors = mafia and all(player.traitor for player in mafia)
    return not widowed and not only_traitors and winning_camp(table) is None


def random_stock(rng, table):
    stock = {}
    for player in table.players:
        held = limited(player)
        # An heir's shots are set through the entry of the player who left them.
        if len(held) == 1 and not table.dormant(held[0]) and not player.counts_as("Universal Backup"):
            stock |= {player.name: rng.randint(0, held[0].shots)} if rng.random() < 0.5 else {}
    return stock


def remembers(ability):
    return ability.has("Indecisive") or ability.has("Non-Consecutive")


def random_last_night(rng, table):
    last_night = {}
    for player in table.living():
        actions = [ability for ability in player.abilities if ability.is_action]
        actions += [player.kill] if remembers(player.kill) else []
        if len(actions) != 1 or actions[0].by_day or table.dormant(actions[0]):
            continue
        if rng.random() < (0.65 if remembers(actions[0]) else 0.04):
            others = [other.name for other in table.players if other is not player]
            named = rng.sample(others, 2 if actions[0].name in names.NAMES_TWO else 1)
            last_night[player.name] = [player.name] if actions[0].names_owner else named
    return last_night


def random_start(rng, phase):
    roles, links = random_roles(rng, phase == "day")
    number = rng.choices((1, 2, 3, 4), (38, 36, 18, 8))[0]
    position = {"setup": "normal", "roles": roles, "links": links, "number": number, phase: []}
    position["house_rules"] = [rule for rule in HOUSE_RULES if rng.random() < 0.17]
    if number > 1:
        position["dead"] = rng.sample(list(roles), rng.randint(0, min(4, len(roles) - 3)))
        table = start_of_phase(position)
        position["stock"], position["last_night"] = random_stock(rng, table), random_last_night(rng, table)
    return position


def random_position(rng):
    phase = "night" if rng.random() < 0.75 else "day"
    while True:
        position = random_start(rng, phase)
        table = start_of_phase(position)
        if could_be_reached(table):
            return {key: value for key, value in position.items() if value} | {phase: random_entries(rng, table)}
