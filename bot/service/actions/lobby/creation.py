"""Creating a game, and who may."""

from bot.render.catalogue import say
from bot.render.message import Message, note
from bot.render.text.markup import Md, lines
from bot.service import limits
from bot.service.channels import access, advice
from bot.service.dispatch.authority import ForbiddenError
from bot.service.dispatch.registry import action, free_action, hosting
from bot.service.dispatch.request import Reply, RequestContext, Then, denied, random_key
from bot.service.game import clock, live_messages
from bot.service.game.context import GameContext
from bot.service.people.screening import require_dms, require_permissions, standing
from bot.service.settings import offer
from bot.service.settings.paces import parse_pace
from bot.storage.tables import GameRow
from engine.game import RULES_VERSION


def server_id(request: RequestContext) -> int:
    if request.caller.guild_id is None:
        raise ForbiddenError("server-only")
    return request.caller.guild_id


@free_action("create")
def create(request: RequestContext, setup: str, pace: str | None = None, practice: bool = False) -> Reply:
    changed = first_settings(request, pace, practice)
    return open_game(request, offer.source(request, setup), changed, practice)


def first_settings(request: RequestContext, pace: str | None, practice: bool) -> dict[str, str]:
    defaults = dict(request.store.server(server_id(request)).defaults)
    return defaults | parse_pace(pace or "live") if pace or practice else defaults


def open_game(request: RequestContext, source: str, changed: dict[str, str], practice: bool) -> Then:
    caller, store = request.caller, request.store
    guild_id = server_id(request)
    server = store.server(guild_id)
    require_room(request, guild_id)
    require_permissions(request, guild_id)
    server.games_created += 1
    row = GameRow(
        key=random_key(),
        guild_id=guild_id,
        guild_name=caller.guild_name,
        number=server.games_created,
        setup_source=source,
        settings=changed,
        practice=practice,
        seed=request.options.new_seed().hex(),
        rules_version=RULES_VERSION,
        created_at=request.now,
        player_role_id=server.player_role_id,
    )
    store.add(row)
    store.flush()
    game = GameContext(request, row)
    host = game.enrol(caller.user_id, caller.names)
    host.is_host = host.is_creator = True
    clock.note_signup_activity(game)
    if practice:
        require_dms(game, caller.user_id)
        game.people[caller.user_id].queued = caller.input_id
    with offer.clashes_worded():
        live_messages.show_signup(game)
    access.bring_in_line(game)
    return Then(game.delivery_queue, created(standing(request, guild_id).open_to_everyone).within(row.key))


def require_room(request: RequestContext, guild_id: int) -> None:
    games, most = request.store.games, request.options.games_per_server
    if len(games.in_server(guild_id)) >= most:
        raise denied("too-many-games", limit=most)
    own = games.created_by(guild_id, request.caller.user_id)
    if own >= max(1, min(limits.GAMES_PER_MEMBER, most - 1)) and not request.caller.manages_server:
        raise denied("too-many-own-games", games=own)


@action("created", hosting)
def created(game: GameContext, open_to_everyone: bool = True) -> Reply:
    if "town" not in game.channels:
        return Message(lines(say("channels-pending"), advice.wording(game.row.warned_of) if game.row.warned_of else ""))
    first = note("practice-created" if game.row.practice else "created", town=game.render.room("town"))
    return Message(lines(first.text, *shortcomings(game, open_to_everyone)))


def shortcomings(game: GameContext, open_to_everyone: bool) -> list[Md]:
    """What a host should know about this server and this bot."""
    return [
        *([] if open_to_everyone or game.row.player_role_id else [say("ordinary-members-shut-out")]),
        *([] if game.request.options.reads_messages else [say("no-content-intent")]),
    ]
