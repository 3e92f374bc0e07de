"""Only members of a game's server act in it, or are reached by it."""

from bot.render.message import note
from bot.service import boards, vacancies
from bot.service.mail import Mail
from bot.service.platform import Platform, PlatformError
from bot.service.table import Table
from bot.service.turn import denied


def caller_is_member(t: Table) -> bool:
    """Discord is asked only where there is a doubt, and what it says is recorded."""
    caller, game = t.turn.caller, t.game
    in_server = caller.guild_id == game.guild_id
    if not caller.user_id or (in_server and t.my_seat in t.state.alive and not t.seats[t.me].vacancy):
        return True
    person = t.person
    was_member = in_server if person is None else not person.departed
    if was_member and (in_server or _would_have_heard(t)):
        return True

    async def ask(platform: Platform) -> bool | None:
        try:
            return await platform.is_member(game.guild_id, caller.user_id)
        except PlatformError:
            return None

    is_member = None if game.away_since else t.turn.learn(("member", game.guild_id, caller.user_id), ask)
    if is_member is None:
        return was_member or in_server
    (mark_returned if is_member else mark_departed)(t, caller.user_id)
    return is_member


def _would_have_heard(t: Table) -> bool:
    """Catching up after an outage checks the people of running games only."""
    return t.turn.options.sees_members and t.running and t.game.behind_since is None and t.unheard_since() is None


def require_member(t: Table, user_id: int) -> None:
    """For someone whom a host names. Discord lets a command name any user at all."""
    guild_id = t.game.guild_id
    if not t.turn.learn(("named member", guild_id, user_id), lambda platform: platform.is_member(guild_id, user_id)):
        raise denied("not-in-server")


def mark_departed(t: Table, user_id: int) -> None:
    person = t.people.get(user_id)
    if person is None or person.departed:
        return
    person.departed = True
    Mail(t).cancel_dms(user_id)
    seat = t.seat_of(user_id)
    if t.running and seat is not None and seat in t.state.alive:
        vacancies.open_seat(t, seat, "gone")
    elif t.live and person.queued is not None:
        vacancies.unqueue(t, user_id)


def mark_returned(t: Table, user_id: int) -> None:
    person = t.people.get(user_id)
    if person is None or not person.departed:
        return
    person.departed = False
    if not t.running or not person.played:
        return
    scene, seat = t.scene, t.seat_of(user_id)
    buttons = (scene.button("role"), scene.button("status"))
    if seat is None:
        message = note("back-but-replaced")
    elif seat not in t.state.alive:
        message = note("back-but-dead").with_buttons(*buttons)
    elif t.seats[seat].vacancy == "left":
        message = note("your-seat-is-open").with_buttons(scene.button("join", style="success", label="keep-seat"))
    else:
        vacancies.close_seat(t, seat)
        boards.refresh_seats(t, [seat])
        night = () if t.phase.kind == "day" else (scene.button("action", style="primary"),)
        message = vacancies.with_standing_offer(t, seat, "back-in-seat").with_buttons(*night, *buttons)
    Mail(t).user(user_id, message)
