"""Checks a caller against the table of rights, and says why they are refused."""

from bot.render.message import refusal
from bot.service.dispatch.request import DeniedError, RequestContext
from bot.service.dispatch.rights import RIGHTS, Right, Stage, Who
from bot.service.game.context import GameContext


class ForbiddenError(DeniedError):
    def __init__(self, key: str) -> None:
        super().__init__(refusal(key))


def require_without_game(request: RequestContext, action: str) -> None:
    right, caller = RIGHTS[action], request.caller
    if right.who & (Who.ANYONE if caller.user_id else Who.ANYONE | Who.BOT):
        return
    if caller.guild_id is None:
        raise ForbiddenError("server-only")
    is_manager = Who.MANAGER in right.who and caller.manages_server
    is_starter = Who.STARTER in right.who and may_open_a_table(request, caller.guild_id)
    if not (is_manager or is_starter or (Who.CREATOR in right.who and _may_create(request, caller.guild_id))):
        raise ForbiddenError(right.refusal or "unknown-button")


def require(game: GameContext, action: str) -> None:
    right = RIGHTS[action]
    is_allowed = is_one_of(game, right.who | right.asks)
    # Someone who could never use a host's tool is told so, whatever the stage.
    if _stage(game) not in right.when and (is_allowed or Who.HOST not in right.who):
        raise ForbiddenError(_wrong_stage(game, right))
    if not is_allowed:
        raise ForbiddenError(right.refusal or _wrong_person(game, right))


def allows(game: GameContext, action: str) -> bool:
    right = RIGHTS[action]
    return _stage(game) in right.when and is_one_of(game, right.who | right.asks)


def must_ask(game: GameContext, action: str) -> bool:
    """Whether the caller can only put this to the living."""
    return not game.request.approved and not is_one_of(game, RIGHTS[action].who)


def is_one_of(game: GameContext, who: Who) -> bool:
    return any(_is(game, kind) for kind in who)


def _is(game: GameContext, kind: Who) -> bool:
    caller = game.caller
    in_server = caller.guild_id == game.row.guild_id
    match kind:
        case Who.WAITING:
            return game.person is not None and game.person.queued is not None
        case Who.LIVING:
            return game.my_seat is not None and game.my_seat in game.state.alive - game.state.suspended
        case Who.UNHOSTED:
            return game.running and _is(game, Who.LIVING) and not game.neutral_hosts
        case Who.SILENCED:
            return game.my_seat is not None and game.my_seat in game.state.alive & game.state.suspended
        case Who.DEAD:
            return game.my_seat is not None and game.my_seat not in game.state.alive
        case Who.HOST:
            return game.is_host and not _plays(game)
        case Who.PLAYING_HOST:
            return game.is_host and _plays(game)
        case Who.MANAGER:
            return in_server and caller.manages_server and not _plays(game)
        case Who.PLAYING_MANAGER:
            return in_server and caller.manages_server and not game.is_host and game.running and _is(game, Who.LIVING)
        case Who.CREATOR:
            return in_server and _may_create(game.request, game.row.guild_id)
        case Who.BOT:
            return not caller.user_id
        case _:
            return kind is Who.ANYONE


def _plays(game: GameContext) -> bool:
    """The dead and the replaced count, since they still favour a side. Practice games do not."""
    return game.running and game.person is not None and game.person.played and not game.row.practice


def _may_create(request: RequestContext, guild_id: int) -> bool:
    caller = request.caller
    return caller.manages_server or request.store.server(guild_id).host_role_id in {guild_id, *caller.role_ids}


def may_open_a_table(request: RequestContext, guild_id: int) -> bool:
    return not request.store.server(guild_id).play_restricted or _may_create(request, guild_id)


def _stage(game: GameContext) -> Stage:
    return Stage.PLAY if game.running else Stage.SIGNUP if game.live else Stage.OVER


def _wrong_stage(game: GameContext, right: Right) -> str:
    if not game.live:
        return "why.game-over"
    if right.when is Stage.OVER:
        return "end-it-first"
    return "why.already-started" if game.running else "why.not-started"


def _wrong_person(game: GameContext, right: Right) -> str:
    if Who.HOST not in right.who:
        if game.my_seat is None:
            return "not-playing"
        return "why.sender-dead" if _is(game, Who.DEAD) else "why.sender-suspended"
    if not _plays(game):
        return "not-host"
    if Who.LIVING in right.asks or (Who.UNHOSTED in right.who | right.asks and not game.neutral_hosts):
        return "only-living-ask"
    return "host-plays" if game.is_host or game.caller.manages_server else "not-host"
