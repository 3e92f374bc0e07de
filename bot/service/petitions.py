"""Requests that a majority of the living decides. Each lapses with its phase.

While town is locked, a request must not be a way to talk. So it shows neither who asks nor who agrees, it can name only
a player whom town already knows to be silenced or gone, and its length is rounded up to a standard one.
"""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from bot.render import hosting
from bot.render.catalogue import say
from bot.render.markup import Md, bold
from bot.render.message import note
from bot.render.scene import phase_key
from bot.service import limits
from bot.service.mail import Mail
from bot.service.registry import run_at, stored_intent
from bot.service.table import Table, name_of
from bot.service.turn import Intent, Reply, denied
from bot.storage.tables import NoteRow
from bot.units import DAY, HOUR, MINUTE
from engine.views import public_view

_STANDARD_LENGTHS = (5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, DAY, 3 * DAY, limits.LONGEST_SPAN)


def sayable_length(t: Table, length: int) -> int:
    return length if t.town_is_open else next(standard for standard in _STANDARD_LENGTHS if standard >= length)


def require_open_town(t: Table) -> None:
    if not t.town_is_open:
        raise denied("ask-when-town-opens")


def require_sayable(t: Table, seat: int) -> None:
    if seat not in t.state.suspended and not t.seats[seat].vacancy:
        require_open_town(t)


def ask(t: Table, intent: Intent, wish: Md, seat: int | None = None) -> Reply:
    """`seat` is the one that it is about. To ask for what has been asked already is to agree."""
    if seat is not None:
        require_sayable(t, seat)
    asked = asdict(intent) | {"args": list(intent.args)}
    close_outdated(t)
    rows = _of_this_phase(t)
    if row := next((row for row in rows if row.open and row.data["intent"] == asked), None):
        if t.me in row.data["agreed"]:
            raise denied("petition-open")
        return agree(t, row)
    own = sum(row.user_id == t.turn.caller.user_id and not row.data.get("carried") for row in rows)
    # Whatever they have asked before, nobody is left unable to end a pause.
    if own >= limits.PETITIONS and intent.action != "resume":
        raise denied("too-many-petitions", limit=limits.PETITIONS)
    circumstances: dict[str, Any] = {
        "nameless": not t.town_is_open,
        "hosted": bool(t.neutral_hosts),
        "stakes": _stakes(t, intent.action),
    }
    row = t.add_note(
        "petition", wish, seat=seat, waiting=True, intent=asked, agreed=[], plain=wish.plain, **circumstances
    )
    agree(t, row)
    return note("petition-posted", wish=wish)


def agree(t: Table, row: NoteRow) -> Reply:
    row.data = {**row.data, "agreed": sorted({*row.data["agreed"], t.me})}
    if carried := len(_agreed(t, row)) >= _needed(t):
        row.open, row.data = False, {**row.data, "carried": True}
    _show(t, row)
    if carried:
        _carry_out(t, row)
    return note("agreed")


def withdraw(t: Table, row: NoteRow) -> Reply:
    """Not while town is locked, when a count that went up and down would be a way to speak."""
    if not t.town_is_open:
        raise denied("withdraw-when-town-opens")
    row.data = {**row.data, "agreed": [seat for seat in row.data["agreed"] if seat != t.me]}
    _show(t, row)
    return note("withdrawn")


def close_outdated(t: Table) -> None:
    """An agreement to end the day on one lynch must not be spent on another, or while nobody can vote."""
    close(t, lambda row: row.data.get("stakes") != _stakes(t, row.data["intent"]["action"]))


def _stakes(t: Table, action: str) -> list[object] | None:
    return [t.town_is_open, public_view(t.state).verdict.lynched] if action == "skip" else None


def close(t: Table, is_moot: Callable[[NoteRow], bool] = lambda _: True) -> None:
    for row in t.store.texts.notes(t.game.id, "petition"):
        if row.open and is_moot(row):
            row.open = False
            Mail(t).town(hosting.closed_petition(_request(t, row)), f"petition:{row.key}")


def close_those_for(t: Table, action: str) -> None:
    close(t, lambda row: row.data["intent"]["action"] == action)


def seat_changed(t: Table, seat: int) -> None:
    """A request about it was about its last holder, and so was its agreement to any other."""
    close(t, lambda row: row.seat == seat)
    for row in _of_this_phase(t):
        if row.open:
            row.data = {**row.data, "agreed": [other for other in row.data["agreed"] if other != seat]}
    show_all(t)


def show_all(t: Table) -> None:
    """For a change in who has a say."""
    for row in _of_this_phase(t):
        if row.open:
            _show(t, row)


def _of_this_phase(t: Table) -> list[NoteRow]:
    return [row for row in t.store.texts.notes(t.game.id, "petition") if row.phase == phase_key(t.phase)]


def _agreed(t: Table, row: NoteRow) -> list[int]:
    voices = (t.state.alive - t.state.suspended).intersection(row.data["agreed"])
    return sorted(seat for seat in voices if not t.has_departed(seat))


def _needed(t: Table) -> int:
    return len(t.state.alive) // 2 + 1


def _request(t: Table, row: NoteRow) -> Md:
    wish = Md(row.text, row.data.get("plain"))
    if row.data.get("nameless"):
        return say("nameless-petition", wish=wish)
    return say("petition", name=bold(name_of(t.people[row.user_id or 0])), wish=wish)


def _show(t: Table, row: NoteRow) -> None:
    nameless = bool(row.data.get("nameless")) or not t.town_is_open
    tally = hosting.Tally(_agreed(t, row), _needed(t), nameless, carried=not row.open)
    Mail(t).town(hosting.petition(t.scene, row.key, _request(t, row), tally), f"petition:{row.key}")


def _carry_out(t: Table, row: NoteRow) -> None:
    turn, voter = t.turn, t.turn.caller
    turn.caller, turn.approved = replace(voter, user_id=row.user_id or 0, oversees=False), True
    run_at(t, stored_intent(row.data["intent"]))
    turn.caller, turn.approved = voter, False
