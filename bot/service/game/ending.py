"""The end of a game."""

from bot.render.catalogue import say
from bot.render.context import TEAM
from bot.render.host import secrets
from bot.render.message import Message
from bot.render.text.markup import Md, paragraphs
from bot.render.text.quoting import quote
from bot.service.game import chats, live_messages
from bot.service.game.context import GameContext
from bot.service.story import telling
from bot.storage.tables import NoteRow, PlayerResultRow, ResultRow
from bot.units import DAY, MINUTE
from engine.facts import Outcome
from engine.views import full_view, night_records


def stop(game: GameContext) -> None:
    row, now = game.row, game.now
    row.status, row.ended_at, row.deadline_at, row.paused_at = "ended", now, None, None
    row.waiting_since = None
    game.cancel_timers()
    game.set_timer("purge", now + game.request.options.keep_days * DAY)
    if any(person.erase for person in game.people.values()):
        game.set_timer("erase", now + MINUTE)
    live_messages.show_signup(game)


def reveal(game: GameContext, outcome: Outcome) -> None:
    render, outbox = game.render, game.outbox
    for row in game.notes("held-gasp"):
        if row.open:
            row.open = False
            post_gasp(game, row.seat or 0, row.text, row.user_id)
    telling.ending(game, outcome)
    nights = night_records(event for _, event in game.history())
    rooms = dict.fromkeys((game.chat_name(chat), game.room_of(chat) or TEAM) for chat in chats.formed(game))
    for message in secrets.reveal(render, full_view(game.state), outcome, nights, list(rooms)):
        outbox.town(message)
    chats.post_relayed(game)
    held = [row for row in game.notes("props") if row.open]
    if held:
        outbox.town(Message(title=say("props-title"), body=paragraphs(*(release_props(game, row) for row in held))))
    game.set_timer("closing", game.now)
    if outcome.kind in ("win", "draw") and not game.row.practice:
        _keep_results(game, outcome)


def _keep_results(game: GameContext, outcome: Outcome) -> None:
    """The seat's last holder gets its result."""
    row, state, setup = game.row, game.state, game.setup
    game.store.add(
        ResultRow(
            game_key=row.key,
            guild_id=row.guild_id,
            setup=setup.name,
            setup_title=setup.title,
            players=state.players,
            days=state.phase.number,
            winner=setup.sides[outcome.side].name if outcome.side else None,
            ended_at=game.now,
        )
    )
    game.store.flush()
    for seat in game.seats:
        if seat.user_id and seat.number in state.roles:
            role = state.role(seat.number)
            game.store.add(
                PlayerResultRow(
                    game_key=row.key,
                    user_id=seat.user_id,
                    side=setup.sides[state.side(seat.number)].name,
                    role=role.name,
                    won=seat.number in outcome.winners,
                    survived=seat.number in state.alive,
                )
            )


def release_props(game: GameContext, row: NoteRow) -> Md:
    row.open = False
    return say("props-post", name=game.render.name(row.seat or 0), text=quote(row.text, row.user_id))


def post_gasp(game: GameContext, seat: int, text: str, author: int | None) -> None:
    game.add_note("gasp", text, seat=seat, owner=author)
    title = say("gasp-title", name=game.render.named(seat))
    game.outbox.town(Message(title=title, body=quote(text, author), tone="alert"))
