"""Notices who leaves the server, who comes back, and who can see every channel."""

from collections.abc import Iterable, Iterator

from bot.service import access, membership, petitions, screening
from bot.service.registry import free_action
from bot.service.table import Table
from bot.service.turn import Reply, Turn
from bot.storage.tables import GameRow


def _each(turn: Turn, guild_id: int | None, games: Iterable[GameRow]) -> Iterator[Table]:
    for game in games:
        if game.guild_id == guild_id:
            yield (t := Table(turn, game))
            access.bring_in_line(t)


@free_action("member-left")
def member_left(turn: Turn, guild_id: int, user_id: int) -> Reply:
    for t in _each(turn, guild_id, turn.store.games.of_user(user_id)):
        membership.mark_departed(t, user_id)
        petitions.show_all(t)
    return None


@free_action("member-returned")
def member_returned(turn: Turn, guild_id: int, user_id: int) -> Reply:
    for t in _each(turn, guild_id, turn.store.games.of_user(user_id)):
        membership.mark_returned(t, user_id)
        petitions.show_all(t)
    return None


@free_action("rescreen")
def rescreen(turn: Turn, guild_id: int, user_id: int | None = None) -> Reply:
    """For a change in one member's roles, or with no user, in a role's permissions."""
    for t in _each(turn, guild_id, turn.store.games.in_server(guild_id)):
        present = (user for user, person in t.people.items() if not person.departed)
        screening.rescreen(t, [user for user in present if user_id in (None, user)])
    return None


@free_action("notice-overseer")
def notice_overseer(turn: Turn, guild_id: int, user_id: int, names: list[str]) -> Reply:
    """The event is the proof. Asking Discord would miss a role that was held for a moment."""
    for t in _each(turn, guild_id, turn.store.games.in_server(guild_id)):
        screening.notice_overseer(t, user_id, tuple(names))
    return None


@free_action("notice-caller")
def notice_caller(turn: Turn) -> Reply:
    """A refused input is rolled back. What it showed of its sender is kept all the same."""
    guild_id = turn.caller.guild_id
    for t in _each(turn, guild_id, turn.store.games.in_server(guild_id or 0)):
        if membership.caller_is_member(t):
            screening.notice_caller(t)
    return None
