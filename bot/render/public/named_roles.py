"""What named roles do, for their cards and for the rules."""

from collections.abc import Iterator

from bot.render.catalogue import listing, say
from bot.render.text.markup import NOTHING, Md, bullets, lines, sentences
from engine.effects.ability import Ability
from engine.named.phrase import Part, held
from engine.setup import Role, Setup


def powers(setup: Setup, role: Role) -> Md:
    """A point for each part of the role."""
    parts = list(held(role.named.parts)) if role.named else []
    abilities = list(role.abilities.values())
    points = (_point(setup, part, [it for it in abilities if it.label == part.label]) for part in parts)
    actions = {it.label for it in abilities if it.when in ("night", "day")}
    return lines(
        bullets(*points),
        say("card-one-action") if len(actions) > 1 and not role.has_trait("multitasking") else "",
        say("card-interference") if parts else "",
    )


def _point(setup: Setup, part: Part, abilities: list[Ability]) -> Md:
    about = say(f"named-{part.key}", stops_all=setup.night.doctor_stops_all)
    text = sentences(about, *_modifiers(part, abilities))
    # A Serial Killer's kill takes modifiers as a Goon's does, but their card must not say so.
    label = part.label.replace(part.name, say("the-kill").plain) if part.entry.form == "carrier" else part.label
    return say("named-part", label=label, when=abilities[-1].when, text=text)


def _modifiers(part: Part, abilities: list[Ability]) -> Iterator[Md]:
    first = abilities[0]
    keys = dict.fromkeys(word.key for word in part.modifiers)
    if first.trait and first.when == "night":
        # Shots make some traits Activated without the word.
        keys = {"activated": None} | keys
    nights = listing(sorted({word.number for word in part.modifiers if word.key == "night-x"}))
    yield from (say(f"modifier-{key}", nights=nights) for key in keys if key != "x-shot")
    if charges := max(ability.charges or 0 for ability in abilities):
        passive = "by-kills" if first.trait == "bulletproof" else "by-phases"
        spent = passive if first.when == "passive" else "each" if part.entry.called else "by-orders"
        yield say("modifier-x-shot", number=charges, spent=spent)


def win_condition(setup: Setup, key: str) -> Md:
    """It names no other side, which would tell what else is in the game."""
    side = setup.sides[key]
    return say(f"card-win-named.{side.wins}", held_off=side.stock_holds_parity, ends_game=side.ends_game)


def hidden_votes(setup: Setup) -> Md:
    return say("rules-named.hidden-votes") if setup.vote_margin else NOTHING


def day_rules(setup: Setup) -> Md:
    has_actions = any(it.when == "day" for role in setup.roles.values() for it in role.abilities.values())
    return lines(say("rules-named.day-actions") if has_actions else "", hidden_votes(setup))


def chat_rules(setup: Setup) -> Md:
    has_neighbors = setup.most_chats > sum(group.has_chat for group in setup.groups.values())
    hours = "always" if setup.day.neighbors_talk else "night"
    return sentences(
        say("rules-named.neighbors", hours=hours) if has_neighbors else "",
        say("rules-named.encryptor") if any(role.has_trait("encryptor") for role in setup.roles.values()) else "",
    )


def winning_rules(setup: Setup) -> Md:
    hostile = [setup.sides[key] for key in setup.threats]
    neutral = (key for key in setup.sides if key != setup.town and key not in setup.threats)
    return lines(
        say("rules-named.hostile", sides=listing(dict.fromkeys(side.name for side in hostile))),
        say("rules-named.town", side=setup.sides[setup.town].name),
        *(
            say("rules-named.half", sides=listing(dict.fromkeys(names)), held_off=held_off)
            for held_off in (True, False)
            if (names := [side.name for side in hostile if side.stock_holds_parity == held_off])
        ),
        *(say("rules-named.neutral", side=setup.sides[key].name, goal=win_condition(setup, key)) for key in neutral),
        say("rules-named.counting"),
    )
