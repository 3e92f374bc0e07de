"""What everyone may read."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, assert_never

from bot.render.catalogue import commas, label, listing, say
from bot.render.markup import NOTHING, Md, escape, join, lines, paragraphs, prefixed, sentences
from bot.render.message import Button, Message, Tone, pinging
from bot.render.scene import NOBODY, Scene, phase_name
from engine import notices as told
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
            return Message(title=say("announced.title"), body=announced(scene, view, seats), tone="good")
        case told.PhaseOpened():
            return phase_post(scene, item.view)
        case _:
            assert_never(item)


def receipt(scene: Scene, vote: told.VoteCast, by_host: bool = False) -> Md:
    if vote.target is None:
        return say("receipt.unvote", voter=scene.name(vote.voter), by_host=by_host)
    votes, needed = list(vote.view.votes.values()).count(vote.target), vote.view.to_hammer
    standing = "count" if needed is None else "hammer" if votes >= needed else "short"
    names = {"voter": scene.name(vote.voter), "target": scene.name(vote.target)}
    return say("receipt", by_host=by_host, standing=standing, votes=votes, needed=needed, **names)


def flip_text(flip: Flip) -> Md:
    return say("flip.noted" if flip.note else "flip" if flip.label else "flip.hidden", role=flip.label, note=flip.note)


def _were(flip: Flip) -> Md:
    return say("they-were" if flip.label else "they-were.hidden", flip=flip_text(flip))


def announced(scene: Scene, view: PublicView, seats: Iterable[int]) -> Md:
    roles = {scene.name(seat): view.setup.roles[view.announced[seat]] for seat in scene.ordered(seats)}
    sides = view.setup.sides
    return lines(*(say("announced", name=name, role=r.name, side=sides[r.side].name) for name, r in roles.items()))


def vote_count(scene: Scene, view: PublicView) -> Message:
    needed = view.to_hammer
    body = paragraphs(
        _wagon_lines(scene, view),
        lines(
            say("vote-count.needed", alive=len(view.alive), needed=needed) if needed else "",
            say("vote-count.forecast", verdict=verdict_text(scene, view.verdict, "forecast")),
            scene.clock,
        ),
    )
    buttons = (scene.button("vote-menu", style="primary"), scene.button("status"))
    return Message(title=say("vote-count", phase=phase_name(view.phase)), body=body, tone="day", buttons=buttons)


def vote_menu(scene: Scene, view: PublicView, seat: int) -> Message:
    standing = view.votes.get(seat)
    targets = [other for other in view.alive if other != seat or view.setup.day.self_votes]
    return Message(
        say("your-vote.none") if standing is None else say("your-vote", name=scene.name(standing)),
        menus=(scene.seat_menu(label("target-menu"), "vote", targets),),
        buttons=(scene.move("vote", NO_LYNCH, label="no-lynch"), scene.move("vote", NOBODY, label="unvote")),
    )


def phase_post(scene: Scene, view: PublicView) -> Message:
    kind = view.phase.kind
    living = [user for seat in view.alive if (user := scene.users[seat])]
    about = say("phase-post.day" if kind == "day" else "phase-post.locked", kind=kind, needed=view.to_hammer or 0)
    body = paragraphs(
        scene.say_of("status.alive", view.alive) if kind == "day" else "",
        lines(about, _draw_warning(view), scene.clock),
    )
    tone: Tone = "day" if kind == "day" else "night"
    post = Message(title=phase_title(view.phase), body=body, tone=tone, buttons=phase_buttons(scene))
    return pinging(post, living if kind != "night" or view.phase.number == 0 else ())


def phase_title(phase: Phase) -> Md:
    return prefixed({"day": "☀️", "night": "🌙", "pregame": "🎭"}.get(phase.kind, ""), phase_name(phase))


def status_title(scene: Scene) -> Md:
    return join(" · ", (phase_title(scene.phase), escape(scene.title)))


def phase_buttons(scene: Scene) -> tuple[Button, ...]:
    """The same for everyone, whatever their role."""
    if scene.phase.kind == "day":
        main = [scene.button("vote-menu", style="primary"), scene.button("votes")]
    else:
        main = [scene.button("action", style="primary"), scene.move("ready", 1, "success")]
    skip = [scene.move("skip")] if scene.practice else []
    return (*main, scene.button("role"), scene.button("status"), *skip)


def status(scene: Scene, view: PublicView, open_seats: list[int]) -> Message:
    dead = [
        say(f"status-death.{flip.how}", name=scene.name(flip.seat), flip=flip_text(flip), phase=phase_name(flip.phase))
        for flip in _in_public_order(scene, view)
    ]
    body = paragraphs(
        scene.say_of("status.alive", view.alive),
        lines(say("status.dead", players=len(dead)), *dead) if dead else "",
        announced(scene, view, view.announced),
        scene.say_of("status.silenced", view.suspended),
        scene.say_of("status.open-seats", open_seats),
        lines(_draw_warning(view), scene.clock),
    )
    return Message(title=status_title(scene), body=body, buttons=() if view.outcome else phase_buttons(scene))


def _in_public_order(scene: Scene, view: PublicView) -> list[Flip]:
    rank = {seat: place for place, seat in enumerate(scene.ordered(range(view.players)))}
    return sorted(view.flips, key=lambda flip: (flip.phase.number, flip.phase.kind, rank[flip.seat]))


def _draw_warning(view: PublicView) -> Md:
    return NOTHING if view.phases_to_draw is None else say("draw-warning", phases=view.phases_to_draw)


def wagons(scene: Scene, votes: dict[int, int]) -> dict[int, list[int]]:
    """Each target with its voters, the biggest first."""
    voters = defaultdict(list)
    for voter, target in votes.items():
        voters[target].append(voter)
    return {target: voters[target] for target in sorted(scene.ordered(voters), key=lambda on: -len(voters[on]))}


def _wagon_lines(scene: Scene, view: PublicView) -> Md:
    rows = [
        say("wagon", target=scene.name(target), votes=len(voters), names=commas(map(scene.named, voters)))
        for target, voters in wagons(scene, view.votes).items()
    ]
    idle = [seat for seat in view.alive if seat not in view.votes]
    return paragraphs(lines(*rows), scene.say_of("not-voting-row", idle))


def verdict_text(scene: Scene, verdict: Verdict, tense: Literal["forecast", "now", "past"]) -> Md:
    if verdict.lynched is None:
        return say("verdict.nobody", tense=tense, why=verdict.kind)
    return say("verdict.lynch", name=scene.name(verdict.lynched), tense=tense, why=verdict.kind)


def _dusk(scene: Scene, day: told.DayClosed) -> Message:
    result = verdict_text(scene, day.verdict, "now")
    if day.flip:
        result = prefixed("⚰️", sentences(result, _were(day.flip)))
    body = paragraphs(_wagon_lines(scene, day.view), result)
    return Message(title=say("phase-over", phase=phase_name(day.view.phase)), body=body, tone="alert")


def _dawn(scene: Scene, night: told.NightClosed) -> Message:
    flips = {flip.seat: flip for flip in night.flips}
    deaths = lines(*(_death(scene, flips[seat]) for seat in scene.ordered(flips)))
    title = say("phase-over", phase=phase_name(Phase("night", night.night)))
    return Message(title=title, body=deaths or say("nobody-died"), tone="alert")


def _death(scene: Scene, flip: Flip) -> Md:
    return sentences(say(f"died.{flip.how}", name=scene.name(flip.seat)), _were(flip))


def _removal(scene: Scene, removal: told.PlayersRemoved) -> Message:
    view = removal.view
    lost = listing(scene.name(seat) for seat in removal.lost_votes)
    needed = view.to_hammer if view.phase.kind == "day" else None
    body = lines(
        *(_death(scene, flip) for flip in removal.flips),
        lost and say("removal.votes", names=lost),
        say("removal.needed", alive=len(view.alive), needed=needed) if needed else "",
        say("removal.orders") if view.phase.kind == "night" else "",
    )
    return Message(title=say("removal"), body=body, tone="alert")
