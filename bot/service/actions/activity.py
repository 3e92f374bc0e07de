"""Keeps players active: prods, absences, and the figures behind them."""

from bot.render import reading_back
from bot.render.catalogue import listing, say
from bot.render.markup import NOTHING, lines, sentences
from bot.render.message import Message, note
from bot.render.scene import phase_key
from bot.render.times import moment
from bot.service import authority, clock, petitions, timing, vacancies
from bot.service.interventions import log_tool
from bot.service.mail import Mail
from bot.service.platform import id_time
from bot.service.registry import action, living, running, timer
from bot.service.seat_lookup import named_seat
from bot.service.table import Table
from bot.service.turn import Reply, denied
from bot.units import MINUTE

PRODS_BEFORE_REPLACEMENT = 2


def heard_from(t: Table, number: int) -> None:
    seat = t.seats[number]
    seat.quiet_since, seat.prods = max(seat.quiet_since, t.turn.caller.at), 0
    if seat.vacancy == "quiet":
        vacancies.close_seat(t, number)


def _prod(t: Table, number: int) -> None:
    seat = t.seats[number]
    seat.prods, seat.quiet_since = seat.prods + 1, t.turn.now
    last = say("last-prod") if seat.prods >= PRODS_BEFORE_REPLACEMENT else NOTHING
    Mail(t).seat(number, Message(sentences(say("prod", town=t.scene.room("town")), last)))


@timer("prod")
def prod_the_quiet(t: Table, _: int) -> None:
    # Those who fall due together are named in one message.
    due = [seat for seat, at in clock.prods_due(t).items() if at <= t.turn.now + MINUTE]
    prodded = [seat for seat in due if t.seats[seat].prods < PRODS_BEFORE_REPLACEMENT]
    if prodded:
        Mail(t).town(note("prodded", names=listing(t.scene.name(seat) for seat in t.scene.ordered(prodded))))
    for seat in due:
        if seat in prodded:
            _prod(t, seat)
        else:
            vacancies.open_seat(t, seat, "quiet")
    clock.mind_the_quiet(t)


@action("prod")
def prod(t: Table, name: str) -> Reply:
    return prod_seat.run(t, named_seat(t, name))


@action("prod-seat")
def prod_seat(t: Table, seat: int) -> Reply:
    if authority.must_ask(t, "prod-seat"):
        petitions.require_open_town(t)
        return petitions.ask(t, prod_seat(seat), say("wish.prod", name=t.scene.name(seat)), seat)
    log_tool(t, "prod", seat=seat)
    if t.phase.kind == "day":
        _prod(t, seat)
        Mail(t).town(note("prodded", names=t.scene.name(seat)))
    else:
        # Neither announced nor counted: a prod at night says that the player has something to do.
        Mail(t).seat(seat, note("night-prod").with_buttons(t.scene.button("action")))
    return note("done")


@action("away", living)
def away(t: Table, length: str | None = None) -> Reply:
    """With no length, the player is back."""
    seat, now = t.seats[t.me], t.turn.now
    if length is None and seat.away_until <= now:
        raise denied("not-away")
    seat.away_until = now + timing.parse_span(length) if length else now
    heard_from(t, t.me)
    clock.mind_the_quiet(t)
    message = note("away" if length else "back", name=t.scene.name(t.me), until=moment(seat.away_until))
    # A time of one's own choosing could carry a message.
    if not t.town_is_open:
        return Message(lines(message.text, say("away-unannounced")))
    Mail(t).latest(f"away:{t.me}", message)
    return message


@action("activity", running)
def show_activity(t: Table) -> Reply:
    counts = t.store.texts.town_post_counts(t.game.id)
    today = phase_key(t.phase).replace("n", "d")
    rows = []
    for seat in t.scene.ordered(t.state.alive):
        own = [(phase, posts, last) for number, phase, posts, last in counts if number == seat]
        row = t.seats[seat]
        rows.append(
            reading_back.Activity(
                seat,
                sum(posts for phase, posts, _ in own if phase == today),
                sum(posts for _, posts, _ in own),
                max((id_time(last) for _, _, last in own), default=None),
                row.prods,
                row.away_until if row.away_until > t.turn.now and t.town_is_open else None,
            )
        )
    return reading_back.activity(t.scene, rows, 0 if t.game.practice else t.settings.length("prod-after"))
