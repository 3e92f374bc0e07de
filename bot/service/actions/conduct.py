"""Edits, deleted posts, pasted cards, and private questions for the hosts."""

import re

from rapidfuzz import fuzz

from bot.render import say
from bot.render.cards import card
from bot.render.markup import MINUTE, Md, fill, lines, mention, quote, shorten
from bot.render.message import Message, note
from bot.service import authority, limits, moves
from bot.service.mail import Mail
from bot.service.registry import action, hosting_play, playing, running
from bot.service.table import Table
from bot.service.turn import Reply, checked_text, denied
from engine.commands import Pardon, Suspend
from engine.game import decide

_NOT_WORDS = re.compile(r"[\W_]+")
_CARD_LIKENESS = 88
_SHORTEST_PASTE = 70
"""Shorter than this, a match is no more than a claim."""


def _excerpt(text: str) -> Md:
    return quote(shorten(text, limits.TEXT_LENGTH))


@action("edited", running)
def edited(t: Table, message_id: int, text: str, author_id: int = 0, edited_at: int = 0) -> Reply:
    """Link previews and pins come as edits too, so only a change in the stored text counts."""
    moves.require_caught_up(t)
    post = t.store.texts.post(message_id)
    if post is None or not t.turn.options.reads_messages:
        # With no text to compare, only the time can tell, and that is too little to disqualify on.
        if edited_at > t.turn.now - MINUTE:
            _remove_if_unseated(t, message_id, author_id, text, known=post is not None)
        return None
    before = post.text if post.edited_text is None else post.edited_text
    if text == before:
        return None
    post.edited_text = text
    _remove_if_unseated(t, message_id, post.user_id, text, known=True)
    seat, policy = t.seat_of(post.user_id), t.setup.conduct.edits
    if not t.running or post.channel != "town" or seat is None or seat not in t.state.alive or policy == "allow":
        return None
    scene, mail = t.scene, Mail(t)
    name, link = scene.name(seat), Md(scene.link(message_id))
    report = Message(body=fill(say.EDIT_REPORT, name=name, link=link, old=_excerpt(before), new=_excerpt(text)))
    if policy == "warn":
        Mail(t, chatter=True).town(note(say.EDIT_WARNING, name=name, link=link))
    elif moves.play(t, Suspend(seat)):
        how = say.PARDON_BY_HOST if t.neutral_hosts else say.PARDON_BY_MAJORITY
        mail.town(Message(lines(fill(say.SILENCED, name=name, link=link), how)))
        mail.seat(
            seat, Message(lines(fill(say.YOU_ARE_SILENCED, link=link), say.ASK_FOR_PARDON if t.neutral_hosts else how))
        )
        report = report.with_buttons(
            scene.button("Pardon", "pardon", seat, "success"), scene.button("Disqualify", "disqualify", seat, "danger")
        )
    mail.hosts(report)
    return None


def _remove_if_unseated(t: Table, message_id: int, author_id: int, text: str, known: bool) -> None:
    """Editing needs no permission, so the dead could talk through old posts, and anyone through sign-up chat."""
    if not t.running or t.channel_kind(t.turn.caller.channel_id) != "town":
        return
    is_living = t.seat_of(author_id) in t.state.alive
    if any(host.user_id == author_id for host in t.neutral_hosts) or (known and is_living):
        return
    if post := t.store.texts.post(message_id):
        post.deleted = True
    Mail(t).remove_post("town", message_id)
    Mail(t).hosts(Message(body=fill(say.EDIT_REMOVED, name=mention(author_id), text=_excerpt(text))))


@action("deleted", running)
def deleted(t: Table, message_ids: list[int]) -> Reply:
    moves.require_caught_up(t)
    for post in filter(None, map(t.store.texts.post, message_ids)):
        if not post.deleted and t.running and post.channel == "town" and post.seat is not None:
            Mail(t).hosts(Message(body=fill(say.DELETED, name=t.scene.name(post.seat), text=_excerpt(post.text))))
        post.deleted = True
    return None


def inspect_post(t: Table, text: str, forwarded: str, edited_unseen: bool) -> None:
    """Only hosts who do not play are told, and the test is the same whatever the author's own card."""
    name, link = t.scene.name(t.me), Md(t.scene.link(t.turn.caller.input_id))
    if edited_unseen and t.setup.conduct.edits != "allow":
        Mail(t).hosts(note(say.EDITED_UNSEEN, name=name, link=link))
    words = _words(f"{text} {forwarded}")
    if len(words) < _SHORTEST_PASTE or not t.neutral_hosts:
        return
    cards = (_words(card(t.setup, key)) for key in t.setup.cards)
    sent_by_us = _words(t.scene.title) in _words(forwarded)
    if sent_by_us or any(fuzz.partial_ratio(words, other, score_cutoff=_CARD_LIKENESS) for other in cards):
        Mail(t).hosts(Message(body=fill(say.PASTED_CARD, name=name, link=link, text=_excerpt(text or forwarded))))


def _words(text: str) -> str:
    return _NOT_WORDS.sub(" ", text).casefold().strip()


@action("pardon", hosting_play, control=True)
def pardon(t: Table, value: str) -> Reply:
    seat, needs_majority = int(value), authority.needs_majority(t)
    decide(t.state, Pardon(seat))
    if needs_majority:
        return authority.petition(t, pardon(value), fill(say.WISH_PARDON, name=t.scene.name(seat)), seat)
    authority.log_tool(t, "pardon", seat=seat)
    Mail(t).town(note(say.PARDONED, name=t.scene.name(seat)))
    moves.play(t, Pardon(seat))
    return note(say.DONE)


@action("pardon-name", hosting_play)
def pardon_name(t: Table, name: str) -> Reply:
    authority.require_host(t)
    return pardon.run(t, str(authority.named_seat(t, name)))


@action("ask", playing)
def ask(t: Table, text: str) -> Reply:
    t.require_running()
    seat = t.me
    if not t.neutral_hosts:
        raise denied(say.NOBODY_TO_ASK)
    if t.game.by_dm and all(host.dm_closed for host in t.neutral_hosts):
        raise denied(say.HOSTS_UNREACHABLE)
    row = t.add_note("question", checked_text(text), seat=seat)
    reply = t.scene.button("Answer", "write-answer", row.key, "primary")
    Mail(t).hosts(note(say.QUESTION, name=t.scene.name(seat), text=quote(row.text)).with_buttons(reply))
    return note(say.ASKED)


@action("write-answer", hosting_play, control=True)
def answer_question(t: Table, key: str, text: str = "") -> Reply:
    authority.require_neutral_host(t)
    row = t.store.texts.note(t.game.id, "question", key)
    if row is None or row.user_id is None:
        raise denied(say.ALREADY_DONE)
    text = checked_text(text)
    Mail(t).user(row.user_id, note(say.ANSWER, question=quote(shorten(row.text, 200)), text=quote(text)))
    authority.log_tool(t, "answer", text, seat=row.seat)
    return note(say.DONE)
