"""The one way through: the engine decides, the events are stored, and each audience's messages are queued."""

from bot.render import seat as seat_text
from bot.render import secrets, team, town
from bot.render.catalogue import say
from bot.render.message import Message
from bot.render.scene import phase_name
from bot.service import boards, clock, ending, petitions
from bot.service.mail import Mail
from bot.service.table import Table
from bot.service.turn import BehindError, denied
from bot.units import MINUTE, SECOND
from engine import events as ev
from engine import notices as told
from engine.commands import Command, Conclude
from engine.game import play as decide
from engine.state import Ruling, State

CLOCK_SLACK = 2 * SECOND
"""Discord's clock is known to about a second."""


def play_for_player(t: Table, command: Command, slot: str) -> list[ev.Event]:
    """A player's own input, judged by when Discord says that it was sent."""
    game, caller = t.game, t.turn.caller
    # DMs still arrive while the server is away, so an order is taken.
    if game.away_since is None or caller.replayed:
        require_caught_up(t)
    ruling = decide(t.state, command)  # First, since the rules' own refusals say more than those below.
    # A restored game is paused while it reads again what was typed. That counts, but must not end the phase.
    if game.paused_at and not (caller.replayed and caller.at < game.paused_at and ruling.state.phase == t.phase):
        raise denied("paused")
    if caller.at < game.opened_at - CLOCK_SLACK:
        raise denied("too-early", phase=phase_name(t.phase))
    if caller.at >= (game.deadline_at or 0):
        raise denied("too-late", phase=phase_name(t.phase))
    if caller.input_id < t.store.games.latest_input(game, slot):
        raise denied("superseded")
    return _carry_out(t, command, ruling, slot)


def play(t: Table, command: Command, slot: str | None = None) -> list[ev.Event]:
    if not _calls_off(command):
        require_caught_up(t)
    return _carry_out(t, command, decide(t.state, command), slot)


def _carry_out(t: Table, command: Command, ruling: Ruling, slot: str | None) -> list[ev.Event]:
    before, caller = t.state, t.turn.caller
    if ruling.state.phase != before.phase and not _calls_off(command):
        _require_all_heard(t)
    t.store.games.record_command(t.game, command, caller.input_id or None, caller.user_id or None, slot)
    t.record(ruling.events, ruling.state)
    if ruling.state.outcome:
        ending.stop(t)
    elif ruling.state.phase != before.phase:
        clock.open_phase(t)
    _set_timers(t, ruling.events)
    announce(t, told.notices(before, ruling.events, ruling.state))
    _refresh(t, before, ruling.events)
    if ruling.state.outcome:
        ending.reveal(t, ruling.state.outcome)
    return ruling.events


def _calls_off(command: Command) -> bool:
    """No unread input matters to that, and it must work on a game that cannot catch up."""
    return isinstance(command, Conclude) and command.kind == "aborted"


def require_caught_up(t: Table) -> None:
    if t.game.away_since is not None and not t.turn.caller.replayed:
        raise denied("server-away")
    if t.game.away_since or (t.game.behind_since is not None and t.turn.caller.replayed_for != t.game.id):
        raise BehindError(t.game.id)


def _require_all_heard(t: Table) -> None:
    """While a shard is down, an order or a vote may be lying unread. It is fetched before an input ends the phase."""
    require_caught_up(t)
    caller, behind = t.turn.caller, BehindError(t.game.id)
    if caller.input_id and not caller.replayed and behind.key not in t.turn.answers and t.unheard_since() is not None:
        raise behind


def announce(t: Table, notices: told.Notices) -> None:
    scene, mail, chatter = t.scene, Mail(t, t.game.sequence), Mail(t, t.game.sequence, chatter=True)
    for public in notices.public:
        if isinstance(public, told.VoteCast):
            user_id = t.turn.caller.user_id
            by_host = bool(user_id) and t.seats[public.voter].user_id != user_id
            mail.receipt(town.receipt(scene, public, by_host))
        else:
            mail.town(town.notice(scene, public), boards.phase_tag(t) if isinstance(public, told.PhaseOpened) else None)
    for private in notices.seats:
        if isinstance(private, told.OrderLost):
            # Silent, since only those with a power can get it. The removal in town is the cue to look.
            buttons = (scene.button("action"),)
            mail.seat(private.view.seat, Message(say("order-lost"), buttons=buttons, silent=True))
        else:
            is_panel = private.view.alive and t.running
            mail.seat(private.view.seat, seat_text.briefing(scene, private), boards.phase_tag(t) if is_panel else None)
    for shared in notices.teams:
        group = shared.view.group
        if isinstance(shared, told.TeamPlanChanged):
            chatter.team(group, team.plan_changed(scene, shared), but=t.my_seat)
            chatter.hosts(team.plan_changed(scene, shared))
        # By DM the news is part of each member's one briefing.
        elif not t.relays(group) and (news := team.briefing(scene, shared)):
            mail.team(group, news)
        boards.show_team_panel(t, group, mail)
    for secret in notices.hosts:
        (chatter if isinstance(secret, told.OrderPlaced) else mail).hosts(secrets.host_notice(scene, secret))


def _set_timers(t: Table, events: list[ev.Event]) -> None:
    if not t.running:
        return
    for event in events:
        if isinstance(event, ev.Died) and event.last_gasp:
            t.set_timer("gasp", t.clock + t.setup.conduct.last_gasp_minutes * MINUTE, event.flip.seat)
        elif isinstance(event, ev.Voted) and t.phase.kind == "day":
            every = t.settings.length("count-every")
            if every and t.store.timers.due_at(t.game.id, "count") is None:
                t.set_timer("count", t.clock + every)


def _refresh(t: Table, before: State, events: list[ev.Event]) -> None:
    if before.phase != t.state.phase:
        petitions.close(t)
        return
    for event in events:
        if isinstance(event, ev.Ordered | ev.Readied):
            boards.refresh_seats(t, [event.seat])
        elif isinstance(event, ev.TeamOrdered):
            boards.refresh_seats(t, t.state.members(event.group))
        elif isinstance(event, ev.Chosen):
            boards.refresh_seats(t, t.state.roles)
        elif isinstance(event, ev.Died):
            boards.refresh_all(t)
            petitions.seat_changed(t, event.flip.seat)
        elif isinstance(event, ev.Suspended | ev.Pardoned):
            petitions.show_all(t)
