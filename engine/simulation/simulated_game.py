"""One simulated game. A policy can send commands and read views, but cannot reach the state."""

from collections import defaultdict
from typing import Protocol

from engine import commands as cmd
from engine.facts import Feed, Finding, Leak, PregameChoice
from engine.game import play
from engine.setup import Setup
from engine.state import new_game
from engine.views import PublicView, SeatView, public_view, seat_view, told

Result = Finding | Leak | Feed


class SimulatedGame:
    def __init__(self, setup: Setup, players: int, seed: bytes) -> None:
        self._state = new_game(setup, players, seed)
        self._results: dict[int, list[Result]] = defaultdict(list)
        self._views: dict[int, SeatView] = {}
        self.send(cmd.Start())

    @property
    def public(self) -> PublicView:
        return public_view(self._state)

    def view(self, seat: int) -> SeatView:
        if seat not in self._views:
            self._views[seat] = seat_view(self._state, seat)
        return self._views[seat]

    def results(self, seat: int) -> list[Result]:
        return self._results[seat]

    def send(self, command: cmd.Command) -> None:
        before = self._state
        ruling = play(before, command)
        self._state = ruling.state
        self._views.clear()
        if before.phase.kind == "night" and isinstance(command, cmd.EndPhase):
            for seat in before.alive:
                self._results[seat] += told(before, ruling.events, seat)

    def lynch(self, target: int) -> None:
        """Lynches the target with the fewest votes that do it."""
        state = self._state
        voters = sorted(state.alive - {target}) + [target] * state.setup.day.self_votes
        for voter in voters if state.setup.day.rule_on(state.phase.number) == "majority" else voters[:1]:
            self.send(cmd.Vote(voter, target))
            if self._state.phase is not state.phase:
                return
        self.send(cmd.EndPhase())

    def reveal(self) -> tuple[PregameChoice | None, set[str]]:
        """The pre-game choice and the sides that won, once the game is over."""
        state = self._state
        if state.outcome is None:
            raise ValueError("the game is not over")
        return state.choice, {state.side(seat) for seat in state.outcome.winners}


Match = SimulatedGame
"""Its released name."""


class Policy(Protocol):
    """How everyone in one game plays."""

    def choose_lynch(self) -> int: ...

    def night_orders(self) -> list[cmd.Command]: ...
