"""A sign-up in which nothing happens is called off after a warning, so that it does not keep its place for ever."""

from bot.render.message import note
from bot.render.times import duration, relative
from bot.service import clock, ending, limits
from bot.service.mail import Mail
from bot.service.registry import action, timer
from bot.service.table import Table
from bot.service.turn import Reply


@timer("idle")
def warn(t: Table, _: int) -> None:
    lapses_at = t.turn.now + limits.LAPSE_NOTICE
    t.set_timer("lapse", lapses_at)
    warning = note("signup-idle", idle=duration(limits.IDLE_SIGNUP), when=relative(lapses_at))
    warning = warning.with_buttons(t.scene.button("keep-open", style="success"))
    Mail(t).town(warning)
    Mail(t).every_host(warning)


@action("keep-open", control=True)
def keep_open(t: Table) -> Reply:
    if t.store.timers.due_at(t.game.id, "lapse"):
        Mail(t).town(note("signup-kept"))
    clock.note_signup_activity(t)
    return note("signup-kept")


@timer("lapse")
def lapse(t: Table, _: int) -> None:
    """Its channels go at once, since nothing was played in them."""
    for person in t.people.values():
        if person.is_host or person.queued is not None:
            Mail(t).user(person.user_id, note("signup-lapsed"))
    ending.stop(t)
    t.game.status = "closed"
