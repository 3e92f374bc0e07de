"""The whole truth: for hosts who do not play, and for everyone at the end."""

from collections.abc import Sequence
from typing import assert_never

from bot.render.markup import bold, count, escape, lines, paragraphs
from bot.render.message import Message
from bot.render.results import choice_text, finding_text, order_text, result, team_order
from bot.render.scene import TEAM, Scene
from bot.render.town import phase_title
from engine import notices as told
from engine.facts import Deed, Outcome
from engine.setup import Kill, Setup
from engine.views import FullView, NightRecord


def host_notice(scene: Scene, item: told.HostNotice) -> Message:
    match item:
        case told.RolesDealt(view):
            return Message(title="Roles", body=paragraphs(_cast(scene, view), _choice(scene, view)))
        case told.OrderPlaced(view, seat):
            return Message(_order(scene, view, seat))
        case told.NightExplained(view, record):
            return Message(body=_night(scene, view, record), tone="night")
        case _:
            assert_never(item)


def host_status(scene: Scene, view: FullView, extras: Sequence[str]) -> Message:
    public = view.public
    waiting = [seat for seat in public.alive if seat not in view.ready]
    body = paragraphs(
        _cast(scene, view),
        _choice(scene, view),
        lines(
            *(_order(scene, view, seat) for seat in scene.ordered(view.orders)),
            *(f"Team's order: {team_order(scene, public.setup, order)}" for order in view.team_orders.values()),
            f"**Not ready:** {scene.roll(waiting)}" if public.phase.kind in ("pregame", "night") else "",
            f"**Silenced for an edit:** {scene.roll(public.suspended)}" if public.suspended else "",
        ),
        lines(*extras, scene.clock),
    )
    return Message(title=f"{phase_title(public.phase)} · {escape(scene.title)}", body=body)


def reveal(scene: Scene, view: FullView, outcome: Outcome, nights: Sequence[NightRecord]) -> list[Message]:
    setup = view.public.setup
    winners = f"**Winners:** {scene.roll(outcome.winners)}" if outcome.winners else ""
    chats = " ".join(
        f"The {escape(group.name)} chat is open for reading in {scene.room(TEAM)}."
        for key, group in setup.groups.items()
        if any(setup.roles[role].group == key for role in view.roles.values())
    )
    summary = Message(
        title=f"🏁 {headline(setup, outcome)}",
        body=paragraphs(
            lines(f"{escape(outcome.reason[0].upper() + outcome.reason[1:])}.", winners),
            _cast(scene, view),
            _choice(scene, view),
            f"Every player can talk here again. {chats}",
        ),
        tone="good",
    )
    story = paragraphs(*(_night(scene, view, record) for record in nights))
    return [summary, *([Message(title="What happened at night", body=story, tone="night")] if story else [])]


def headline(setup: Setup, outcome: Outcome) -> str:
    if outcome.side:
        return f"{escape(setup.sides[outcome.side].name)} wins"
    return {"draw": "The game is a draw", "aborted": "The game was called off"}.get(outcome.kind, "The game is over")


def _cast(scene: Scene, view: FullView) -> str:
    setup = view.public.setup
    rank = list(setup.roles)
    seats = sorted(scene.ordered(view.roles), key=lambda seat: rank.index(view.roles[seat]))
    flips = {flip.seat: flip for flip in view.public.flips}
    blocks = []
    for key, side in setup.sides.items():
        rows = []
        for seat in seats:
            role, flip = setup.roles[view.roles[seat]], flips.get(seat)
            if role.side == key:
                disguise = f", flipped as {escape(flip.label)}" if flip and flip.label != setup.flip_of(role)[0] else ""
                unit = "kill" if isinstance(role.action, Kill) else "shot"
                stock = f", holds {count(view.stock[seat], unit)}" if seat in view.stock else ""
                rows.append(f"{scene.name(seat)}: {escape(role.name)}{disguise}{stock}{' ⚰️' if flip else ''}")
        blocks.append(lines(f"__{bold(side.name)}__", *rows) if rows else "")
    return paragraphs(*blocks)


def _choice(scene: Scene, view: FullView) -> str:
    return f"**Pre-game choice:** {choice_text(scene, view.public.setup, view.choice)}" if view.choice else ""


def _who(scene: Scene, view: FullView, seat: int) -> str:
    return f"{scene.name(seat)} ({escape(view.public.setup.roles[view.roles[seat]].name)})"


def _order(scene: Scene, view: FullView, seat: int) -> str:
    target, action = view.orders.get(seat), view.public.setup.roles[view.roles[seat]].action
    if target is None or action is None:
        return f"{_who(scene, view, seat)}: No Action"
    return f"{_who(scene, view, seat)}: {order_text(scene, action.verb, target, view.seconds.get(seat))}"


def _night(scene: Scene, view: FullView, record: NightRecord) -> str:
    return lines(
        f"__**Night {record.night}**__",
        *([f"- {deed_text(scene, view, deed)}" for deed in record.deeds] or ["Nobody acted."]),
        *(f"- ⚰️ {scene.name(seat)}: {escape(reason)}" for seat, reason in record.deaths),
        *(f"- {result(scene, news)}" for news in record.news),
    )


def deed_text(scene: Scene, view: FullView, deed: Deed) -> str:
    how = "was made by a random draw" if deed.drawn else "chose"
    order = f"{_who(scene, view, deed.seat)} {how} to {order_text(scene, deed.verb, deed.target, deed.second)}"
    if deed.moved_to is not None:
        order += f", which was moved to {scene.name(deed.moved_to)}"
    if deed.finding is None:
        return f"{order}: {escape(deed.reason)}."
    false = " (false)" if deed.false else ""
    return f"{order}: {finding_text(scene, deed.finding)}{false}, because {escape(deed.reason)}."
