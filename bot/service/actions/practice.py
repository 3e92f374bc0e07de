"""Practice games: the host picks a role, and stand-ins play the other seats."""

from dataclasses import replace

from bot.render.message import note
from bot.render.signup import ANY_CARD
from bot.service import boards, moves
from bot.service.registry import action, timer
from bot.service.table import Table
from bot.service.turn import Reply, denied
from engine.commands import RefusedError, Vote, Why
from engine.rules.dice import Dice
from engine.simulation.stand_ins import pick_secret_moves, pick_vote
from engine.views import SeatView, seat_view

HOST_SEAT = 0
SPARED_UNTIL_DAY = 2
"""A practice run that ends on its first night shows little."""


@action("practice-role", control=True)
def pick_role(t: Table, card: str) -> Reply:
    if not t.game.practice:
        raise denied("only-in-practice")
    if card != ANY_CARD and card not in t.setup.cards:
        raise RefusedError(Why.NO_SUCH_CARD)
    t.game.practice_card = None if card == ANY_CARD else card
    boards.show_signup(t)
    picked = note("practice-role.any") if card == ANY_CARD else note("practice-role", role=t.setup.roles[card].name)
    return picked.with_buttons(t.scene.button("start", style="primary"))


@timer("stand-ins")
def stand_ins_move(t: Table, _: int) -> None:
    dice, phase = Dice(t.game.seed, f"stand-ins-{t.game.sequence}"), t.phase
    seats = dice.shuffled(sorted(t.state.alive - {HOST_SEAT}))
    if phase.kind == "day":
        _vote(t, seats, dice)
        return
    for seat in seats:
        for command in pick_secret_moves(_view(t, seat), dice) if t.phase == phase else ():
            moves.play(t, command)


def _vote(t: Table, seats: list[int], dice: Dice) -> None:
    """A few vote at once. The rest follow the host, or each other once the host is dead."""
    phase = t.phase
    lead = t.state.votes.get(HOST_SEAT)
    if lead is None and not t.state.votes:
        for seat in seats[: len(seats) // 3]:
            moves.play(t, pick_vote(_view(t, seat), dice))
    if HOST_SEAT not in t.state.alive:
        lead = pick_vote(_view(t, seats[0]), dice).target
    for seat in seats if lead is not None else ():
        if seat != lead and t.phase == phase:
            moves.play(t, Vote(seat, lead))


def _view(t: Table, seat: int) -> SeatView:
    view = seat_view(t.state, seat)
    if t.phase.number >= SPARED_UNTIL_DAY:
        return view
    public = replace(view.public, alive=tuple(other for other in view.public.alive if other != HOST_SEAT))
    return replace(view, public=public, team=view.team and replace(view.team, public=public))
