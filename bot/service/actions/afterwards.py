"""The closing post with its report and record, a report for a host, and the rematch."""

from bot.render import hosting
from bot.render.catalogue import say
from bot.render.message import Message, note
from bot.service import archive, authority
from bot.service.actions import creation
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import action, timer
from bot.service.table import Table
from bot.service.turn import Reply
from engine.commands import RefusedError, Why


@timer("closing")
def closing_post(t: Table, _: int) -> None:
    """A transaction of its own, so that no fault in a report can keep a game from ending."""
    Mail(t).town(archive.made_from(t, archive.closing_post))
    if t.game.practice:
        sights = [(row.text, row.data) for row in t.store.texts.notes(t.game.id, "sight") if row.data]
        Mail(t).town(hosting.practice_summary(t.scene, sights))


@action("report", lambda t: t.is_host and t.game.sequence > 0)
def report(t: Table) -> Reply:
    if not t.game.sequence:
        raise RefusedError(Why.NOT_STARTED)
    if t.running:
        log_tool(t, "report")
    return Message(say("report-so-far" if t.running else "report"), files=(archive.made_from(t, archive.report_file),))


@action("rematch", lambda t: not t.live, control=True)
def rematch(t: Table) -> Reply:
    """A new sign-up with the same setup and settings. Everyone joins for themselves."""
    for row in t.store.texts.notes(t.game.id, "rematch"):
        if (game := t.store.games.by_key(row.text)) and game.status in ("signup", "running"):
            return note("rematch-open", town=Table(t.turn, game).scene.room("town"))
    authority.require(t, "create")
    reply = creation.open_game(t.turn, t.game.setup_source, t.game.settings, t.game.practice)
    t.add_note("rematch", reply.intent.game)
    Mail(t).town(note("rematch-called"))
    return reply
