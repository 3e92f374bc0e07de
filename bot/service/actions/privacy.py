"""`/privacy`, erasure, and the purge of finished games."""

import json
from dataclasses import replace

from bot.render.catalogue import label, say
from bot.render.marks import owners, unmarked
from bot.render.message import Attachment, note
from bot.render.redaction import redacted
from bot.service import access, limits, petitions
from bot.service.mail import loaded, stored
from bot.service.registry import Choice, free_action, prompt, timer
from bot.service.table import Table
from bot.service.turn import Reply, Turn
from bot.service.vacancies import unqueue
from bot.units import HOUR, MINUTE
from engine.views import seat_view

ATTEMPTS_TO_DELETE = 100
"""About a day's worth."""


def _tables(turn: Turn) -> list[Table]:
    return [Table(turn, game) for game in turn.store.games.that_know(turn.caller.user_id)]


def _held_on(t: Table, user_id: int) -> dict[str, object]:
    person, personal, seat = t.people.get(user_id), t.store.personal, t.seat_of(user_id)
    if person is None:
        return {"game": t.scene.label, "status": t.game.status, "named_in_its_messages": True}
    return {
        "game": t.scene.label,
        "status": t.game.status,
        "name": person.name,
        "host": person.is_host,
        "played": person.played,
        "spoiled": person.spoiled,
        "aliases": [] if seat is None else t.seats[seat].aliases,
        # The card and not the role: a game may still be running.
        "card": None if seat is None else seat_view(t.state, seat).card,
        "moves": [row.kind for row in personal.commands(t.game.id, user_id)],
        "posts": [
            {"channel": post.channel, "text": post.text, "edited": post.edited_text, "deleted": post.deleted}
            for post in personal.posts(t.game.id, user_id)
        ],
        "notes": [{"kind": row.kind, "text": unmarked(row.text)} for row in personal.notes(t.game.id, user_id)],
    }


@free_action("privacy")
def show(turn: Turn) -> Reply:
    user_id, tables = turn.caller.user_id, _tables(turn)
    results = [
        {"setup": result.setup_title, "role": seat.role, "won": seat.won, "survived": seat.survived}
        for seat, result in turn.store.results.of_players(None, user_id)
    ]
    data = {"user_id": str(user_id), "games": [_held_on(t, user_id) for t in tables], "results": results}
    text = json.dumps(data, ensure_ascii=False, indent=1)
    summary = note("privacy", games=len(tables), days=turn.options.keep_days)
    if len(text.encode()) <= limits.FILE_BYTES:
        summary = replace(summary, files=(Attachment("your-data.json", text),))
    else:
        summary = replace(summary, body=say("privacy-too-big"))
    return prompt(turn, summary, [Choice(label("erase"), erase(), "danger")], cancel=False)


@free_action("erase")
def erase(turn: Turn) -> Reply:
    user_id, later = turn.caller.user_id, 0
    for t in _tables(turn):
        person = t.people.get(user_id)
        if t.live and person and (person.is_host or person.is_creator or person.played or person.spoiled):
            person.erase = True
            later += 1
            continue
        if t.live and person:
            unqueue(t, user_id)
        _erase_from(t, user_id)
    turn.store.personal.erase_outside_games(user_id)
    return note("erased-later" if later else "erased", games=later)


def _erase_from(t: Table, user_id: int) -> None:
    person, texts = t.people.get(user_id), t.store.texts
    if person and person.is_creator and t.game.status == "ended" and (t.game.practice or not t.game.sequence):
        # Nobody else played in it. Left standing, it would count against the server's games and nobody's own.
        t.game.status = "closed"
    placeholder = _leave_the_seats(t, user_id)
    for row in texts.notes(t.game.id, "intervention"):
        if row.data["user"] == user_id:
            row.data = {**row.data, "user": None}
    about_them = [row for row in texts.notes(t.game.id, "petition") if user_id in owners(row.text) or not t.live]
    if t.live:
        petitions.close(t, about_them.__contains__)
    for row in about_them:
        t.store.delete(row)
    t.store.personal.erase_from(t.game.id, user_id)
    t.people.pop(user_id, None)
    for sent in t.store.personal.messages(t.game.id):
        if sent.body:
            message = redacted(loaded(sent.body), user_id, placeholder)
            # Names in buttons, menus and files bear no marks. Only what has yet to go has any use for those.
            sent.body = stored(
                message if sent.status == "pending" else replace(message, menus=(), buttons=(), files=())
            )
    access.bring_in_line(t)


def _leave_the_seats(t: Table, user_id: int) -> str:
    """Returns what they are called from now on."""
    placeholder, notes = say("someone").plain, t.store.personal.notes(t.game.id, user_id)
    for seat in t.seats:
        seat.offered_to = [user for user in seat.offered_to if user != user_id]
        theirs = [row.data["aliases"] for row in notes if (row.kind, row.seat) == ("aliases", seat.number)]
        seat.aliases = [alias for alias in seat.aliases if not any(alias in aliases for aliases in theirs)]
        if seat.user_id == user_id:
            placeholder = say("erased-player", number=seat.number + 1).plain
            seat.user_id, seat.name, seat.aliases = None, placeholder, []
    return placeholder


@timer("erase")
def erase_now_that_it_is_over(t: Table, _: int) -> None:
    # The last messages go first, unless they are stuck.
    is_posting = t.store.timers.due_at(t.game.id, "closing") or t.store.outbox.waiting(t.lane)
    if is_posting and t.turn.now < (t.game.ended_at or 0) + HOUR:
        t.set_timer("erase", t.turn.now + MINUTE)
        return
    for person in [person for person in t.people.values() if person.erase]:
        _erase_from(t, person.user_id)
        t.store.personal.erase_outside_games(person.user_id)


@timer("purge")
def purge(t: Table, _: int) -> None:
    """The channels go first, since nothing would know of them afterwards. Only a server that forbids it keeps them."""
    game = t.game
    is_gone = game.away_since is not None and t.turn.now >= game.away_since + limits.LONGEST_ABSENCE
    if t.channels and not is_gone and game.access_failures < ATTEMPTS_TO_DELETE:
        game.status = "closed"
        access.bring_in_line(t)
        t.set_timer("purge", t.turn.now + (HOUR if game.access_failures or game.away_since else MINUTE))
    else:
        t.store.personal.purge(game)
