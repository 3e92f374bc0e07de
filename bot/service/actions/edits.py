"""Edited and deleted posts."""

from bot.render.catalogue import say
from bot.render.markup import Md, bold, lines, mention, shorten
from bot.render.message import Message, note
from bot.render.quoting import quote
from bot.service import access, limits, moves, shown_cards
from bot.service.mail import Mail
from bot.service.registry import action
from bot.service.table import Table, name_of
from bot.service.turn import Reply
from bot.storage.tables import PostRow
from bot.units import MINUTE
from engine.commands import Suspend


def _excerpt(text: str, by: int) -> Md:
    return quote(shorten(text, limits.TEXT_LENGTH), by)


@action("edited")
def edited(t: Table, message_id: int, text: str, author_id: int = 0, edited_at: int = 0, muted: bool = False) -> Reply:
    """An edit is speech, and needs no permission on Discord. So where its author may not write, the post goes.

    Link previews and pins come as edits too, so only a change in the stored text counts.
    """
    moves.require_caught_up(t)
    post, kind = t.store.texts.post(message_id), t.channel_kind(t.turn.caller.channel_id) or "town"
    author_id = post.user_id if post else author_id
    was_in_time = 0 < edited_at < access.locked_at(t)
    may_write = not muted and (was_in_time or access.may_write(t, kind, author_id))
    if post is None or not t.turn.options.reads_messages:
        # With no text to compare, only the time can tell, and that is too little to disqualify on.
        # Sign-up chat is not stored, so it would be a place to edit without the rule on edits.
        dodges = post is None and kind == "town" and t.seat_of(author_id) is not None
        if t.running and edited_at > t.turn.now - MINUTE and (dodges or not may_write):
            _remove(t, kind, message_id, author_id, text)
        return None
    before = post.text if post.edited_text is None else post.edited_text
    if text == before:
        return None
    post.edited_text = text
    if not t.running:
        return None
    if not may_write:
        _remove(t, kind, message_id, author_id, text)
    seat = t.seat_of(author_id)
    if kind == "town" and seat is not None and seat in t.state.alive:
        _apply_the_rule(t, seat, post, before, is_removed=not may_write)
        if may_write:
            shown_cards.check(t, seat, text, t.scene.post(message_id))
    return None


def _apply_the_rule(t: Table, seat: int, post: PostRow, before: str, *, is_removed: bool) -> None:
    policy, scene, mail = t.setup.conduct.edits, t.scene, Mail(t)
    if policy == "allow":
        return
    name, where = scene.name(seat), say("where.removed-post") if is_removed else scene.post(post.message_id)
    old, new = _excerpt(before, post.user_id), _excerpt(post.edited_text or "", post.user_id)
    report = Message(body=say("edit-report", name=name, where=where, old=old, new=new))
    if policy == "disqualify" and moves.play(t, Suspend(seat)):
        how = say("pardon-by-host") if t.neutral_hosts else say("pardon-by-majority")
        ask = () if t.neutral_hosts else (scene.button("pardon", seat, label="ask-for-pardon"),)
        mail.town(Message(lines(say("silenced", name=name, where=where), how), buttons=ask))
        tell_the_silenced(t, seat, say("you-are-silenced", where=where))
        mail.hosts(with_verdicts(t, seat, report), waiting=True)
    elif not is_removed:
        if policy == "warn":
            Mail(t, chatter=True).town(note("edit-warning", name=name, where=where))
        Mail(t, chatter=True).hosts(report, waiting=True)


def tell_the_silenced(t: Table, seat: int, why: Md) -> None:
    Mail(t).seat(seat, Message(lines(why, say("ask-for-pardon") if t.neutral_hosts else say("hope-for-pardon"))))


def with_verdicts(t: Table, seat: int, report: Message) -> Message:
    button = t.scene.button
    return report.with_buttons(button("pardon", seat, "success"), button("disqualify", seat, "danger"))


def _remove(t: Table, kind: str, message_id: int, author_id: int, text: str) -> None:
    """What the post first said stays in `/iso`, so that an edit is no way to be rid of it."""
    mail, room, excerpt = Mail(t, chatter=True), t.scene.room(kind), _excerpt(text, author_id)
    mail.remove_post(kind, message_id)
    mail.hosts(Message(body=say("edit-removed", name=mention(author_id), room=room, text=excerpt)), waiting=True)
    if author_id in t.people:
        mail.user(author_id, note("your-edit-removed", room=room))
    if post := t.store.texts.post(message_id):
        _tell_town_if_unhosted(t, post)
        post.deleted = True


@action("deleted")
def deleted(t: Table, message_ids: list[int]) -> Reply:
    moves.require_caught_up(t)
    for post in filter(None, map(t.store.texts.post, message_ids)):
        if post.deleted:
            continue
        if t.running and post.channel == "town" and post.seat is not None:
            report = say(
                "deleted-for-hosts", name=bold(name_of(t.people[post.user_id])), text=_excerpt(post.text, post.user_id)
            )
            Mail(t, chatter=True).hosts(Message(body=report))
            _tell_town_if_unhosted(t, post)
        post.deleted, post.withheld = True, not t.running or bool(t.neutral_hosts)
    return None


def _tell_town_if_unhosted(t: Table, post: PostRow) -> None:
    """Not for the dead or the replaced, who could point town at their old posts that way."""
    if post.channel != "town" or post.seat is None or t.neutral_hosts or post.seat != t.seat_of(post.user_id):
        return
    if post.seat in t.state.alive and t.may_be_announced(post.seat, "deleted"):
        notice = note("deleted", name=t.scene.name(post.seat))
        Mail(t).latest(f"deleted:{post.seat}", notice.with_buttons(t.scene.button("iso", f"{post.seat}.-1")))
