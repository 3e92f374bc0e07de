"""`/host settings`: one game's settings, and a server's defaults."""

from bot.render.catalogue import either, say
from bot.render.message import Message
from bot.render.text.markup import NOTHING, Md, lines, paragraphs
from bot.service.actions.lobby.creation import require_fit, server_id
from bot.service.dispatch import authority
from bot.service.dispatch.registry import action, free_action, hosting
from bot.service.dispatch.request import Reply, RequestContext, denied
from bot.service.game import clock, live_messages, post_limits, review
from bot.service.game.context import GameContext
from bot.service.game.interventions import log_tool
from bot.service.settings import offer
from bot.service.settings.game_settings import DEFAULT, OFF, SETTINGS, SWITCH, Setting
from bot.service.settings.local_times import read_back
from bot.service.settings.paces import PHASES, parse_pace
from bot.service.settings.typed import echo, plain

SETUP = "setup"
PACE = "pace"


def every_house_rule(request: RequestContext) -> list[str]:
    return list(dict.fromkeys(rule for setup in offer.setups(request) for rule in setup.house_rules))


def _key(typed: str, known: list[str]) -> str:
    key = "-".join(plain(typed).replace("_", " ").split())
    if key not in known:
        raise denied("no-such-setting", typed=echo(typed), names=either(known))
    return key


def _changed(settings: dict[str, str], key: str, kind: Setting, value: str, now: int) -> dict[str, str]:
    if plain(value) == DEFAULT:
        dropped = PHASES if key == PACE else (key,)
        return {known: kept for known, kept in settings.items() if known not in dropped}
    return settings | (parse_pace(value) if key == PACE else {key: kind.normalize(value, now)})


def _meaning(key: str, value: str, now: int) -> Md:
    return read_back(value, now) if key == "deadline-time" and value != OFF else NOTHING


@action("settings", hosting)
def game_settings(game: GameContext, setting: str | None = None, value: str | None = None) -> Reply:
    if setting is None or value is None:
        now = game.settings
        rows = (say("setting-line", key=key, value=now[key], about=now.about(key)) for key in game.callers_settings)
        return Message(title=say("settings-title"), body=paragraphs(lines(*rows), say("settings-hint")))
    authority.require(game, "change-setting")
    row, rules = game.row, game.settings.rule_changes
    may_pick = not game.is_secret or game.caller_sees_all
    key = _key(setting, [*[SETUP] * may_pick, PACE, *game.callers_settings])
    if game.running and key != PACE and not game.settings.kind_of(key).mid_game:
        raise denied("rules-are-fixed")
    post_limits.excuse_the_capped(game)
    if key == SETUP:
        _switch_setup(game, offer.source(game.request, value, row.guild_id))
    else:
        row.settings = _changed(row.settings, key, game.settings.kind_of(key), value, game.now)
    with offer.clashes_worded():
        shown = game.settings.setup.title
    if game.running and game.settings.rule_changes != rules:
        raise denied("only-its-length")
    if 0 < game.settings.number("post-cap") < game.settings.number("post-minimum"):
        raise denied("cap-under-minimum")
    if key != SETUP:
        shown = f"{game.settings['day']}/{game.settings['night']}" if key == PACE else game.settings[key]
    log_tool(game, "settings", f"{key} = {shown}")
    changed = say("setting-changed-in-play" if game.running else "setting-changed", key=key, value=shown)
    message = Message(lines(changed, game.settings.pace() if key == PACE else _meaning(key, shown, game.now)))
    if not game.is_secret or key in (PACE, *game.settings.public_names):
        game.outbox.town(message)
    live_messages.show_signup(game)
    if game.running:
        clock.schedule_prods(game)
        if key == "dawn-waits" and shown == OFF:
            review.stop_waiting(game)
        review.show(game)
    return message


def _switch_setup(game: GameContext, source: str) -> None:
    row = game.row
    if not row.closed and offer.is_closed(game.request, source, row.guild_id):
        raise denied("closed.needs-its-own-game")
    require_fit(source, practice=row.practice, closed=row.closed)
    row.setup_source, row.practice_card = source, None


@free_action("server-settings")
def server_defaults(request: RequestContext, setting: str | None = None, value: str | None = None) -> Reply:
    server = request.store.server(server_id(request))
    if setting is not None and value is not None:
        authority.require_without_game(request, "change-server-settings")
        key = _key(setting, [PACE, *SETTINGS, *every_house_rule(request)])
        server.defaults = _changed(server.defaults, key, SETTINGS.get(key, SWITCH), value, request.now)
    rows = [
        lines(say("default-line", key=key, value=stored), _meaning(key, stored, request.now))
        for key, stored in server.defaults.items()
    ]
    return Message(title=say("defaults-title"), body=lines(*rows) or say("no-defaults"))
