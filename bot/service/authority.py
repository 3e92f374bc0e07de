"""What a host may do. One who plays is a player: some tools need a majority of the living, and the rest are shut."""

from collections.abc import Iterable
from dataclasses import asdict, replace

from bot.render import hosting, refusals, say
from bot.render.markup import Md, bold, fill
from bot.render.message import Message, note
from bot.render.scene import phase_key
from bot.service import registry
from bot.service.mail import Mail
from bot.service.table import Table
from bot.service.turn import DeniedError, Intent, Reply, denied
from bot.storage.tables import NoteRow
from engine.reading.names import match_name
from engine.reading.roster import Unclear


def require_host(t: Table) -> None:
    if not t.is_host:
        raise denied(say.NOT_HOST)


def manages(t: Table) -> bool:
    """Whether the caller has Manage Server in this game's server."""
    return t.turn.caller.manages_server and t.turn.caller.guild_id == t.game.guild_id


def plays(t: Table) -> bool:
    """Dead or replaced, they still have a side to favour. A practice game has nobody to cheat."""
    return t.running and t.person is not None and t.person.played and not t.game.practice


def require_neutral_host(t: Table) -> None:
    require_host(t)
    if plays(t):
        raise denied(say.HOST_PLAYS)


def needs_majority(t: Table) -> bool:
    require_host(t)
    t.require_running()
    return plays(t) and not t.turn.approved


def named_seat(t: Table, typed: str) -> int:
    """A host's tool never acts on a guess."""
    t.require_running()
    match = match_name(typed, t.roster)
    if isinstance(match, Unclear):
        raise DeniedError(refusals.unclear(t.scene, match))
    if match.guessed:
        raise denied(say.NAME_IN_FULL, typed=typed[:40], name=t.scene.name(match.seat))
    return match.seat


def log_tool(t: Table, tool: str, detail: str = "", *, seat: int | None = None, user: int | None = None) -> None:
    """Names are stored as seats and ids, so that they can be erased."""
    row = t.add_note("intervention", detail, seat=seat, tool=tool, user=user, approved=t.turn.approved)
    Mail(t).hosts(Message(intervention_text(t, row)))


def intervention_text(t: Table, row: NoteRow, later: Iterable[NoteRow] = ()) -> str:
    """A seat goes by its holder at the time: whoever the next replacement among the `later` rows took it from."""
    host, other = (t.people.get(user or 0) for user in (row.user_id, row.data["user"]))
    replaced = (step.data["user"] for step in later if (step.data["tool"], step.seat) == ("replace", row.seat))
    holder = t.people.get(next(replaced, None) or 0)
    return hosting.intervention(
        host.name if host else None,
        row.data["tool"],
        [*([] if row.seat is None else [(holder or t.seats[row.seat]).name]), *([other.name] if other else [])],
        row.text,
        row.data["approved"],
    )


def petition(t: Table, intent: Intent, wish: Md, seat: int | None = None) -> Reply:
    """Put a request to the living. It lapses with the phase. `seat` is the one that it is about."""
    asked = asdict(intent)
    asked["args"] = list(intent.args)
    for row in t.store.texts.notes(t.game.id, "petition"):
        if row.open and row.phase == phase_key(t.phase) and row.data["intent"] == asked:
            raise denied(say.PETITION_OPEN)
    row = t.add_note("petition", wish, seat=seat, waiting=True, intent=asked, agreed=[])
    if t.my_seat in t.state.alive:
        row.data = {**row.data, "agreed": [t.my_seat]}
    _count(t, row)
    return note(say.PETITION_POSTED)


def close_petitions(t: Table, *, seat: int | None = None, action: str = "") -> None:
    for row in t.store.texts.notes(t.game.id, "petition"):
        if row.data["intent"]["action"] == action or (seat is not None and row.seat == seat):
            row.open = False


@registry.action("agree", registry.living, control=True)
def agree(t: Table, key: str) -> Reply:
    row = t.store.texts.note(t.game.id, "petition", key)
    if t.me not in t.state.alive:
        raise denied(say.ONLY_LIVING_AGREE)
    if row is None or not row.open:
        raise denied(say.PETITION_CLOSED)
    row.data = {**row.data, "agreed": sorted({*row.data["agreed"], t.me})}
    _count(t, row)
    return note(say.AGREED)


def _count(t: Table, row: NoteRow) -> None:
    agreed = sorted(t.state.alive.intersection(row.data["agreed"]))
    needed = len(t.state.alive) // 2 + 1
    row.open = len(agreed) < needed
    request = fill(say.PETITION, name=bold(t.people[row.user_id or 0].name), wish=Md(row.text))
    Mail(t).town(hosting.petition(t.scene, request, agreed, needed, row.key), f"petition:{row.key}")
    if not row.open:
        turn, voter = t.turn, t.turn.caller
        turn.caller, turn.approved = replace(voter, user_id=row.user_id or 0, oversees=False), True
        registry.run_at(t, registry.stored_intent(row.data["intent"]))
        turn.caller, turn.approved = voter, False
