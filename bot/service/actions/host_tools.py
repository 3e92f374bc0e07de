"""A host's tools for the players and for the game's end."""

from typing import Literal

from bot.render import refusals, secrets
from bot.render.catalogue import either, label, listing, say
from bot.render.markup import Md, bold
from bot.render.message import Message, note
from bot.render.quoting import named, quote
from bot.service import authority, boards, ending, limits, membership, moves, petitions, shown_cards, vacancies
from bot.service.actions import orders, voting
from bot.service.authority import Who
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import Choice, action, free_action, hosting, prompt
from bot.service.seat_lookup import named_seat
from bot.service.table import Table, name_of
from bot.service.turn import DeniedError, Reply, Turn, checked_text, denied
from engine import commands as cmd
from engine.commands import RefusedError, Why
from engine.facts import NO_LYNCH
from engine.game import check
from engine.reading.naming.seat_names import is_free
from engine.reading.orders import read_order
from engine.reading.roster import Found, NameMatch, Unclear
from engine.reading.voting.votes import match_vote
from engine.views import full_view

Ending = Literal["win", "draw", "stopped", "aborted"]


def _target(t: Table, match: NameMatch, typed: str) -> int | None:
    if isinstance(match, Unclear):
        raise DeniedError(refusals.unclear(t.scene, match))
    seat = match.seat if isinstance(match, Found) else None
    if match.guessed:
        raise denied("name-in-full", typed=typed[:40], name=t.scene.name(NO_LYNCH if seat is None else seat))
    return seat


@action("host-vote")
def vote_for(t: Table, name: str, target: str | None = None) -> Reply:
    """With no target, the player unvotes."""
    seat, aim = named_seat(t, name), None
    if target is not None:
        aim = _target(t, match_vote(target, t.roster), target)
        aim = NO_LYNCH if aim is None else aim
    log_tool(t, "vote", seat=seat)
    moves.play(t, cmd.Vote(seat, aim), voting.vote_slot(seat))
    return note("done")


@action("host-act")
def act_for(
    t: Table,
    name: str,
    target: str | None = None,
    carrier: str | None = None,
    sacrifice_as: str | None = None,
    second: str | None = None,
) -> Reply:
    """Never announced, and the player's phone stays quiet: their night's DM is only edited."""
    seat = named_seat(t, name)
    if t.phase.kind != "night":
        raise RefusedError(Why.NOT_NIGHT)
    if (target is None) == (sacrifice_as is None):
        raise denied("target-or-sacrifice")
    aim = None if target is None else _target(t, read_order(target, t.roster), target)
    other = named_seat(t, second) if second else None
    command: cmd.Act | cmd.OrderKill | cmd.Sacrifice = cmd.Act(seat, aim, other)
    if sacrifice_as is not None:
        roles = {t.setup.roles[role].flip.casefold(): role for role in orders.disguises(t, seat)}
        command = cmd.Sacrifice(seat, roles.get(sacrifice_as.strip().casefold(), sacrifice_as))
    elif carrier or (t.state.group_of(seat) and t.state.card(seat).action is None):
        command = cmd.OrderKill(seat, aim, named_seat(t, carrier) if carrier else None)
    log_tool(t, "act", seat=seat)
    moves.play(t, command, orders.slot_of(t, command))
    return note("done")


@action("modkill-name")
def modkill_name(t: Table, name: str) -> Reply:
    return confirm_modkill(t, named_seat(t, name))


@action("disqualify", control=True)
def disqualify(t: Table, value: str) -> Reply:
    check(t.state, cmd.Pardon(int(value)))
    return confirm_modkill(t, int(value))


def confirm_modkill(t: Table, seat: int) -> Reply:
    # Only whether it is allowed may show: what it would lead to depends on the role.
    check(t.state, cmd.Remove(seat))
    if authority.must_ask(t, "modkill"):
        petitions.require_sayable(t, seat)
    choice = Choice(label("modkill", name=t.scene.plain(seat)), t.bound(modkill(seat)), "danger")
    return prompt(t.turn, note("confirm-modkill", name=t.scene.name(seat)), [choice])


@action("modkill")
def modkill(t: Table, seat: int) -> Reply:
    if authority.must_ask(t, "modkill"):
        check(t.state, cmd.Remove(seat))
        return petitions.ask(t, modkill(seat), say("wish.modkill", name=t.scene.name(seat)), seat)
    log_tool(t, "modkill", seat=seat)
    moves.play(t, cmd.Remove(seat))
    return note("done")


@action("alias")
def alias(t: Table, name: str, other: str, remove: bool = False) -> Reply:
    seat, other = t.seats[named_seat(t, name)], " ".join(other.split())
    if remove:
        kept = [known for known in seat.aliases if known.casefold() != other.casefold()]
        if kept == seat.aliases:
            raise denied("no-such-alias", name=bold(name_of(seat)), aliases=listing(seat.aliases) or say("none"))
        seat.aliases = kept
    elif len(seat.aliases) >= limits.ALIASES:
        raise denied("too-many-aliases", limit=limits.ALIASES)
    elif not is_free(other, t.taken_names):
        raise denied("alias-taken", typed=other[:40])
    else:
        seat.aliases = [*seat.aliases, other]
    log_tool(t, "alias", say("tool-detail.alias-removed" if remove else "tool-detail.alias-added"), seat=seat.number)
    message = note(
        "alias-removed" if remove else "alias-added", name=bold(name_of(seat)), alias=named(other, seat.user_id)
    )
    Mail(t).town(message)
    return message


@action("cohost")
def cohost(t: Table, user_id: int, names: list[str], remove: bool = False) -> Reply:
    """A server's managers may appoint hosts too, so that a game is not stuck when its host has gone."""
    hosts = [host.user_id for host in t.hosts]
    if (user_id in t.people and t.people[user_id].is_host) != remove:
        raise denied("not-a-cohost" if remove else "already-host")
    if remove and hosts == [user_id]:
        raise denied("last-host")
    if not remove and len(hosts) >= limits.HOSTS:
        raise denied("too-many-hosts", limit=limits.HOSTS)
    if not remove:
        membership.require_member(t, user_id)
    person = t.enrol(user_id, tuple(names))
    person.is_host, person.departed = not remove, remove and person.departed
    if t.running and person in t.neutral_hosts:
        person.spoiled, person.queued = True, None
    log_tool(t, "cohost", say("tool-detail.host-removed" if remove else "tool-detail.host-added"), user=user_id)
    message = note("host-removed" if remove else "host-added", name=bold(name_of(person)))
    Mail(t).town(message)
    boards.show_signup(t)
    return message


@action("announce", hosting)
def announce(t: Table, text: str) -> Reply:
    """From a player it is a post like any other, so it needs a voice in town."""
    caller, is_host = t.turn.caller, authority.is_one_of(t, Who.HOST)
    if not is_host and not (t.town_is_open and t.channel_kind(caller.channel_id) == "town" and not caller.muted):
        raise denied("no-voice-to-announce", town=t.scene.room("town"))
    text, author = checked_text(text), name_of(t.people[caller.user_id])
    log_tool(t, "announce", text)
    title = say("announcement" if is_host else "players-announcement", name=author)
    Mail(t, chatter=not is_host).town(Message(title=title, body=quote(text, caller.user_id)))
    if not is_host:
        shown_cards.check(t, t.me, text, say("where.announcement"))
    return note("done")


@action("host-status")
def host_status(t: Table) -> Reply:
    waiting = say("host-status.queue", names=listing(map(name_of, t.queue)) or say("nobody"))
    if not t.game.sequence:
        return Message(waiting)
    scene = t.scene
    facts = {
        "open-seats": vacancies.open_seats(t),
        "gasps": sorted(t.state.gasps),
        "no-dms": [seat.number for seat in t.seats if seat.user_id and t.people[seat.user_id].dm_closed],
    }
    extras = [scene.say_of(f"host-status.{key}", seats) for key, seats in facts.items()]
    return secrets.host_status(scene, full_view(t.state), [*extras, waiting])


@action("end")
def end(t: Table, winner: str | None = None) -> Reply:
    sides = {word.casefold(): key for key, side in t.setup.sides.items() for word in (key, side.name)}
    typed = (winner or "").strip().casefold()
    if typed and typed not in ("draw", label("draw").casefold()) and typed not in sides:
        names = [side.name for side in t.setup.sides.values()]
        raise denied("bad-value", typed=typed[:40], values=either([*names, label("draw").casefold()]))
    kind: Ending = "win" if typed in sides else "draw" if typed else "stopped"
    check(t.state, cmd.Conclude(kind, sides.get(typed)))
    return _confirm_end(t, kind, sides.get(typed))


@action("abort")
def abort(t: Table) -> Reply:
    """A server's managers may too. They need not become hosts for it, which would show them every secret."""
    return _confirm_end(t, "aborted", None)


def _wish(t: Table, kind: Ending, side: str | None) -> Md:
    return say(f"wish.{kind}", side=t.setup.sides[side].name if side else "")


def _confirm_end(t: Table, kind: Ending, side: str | None) -> Reply:
    choice = Choice(label("end-game"), t.bound(conclude(kind, side)), "danger")
    return prompt(t.turn, note("confirm-end", wish=_wish(t, kind, side)), [choice])


@action("conclude")
def conclude(t: Table, kind: Ending, side: str | None) -> Reply:
    turn = t.turn
    if kind != "aborted" and not turn.approved:
        authority.require(t, "end")
    if authority.must_ask(t, "conclude"):
        return petitions.ask(t, conclude(kind, side), _wish(t, kind, side))
    if not t.is_host and not turn.approved:
        manager = t.enrol(turn.caller.user_id, turn.caller.names)
        Mail(t).town(note("called-off-by-manager", name=bold(name_of(manager))))
    if t.game.status == "signup":
        log_tool(t, "abort")
        ending.stop(t)
        Mail(t).town(note("signup-aborted"))
        return note("signup-aborted")
    log_tool(t, "abort" if kind == "aborted" else "end")
    moves.play(t, cmd.Conclude(kind, side))
    return note("done")


@free_action("refuse-bot")
def refuse_bot(_: Turn) -> Reply:
    raise denied("no-bots")
