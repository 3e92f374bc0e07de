"""Giving a seat up, offering it, and taking it over."""

from bot.render import seat as seat_text
from bot.render import transcript
from bot.render.catalogue import label, say
from bot.render.markup import bold
from bot.render.message import note, refusal
from bot.render.quoting import named
from bot.service import authority, boards, limits, membership, moves, petitions, screening, vacancies
from bot.service.ending import team_chat
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import Choice, action, prompt, timer
from bot.service.table import Table, name_of
from bot.service.turn import Reply, denied
from bot.storage.tables import NoteRow
from bot.units import MINUTE
from engine.commands import Pardon, RefusedError, Remove, SetReady, Why
from engine.game import play
from engine.reading.naming.seat_names import seat_name
from engine.views import seat_view, told

timer("offer")(vacancies.offer_next)


def stay(t: Table) -> Reply:
    if t.me not in vacancies.open_seats(t):
        raise denied("already-joined")
    vacancies.close_seat(t, t.me)
    return vacancies.with_standing_offer(t, t.me, "welcome-back")


@action("give-up-seat")
def give_up_seat(t: Table) -> Reply:
    if not t.may_be_announced(t.me, "give-up"):
        raise denied("left-once-already")
    vacancies.open_seat(t, t.me, "left")
    return note("seat-given-up")


@timer("modkill")
def remove_the_unreplaced(t: Table, number: int) -> None:
    if number not in vacancies.open_seats(t) or not t.settings.length("modkill-after"):
        return
    if t.phase.kind == "pregame":
        t.set_timer("modkill", (t.game.deadline_at or t.clock) + MINUTE, number)
        return
    log_tool(t, "modkill", say("tool-detail.unreplaced"), seat=number)
    moves.play(t, Remove(number))


@action("replace")
def replace(t: Table, number: int, user_id: int, names: list[str]) -> Reply:
    """It only offers the seat, for as long as a day lasts."""
    if t.game.practice:
        raise denied("practice-is-solo")
    membership.require_member(t, user_id)
    if _is_spoiled(t, number, user_id, tuple(names)):
        return refusal("spoiled")
    person, scene = t.people.get(user_id), t.scene
    newcomer = bold(name_of(person) if person else named(seat_name(names, t.taken_names), user_id))
    if authority.must_ask(t, "replace"):
        if person not in t.queue:
            petitions.require_open_town(t)
        wish = say("wish.replace", name=scene.name(number), newcomer=newcomer)
        return petitions.ask(t, replace(number, user_id, names), wish, number)
    until = t.turn.now + t.settings.length("day")
    vacancies.withdraw_invitations(t, number)
    t.add_note("invitation", seat=number, waiting=True, owner=user_id, until=until, forced=not t.seats[number].vacancy)
    log_tool(t, "offer a seat", seat=number)
    invitation = vacancies.offer(t, number, "invitation", until)
    if not t.turn.approved:
        screening.require_dms(t, user_id, invitation)
        return note("invited", newcomer=newcomer, name=scene.name(number))
    # No one person is waiting to hear that their DMs are closed, so they can accept in town too.
    Mail(t).user(user_id, invitation)
    Mail(t).town(note("invited", newcomer=newcomer, name=scene.name(number)).with_buttons(*invitation.buttons))
    return note("done")


def _invitation(t: Table, number: int) -> NoteRow | None:
    own = (row for row in t.store.texts.notes(t.game.id, "invitation") if row.user_id == t.turn.caller.user_id)
    return next((row for row in own if row.open and row.seat == number and row.data["until"] > t.turn.now), None)


def _offered_seat(t: Table, value: str) -> int:
    number = int(value)
    is_in_line = number in vacancies.open_seats(t) and t.turn.caller.user_id in t.seats[number].offered_to
    if not (is_in_line and t.person) and not _invitation(t, number):
        raise denied("offer-gone")
    return number


@action("accept", control=True)
def accept(t: Table, value: str, *, hammer: bool = False) -> Reply:
    number, caller = _offered_seat(t, value), t.turn.caller
    if _is_spoiled(t, number, caller.user_id, caller.names):
        return refusal("you-are-spoiled")
    if not hammer and number in t.state.suspended and play(t.state, Pardon(number)).state.phase != t.phase:
        choice = Choice(label("accept-and-hammer"), t.bound(accept(value, hammer=True)), "danger")
        return prompt(t.turn, note("accepting-hammers", name=t.scene.name(t.state.votes[number])), [choice])
    if caller.guild_id:
        screening.require_dms(t, caller.user_id)
    _take_over(t, number, caller.user_id, caller.names)
    return note("accepted")


@action("decline", control=True)
def decline(t: Table, value: str) -> Reply:
    number, caller = _offered_seat(t, value), t.turn.caller
    if invitation := _invitation(t, number):
        invitation.open = False
        who = bold(named(seat_name(caller.names, ()), caller.user_id))
        declined = note("invitation-declined", newcomer=who, name=t.scene.name(number))
        if t.neutral_hosts:
            Mail(t).hosts(declined, waiting=True)
        else:
            Mail(t).town(declined)
    if t.seats[number].offered_to[-1:] == [caller.user_id]:
        vacancies.offer_next(t, number)
    return note("declined" if t.person in t.queue else "done")


def _is_spoiled(t: Table, number: int, user_id: int, names: tuple[str, ...]) -> bool:
    """A refusal for this is returned and not raised, so that what Discord said of them is remembered."""
    moves.require_caught_up(t)
    if number not in t.state.alive:
        raise RefusedError(Why.TARGET_DEAD, number)
    found = screening.screen(t, [user_id])
    if found.absent:
        raise denied("not-in-server")
    if found.overseers:
        screening.notice_overseer(t, user_id, names)
    person = t.people.get(user_id)
    return person is not None and (person.played or person.spoiled)


def _take_over(t: Table, number: int, user_id: int, names: tuple[str, ...]) -> None:
    seat, mail = t.seats[number], Mail(t)
    old_user, old_name = seat.user_id, name_of(seat)
    person = t.enrol(user_id, names)
    person.name = seat_name([person.name], t.taken_names)
    person.played, person.queued, person.graveyard, person.departed = True, None, None, False
    if number in t.state.ready - t.state.suspended:
        moves.play(t, SetReady(number, ready=False))
    if old_user:
        mail.cancel_dms(old_user)
        mail.user(old_user, note("you-were-replaced"))
        _remember_aliases(t, number, old_user)
    seat.aliases = [*seat.aliases, seat.name][-limits.ALIASES :]
    seat.user_id, seat.name, seat.away_until = user_id, person.name, 0
    vacancies.clear(t, number)
    vacancies.withdraw_invitations(t, number)
    log_tool(t, "replace", seat=number, user=old_user)
    mail.town(note("replaced", newcomer=bold(name_of(seat)), name=bold(old_name)))
    view = seat_view(t.state, number)
    results = told(t.state, (event for _, event in t.history()), number)
    chat = transcript.chat_files(team_chat(t, view.team.group)) if view.team and t.relays(view.team.group) else ()
    mail.seat(number, seat_text.catch_up(t.scene, view, results, old_name, chat))
    boards.show_signup(t)
    boards.refresh_all(t)
    petitions.seat_changed(t, number)
    # Any edit was the last holder's.
    if number in t.state.suspended:
        moves.play(t, Pardon(number))


def _remember_aliases(t: Table, number: int, user_id: int) -> None:
    """They stay with the seat, and are erased with the holder who came by them."""
    earlier = {alias for row in t.store.texts.notes(t.game.id, "aliases") for alias in row.data["aliases"]}
    own = [alias for alias in (*t.seats[number].aliases, t.seats[number].name) if alias not in earlier]
    t.add_note("aliases", seat=number, owner=user_id, aliases=own)
