"""Undo."""

import pytest

from engine import commands as cmd
from engine import events as ev
from engine import history
from engine.commands import RefusedError
from engine.facts import Phase
from tests.support import games as g


def test_undo_takes_back_the_hammer_and_all_that_followed():
    game = g.corruption()
    game.do(*[cmd.Vote(seat, g.TOWN1) for seat in range(4)])
    before = game.state
    game.do(cmd.Vote(4, g.TOWN1), cmd.Act(g.DOCTOR, g.TOWN2))
    game.undo()
    assert game.log[-1] == ev.Undone(to=7)
    assert game.state == before


def test_undo_reopens_a_night_with_its_orders_and_stock():
    game = g.two_uc("night", stock=1)
    game.do(cmd.Act(g.VIG, g.CIV1), cmd.OrderKill(g.MAF1, g.CIV2))
    before = game.state
    dawn = game.end_phase()
    game.undo()
    assert game.state == before
    assert game.end_phase() == dawn


def test_each_undo_goes_one_ruling_further_back():
    game = g.two_uc()
    states = []
    for ruling in (cmd.EndPhase(), cmd.Remove(g.CIV1), cmd.EndPhase()):
        game.do(cmd.Vote(g.UC, g.CIV3) if game.state.phase.kind == "day" else cmd.Act(g.UC, g.CIV2))
        states.append(game.state)
        game.do(ruling)
    for state in reversed(states):
        game.undo()
        assert game.state == state
    with pytest.raises(RefusedError, match="NOTHING_TO_UNDO"):
        game.undo()


def test_undo_after_play_has_gone_on_from_an_undo():
    game = g.two_uc()
    game.do(cmd.Remove(g.CIV1))
    game.undo()
    game.do(cmd.Vote(g.UC, g.CIV1), cmd.Remove(g.CIV2))
    game.undo()
    assert [number for number, _ in history.standing(game.log)] == [1, 2, 3, 6]
    assert (game.state.votes, game.state.flips) == ({g.UC: g.CIV1}, ())


def test_a_used_gasp_and_a_suspension_outlast_an_undo():
    game = g.two_uc()
    game.lynch(g.CIV1)
    game.do(
        cmd.EndPhase(), cmd.CloseGasp(g.CIV1, used=True), cmd.Suspend(g.CIV2), cmd.Suspend(g.CIV3), cmd.Pardon(g.CIV3)
    )
    game.undo()
    assert (game.state.phase, game.state.gasps, game.state.suspended) == (Phase("night", 1), set(), {g.CIV2})


@pytest.mark.parametrize(("used", "owed"), [(True, set()), (False, {g.CIV1})])
def test_a_second_death_brings_a_last_gasp_only_if_the_first_went_unused(used, owed):
    game = g.two_uc()
    game.lynch(g.CIV1)
    game.do(cmd.CloseGasp(g.CIV1, used))
    game.undo()
    [death] = g.only(ev.Died, game.end_phase())
    assert (death.flip.seat, death.last_gasp, game.state.gasps) == (g.CIV1, not used, owed)
    game.end_phase(cmd.OrderKill(g.MAF1, g.CIV2))
    assert game.state.gasps == owed | {g.CIV2}


def test_undoing_a_disqualification_leaves_room_for_a_pardon():
    game = g.two_uc()
    game.end_phase(cmd.Suspend(g.CIV1))
    game.undo()
    game.end_phase(cmd.Pardon(g.CIV1))
    assert game.state.flips == ()


def test_undo_takes_back_a_pardon_that_hammered():
    game = g.corruption()
    game.do(cmd.Vote(0, g.TOWN1), cmd.Suspend(0), *[cmd.Vote(seat, g.TOWN1) for seat in range(1, 5)])
    before = game.state
    game.do(cmd.Pardon(0))
    game.undo()
    assert game.state == before


def test_the_deal_and_the_end_cannot_be_undone():
    game = g.Game(g.load("corruption"), 9)
    game.end_phase(cmd.Start())
    with pytest.raises(RefusedError, match="NOTHING_TO_UNDO"):
        game.undo()
    game.do(cmd.EndPhase(), cmd.Conclude())
    with pytest.raises(RefusedError, match="GAME_OVER"):
        game.undo()
