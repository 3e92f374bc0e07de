"""What people write in a game's channels: it is recorded, read for votes, or removed if it got past a lock."""

from bot.render import say
from bot.render.markup import bold, quote
from bot.render.message import note
from bot.render.scene import phase_key
from bot.service import access, limits, moves
from bot.service.actions import activity, conduct, voting
from bot.service.mail import Mail
from bot.service.registry import action, refusals_worded, running
from bot.service.table import Table
from bot.service.turn import DeniedError, Reply
from bot.storage.tables import PostRow
from engine.reading.names import match_name
from engine.reading.roster import Unclear
from engine.reading.seat_names import is_free, seat_name
from engine.reading.votes import read_post


def may_write(t: Table, kind: str, user_id: int) -> bool:
    wanted = access.wanted(t).get(kind) if t.running else None
    return wanted is None or wanted.level(user_id) == "write"


@action("post", running)
def post(t: Table, text: str, forwarded: str = "", edited: bool = False) -> Reply:
    caller, game = t.turn.caller, t.game
    kind = t.channel_kind(caller.channel_id)
    if kind is None or not game.sequence or t.store.texts.post(caller.input_id):
        return None
    moves.require_caught_up(t)
    sent_before_the_lock = caller.at < max(game.opened_at, game.paused_at or 0)
    if not sent_before_the_lock and not may_write(t, kind, caller.user_id):
        _remove(t, kind, text, say.POST_REMOVED)
        return None
    if caller.muted:
        _remove(t, kind, text, say.MUTED_POST_REMOVED)
        return None
    if t.person is None:
        return None
    t.store.add(
        PostRow(
            message_id=caller.input_id,
            game_id=game.id,
            channel=kind,
            user_id=caller.user_id,
            seat=t.my_seat,
            phase=phase_key(t.phase),
            text=text,
        )
    )
    if kind == "town" and t.running and t.my_seat is not None:
        activity.heard_from(t, t.me)
        _notice_rename(t)
        conduct.inspect_post(t, text, forwarded, edited)
        _read_vote(t, text)
    return None


def _remove(t: Table, kind: str, text: str, why: str) -> None:
    mail = Mail(t, chatter=True)
    mail.remove_post(kind, t.turn.caller.input_id)
    if t.person:
        mail.user(t.person.user_id, note(why, room=t.scene.room(kind), text=quote(text)))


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
    shown = seat_name(names, ())
    if not names or len(seat.aliases) >= limits.ALIASES or not is_free(shown, t.taken_names):
        return
    match = match_name(shown, t.roster)
    if isinstance(match, Unclear) and not match.candidates and match.dead is None:
        seat.aliases = [*seat.aliases, shown]
        Mail(t).town(note(say.RENAMED, name=bold(seat.name), shown=bold(shown)))
