"""Two closed games of different lists look the same to whoever has the same card in both."""

import random
from copy import copy
from dataclasses import is_dataclass, replace
from enum import Enum
from functools import cache

import pytest
from pydantic import BaseModel

from engine import commands as cmd
from engine.named.catalogue import NEIGHBORS
from engine.rules.chats import spare_rooms
from engine.rules.orders import legal_orders
from engine.setup.closed import Known, known_part
from engine.setup.loading import parse_setup
from engine.views import public_view, seat_view, team_view
from tests.engine.hosted.tables import CLOSABLE, REST, REVIEW, TWILIGHT, A, day, dealt, host, random_list, shipped
from tests.support.twins import PUBLIC, SILENCE, refusals

HOSTED = {"closed": "untitled"} | REVIEW | TWILIGHT
RULES = ("closed", "first_phase", "has_nights", "flips", "day", "night", "conduct")
OTHERS = ("Serial Killer", "Town Doublevoter", "Town Day Vigilante", "Town Neighbor", "Survivor", "Town Hunter")
ANOTHER_FILE = """
name = "other"
title = "Other"
summary = "Another list."
day.rule = "majority"
roles = { a = { is = "Vanilla Townie" }, b = { is = "Mafia Goon" } }
deals = [{ players = [3], roles = { b = 1 }, fill = "a" }]
"""


_TABLES = {}
"""Each table that has been spelt out, kept so that its id is not used again."""


def spelt_out(value):
    """Every field, so that no type's own equality can hide a difference."""
    if value is None or isinstance(value, int | str | frozenset | Enum):
        return value
    if isinstance(value, list | tuple):
        return [spelt_out(item) for item in value]
    if isinstance(value, dict):
        return [(key, spelt_out(item)) for key, item in value.items()]
    if is_dataclass(value):
        return type(value), [spelt_out(getattr(value, name)) for name in value.__dataclass_fields__]
    if not isinstance(value, BaseModel):
        return type(value), vars(value)
    if id(value) not in _TABLES:
        _TABLES[id(value)] = value, [spelt_out(getattr(value, name, None)) for name in type(value).model_fields]
    return type(value), _TABLES[id(value)][1]


def observe(state, notices, audience):
    """`audience` is the public, a group or a seat."""
    if audience == PUBLIC:
        return public_view(state), spare_rooms(state.setup), notices.public
    if isinstance(audience, str):
        return team_view(state, audience), [it for it in notices.teams if it.view.group == audience]
    view = seat_view(state, audience)
    return view, legal_orders(view), [it for it in notices.seats if it.view.seat == audience]


def known_seats(state, seat):
    """Those of whom the rules tell this seat something at the deal."""
    own = state.role(seat)
    known = {seat, *(member for chat in state.chats[seat] for member in state.members(chat))}
    for other in state.roles:
        role, is_ally = state.role(other), state.side(other) == state.side(seat) != state.setup.town
        is_shown = role.announced or role.has_trait("announced") or state.roles[other] in own.knows_who
        if is_ally or is_shown or (own.has_trait("lover") and role.has_trait("lover") and role.couple == own.couple):
            known.add(other)
    return known


def twin_of(state, kept):
    """A game with the `kept` seats as they are, from a file that has nothing else of theirs but the rules."""
    setup, tables = state.setup, state.setup.model_dump(by_alias=True, exclude_unset=True)
    others = iter(f"other-{min(at, len(OTHERS) - 1)}" for at in range(state.players))
    cast = [state.roles[seat] if seat in kept else next(others) for seat in range(state.players)]
    held = [key for key in cast if key in setup.roles]
    named = (
        it for key in held for it in (key, setup.card_of(key), *setup.roles[key].hits, *setup.roles[key].knows_who)
    )
    roles = {key: setup.roles[key] for key in named}
    sides = {setup.town, *(it for role in roles.values() for it in (role.side, role.shown_as))}
    groups = {it for role in roles.values() for it in (role.group, *role.takes_kill_of)}
    changes = {name: tables[name] for name in RULES if name in tables} | {
        "roles": {key: tables["roles"][key] for key in roles}
        | {f"other-{at}": {"is": it} for at, it in enumerate(OTHERS)},
        "sides": {key: it for key, it in tables["sides"].items() if key in sides},
        "groups": {key: it for key, it in tables.get("groups", {}).items() if key in groups},
    }
    # A Neighbor is rightly told of another.
    if any(NEIGHBORS in role.chats for role in roles.values()):
        changes["roles"][f"other-{OTHERS.index('Town Neighbor')}"] = {"is": "Town Doctor"}
    changes["sides"]["loner"], changes["roles"]["other-0"]["side"] = {"is": "serial-killer"}, "loner"
    by_size = {"players": [state.players], "roles": {it: cast.count(it) for it in cast}, "fill": "other-1"}
    smaller = {"players": [it for it in setup.sizes if it != state.players], "roles": {"other-0": 1}, "fill": "other-1"}
    changes["deals"] = [by_size, *[smaller] * bool(smaller["players"])]
    return dealt(parse_setup(ANOTHER_FILE, changes=changes), cast)


@cache
def pairs():
    """By name: two games, who must not tell them apart, and a seat of which those know nothing."""
    found = {}
    for number, name in enumerate([*CLOSABLE, *range(14)]):
        setup = shipped(name, HOSTED) if name in CLOSABLE else parse_setup(random_list(name), changes=HOSTED)
        rng = random.Random(number)
        deck = rng.choice(setup.decks(setup.sizes[0]))
        state = (game := dealt(setup, rng.sample(deck, len(deck)))).state
        # A free result and a mark are drawn from the town, and so differ with it.
        seats = [it for it in state.roles if it not in (*state.statuses.cleared, *state.statuses.marks)]
        seats = [it for it in seats if len(known_seats(state, it)) < state.players - 1] or seats
        seat = max(seats, key=lambda it: (bool(state.group_of(it)) == number % 2, bool(state.abilities(it))))
        kept = known_seats(state, seat)
        blind = [PUBLIC, seat, *filter(None, [state.group_of(seat)])]
        found[name] = game, twin_of(state, kept), blind, max(state.alive - kept)
    return found


def changes_to(stranger):
    return [
        host("new-role", stranger, "Town 1-shot Cop"),
        host("take-shot", stranger, "cop"),
        cmd.TakeBack(1),
        host("tell", stranger, words="n"),
        host("prevent-death", stranger),
        host("result", stranger, words="n"),
    ]


def steps(a, seat, stranger, with_a_host):
    """Pairs of commands up to the first deaths or results, which are meant to show. None does nothing."""
    for _ in range(2):
        for command in changes_to(stranger) if with_a_host else ():
            yield None, command
        legal = legal_orders(seat_view(a.state, seat))
        orders = [cmd.Act(seat, stranger, None, key, "n") for key, it in legal.items() if it.ability.when != "day"]
        for command in (*orders, cmd.OrderKill(seat, stranger), cmd.Vote(seat, stranger), cmd.Vote(seat, None)):
            yield command, command
        if not a.state.is_held:
            yield cmd.EndPhase(), cmd.EndPhase()


def send(game, command):
    if command is None or game.refusal(command):
        return SILENCE
    game.do(command)
    return game.notices


def who_can_tell(a, b, blind, stranger, with_a_host=False, observer=observe):
    a, b, seat = copy(a), copy(b), blind[1]

    def differing(told_a, told_b):
        seen = ((it, observer(a.state, told_a, it), observer(b.state, told_b, it)) for it in blind)
        return [it for it, one, other in seen if spelt_out(one) != spelt_out(other)]

    if found := differing(a.notices, b.notices):
        return found
    for first, second in steps(a, seat, stranger, with_a_host):
        if first == cmd.EndPhase() and refusals(a, seat) != refusals(b, seat):
            return [seat]
        told = send(a, first), send(b, second)
        if a.state.flips or b.state.flips:
            break
        if told[0] is not SILENCE or told[1] is not SILENCE:
            found += differing(*told)
    return list(dict.fromkeys(found))


def test_nobody_can_tell_two_lists_apart():
    """In half of the pairs, one game has a host who makes changes."""
    found = {name: who_can_tell(*pair, at % 4 < 2) for at, (name, pair) in enumerate(pairs().items())}
    assert {name: who for name, who in found.items() if who} == {}
    assert sum(len(blind) == 3 for _, _, blind, _ in pairs().values()) > 10


def with_the_setup(view, setup):
    return replace(view, public=replace(view.public, setup=setup))


LEAKS = {
    "the sides": (PUBLIC, lambda state, view: known_part(state.setup, Known(sides=tuple(state.setup.sides)))),
    "a stranger's role": (
        1,
        lambda state, view: with_the_setup(view, known_part(state.setup, Known(tuple(state.roles.values())))),
    ),
    "the rooms in use": (2, lambda state, view: replace(view, room=len(state.setup.groups))),
    "a host's change": (1, lambda state, view: replace(view, stock=len(state.changes))),
    "a new role": (PUBLIC, lambda state, view: replace(view, players=len(state.added_roles))),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_planted_leak_is_caught(leak):
    a, b, blind, stranger = next(pair for pair in pairs().values() if len(pair[2]) == 3)
    place, planted = LEAKS[leak]
    reader = place if place == PUBLIC else blind[place]

    def observer(state, notices, audience):
        view, *rest = observe(state, notices, audience)
        return planted(state, view) if audience == reader else view, rest

    assert who_can_tell(a, b, blind, stranger, True, observer) == [reader]


def test_a_lover_cannot_tell_whether_there_is_another_couple():
    one = day("Town Lover, Town Lover, Town Cop, Town Cop", HOSTED, REST)
    two = day("Town Lover, Town Lover, Town Lover Cop, Town Lover Cop", HOSTED, REST)
    assert spelt_out(seat_view(one.state, A)) == spelt_out(seat_view(two.state, A))
