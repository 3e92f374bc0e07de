"""Autocomplete. Discord runs no checks on it, so it offers public facts only."""

from collections.abc import Callable, Iterable

from bot.render.catalogue import label
from bot.service import offer, registry
from bot.service.actions.host_settings import PACE, SETUP, every_house_rule
from bot.service.paces import PACES
from bot.service.settings import DEFAULT, SETTINGS, SWITCH
from bot.service.table import Table
from bot.service.turn import Turn
from engine.reading.naming.seat_names import alphabetical

MOST = 25


def narrow(words: Iterable[str], typed: str) -> list[str]:
    """Those that contain what was typed, the ones that start with it first."""
    wanted = alphabetical(typed.strip())[0]
    found = [word for word in dict.fromkeys(words) if wanted in alphabetical(word)[0]]
    return sorted(found, key=lambda word: not alphabetical(word)[0].startswith(wanted))[:MOST]


def _from_games(turn: Turn, words_of: Callable[[Table], Iterable[str]]) -> list[str]:
    tables = registry.find_games(turn, lambda t: t.live and t.person is not None)
    return sorted((word for t in tables for word in words_of(t)), key=alphabetical)


def living(turn: Turn) -> list[str]:
    return _from_games(turn, lambda t: (seat.name for seat in t.seats if seat.number in t.state.alive))


def seated(turn: Turn) -> list[str]:
    return _from_games(turn, lambda t: (seat.name for seat in t.seats))


def queued(turn: Turn) -> list[str]:
    return _from_games(turn, lambda t: (person.name for person in t.queue))


def _others(t: Table) -> list[str]:
    """With 25 alive there is no room for one's own name beside No Lynch or No Action."""
    crowded = len(t.state.alive) >= MOST
    return [
        seat.name for seat in t.seats if seat.number in t.state.alive and not (crowded and seat.number == t.my_seat)
    ]


def vote_targets(turn: Turn) -> list[str]:
    return [*_from_games(turn, _others), label("no-lynch")]


def order_targets(turn: Turn) -> list[str]:
    return [*_from_games(turn, _others), label("no-action")]


def endings(turn: Turn) -> list[str]:
    return [*_from_games(turn, lambda t: (side.name for side in t.setup.sides.values())), label("draw")]


def disguises(turn: Turn) -> list[str]:
    def flips(t: Table) -> list[str]:
        kills = [group.kill for group in t.setup.groups.values() if group.kill]
        return [t.setup.roles[role].flip for kill in kills for role in kill.sacrifice_as]

    return _from_games(turn, flips)


def setups(turn: Turn) -> list[str]:
    return [setup.title for setup in offer.setups(turn)]


def own_setups(turn: Turn) -> list[str]:
    guild_id = turn.caller.guild_id
    return [row.title for row in turn.store.setups.of_server(guild_id)] if guild_id else []


def paces(_: Turn) -> list[str]:
    return list(PACES)


def setting_names(turn: Turn) -> list[str]:
    return [SETUP, PACE, *SETTINGS, *(_from_games(turn, lambda t: t.setup.house_rules) or every_house_rule(turn))]


def setting_values(turn: Turn, setting: str) -> list[str]:
    if setting == SETUP:
        return setups(turn)
    return [*(PACES if setting == PACE else SETTINGS.get(setting, SWITCH).suggestions), DEFAULT]
