"""Night results, orders and the pre-game choice, in words."""

from bot.render.markup import Md, bold, escape, listing
from bot.render.scene import Scene
from engine.facts import Choice, Feed, Finding, Leak, TeamOrder
from engine.pregame import chosen_option, variants
from engine.setup import FatesPregame, Setup


def result(scene: Scene, item: Finding | Leak | Feed) -> str:
    if isinstance(item, Leak):
        names = listing(scene.name(seat) for seat in scene.ordered(item.seats))
        return f"🕵️ Night {item.night} leak: {names or 'no names'}"
    text = finding_text(scene, item)
    if isinstance(item, Finding) and item.greeting:
        return f"👋 Night {item.night}, confirmed by a visit: {text}"
    about = "" if item.target is None else f" on {scene.name(item.target)}"
    if isinstance(item, Feed):
        return f"🕵️ Night {item.night} intercepted result{about}: {text}"
    return f"🔎 Night {item.night} result{about}: {text}"


def finding_text(scene: Scene, item: Finding | Feed) -> Md:
    if isinstance(item, Finding) and item.greeting:
        return bold(Md(f"{scene.named(item.target)} is {escape(item.text)}"))
    names = "" if item.named is None else f" {scene.roll((item.named, *item.others))}"
    return bold(Md(escape(item.text) + names))


def order_text(scene: Scene, verb: str, target: int, second: int | None) -> str:
    return f"{escape(verb)} {listing(scene.name(seat) for seat in (target, second) if seat is not None)}"


def team_order(scene: Scene, setup: Setup, order: TeamOrder | None) -> str:
    if order is None:
        return "none yet, so no kill"
    if order.sacrifice_as:
        return f"{scene.name(order.by)} is sacrificed and flips as {bold(setup.roles[order.sacrifice_as].flip)}"
    if order.target is None:
        return "no kill"
    carried = "" if order.carrier is None else f", carried by {scene.name(order.carrier)}"
    return f"kill {scene.name(order.target)}{carried}"


def choice_text(scene: Scene, setup: Setup, choice: Choice | None) -> str:
    if choice is None:
        return "none yet, so it would be drawn at random"
    if option := chosen_option(setup, choice):
        return bold(option.name)
    fates = setup.pregame.fates if isinstance(setup.pregame, FatesPregame) else {}
    becomes = variants(setup, choice.picks)
    parts = []
    for fate, label in fates.items():
        role = choice.picks[fate]
        name, variant = setup.roles[role].name, setup.roles[becomes[role]]
        renamed = f" ({escape(variant.name)})" if variant.flip_note else ""
        parts.append(f"{bold(name)} {escape(label)}{renamed}")
    prisoner = "" if choice.prisoner is None else f", with {scene.name(choice.prisoner)} as prisoner"
    return ", ".join(parts) + prisoner
