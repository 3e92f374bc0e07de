"""Two games that differ only in a secret look the same to everyone who may not know it.

Spectators get the public audience and nothing more. A host who plays gets that and their own seat.
"""

import random
from dataclasses import replace
from itertools import permutations

import pytest

from engine import commands as cmd
from engine import events as ev
from engine.facts import Finding, PregameChoice
from engine.setup.pregame import all_picks, needs_prisoner
from tests.support import games as g
from tests.support.twins import PUBLIC, TEAM, Twins, observe, random_phase, refusals, who_can_tell

MAFIA = (g.MAF1, g.MAF2, g.MAF3)
TOWN = [seat for seat in range(12) if seat not in MAFIA]
GOONS = (g.GOON1, g.GOON2)
FATES = [" ".join(order) for order in permutations(g.CORRUPTION_ROLES[:4])]
ROUNDS = 24


def swapped(first, second):
    roles = list(g.TWO_UC_ROLES)
    roles[first], roles[second] = roles[second], roles[first]
    return tuple(roles)


def which_uc_is_dumb(rng, _):
    option = rng.choice(["both-names", "extra-member"])

    def may_differ(audience, result):
        if isinstance(result, Finding):
            return replace(result, text="a verdict") if result.text in ("GUILTY", "INNOCENT") else result
        # With both names the leak does not say who chose which (U14).
        return result if option == "both-names" else result.night

    games = (g.two_uc(option=option, stock=1, roles=roles) for roles in (g.TWO_UC_ROLES, swapped(g.UC, g.DUC)))
    return Twins(*games, blind=[PUBLIC, TEAM, *range(12)], may_differ=may_differ)


def the_option(rng, _):
    recruited = (*g.TWO_UC_ROLES[:-1], "mafia")
    games = g.two_uc(option="both-names"), g.two_uc(option="extra-member", roles=recruited)
    return Twins(*games, blind=[PUBLIC, *TOWN[:-1]], left_alone=frozenset({g.CIV5}))


def a_sacrifice_or_a_kill(rng, number):
    """MAF1 dies and flips as a town role. In the second game he has it, and its holder in the first is Mafia."""
    holder = [g.UC, g.MEDIC, g.VIG, g.CIV1][number % 4]
    a, b = g.two_uc("night", stock=1), g.two_uc("night", stock=1, roles=swapped(g.MAF1, holder))
    left_alone = frozenset({g.MAF1, holder})
    *others, deadline = random_phase(a.state, rng, left_alone)
    opening = [(order, order) for order in others if isinstance(order, cmd.Act)]
    opening += [(cmd.Sacrifice(g.MAF1, g.TWO_UC_ROLES[holder]), cmd.OrderKill(g.MAF2, g.MAF1)), (deadline, deadline)]
    return Twins(a, b, [PUBLIC, *(seat for seat in TOWN if seat != holder)], opening, left_alone)


def the_fates(rng, number):
    pair = FATES[number % 24], rng.choice([fates for fates in FATES if fates != FATES[number % 24]])
    a, b = (g.corruption("day", fates, prisoner=rng.randrange(9)) for fates in pair)
    blind = [seat for seat in range(9) if seat not in GOONS and a.state.card(seat) == b.state.card(seat)]
    # Fates change what a result says, but not whether one comes or whom it is about.
    return Twins(
        a, b, [PUBLIC, *blind], may_differ=lambda _, found: (found.night, found.target), deaths_may_differ=True
    )


def who_holds_which_power(rng, number):
    """The Mafia know the fates, but not the holders (C1)."""
    a = g.corruption("day", FATES[number % 24])
    roles = list(a.state.roles.values())
    b = g.staged(a.state.setup, roles[1:4] + roles[:1] + roles[4:], a.state.choice, "day")
    blind = [PUBLIC, TEAM, *range(4, 9)]
    return Twins(
        a, b, blind, may_differ=lambda _, feed: feed.night, deaths_may_differ=True, left_alone=frozenset(range(4))
    )


def a_save_or_no_kill(rng, number):
    if number % 3 == 0:
        games, saver, killer, blind = [g.two_uc("night") for _ in "ab"], g.MEDIC, g.MAF1, TOWN
    else:
        games, saver = [g.corruption("night") for _ in "ab"], [g.DOCTOR, g.JAILER][number % 3 - 1]
        killer, blind = g.GOON1, [seat for seat in range(9) if seat not in GOONS]
    victim = rng.choice([seat for seat in blind if seat != saver])
    # The first seat investigates. In Corruption it is the Corrupted Tracker, who must hear of no victim.
    shared = [cmd.Act(0, killer), cmd.Act(saver, victim), cmd.EndPhase()]
    instead = rng.choice([None, cmd.OrderKill(killer, None)])
    return Twins(
        *games, [PUBLIC, *blind], [(cmd.OrderKill(killer, victim), instead), *zip(shared, shared, strict=True)]
    )


def who_has_acted(rng, _):
    """G3: nobody sees another player's order or Ready."""
    orders = [cmd.Act(g.MEDIC, rng.choice(MAFIA)), cmd.SetReady(g.MEDIC)]
    opening = [*((order, None) for order in orders), (cmd.EndPhase(), cmd.EndPhase())]
    blind = [PUBLIC, TEAM, *(seat for seat in range(12) if seat != g.MEDIC)]
    return Twins(g.two_uc("night"), g.two_uc("night"), blind, opening)


SECRETS = [
    which_uc_is_dumb,
    the_option,
    a_sacrifice_or_a_kill,
    the_fates,
    who_holds_which_power,
    a_save_or_no_kill,
    who_has_acted,
]


def noticed_by(secret, **how):
    for number in range(ROUNDS):
        rng = random.Random(f"{secret.__name__} {number}")
        if audiences := who_can_tell(secret(rng, number), rng, **how):
            return audiences
    return set()


@pytest.mark.parametrize("secret", SECRETS)
def test_the_secret_is_kept(secret):
    assert noticed_by(secret) == set()


@pytest.mark.parametrize(("name", "players"), [("two-uc", 20), ("two-uc", 25), ("corruption", 9)])
def test_the_pregame_shows_the_town_nothing_of_the_choice(name, players):
    setup, seen = g.load(name), []
    for picks in all_picks(setup):
        game = g.Game(setup, players)
        game.do(cmd.Start())
        town = [seat for seat in range(players) if seat not in game.state.roles]
        game.do(
            cmd.Choose(min(game.state.roles), PregameChoice(picks, town[0] if needs_prisoner(setup, picks) else None))
        )
        waiting = [observe(game, game.notices, audience) for audience in (PUBLIC, *town)]
        waiting += [refusals(game, seat) for seat in town]
        game.end_phase()
        seen.append((waiting, observe(game, game.notices, PUBLIC), [note.view.seat for note in game.notices.seats]))
    assert seen[1:] == seen[:-1]


def latest(game, kind):
    return g.only(kind, game.decisions[-1])


def true_role(game, audience):
    return game.state.roles.get(audience)


def mafia_count(game, audience):
    return audience == PUBLIC and len(game.state.alive.intersection(game.state.members("mafia")))


def cause_of_death(game, audience):
    return audience == PUBLIC and [death.reason for death in latest(game, ev.Died)]


def word_of_a_save(game, audience):
    deeds = [deed for night in latest(game, ev.NightEnded) for deed in night.deeds]
    return any(deed.target == audience and deed.reason.code == "saved" for deed in deeds)


def sequence_number(game, audience):
    return audience == PUBLIC and len(game.log)


def ready_count(game, audience):
    return audience == PUBLIC and len(game.state.ready)


def first_power(game, audience):
    return audience == TEAM and game.state.roles[0]


@pytest.mark.parametrize(
    ("secret", "leak"),
    [
        (which_uc_is_dumb, true_role),
        (the_fates, true_role),
        (the_option, mafia_count),
        (a_sacrifice_or_a_kill, cause_of_death),
        (who_holds_which_power, first_power),
        (a_save_or_no_kill, word_of_a_save),
        (a_save_or_no_kill, sequence_number),
        (who_has_acted, ready_count),
    ],
)
def test_a_planted_leak_is_caught(secret, leak):
    assert noticed_by(secret, observer=lambda game, told, who: (observe(game, told, who), leak(game, who)))


def test_a_refusal_that_names_the_true_role_is_caught():
    def prober(game, seat):
        return [why and (why, game.state.role(seat).name) for why in refusals(game, seat)]

    assert noticed_by(which_uc_is_dumb, prober=prober) in ({g.UC}, {g.DUC})


def test_a_result_that_the_rules_let_differ_is_seen_unless_excused():
    def unexcused(rng, number):
        return replace(which_uc_is_dumb(rng, number), may_differ=lambda _, result: result, blind=[g.UC])

    assert noticed_by(unexcused) == {g.UC}
