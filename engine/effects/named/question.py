"""Investigations of a role that have a yes and a no."""

from typing import TYPE_CHECKING, Literal, assert_never

from engine.effects.investigation import VANILLA, Answer, Investigation, Reading
from engine.effects.modifiers import Personal
from engine.facts import Reason

if TYPE_CHECKING:
    from engine.rules.board import Attempt, Board

Asked = Literal["werewolf", "vanilla", "goon", "tried-to-kill", "unused-kill", "in-chat", "can-talk"]
ANSWERS: dict[Asked, tuple[Answer, Answer]] = {
    "werewolf": (Answer("Werewolf", "werewolf"), Answer("Not a Werewolf", "not-werewolf")),
    "vanilla": (VANILLA, Answer("Not Vanilla", "not-vanilla")),
    "goon": (Answer("Goon", "goon"), Answer("Not a Goon", "not-goon")),
    "tried-to-kill": (Answer("Tried to Kill", "tried-to-kill"), Answer("Never Tried to Kill", "never-tried-to-kill")),
    "unused-kill": (Answer("Unused Kill", "unused-kill"), Answer("No Unused Kill", "no-unused-kill")),
    "in-chat": (Answer("In a Chat", "in-chat"), Answer("Not in a Chat", "not-in-chat")),
    "can-talk": (Answer("Can Talk", "can-talk"), Answer("Cannot Talk", "cannot-talk")),
}


class Question(Investigation):
    """The Seer, Vanilla Cop, Goon Cop, Detective, Psychologist, PT Cop and Traffic Analyst."""

    kind: Literal["question"]
    asks: Asked

    def read(self, board: "Board", attempt: "Attempt", target: int) -> Reading:
        yes, no = ANSWERS[self.asks]
        state, is_so = board.state, self._is_so(board, attempt, target)
        if is_so and self.asks == "werewolf" and (mask := board.trait(target, "godfather")):
            values = {"side": state.setup.sides[state.setup.town].name, "role": board.role_name(target), "bias": "sane"}
            return Reading(no, Reason("seen-as", values), false=True, fooled_by=mask)
        return Reading(yes if is_so else no, Reason("role-is", {"role": board.role_name(target)}))

    def _is_so(self, board: "Board", attempt: "Attempt", target: int) -> bool:
        state = board.state
        is_vanilla, kind_of_side = state.setup.is_vanilla(state.role(target)), state.setup.kind_of(state.side(target))
        match self.asks:
            case "werewolf":
                return kind_of_side == "werewolf"
            case "vanilla":
                return is_vanilla
            case "goon":
                return is_vanilla and kind_of_side in ("mafia", "werewolf")
            case "tried-to-kill":
                return _has_tried(board, attempt, target)
            case "unused-kill":
                group = state.group_of(target)
                has_team_kill = group is not None and state.setup.groups[group].kill is not None
                return (has_team_kill or board.is_armed(target)) and not _has_tried(board, attempt, target)
            case "in-chat":
                return bool(state.chats_of(target))
            case "can-talk":
                left = state.alive - board.deaths.keys() if state.phase.kind == "night" else state.alive
                mates = {mate for chat in state.chats_of(target) for mate in state.members(chat)} - {target}
                writes = any(ability.effect.takes_text for ability in state.awake(target))
                return target in left and (writes or not left.isdisjoint(mates))
            case _:
                assert_never(self.asks)


def _has_tried(board: "Board", attempt: "Attempt", target: int) -> bool:
    tried = board.state.statuses.killers | board.killers
    return (target, "own") in tried or ((target, "team") in tried and not attempt.ability.find(Personal))
