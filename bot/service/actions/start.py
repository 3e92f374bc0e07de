"""The roll call and the start."""

from bot.render import rules, signup
from bot.render.catalogue import listing, say
from bot.render.hosting import commitment
from bot.render.markup import Md, bold, lines, sentences
from bot.render.message import Message, note
from bot.service import boards, clock, membership, moves
from bot.service.actions import replacement
from bot.service.actions.signup import queued_person
from bot.service.interventions import log_tool
from bot.service.mail import COMMITMENT, Mail
from bot.service.record import seed_hash
from bot.service.registry import action
from bot.service.screening import notice_overseer, require_dms, require_permissions, screen
from bot.service.seat_lookup import named_seat
from bot.service.table import Table, name_of
from bot.service.turn import Reply, denied
from bot.service.vacancies import unqueue
from bot.storage.tables import PersonRow, SeatRow
from engine.commands import Start
from engine.game import RULES_VERSION
from engine.reading.naming.seat_names import seat_name


@action("start", control=True)
def start(t: Table) -> Reply:
    if t.game.practice:
        return _begin(t, t.queue)
    if not _has_enough(t):
        raise denied("wrong-size", sizes=rules.sizes_text(t.setup), joined=len(t.queue))
    t.people[t.turn.caller.user_id].present_at = t.turn.now
    if not boards.absentees(t):
        return _begin(t, boards.entrants(t))
    if t.game.roll_call_at is not None:
        raise denied("roll-call-open", names=listing(bold(name_of(person)) for person in boards.absentees(t)))
    t.game.roll_call_at = t.turn.now
    clock.note_signup_activity(t)
    _call(t)
    return note("roll-call-posted", town=t.scene.room("town"))


@action("here", control=True)
def here(t: Table) -> Reply:
    person = t.people[t.turn.caller.user_id]
    was_awaited = person in boards.absentees(t)
    person.present_at = t.turn.now
    _call(t)
    if was_awaited:
        _begin_if_all_here(t)
    return note("present")


@action("drop-absent", control=True)
def drop_absent(t: Table) -> Reply:
    if t.game.roll_call_at is None:
        raise denied("already-done")
    t.people[t.turn.caller.user_id].present_at = t.turn.now
    absent = boards.absentees(t)
    for person in absent:
        Mail(t).user(person.user_id, note("you-were-dropped"))
        unqueue(t, person.user_id)
    log_tool(t, "start", say("tool-detail.dropped", players=len(absent)))
    _call(t)
    if started := _begin_if_all_here(t):
        return started
    return note("dropped", names=listing(bold(name_of(person)) for person in absent) or say("nobody"))


@action("replace-name")
def replace_name(t: Table, name: str, user_id: int, names: list[str]) -> Reply:
    """Before the start it offers a place in the sign-up. The newcomer accepts it at the roll call, if not sooner."""
    if t.game.status != "signup":
        return replacement.replace.run(t, named_seat(t, name), user_id, names)
    leaver = queued_person(t, name)
    if user_id in (person.user_id for person in boards.entrants(t)):
        raise denied("they-have-joined")
    membership.require_member(t, user_id)
    require_dms(t, user_id, signup.place_offer(t.scene))
    newcomer = t.enrol(user_id, tuple(names))
    newcomer.queued, newcomer.departed = leaver.queued, False
    log_tool(t, "replace", user=user_id)
    Mail(t).user(leaver.user_id, note("you-were-removed"))
    unqueue(t, leaver.user_id)
    _call(t)
    return note("seated", newcomer=bold(name_of(newcomer)), name=bold(name_of(leaver)))


def _has_enough(t: Table) -> bool:
    return len(boards.entrants(t)) in t.setup.sizes


def _call(t: Table) -> None:
    """Whoever moves up from the waiting list is called too. The tag keeps anyone from being called twice."""
    boards.show_signup(t)
    for person in boards.absentees(t):
        Mail(t).user(person.user_id, signup.roll_call_dm(t.scene), f"roll-call:{t.game.roll_call_at}")


def _begin_if_all_here(t: Table) -> Reply:
    if t.game.roll_call_at is None or boards.absentees(t):
        return None
    if _has_enough(t):
        return _begin(t, boards.entrants(t))
    # Filling up may take days, and these answers would be stale by then.
    t.game.roll_call_at = None
    return None


def _begin(t: Table, players: list[PersonRow]) -> Reply:
    game = t.game
    require_permissions(t.turn, game.guild_id)
    screening = screen(t, (person.user_id for person in t.queue))
    if gone := [person for person in players if person.user_id in screening.absent]:
        for person in gone:
            unqueue(t, person.user_id)
        _call(t)
        gone_note = note("left-the-server", names=listing(bold(name_of(person)) for person in gone))
        Mail(t).town(gone_note)
        return gone_note
    overseers = [] if game.practice else [person for person in players if person.user_id in screening.overseers]
    mode = t.settings["secrets"]
    game.by_dm = not game.practice and (mode == "dm" or (mode == "auto" and bool(overseers)))
    game.status, game.rules_version = "running", RULES_VERSION
    _seat(t, players)
    for person in t.queue:
        if person.user_id in screening.absent:
            unqueue(t, person.user_id)
        elif person.user_id in screening.overseers:
            notice_overseer(t, person.user_id)
    for person in overseers:
        t.add_note("trusted", owner=person.user_id)
    notes = _notes(t, overseers)
    mail = Mail(t)
    mail.town(rules.opening(t.scene, t.setup, t.settings.pace(), notes), "opening")
    mail.pin("opening")
    mail.town(commitment(t.scene, seed_hash(game.seed)), COMMITMENT)
    mail.town(rules.rules(t.setup, t.settings.differences()))
    mail.town(rules.every_card(t.setup))
    moves.play(t, Start((0, game.practice_card) if game.practice_card else None))
    boards.show_signup(t)
    return Message(lines(say("started", town=t.scene.room("town")), *notes))


def _seat(t: Table, players: list[PersonRow]) -> None:
    seated: list[tuple[int | None, str]] = [(person.user_id, person.name) for person in players]
    for wish in say("stand-in.names").split()[: t.setup.sizes[0] - len(players)] if t.game.practice else ():
        seated.append((None, seat_name([say("stand-in", name=wish).plain], (name for _, name in seated))))
    t.seats = [
        SeatRow(game_id=t.game.id, number=number, user_id=user_id, name=name, quiet_since=t.turn.now)
        for number, (user_id, name) in enumerate(seated)
    ]
    for seat in t.seats:
        t.store.add(seat)
    t.state = t.replayed([])
    for person in players:
        person.queued, person.played = None, True
    # A host who is away from the server just now gets the host log on coming back.
    for person in t.people.values():
        if person.is_host and not person.played:
            person.queued, person.spoiled = None, True


def _notes(t: Table, overseers: list[PersonRow]) -> list[Md]:
    names = listing(bold(name_of(person)) for person in overseers)
    notes = [say("practice-note")] if t.game.practice else []
    if overseers:
        notes.append(sentences(say("overseers", names=names), say("by-dm" if t.game.by_dm else "on-trust")))
    elif t.game.by_dm:
        notes.append(say("by-dm"))
    if not t.turn.options.reads_messages:
        notes.append(say("no-content-intent"))
    if playing := [name_of(host) for host in t.hosts if host.played and not t.game.practice]:
        notes.append(say("host-also-plays", names=listing(map(bold, playing))))
    if not t.game.practice and all(host.played for host in t.hosts):
        notes.append(say("majority-rules"))
    return notes
