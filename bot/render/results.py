"""Night results, orders and the pre-game choice, in words."""

from bot.render.catalogue import commas, listing, say
from bot.render.markup import NOTHING, Md, bold
from bot.render.reasons import answer_text
from bot.render.scene import Scene
from engine.facts import Feed, Finding, Leak, PregameChoice, TeamOrder
from engine.setup import FatesPregame, Setup
from engine.setup.pregame import chosen_option, variants


def result(scene: Scene, item: Finding | Leak | Feed) -> Md:
    if isinstance(item, Leak):
        names = listing(scene.name(seat) for seat in scene.ordered(item.seats))
        return say("result.leak" if names else "result.empty-leak", night=item.night, names=names)
    kind = "intercepted" if isinstance(item, Feed) else "greeting" if item.greeting else "own"
    target = NOTHING if item.target is None else scene.name(item.target)
    return say(f"result.{kind}", night=item.night, aimed=bool(target), target=target, result=finding_text(scene, item))


def finding_text(scene: Scene, item: Finding | Feed) -> Md:
    if isinstance(item, Finding) and item.greeting:
        return bold(say("finding-greeting", name=scene.named(item.target), side=item.text))
    return bold(answer_text(item, NOTHING if item.named is None else scene.roll((item.named, *item.others))))


def order_text(scene: Scene, verb: str, target: int, second: int | None) -> Md:
    return say("order", verb=verb, targets=listing(scene.name(seat) for seat in (target, second) if seat is not None))


def team_order(scene: Scene, setup: Setup, order: TeamOrder | None) -> Md:
    if order is None:
        return say("team-order.none-yet")
    if order.sacrifice_as:
        return say("team-order.sacrifice", name=scene.name(order.by), role=setup.roles[order.sacrifice_as].flip)
    if order.target is None:
        return say("team-order.no-kill")
    if order.carrier is None:
        return say("team-order.kill", target=scene.name(order.target))
    return say("team-order.carried", target=scene.name(order.target), carrier=scene.name(order.carrier))


def choice_text(scene: Scene, setup: Setup, choice: PregameChoice | None) -> Md:
    if choice is None:
        return say("choice.none-yet")
    if option := chosen_option(setup, choice):
        return bold(option.name)
    fates = setup.pregame.fates if isinstance(setup.pregame, FatesPregame) else {}
    becomes = variants(setup, choice.picks)
    parts = []
    for fate, wording in fates.items():
        role = choice.picks[fate]
        name, variant = setup.roles[role].name, setup.roles[becomes[role]]
        parts.append(
            say("choice.renamed" if variant.flip_note else "choice.fate", role=name, fate=wording, to=variant.name)
        )
    if choice.prisoner is None:
        return commas(parts)
    return say("choice.prisoner", fates=commas(parts), prisoner=scene.name(choice.prisoner))
