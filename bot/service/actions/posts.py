"""What people write in a game's channels: it is recorded, read for votes, or removed if it got past a lock."""

from bot.render.markup import bold
from bot.render.message import note
from bot.render.quoting import named, quote
from bot.render.scene import phase_key
from bot.service import access, limits, moves, shown_cards
from bot.service.actions import activity, voting
from bot.service.mail import Mail
from bot.service.platform import Heard
from bot.service.registry import action, refusals_worded, running
from bot.service.table import Table, name_of
from bot.service.turn import DeniedError, Reply
from bot.storage.tables import PostRow
from engine.reading.naming.names import match_name
from engine.reading.naming.seat_names import LONGEST_NAME, is_free, passes_for
from engine.reading.naming.tidying import tidy
from engine.reading.roster import Unclear
from engine.reading.voting.votes import read_post


@action("post", running)
def post(t: Table, heard: Heard) -> Reply:
    caller, game, text = t.turn.caller, t.game, heard.text
    kind = t.channel_kind(caller.channel_id)
    if kind is None or not game.sequence or t.store.texts.post(caller.input_id):
        return None
    moves.require_caught_up(t)
    if caller.at >= access.locked_at(t) and not access.may_write(t, kind, caller.user_id):
        _remove(t, kind, text, "post-removed")
        return None
    if caller.muted:
        _remove(t, kind, text, "muted-post-removed")
        return None
    if t.person is None:
        return None
    is_play = kind == "town" and t.running and t.my_seat is not None
    is_proof = is_play and shown_cards.is_private_forward(t, heard.embedded, heard.forwarded_from)
    t.store.add(
        PostRow(
            message_id=caller.input_id,
            game_id=game.id,
            channel=kind,
            user_id=caller.user_id,
            seat=t.my_seat,
            phase=phase_key(t.phase),
            text=text,
            deleted=is_proof,
            withheld=is_proof,
        )
    )
    if is_proof:
        Mail(t).remove_post(kind, caller.input_id)
        shown_cards.report_forward(t, t.me, heard.embedded)
    elif is_play:
        activity.heard_from(t, t.me)
        _notice_rename(t)
        where = t.scene.post(caller.input_id)
        if heard.edited and t.setup.conduct.edits != "allow":
            unseen = note("edited-unseen", name=t.scene.name(t.me), where=where)
            if t.neutral_hosts:
                Mail(t).hosts(unseen, waiting=True)
            else:
                Mail(t).latest(f"unseen:{t.me}", unseen)
        shown_cards.check(t, t.me, f"{text}\n{heard.embedded}", where)
        _read_vote(t, text)
    return None


def _remove(t: Table, kind: str, text: str, why: str) -> None:
    mail = Mail(t, chatter=True)
    mail.remove_post(kind, t.turn.caller.input_id)
    if t.person:
        mail.user(t.person.user_id, note(why, room=t.scene.room(kind), text=quote(text, t.person.user_id)))


def _read_vote(t: Table, text: str) -> None:
    reading = read_post(text, t.roster) if t.turn.options.reads_messages else None
    if reading is None or not (reading.vote or reading.uncast):
        return
    try:
        with refusals_worded(t):
            t.turn.count_input()
            answer = voting.answer_post(t, reading)
    except DeniedError as error:
        # A refused vote has changed nothing, and the post itself is still worth keeping.
        answer = error.message
    if answer:
        Mail(t).reply(t.me, answer)


def _notice_rename(t: Table) -> None:
    """A seat keeps its name. A new display name becomes an alias, unless it could draw anyone else's votes."""
    seat, names = t.seats[t.me], t.turn.caller.names
    if not names or names[0] == seat.name or _reports_disguise(t, names[0]):
        return
    shown = tidy(names[0], LONGEST_NAME)
    if len(seat.aliases) >= limits.ALIASES or not is_free(shown, t.taken_names):
        return
    match = match_name(shown, t.roster)
    if isinstance(match, Unclear) and not match.candidates and match.dead is None:
        seat.aliases = [*seat.aliases, shown]
        Mail(t).town(note("renamed", name=bold(name_of(seat)), shown=bold(named(shown, seat.user_id))))


def _reports_disguise(t: Table, shown: str) -> bool:
    """Whether a display name looks like another seat's or the bot's. Town is told once in each phase."""
    others = {seat.name: t.scene.name(seat.number) for seat in t.seats if seat.number != t.me}
    if (other := passes_for(shown, others)) is None:
        return False
    if (t.me, phase_key(t.phase)) not in ((row.seat, row.phase) for row in t.store.texts.notes(t.game.id, "disguise")):
        t.add_note("disguise", seat=t.me)
        Mail(t).town(note("nickname-clash", name=t.scene.name(t.me), other=others.get(other) or bold(other)))
    return True
