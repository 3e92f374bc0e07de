"""Messages that are kept up to date by editing: the sign-up, the phase's post, and the night's panels."""

from collections.abc import Iterable
from dataclasses import replace

from bot.render import seat as seat_text
from bot.render import signup, team, town
from bot.render.markup import NOTHING, Md
from bot.render.message import note
from bot.service import offer
from bot.service.mail import Mail
from bot.service.table import Table, name_of
from bot.storage.tables import OutboxRow, PersonRow
from bot.units import MINUTE
from engine.views import public_view, seat_view, team_view

FRESH = 10 * MINUTE
"""Whoever joined this recently needs no roll call."""


def phase_tag(t: Table) -> str:
    return f"phase:{t.game.openings}"


def entrants(t: Table) -> list[PersonRow]:
    """Those who would be seated if the game started now. The rest of the queue waits."""
    return t.queue[: t.setup.sizes[-1]]


def absentees(t: Table) -> list[PersonRow]:
    called_at = t.game.roll_call_at or t.turn.now
    return [person for person in entrants(t) if person.present_at < called_at - FRESH]


def show_signup(t: Table) -> None:
    game, mail = t.game, Mail(t)
    names = [name_of(person) for person in t.queue]
    hosts = [name_of(host) for host in t.hosts]
    if game.status != "signup":
        post = signup.closed_post(t.scene, t.running, names)
    elif game.practice:
        post = signup.practice_post(t.scene, t.setup, t.settings.pace(), hosts, game.practice_card)
    else:
        seated = len(entrants(t))
        offered = offer.setups(t.turn, game.guild_id)
        post = signup.signup_post(t.scene, t.setup, t.settings.pace(), hosts, names[:seated], names[seated:], offered)
    mail.town(post, "signup")
    if game.roll_call_at is not None and game.status == "signup":
        missing = [(person.user_id, name_of(person)) for person in absentees(t)]
        mail.town(signup.roll_call(t.scene, missing), f"roll-call:{game.roll_call_at}")


def show_team_panel(t: Table, group: str, mail: Mail) -> None:
    """Each member's own DM has the same controls, so by DM there is nothing more to send."""
    view = team_view(t.state, group)
    if not t.relays(group) and team.plan(t.scene, view):
        mail.channel(group, replace(team.panel(t.scene, view), silent=True), phase_tag(t))


def refresh_seats(t: Table, seats: Iterable[int]) -> None:
    if t.phase.kind in ("pregame", "night"):
        scene = t.scene
        for seat in sorted(t.state.alive.intersection(seats)):
            Mail(t).seat(seat, seat_text.action_panel(scene, seat_view(t.state, seat)), phase_tag(t), edit_only=True)


def refresh_phase_post(t: Table) -> None:
    if t.running:
        Mail(t).town(town.phase_post(t.scene, public_view(t.state)), phase_tag(t), edit_only=True)


def repost_phase(t: Table) -> None:
    """For a town whose newest post with buttons is of another phase."""
    t.game.openings += 1
    Mail(t).town(town.phase_post(t.scene, public_view(t.state)), phase_tag(t))


def refresh_all(t: Table) -> None:
    """For a change that they all show: the deadline, a name, or who is alive."""
    if not t.running:
        return
    refresh_phase_post(t)
    for group in t.setup.groups:
        show_team_panel(t, group, Mail(t))
    refresh_seats(t, t.state.alive)


def post_count(t: Table, text: Md = NOTHING) -> None:
    """It takes the last one's place among the pins."""
    game, mail = t.game, Mail(t)
    t.store.timers.cancel(game.id, "count")
    tag = f"count:{game.counts_pinned + 1}"
    mail.town(replace(town.vote_count(t.scene, public_view(t.state)), text=text), tag)
    mail.pin(tag)
    unpin_count(t)
    game.counts_pinned += 1


def unpin_count(t: Table) -> None:
    if t.game.counts_pinned:
        Mail(t).pin(f"count:{t.game.counts_pinned}", pinned=False)


def retire_undone(t: Table, back_to: int) -> None:
    """Blanks the posts and panels of the phase that an undo goes back to, and of all since. New ones follow."""
    rows = [(_opening_of(row), row) for row in t.store.outbox.tagged_like(t.lane, "phase:")]
    first = max((opening for opening, row in rows if row.sequence and row.sequence <= back_to), default=0)
    undone, mail = note("panel-undone"), Mail(t)
    for opening, kind, user_id in dict.fromkeys((opening, row.channel, row.user_id) for opening, row in rows):
        if opening >= first and kind:
            mail.channel(kind, undone, f"phase:{opening}", edit_only=True)
        # The DM that opened a day holds the night's results, and those stand.
        elif user_id and opening >= first + (t.phase.kind == "day"):
            mail.user(user_id, undone, f"phase:{opening}", edit_only=True)


def _opening_of(row: OutboxRow) -> int:
    return int((row.tag or "").removeprefix("phase:").partition("@")[0])
