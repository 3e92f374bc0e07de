"""Pardons, and private questions for the hosts."""

from bot.render.catalogue import say
from bot.render.markup import shorten
from bot.render.message import note
from bot.render.quoting import quote
from bot.service import authority, moves, petitions
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import action
from bot.service.seat_lookup import named_seat
from bot.service.table import Table
from bot.service.turn import Reply, checked_text, denied
from engine.commands import Pardon
from engine.game import check


@action("pardon", control=True)
def pardon(t: Table, value: str) -> Reply:
    seat = int(value)
    check(t.state, Pardon(seat))
    if authority.must_ask(t, "pardon"):
        return petitions.ask(t, pardon(value), say("wish.pardon", name=t.scene.name(seat)), seat)
    log_tool(t, "pardon", seat=seat)
    Mail(t).town(note("pardoned", name=t.scene.name(seat)))
    petitions.close(t, lambda row: row.seat == seat)
    moves.play(t, Pardon(seat))
    return note("done")


@action("pardon-name")
def pardon_name(t: Table, name: str) -> Reply:
    return pardon.run(t, str(named_seat(t, name)))


@action("ask")
def ask(t: Table, text: str) -> Reply:
    if not t.neutral_hosts:
        raise denied("nobody-to-ask")
    if t.game.by_dm and all(host.dm_closed for host in t.neutral_hosts):
        raise denied("hosts-unreachable")
    row = t.add_note("question", checked_text(text), seat=t.me)
    question = note("question", name=t.scene.name(t.me), text=quote(row.text, row.user_id))
    Mail(t).hosts(question.with_buttons(t.scene.button("write-answer", row.key, "primary")), waiting=True)
    return note("asked")


@action("write-answer", control=True)
def answer_question(t: Table, key: str, text: str = "") -> Reply:
    row = t.store.texts.note(t.game.id, "question", key)
    if row is None or row.user_id is None:
        raise denied("already-done")
    text, question = checked_text(text), quote(shorten(row.text, 200), row.user_id)
    Mail(t).user(row.user_id, note("answer", question=question, text=quote(text, t.turn.caller.user_id)))
    log_tool(t, "answer", text, seat=row.seat)
    return note("done")
