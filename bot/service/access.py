"""Who should be able to read and write in each of a game's channels, derived from the game alone."""

from collections.abc import Iterable

from bot.render.catalogue import say
from bot.render.scene import TEAM as TEAM
from bot.service.platform import Access, Level
from bot.service.table import Table
from bot.storage.tables import PersonRow

CATEGORY = "category"
PRIVATE = (TEAM, "graveyard", "host-log")


def channel_name(t: Table, kind: str) -> str:
    """The same whatever is dealt, since hidden channels' names are no secret."""
    if kind == CATEGORY:
        return say("category-name", practice=t.game.practice, number=str(t.game.number)).plain
    return f"{kind}-{t.game.number}"


def wanted(t: Table) -> dict[str, Access]:
    if t.game.status == "closed":
        return {}
    hosts = [] if t.game.by_dm else [host.user_id for host in t.neutral_hosts]
    return {
        CATEGORY: Access("read", role=t.game.player_role_id),
        "town": _town(t),
        TEAM: _team(t, hosts),
        "graveyard": Access("hidden", _grant(t, [*hosts, *_graveyard(t)])),
        "host-log": Access("hidden", _grant(t, hosts)),
    }


def is_out_of_line(t: Table) -> bool:
    applied = {kind: row.applied for kind, row in t.channels.items()}
    return t.game.audit or applied != {kind: access.stored() for kind, access in wanted(t).items()}


def bring_in_line(t: Table) -> None:
    """Called after every change: hands the game to a courier if its channels no longer match it."""
    if is_out_of_line(t):
        t.store.lanes.wake(t.lane, t.turn.now, realign=True)


def look_again(t: Table) -> None:
    """Has the channels compared with Discord, and whatever is waiting to be retried tried now."""
    t.game.audit, t.game.access_retry_at = True, 0
    for row in t.channels.values():
        row.retry_at = 0
    t.store.outbox.retry_now(t.lane)
    bring_in_line(t)


def _town(t: Table) -> Access:
    """Those who take part can always read it, whatever the server hides from others."""
    role = t.game.player_role_id
    if t.game.status == "signup":
        return Access("write", _grant(t, (host.user_id for host in t.hosts)), role)
    if not t.running:
        return Access("read", _grant(t, _cast(t)), role)
    voices = t.state.alive - t.state.suspended if t.town_is_open else ()
    speakers = [*(host.user_id for host in t.neutral_hosts), *_users(t, voices)]
    return Access("read", _grant(t, _cast(t), "read") | _grant(t, speakers), role)


def _cast(t: Table) -> list[int]:
    return [user for user, person in t.people.items() if person.played or person.is_host]


def _team(t: Table, hosts: list[int]) -> Access:
    if not t.live:
        return Access("read", _grant(t, _cast(t), "read"), t.game.player_role_id)
    if not t.running or t.relays(TEAM) or TEAM not in t.setup.groups:
        return Access("hidden")
    living = t.state.alive.intersection(t.state.members(TEAM))
    speakers = living - t.state.suspended if t.team_may_talk(TEAM) else ()
    return Access("hidden", _grant(t, _users(t, living), "read") | _grant(t, [*hosts, *_users(t, speakers)]))


def _graveyard(t: Table) -> list[int]:
    if t.game.by_dm or not t.game.sequence:
        return []
    barred = _users(t, t.state.alive | t.state.gasps) if t.running else []
    return [user for user, person in t.people.items() if person.graveyard == "in" and user not in barred]


def _users(t: Table, seats: Iterable[int]) -> list[int]:
    return [user for seat in seats if (user := t.seats[seat].user_id)]


def _grant(t: Table, users: Iterable[int], level: Level = "write") -> dict[int, Level]:
    return {user: level for user in sorted(users) if not t.people[user].departed}


def may_write(t: Table, kind: str, user_id: int) -> bool:
    access = wanted(t).get(kind) if t.running else None
    return access is None or access.level(user_id) == "write"


def locked_at(t: Table) -> int:
    """What was sent before this may have been allowed then."""
    return max(t.game.opened_at, t.game.paused_at or 0)


def readable_afterwards(t: Table, person: PersonRow | None) -> tuple[str, ...]:
    """The channels of a finished game that someone could read."""
    is_neutral_host = person in t.neutral_hosts
    was_buried = person is not None and person.graveyard == "in"
    return (
        "town",
        TEAM,
        *(["graveyard"] if is_neutral_host or was_buried else []),
        *(["host-log"] if is_neutral_host else []),
    )
