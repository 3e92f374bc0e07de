"""Wording that the cards and the rules share. No text from a setup file begins a line, unless as a quotation."""

from bot.render.catalogue import either, listing, say
from bot.render.text.markup import NOTHING, Md, escape, lines, prefixed
from bot.render.text.quoting import quote
from engine.setup import Guard, NightStep, OwnText, Setup


def own_words(text: OwnText) -> Md:
    """A setup file's own text, as a quotation. Empty if it has none."""
    if isinstance(text, str):
        return quote(text) if text else NOTHING
    return lines(*(prefixed("> -", escape(point)) for point in text.values()))


def can_be_sacrificed(setup: Setup) -> bool:
    return any(group.kill and group.kill.sacrifice_as for group in setup.groups.values())


def killing_teams(setup: Setup) -> Md:
    return either(group.name for group in setup.groups.values() if group.kill) or say("card-any-team")


def actors(setup: Setup, *steps: NightStep) -> Md:
    """Whoever acts at these steps of a night."""
    names = [group.name for group in setup.groups.values() if group.kill and "team-kill" in steps]
    names += [role.name for role in setup.roles.values() if role.action and role.action.kind in steps]
    return listing(names)


def comes_after_a_kill(setup: Setup, step: NightStep) -> bool:
    """Whether someone may be dead by this step. Under Natural Action Resolution, nobody is until dawn."""
    earlier = setup.steps[: setup.steps.index(step)]
    kills = [other for other in earlier if other in ("team-kill", "kill")]
    return setup.night.order != "natural" and bool(actors(setup, *kills))


def outlasted_by(setup: Setup, guard: Guard) -> Md:
    """Those who act so late that the guard's owner may have been killed, which ends the guard."""
    later = setup.steps[setup.steps.index(guard.kind) + 1 :]
    return actors(setup, *(step for step in later if comes_after_a_kill(setup, step)))
