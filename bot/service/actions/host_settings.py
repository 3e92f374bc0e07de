"""`/host settings`: one game's settings, and a server's defaults."""

from bot.render.catalogue import either, say
from bot.render.markup import NOTHING, Md, lines, paragraphs
from bot.render.message import Message
from bot.service import authority, boards, clock, offer
from bot.service.actions.creation import server_id
from bot.service.interventions import log_tool
from bot.service.local_times import read_back
from bot.service.mail import Mail
from bot.service.paces import PHASES, parse_pace
from bot.service.registry import action, free_action, hosting
from bot.service.settings import DEFAULT, OFF, SETTINGS, SWITCH
from bot.service.table import Table
from bot.service.turn import Reply, Turn, denied
from bot.service.typed import echo, plain

SETUP = "setup"
PACE = "pace"


def every_house_rule(turn: Turn) -> list[str]:
    return list(dict.fromkeys(rule for setup in offer.setups(turn) for rule in setup.house_rules))


def _key(typed: str, known: list[str]) -> str:
    key = "-".join(plain(typed).replace("_", " ").split())
    if key not in known:
        raise denied("no-such-setting", typed=echo(typed), names=either(known))
    return key


def _changed(settings: dict[str, str], key: str, value: str, now: int) -> dict[str, str]:
    if plain(value) == DEFAULT:
        dropped = PHASES if key == PACE else (key,)
        return {known: kept for known, kept in settings.items() if known not in dropped}
    return settings | (parse_pace(value) if key == PACE else {key: SETTINGS.get(key, SWITCH).normalize(value, now)})


def _meaning(key: str, value: str, now: int) -> Md:
    return read_back(value, now) if key == "deadline-time" and value != OFF else NOTHING


@action("settings", hosting)
def game_settings(t: Table, setting: str | None = None, value: str | None = None) -> Reply:
    if setting is None or value is None:
        now = t.settings
        rows = (say("setting-line", key=key, value=now[key], about=now.about(key)) for key in now.names)
        return Message(title=say("settings-title"), body=paragraphs(lines(*rows), say("settings-hint")))
    authority.require(t, "change-setting")
    game, key = t.game, _key(setting, [SETUP, PACE, *t.settings.names])
    if t.running and key != PACE and not SETTINGS.get(key, SWITCH).mid_game:
        raise denied("rules-are-fixed")
    if key == SETUP:
        game.setup_source, game.practice_card = offer.source(t.turn, value, game.guild_id), None
    else:
        game.settings = _changed(game.settings, key, value, t.turn.now)
    with offer.clashes_worded():
        shown = t.settings.setup.title
    if key != SETUP:
        shown = f"{t.settings['day']}/{t.settings['night']}" if key == PACE else t.settings[key]
    log_tool(t, "settings", f"{key} = {shown}")
    changed = say("setting-changed-in-play" if t.running else "setting-changed", key=key, value=shown)
    message = Message(lines(changed, t.settings.pace() if key == PACE else _meaning(key, shown, t.turn.now)))
    Mail(t).town(message)
    boards.show_signup(t)
    if t.running:
        clock.mind_the_quiet(t)
    return message


@free_action("server-settings")
def server_defaults(turn: Turn, setting: str | None = None, value: str | None = None) -> Reply:
    server = turn.store.server(server_id(turn))
    if setting is not None and value is not None:
        authority.require_without_game(turn, "change-server-settings")
        key = _key(setting, [PACE, *SETTINGS, *every_house_rule(turn)])
        server.defaults = _changed(server.defaults, key, value, turn.now)
    rows = [
        lines(say("default-line", key=key, value=stored), _meaning(key, stored, turn.now))
        for key, stored in server.defaults.items()
    ]
    return Message(title=say("defaults-title"), body=lines(*rows) or say("no-defaults"))
