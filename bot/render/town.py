"""What everyone may read."""

from collections import defaultdict
from collections.abc import Iterable
from typing import assert_never

from bot.render.markup import Md, bold, commas, count, escape, lines, listing, mention, paragraphs
from bot.render.message import Button, Message
from bot.render.scene import NOBODY, Scene, phase_name
from engine import notices as told
from engine.explanation import VERDICTS
from engine.facts import NO_LYNCH, Flip, Phase, Verdict
from engine.views import PublicView


def notice(scene: Scene, item: told.PublicNotice) -> Message:
    match item:
        case told.VoteCast():
            return Message(receipt(scene, item))
        case told.DayClosed():
            return _dusk(scene, item)
        case told.NightClosed():
            return _dawn(scene, item)
        case told.PlayersRemoved():
            return _removal(scene, item)
        case told.RolesAnnounced(view, seats):
            return Message(title="Confirmed by the moderator", body=announced(scene, view, seats), tone="good")
        case told.PhaseOpened():
            return phase_post(scene, item.view)
        case _:
            assert_never(item)


def receipt(scene: Scene, vote: told.VoteCast, by_host: bool = False) -> str:
    suffix = " (entered by a host)" if by_host else ""
    if vote.target is None:
        return f"↩️ {scene.name(vote.voter)} unvotes{suffix}."
    votes, needed = list(vote.view.votes.values()).count(vote.target), vote.view.to_hammer
    standing = count(votes, "vote") if needed is None else f"{votes} of {needed}"
    hammer = " 🔨" if needed and votes >= needed else ""
    return f"🗳️ {scene.name(vote.voter)} votes {scene.name(vote.target)}{suffix} · {standing}{hammer}"


def flip_text(flip: Flip) -> Md:
    if not flip.label:
        return Md("role not shown")
    return Md(f"{bold(flip.label)} ({escape(flip.note)})") if flip.note else bold(flip.label)


def _were(flip: Flip) -> str:
    return f"They were {flip_text(flip)}." if flip.label else "Their role is not shown."


def announced(scene: Scene, view: PublicView, seats: Iterable[int]) -> str:
    roles = {seat: view.setup.roles[view.announced[seat]] for seat in scene.ordered(seats)}
    return lines(
        *(
            f"📣 {scene.name(seat)} is {bold(role.name)}, and their side is {bold(view.setup.sides[role.side].name)}."
            for seat, role in roles.items()
        )
    )


def vote_count(scene: Scene, view: PublicView, heading: str = "vote count") -> Message:
    needed = view.to_hammer
    body = paragraphs(
        _wagon_lines(scene, view),
        lines(
            f"{len(view.alive)} alive, so **{needed}** votes end the day at once." if needed else "",
            f"**If the day ended now:** {verdict_text(scene, view.verdict, 'would be')}",
            scene.clock,
        ),
    )
    buttons = (scene.button("Vote", "vote-menu", style="primary"), scene.button("Status", "status"))
    return Message(title=f"🗳️ {phase_name(view.phase)} {heading}", body=body, tone="day", buttons=buttons)


def vote_menu(scene: Scene, view: PublicView, seat: int) -> Message:
    standing = view.votes.get(seat)
    targets = [other for other in view.alive if other != seat or view.setup.day.self_votes]
    return Message(
        "You are not voting." if standing is None else f"You are voting {scene.name(standing)}.",
        menus=(scene.seat_menu("Vote for…", "vote", targets),),
        buttons=(scene.move("No Lynch", "vote", NO_LYNCH), scene.move("Unvote", "vote", NOBODY)),
    )


def phase_post(scene: Scene, view: PublicView) -> Message:
    kind = view.phase.kind
    living = tuple(user for seat in view.alive if (user := scene.users[seat]))
    pings = living if kind != "night" or view.phase.number == 0 else ()
    if kind == "day":
        needed = view.to_hammer
        rule = f"**{needed}** votes end the day at once." if needed else "The most votes at the deadline decide."
        about = f"Talk, then press **Vote** or use `/vote`. {rule}"
    else:
        waiting = "while the secret choice is made" if kind == "pregame" else "until dawn"
        about = f"Town is locked {waiting}. Everyone has a DM. The wait ends early if everyone presses **Ready**."
    body = paragraphs(
        lines(f"**Alive ({len(view.alive)})**", scene.roll(view.alive)) if kind == "day" else "",
        lines(about, _draw_warning(view), scene.clock),
    )
    return Message(
        " ".join(mention(user) for user in pings),
        phase_title(view.phase),
        body,
        "day" if kind == "day" else "night",
        buttons=phase_buttons(scene),
        pings=pings,
    )


def phase_title(phase: Phase) -> str:
    icon = {"day": "☀️ ", "night": "🌙 ", "pregame": "🎭 "}.get(phase.kind, "")
    return f"{icon}{phase_name(phase)}"


def phase_buttons(scene: Scene) -> tuple[Button, ...]:
    """The same for everyone, whatever their role."""
    if scene.phase.kind == "day":
        main = [scene.button("Vote", "vote-menu", style="primary"), scene.button("Vote count", "votes")]
    else:
        main = [scene.button("My action", "action", style="primary"), scene.move("Ready", "ready", 1, "success")]
    skip = [scene.move("Skip ahead", "skip")] if scene.practice else []
    return (*main, scene.button("My role", "role"), scene.button("Status", "status"), *skip)


def status(scene: Scene, view: PublicView, open_seats: list[int]) -> Message:
    dead = [f"{scene.name(flip.seat)}: {flip_text(flip)}, {_when(flip)}" for flip in _in_public_order(scene, view)]
    body = paragraphs(
        lines(f"**Alive ({len(view.alive)})**", scene.roll(view.alive)),
        lines(f"**Dead ({len(dead)})**", *dead) if dead else "",
        announced(scene, view, view.announced),
        f"**Silenced:** {scene.roll(view.suspended)}" if view.suspended else "",
        f"**Seeking a replacement:** {scene.roll(open_seats)}" if open_seats else "",
        lines(_draw_warning(view), scene.clock),
    )
    buttons = () if view.outcome else phase_buttons(scene)
    return Message(title=f"{phase_title(view.phase)} · {escape(scene.title)}", body=body, buttons=buttons)


def _in_public_order(scene: Scene, view: PublicView) -> list[Flip]:
    rank = {seat: place for place, seat in enumerate(scene.ordered(range(view.players)))}
    return sorted(view.flips, key=lambda flip: (flip.phase.number, flip.phase.kind, rank[flip.seat]))


def _when(flip: Flip) -> str:
    how = {"lynch": "lynched", "night": "died", "modkill": "removed", "disqualified": "disqualified"}[flip.how]
    return f"{how} {phase_name(flip.phase)}"


def _draw_warning(view: PublicView) -> str:
    if view.phases_to_draw is None:
        return ""
    when = "this phase" if view.phases_to_draw == 1 else "this phase or the next"
    return f"⚠️ If nobody dies in {when}, the game is a draw."


def wagons(scene: Scene, votes: dict[int, int]) -> dict[int, list[int]]:
    """Each target with its voters, the biggest first."""
    voters = defaultdict(list)
    for voter, target in votes.items():
        voters[target].append(voter)
    return {target: voters[target] for target in sorted(scene.ordered(voters), key=lambda on: -len(voters[on]))}


def _wagon_lines(scene: Scene, view: PublicView) -> str:
    rows = [
        f"{scene.name(target)} ({len(voters)}): {commas(map(scene.named, voters))}"
        for target, voters in wagons(scene, view.votes).items()
    ]
    idle = [seat for seat in view.alive if seat not in view.votes]
    return paragraphs(lines(*rows), f"*Not voting* ({len(idle)}): {scene.roll(idle)}" if idle else "")


def verdict_text(scene: Scene, verdict: Verdict, tense: str) -> str:
    if verdict.lynched is not None:
        tie = f", as {VERDICTS[verdict.kind]}" if verdict.kind == "beats-no-lynch" else ""
        return f"{scene.name(verdict.lynched)} {tense} lynched{tie}."
    return f"Nobody {tense} lynched: {VERDICTS[verdict.kind]}."


def _dusk(scene: Scene, day: told.DayClosed) -> Message:
    result = verdict_text(scene, day.verdict, "is")
    if day.flip:
        result = f"⚰️ {result} {_were(day.flip)}"
    body = paragraphs(_wagon_lines(scene, day.view), result)
    return Message(title=f"{phase_name(day.view.phase)} is over", body=body, tone="alert")


def _dawn(scene: Scene, night: told.NightClosed) -> Message:
    flips = {flip.seat: flip for flip in night.flips}
    deaths = [f"⚰️ {scene.name(seat)} died. {_were(flips[seat])}" for seat in scene.ordered(flips)]
    return Message(title=f"Night {night.night} is over", body=lines(*deaths) or "Nobody died.", tone="alert")


def _removal(scene: Scene, removal: told.PlayersRemoved) -> Message:
    view = removal.view
    verbs = {"modkill": "was removed from the game", "disqualified": "was disqualified"}
    lost = listing(scene.name(seat) for seat in removal.lost_votes)
    body = lines(
        *(f"⚰️ {scene.name(flip.seat)} {verbs[flip.how]}. {_were(flip)}" for flip in removal.flips),
        f"Votes on them are dropped, so {lost} may vote again." if lost else "",
        f"With {len(view.alive)} alive, **{view.to_hammer}** votes end the day."
        if view.phase.kind == "day" and view.to_hammer
        else "",
        "Orders by and on them are dropped, and everyone's Ready is cleared." if view.phase.kind == "night" else "",
    )
    return Message(title="A player is removed", body=body, tone="alert")
