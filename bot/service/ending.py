"""The end of a game."""

from bot.render import secrets, transcript
from bot.render.catalogue import say
from bot.render.markup import Md, paragraphs
from bot.render.message import Message
from bot.render.quoting import quote
from bot.service import boards
from bot.service.access import TEAM
from bot.service.mail import Mail
from bot.service.table import Table
from bot.storage.tables import NoteRow, PlayerResultRow, ResultRow
from bot.units import DAY, MINUTE
from engine.facts import Outcome
from engine.views import full_view, night_records


def stop(t: Table) -> None:
    game, now = t.game, t.turn.now
    game.status, game.ended_at, game.deadline_at, game.paused_at = "ended", now, None, None
    game.waiting_since = None
    t.store.timers.cancel(game.id)
    t.set_timer("purge", now + t.turn.options.keep_days * DAY)
    if any(person.erase for person in t.people.values()):
        t.set_timer("erase", now + MINUTE)
    boards.show_signup(t)


def reveal(t: Table, outcome: Outcome) -> None:
    scene, mail = t.scene, Mail(t)
    nights = night_records(event for _, event in t.history())
    for message in secrets.reveal(scene, full_view(t.state), outcome, nights):
        mail.town(message)
    for key, group in t.setup.groups.items():
        if t.relays(key) and (chat := team_chat(t, key)):
            mail.channel(TEAM, transcript.relayed_chat(chat, group.name))
    held = [row for row in t.store.texts.notes(t.game.id, "props") if row.open]
    if held:
        mail.town(Message(title=say("props-title"), body=paragraphs(*(release_props(t, row) for row in held))))
    t.set_timer("closing", t.turn.now)
    if outcome.kind in ("win", "draw") and not t.game.practice:
        _keep_results(t, outcome)


def _keep_results(t: Table, outcome: Outcome) -> None:
    """The seat's last holder gets its result."""
    game, state, setup = t.game, t.state, t.setup
    t.store.add(
        ResultRow(
            game_key=game.key,
            guild_id=game.guild_id,
            setup=setup.name,
            setup_title=setup.title,
            players=state.players,
            days=state.phase.number,
            winner=setup.sides[outcome.side].name if outcome.side else None,
            ended_at=t.turn.now,
        )
    )
    t.store.flush()
    for seat in t.seats:
        if seat.user_id and seat.number in state.roles:
            role = state.role(seat.number)
            t.store.add(
                PlayerResultRow(
                    game_key=game.key,
                    user_id=seat.user_id,
                    side=setup.sides[role.side].name,
                    role=role.name,
                    won=seat.number in outcome.winners,
                    survived=seat.number in state.alive,
                )
            )


def release_props(t: Table, row: NoteRow) -> Md:
    row.open = False
    return say("props-post", name=t.scene.name(row.seat or 0), text=quote(row.text, row.user_id))


def team_chat(t: Table, group: str = TEAM) -> list[transcript.Post]:
    posts = (post for post in t.store.texts.posts(t.game.id, group) if post.user_id in t.people and post.text)
    return [transcript.Post(post.user_id, t.people[post.user_id].name, post.text) for post in posts]
