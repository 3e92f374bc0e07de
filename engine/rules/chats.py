"""Private chats: when each is open, and which of a fixed number of rooms it has."""

from engine.named.catalogue import NEIGHBORS
from engine.rules.dice import Dice
from engine.rules.powers import has_trait
from engine.setup import Setup
from engine.setup.pregame import taken
from engine.state import State

MAIN_CHAT = "mafia"
"""The group that has a room of its own in every game."""
CLOSED_ROOMS = ("werewolves", "cult", "masons", NEIGHBORS)
"""A closed game has a room for each of these, in use or not. Its other chats have none, so no room tells of a role."""


def talks_by_day(state: State, chat: str) -> bool:
    setup = state.setup
    if setup.groups[chat].talks_by_day if chat in setup.groups else setup.day.neighbors_talk:
        return True
    if setup.pregame and setup.pregame.group == chat and any(pick.day_talk for pick in taken(setup, state.choice)):
        return True
    return any(has_trait(state, seat, "encryptor") for seat in state.alive.intersection(state.members(chat)))


def spare_rooms(setup: Setup) -> int:
    """Only a setup with named roles has any."""
    if setup.closed:
        return len(CLOSED_ROOMS)
    return setup.most_chats - (MAIN_CHAT in setup.fixed_chats) if setup.has_named_roles else 0


def rooms(state: State) -> dict[str, int]:
    """The spare room, from 1, of each chat that this game can have. Shuffled, so a number tells nothing."""
    setup = state.setup
    if not (count := spare_rooms(setup)):
        return {}
    # Not before the whole deal, or a room could pass from one chat to another.
    dealt = sorted(state.roles) if len(state.roles) == state.players else []
    own = [state.own_chat(seat) for seat in dealt if state.dealt_role(seat) in setup.chat_owners]
    chats = CLOSED_ROOMS if setup.closed else [chat for chat in setup.fixed_chats if chat != MAIN_CHAT] + own
    return dict(zip(chats, Dice(state.seed, "rooms").shuffled(range(1, count + 1)), strict=False))
