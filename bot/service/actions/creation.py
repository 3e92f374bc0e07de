"""Creating a game, and who may."""

from bot.render.catalogue import say
from bot.render.markup import Md, lines
from bot.render.message import Message, note
from bot.service import access, advice, boards, clock, limits, offer, settings
from bot.service.authority import ForbiddenError
from bot.service.registry import action, free_action, hosting
from bot.service.screening import require_dms, require_permissions, standing
from bot.service.table import Table
from bot.service.turn import Reply, Then, Turn, denied, random_key
from bot.storage.tables import GameRow
from engine.game import RULES_VERSION


def server_id(turn: Turn) -> int:
    if turn.caller.guild_id is None:
        raise ForbiddenError("server-only")
    return turn.caller.guild_id


@free_action("create")
def create(turn: Turn, setup: str, pace: str | None = None, practice: bool = False) -> Reply:
    changed = dict(turn.store.server(server_id(turn)).defaults)
    if pace or practice:
        changed |= settings.parse_pace(pace or "live")
    return open_game(turn, offer.source(turn, setup), changed, practice)


def open_game(turn: Turn, source: str, changed: dict[str, str], practice: bool) -> Then:
    caller, store = turn.caller, turn.store
    guild_id = server_id(turn)
    server = store.server(guild_id)
    _require_room(turn, guild_id)
    require_permissions(turn, guild_id)
    server.games_created += 1
    game = GameRow(
        key=random_key(),
        guild_id=guild_id,
        guild_name=caller.guild_name,
        number=server.games_created,
        setup_source=source,
        settings=changed,
        practice=practice,
        seed=turn.options.new_seed().hex(),
        rules_version=RULES_VERSION,
        created_at=turn.now,
        player_role_id=server.player_role_id,
    )
    store.add(game)
    store.flush()
    t = Table(turn, game)
    host = t.enrol(caller.user_id, caller.names)
    host.is_host = host.is_creator = True
    clock.note_signup_activity(t)
    if practice:
        require_dms(t, caller.user_id)
        t.people[caller.user_id].queued = caller.input_id
    with offer.clashes_worded():
        boards.show_signup(t)
    access.bring_in_line(t)
    return Then(t.lane, created(standing(turn, guild_id).open_to_everyone).within(game.key))


def _require_room(turn: Turn, guild_id: int) -> None:
    games, most = turn.store.games, turn.options.games_per_server
    if len(games.in_server(guild_id)) >= most:
        raise denied("too-many-games", limit=most)
    own = games.created_by(guild_id, turn.caller.user_id)
    if own >= max(1, min(limits.GAMES_PER_MEMBER, most - 1)) and not turn.caller.manages_server:
        raise denied("too-many-own-games", games=own)


@action("created", hosting)
def created(t: Table, open_to_everyone: bool = True) -> Reply:
    if "town" not in t.channels:
        return Message(lines(say("channels-pending"), advice.wording(t.game.warned_of) if t.game.warned_of else ""))
    first = note("practice-created" if t.game.practice else "created", town=t.scene.room("town"))
    return Message(lines(first.text, *shortcomings(t, open_to_everyone)))


def shortcomings(t: Table, open_to_everyone: bool) -> list[Md]:
    """What a host should know about this server and this bot."""
    return [
        *([] if open_to_everyone or t.game.player_role_id else [say("ordinary-members-shut-out")]),
        *([] if t.turn.options.reads_messages else [say("no-content-intent")]),
    ]
