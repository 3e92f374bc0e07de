"""Investigations of a side, a role or the night's visits: the Cop, Role Cop, Neapolitan, Tracker and Watcher."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal, assert_never

from pydantic import Field

from engine.effects.investigation import VANILLA, VISITED, VISITED_NOBODY, Answer, Investigation, Reading
from engine.facts import Reason
from engine.files.faults import PlacedError
from engine.files.fields import Key, Label
from engine.files.toml_text import Location

if TYPE_CHECKING:
    from engine.rules.board import Board
    from engine.setup.schema import SetupTables

INNOCENT, GUILTY = Answer("Innocent", "innocent"), Answer("Guilty", "guilty")
VANILLA_TOWN = Answer("Vanilla Townie", "vanilla-town")
NOT_VANILLA_TOWN = Answer("Not a Vanilla Townie", "not-vanilla-town")
VISITED_SOMEONE = Answer("Visited Someone", "visited-someone")
VISITED_BY = Answer("Visited by", "visited-by")
VISITED_BY_NOBODY = Answer("Visited by No one", "visited-by-nobody")


class Investigate(Investigation):
    """Gives its owner a private result at dawn."""

    kind: Literal["investigate"]
    reads: Literal["side", "apparent-side", "role", "card", "vanilla-town", "visit", "any-visit", "visitors"]
    """A cop reads "apparent-side", a role cop "role", a neapolitan "vanilla-town", a tracker "visit", and a watcher
    "visitors"."""
    sanity: Literal["sane", "insane", "naive", "paranoid"] = "sane"
    """For a cop: right, reversed, always innocent, or always guilty."""
    verdicts: dict[Key, Label] = Field(default={})
    """A cop's word for each side. Without it, sides that win by parity are "Guilty" and the rest "Innocent"."""

    @property
    def works_on_self(self) -> bool:
        return self.reads == "visitors"

    def check(self, setup: "SetupTables", at: Location) -> None:
        super().check(setup, at)
        if self.reads not in ("side", "apparent-side"):
            if self.sanity != "sane":
                raise PlacedError((*at, "sanity"), "only an investigation that reads a side has one")
        elif self.verdicts and set(self.verdicts) != set(setup.sides):
            raise PlacedError((*at, "verdicts"), "give one for each side")

    def answers(self, setup: "SetupTables") -> dict[str, Answer]:
        """What a cop hears of each side that they see, sanity included."""
        threats = setup.threats
        sane = {side: Answer(word) for side, word in self.verdicts.items()}
        sane = sane or {side: GUILTY if side in threats else INNOCENT for side in setup.sides}
        if self.sanity == "sane":
            return sane
        innocent, guilty = sane[setup.town], sane[threats[0]]
        if self.sanity == "insane":
            return {side: innocent if side in threats else guilty for side in sane}
        return dict.fromkeys(sane, innocent if self.sanity == "naive" else guilty)

    def read(self, board: "Board", seat: int, target: int) -> Reading:
        state = board.state
        setup, role, card = state.setup, state.role(target), state.card(target)
        match self.reads:
            case "side" | "apparent-side":
                return self._read_side(board, seat, target)
            case "role" | "card" if setup.is_vanilla(role):
                return Reading(VANILLA, Reason("no-power"))
            case "role":
                return Reading(Answer(role.name), Reason("true-role"))
            case "card":
                answer = VANILLA if setup.is_vanilla(card) else Answer(card.name)
                return Reading(answer, Reason("name-on-card"), false=card is not role)
            case "vanilla-town":
                plain = state.side(target) == setup.town and setup.is_vanilla(role)
                return Reading(VANILLA_TOWN if plain else NOT_VANILLA_TOWN, Reason("role-is", {"role": role.name}))
            case "visitors":
                return _watch(board, seat, target)
            case "visit" | "any-visit":
                return _track(board, target, names=self.reads == "visit")
            case _:
                assert_never(self.reads)

    def _read_side(self, board: "Board", seat: int, target: int) -> Reading:
        state = board.state
        setup, role, side = state.setup, state.role(target), state.side(target)
        seen = role.shown_as if role.shown_as and self.reads == "apparent-side" else side
        answer = self.answers(setup)[seen]
        # A result is false if it differs from what the role on the investigator's card would hear.
        card = state.card(seat).action
        promised = (card if isinstance(card, Investigate) else self).answers(setup)
        bias = "reversed" if self.sanity == "sane" and promised[seen].text != answer.text else self.sanity
        values = {"side": setup.sides[seen].name, "bias": bias}
        reason = Reason("side-is", values) if seen == side else Reason("seen-as", values | {"role": role.name})
        return Reading(answer, reason, promised[side], false=promised[side].text != answer.text)


def _track(board: "Board", target: int, names: bool) -> Reading:
    seen = tuple(visited for visitor, visited in board.seen_visits if visitor == target)
    if not seen:
        hidden = any(visitor == target for visitor, _ in board.visits)
        return Reading(VISITED_NOBODY, Reason("ninja" if hidden else "made-no-visit"), false=hidden)
    if not names:
        return Reading(VISITED_SOMEONE, Reason("made-a-visit"))
    return Reading(replace(VISITED, seats=seen), Reason("made-that-visit"))


def _watch(board: "Board", watcher: int, target: int) -> Reading:
    came = {visitor for visitor, visited in board.visits if visited == target} - {watcher}
    seen = tuple(visitor for visitor, visited in board.seen_visits if visited == target and visitor != watcher)
    hidden = len(seen) < len(came)
    reason = Reason("ninja" if hidden else "had-visitors" if seen else "had-no-visitors")
    return Reading(replace(VISITED_BY, seats=seen) if seen else VISITED_BY_NOBODY, reason, false=hidden)
