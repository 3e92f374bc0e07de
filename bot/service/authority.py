"""Who may do what. Every action has a row in `RIGHTS`, and is checked against it before it runs.

What the rules of Mafia forbid, such as a vote at night, is the engine's to refuse.
"""

from dataclasses import dataclass
from enum import Flag, auto

from bot.render.message import refusal
from bot.service.table import Table
from bot.service.turn import DeniedError, Turn


class Who(Flag):
    """One person can be several of these. Someone who has left the server is none, in any of its games."""

    ANYONE = auto()
    WAITING = auto()
    """Signed up, or on the waiting list."""
    LIVING = auto()
    """And not silenced."""
    UNHOSTED = auto()
    """Living, in a game whose hosts all play or have left."""
    SILENCED = auto()
    DEAD = auto()
    HOST = auto()
    """Not one who has held a seat, for as long as the game runs."""
    PLAYING_HOST = auto()
    MANAGER = auto()
    """Has Manage Server, and does not play."""
    PLAYING_MANAGER = auto()
    """Has Manage Server, is living, and is no host."""
    CREATOR = auto()
    """May create games in this server."""
    BOT = auto()
    """Passing on an event from Discord."""
    ALIVE = LIVING | SILENCED
    SEATED = ALIVE | DEAD


class Stage(Flag):
    SIGNUP = auto()
    PLAY = auto()
    OVER = auto()
    LIVE = SIGNUP | PLAY
    ANY = LIVE | OVER


NOBODY = Who(0)


@dataclass(frozen=True, slots=True)
class Right:
    who: Who
    when: Stage = Stage.ANY
    asks: Who = NOBODY
    """For these it is a request, which a majority of the living decides."""
    refusal: str = ""
    """A key of the catalogue."""


_ROWS = {
    # With no game
    "help setups setup-rules any-rules setup-show stats privacy erase": Right(Who.ANYONE),
    "answer dm cleanup-number refuse-bot server server-settings notice-caller": Right(Who.ANYONE),
    "create": Right(Who.CREATOR, refusal="may-not-create"),
    "setup-add setup-remove": Right(Who.CREATOR, refusal="setup-may-not"),
    "change-server change-server-settings": Right(Who.MANAGER, refusal="not-manager"),
    # Onlookers and newcomers
    "rules status history history-name iso iso-name post": Right(Who.ANYONE),
    "join spectate": Right(Who.ANYONE, Stage.LIVE),
    "votes activity enter-graveyard accept decline": Right(Who.ANYONE, Stage.PLAY),
    "here": Right(Who.WAITING, Stage.SIGNUP, refusal="not-joined"),
    "leave": Right(Who.WAITING | Who.ALIVE, Stage.LIVE, refusal="no-place-to-leave"),
    "rematch": Right(Who.ANYONE, Stage.OVER),
    # Players
    "role": Right(Who.SEATED, Stage.PLAY | Stage.OVER),
    "ask": Right(Who.SEATED, Stage.PLAY),
    "action give-up-seat": Right(Who.ALIVE, Stage.PLAY),
    "vote vote-name vote-menu ready relay away agree withdraw": Right(Who.LIVING, Stage.PLAY),
    "act act-name either-name kill kill-name carrier sacrifice choose": Right(Who.LIVING, Stage.PLAY),
    "write-gasp post-gasp": Right(Who.DEAD, Stage.PLAY, refusal="why.no-gasp"),
    "props": Right(Who.DEAD, Stage.PLAY, refusal="props-are-for-the-dead"),
    # Hosts' tools that give no advantage
    "settings created check checked": Right(Who.HOST | Who.PLAYING_HOST | Who.UNHOSTED),
    "announce": Right(Who.HOST | Who.UNHOSTED),
    # Those that the living can ask for
    "pause extend prod prod-seat advance skip end": Right(Who.HOST, Stage.PLAY, asks=Who.UNHOSTED),
    "pardon pardon-name modkill modkill-name replace": Right(Who.HOST, Stage.PLAY, asks=Who.UNHOSTED),
    "replace-name": Right(Who.HOST, Stage.LIVE, asks=Who.UNHOSTED),
    "resume resume-button": Right(Who.HOST, Stage.PLAY, asks=Who.LIVING),
    "abort conclude": Right(Who.HOST | Who.MANAGER, Stage.LIVE, asks=Who.UNHOSTED | Who.PLAYING_MANAGER),
    # The rest
    "start drop-absent keep-open practice-role": Right(Who.HOST, Stage.SIGNUP),
    "change-setting remove host-status": Right(Who.HOST, Stage.LIVE),
    "host-vote host-act alias disqualify undo undo-confirm": Right(Who.HOST, Stage.PLAY),
    "write-answer approve-props admit turn-away": Right(Who.HOST, Stage.PLAY),
    "report": Right(Who.HOST, Stage.PLAY | Stage.OVER),
    "cohost": Right(Who.HOST | Who.MANAGER, Stage.LIVE),
    "cleanup close": Right(Who.HOST | Who.MANAGER, Stage.OVER),
    "delete-practice": Right(Who.HOST, Stage.OVER),
    # Events
    "edited deleted channel-changed member-left member-returned": Right(Who.BOT),
    "rescreen notice-overseer role-deleted": Right(Who.BOT),
}
RIGHTS = {action: right for actions, right in _ROWS.items() for action in actions.split()}


class ForbiddenError(DeniedError):
    def __init__(self, key: str) -> None:
        super().__init__(refusal(key))


def require_without_game(turn: Turn, action: str) -> None:
    right, caller = RIGHTS[action], turn.caller
    if right.who & (Who.ANYONE if caller.user_id else Who.ANYONE | Who.BOT):
        return
    if caller.guild_id is None:
        raise ForbiddenError("server-only")
    is_manager = Who.MANAGER in right.who and caller.manages_server
    if not (is_manager or (Who.CREATOR in right.who and _may_create(turn, caller.guild_id))):
        raise ForbiddenError(right.refusal or "unknown-button")


def require(t: Table, action: str) -> None:
    right = RIGHTS[action]
    is_allowed = is_one_of(t, right.who | right.asks)
    # Someone who could never use a host's tool is told so, whatever the stage.
    if _stage(t) not in right.when and (is_allowed or Who.HOST not in right.who):
        raise ForbiddenError(_wrong_stage(t, right))
    if not is_allowed:
        raise ForbiddenError(right.refusal or _wrong_person(t, right))


def allows(t: Table, action: str) -> bool:
    right = RIGHTS[action]
    return _stage(t) in right.when and is_one_of(t, right.who | right.asks)


def must_ask(t: Table, action: str) -> bool:
    """Whether the caller can only put this to the living."""
    return not t.turn.approved and not is_one_of(t, RIGHTS[action].who)


def is_one_of(t: Table, who: Who) -> bool:
    return any(_is(t, kind) for kind in who)


def _is(t: Table, kind: Who) -> bool:
    caller = t.turn.caller
    in_server = caller.guild_id == t.game.guild_id
    match kind:
        case Who.WAITING:
            return t.person is not None and t.person.queued is not None
        case Who.LIVING:
            return t.my_seat is not None and t.my_seat in t.state.alive - t.state.suspended
        case Who.UNHOSTED:
            return t.running and _is(t, Who.LIVING) and not t.neutral_hosts
        case Who.SILENCED:
            return t.my_seat is not None and t.my_seat in t.state.alive & t.state.suspended
        case Who.DEAD:
            return t.my_seat is not None and t.my_seat not in t.state.alive
        case Who.HOST:
            return t.is_host and not _plays(t)
        case Who.PLAYING_HOST:
            return t.is_host and _plays(t)
        case Who.MANAGER:
            return in_server and caller.manages_server and not _plays(t)
        case Who.PLAYING_MANAGER:
            return in_server and caller.manages_server and not t.is_host and t.running and _is(t, Who.LIVING)
        case Who.CREATOR:
            return in_server and _may_create(t.turn, t.game.guild_id)
        case Who.BOT:
            return not caller.user_id
        case _:
            return kind is Who.ANYONE


def _plays(t: Table) -> bool:
    """Dead or replaced, they still have a side to favour. A practice game has nobody to cheat."""
    return t.running and t.person is not None and t.person.played and not t.game.practice


def _may_create(turn: Turn, guild_id: int) -> bool:
    caller = turn.caller
    return caller.manages_server or turn.store.server(guild_id).host_role_id in {guild_id, *caller.role_ids}


def _stage(t: Table) -> Stage:
    return Stage.PLAY if t.running else Stage.SIGNUP if t.live else Stage.OVER


def _wrong_stage(t: Table, right: Right) -> str:
    if not t.live:
        return "why.game-over"
    if right.when is Stage.OVER:
        return "end-it-first"
    return "why.already-started" if t.running else "why.not-started"


def _wrong_person(t: Table, right: Right) -> str:
    if Who.HOST not in right.who:
        if t.my_seat is None:
            return "not-playing"
        return "why.sender-dead" if _is(t, Who.DEAD) else "why.sender-suspended"
    if not _plays(t):
        return "not-host"
    if Who.LIVING in right.asks or (Who.UNHOSTED in right.who | right.asks and not t.neutral_hosts):
        return "only-living-ask"
    return "host-plays" if t.is_host or t.turn.caller.manages_server else "not-host"
