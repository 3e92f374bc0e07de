"""Checking a game's channels, and clearing them away."""

from bot.render.catalogue import label, listing, say
from bot.render.markup import NOTHING, Md, lines, prefixed, sentences
from bot.render.message import Message, note
from bot.service import access, advice, archive, authority
from bot.service.actions.creation import server_id, shortcomings
from bot.service.authority import Who
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.registry import Choice, action, free_action, hosting, prompt, run
from bot.service.screening import standing
from bot.service.table import Table
from bot.service.turn import Reply, Then, Turn, denied
from bot.units import MINUTE


def _faults(t: Table, look: str) -> dict[str, str]:
    """The key of what is wrong with each channel that is not as it should be."""
    guild_id = t.game.guild_id
    actual = {c.id: c for c in t.turn.learn((look, guild_id), lambda platform: platform.channels(guild_id))}
    faults = {}
    for kind, wanted in access.wanted(t).items():
        channel = actual.get(t.channels[kind].channel_id) if kind in t.channels else None
        if channel is None or channel.access != wanted:
            faults[kind] = "fault-access" if channel else "fault-missing"
    return faults


@action("check", hosting)
def check(t: Table) -> Reply:
    standing(t.turn, t.game.guild_id)  # It refuses, with advice, if the bot is not in the server.
    faults = _faults(t, "before")
    access.look_again(t)
    log_tool(t, "check")
    return Then(t.lane, report_check(faults).within(t.game.key))


@action("checked", hosting)
def report_check(t: Table, found: dict[str, str]) -> Reply:
    left = _faults(t, "after")
    server = standing(t.turn, t.game.guild_id)
    # How many wait for anywhere but town can depend on the roles.
    pending = (
        row for row in t.store.outbox.pending(t.lane) if row.channel == "town" or authority.is_one_of(t, Who.HOST)
    )
    stuck = sum(row.failures > 0 for row in pending)
    report = lines(
        *(
            say("still-wrong" if kind in left else "repaired", fault=say(key, name=access.channel_name(t, kind)))
            for kind, key in found.items()
        ),
        prefixed("❌", say("missing-permissions", names=listing(server.missing))) if server.missing else "",
        advice.wording(t.game.warned_of) if left and t.game.warned_of in advice.CAUSES else "",
        say("stuck-messages", stuck=stuck) if stuck else "",
    )
    extras = say("new-invite", link=Md(f"<{server.invite_link}>"), names=listing(server.missing_extras))
    return Message(
        lines(
            report or say("all-well"),
            extras if server.missing_extras else "",
            *shortcomings(t, server.open_to_everyone),
        )
    )


@action("channel-changed")
def channel_changed(t: Table, now: dict[str, object] | None) -> Reply:
    """`now` is None for a channel that is gone, or whose permissions someone else has set."""
    kind = t.channel_kind(t.turn.caller.channel_id)
    wanted = access.wanted(t).get(kind or "")
    if kind and wanted and (now is None or now not in (t.channels[kind].applied, wanted.stored())):
        t.game.audit = True
    elif kind and t.channels[kind].failures:
        # Someone may have just mended it.
        access.look_again(t)
    return None


@free_action("cleanup-number")
def cleanup_number(turn: Turn, number: int) -> Reply:
    game = turn.store.games.by_number(server_id(turn), number)
    if game is None:
        raise denied("no-such-game", number=str(number))
    return run(turn, cleanup().within(game.key))


@action("cleanup", control=True)
def cleanup(t: Table) -> Reply:
    """The transcript is sent first. It can be asked for again until the game is purged."""
    if t.game.status == "closed":
        _send_transcript(t)
        return note("transcript-sent")
    choice = Choice(label("delete-channels"), close().within(t.game.key), "danger")
    lacking = NOTHING if t.turn.options.reads_messages else say("transcript-lacks-text")
    return prompt(t.turn, Message(sentences(say("confirm-cleanup", number=str(t.game.number)), lacking)), [choice])


@action("close")
def close(t: Table) -> Reply:
    if t.game.status != "closed":
        _require_all_posted(t)
        _send_transcript(t)
        t.add_note("intervention", tool="cleanup", user=None, approved=False)
        t.game.status = "closed"
    return note("cleaned-up")


def _require_all_posted(t: Table) -> None:
    """Or the reveal would be lost with its channel. Messages that are stuck for good must not block this for ever."""
    unsent = t.store.timers.due_at(t.game.id, "closing") or any(row.channel for row in t.store.outbox.pending(t.lane))
    if unsent and t.turn.now < (t.game.ended_at or 0) + 10 * MINUTE:
        raise denied("still-posting")


@action("delete-practice", control=True)
def delete_practice(t: Table) -> Reply:
    if not t.game.practice:
        raise denied("only-in-practice")
    t.game.status = "closed"
    t.set_timer("purge", t.turn.now)
    return note("practice-deleted")


def _send_transcript(t: Table) -> None:
    for file in archive.made_from(t, archive.transcript_files, access.readable_afterwards(t, t.person)):
        Mail(t).user(t.turn.caller.user_id, Message(body=say("transcript"), files=(file,)))
