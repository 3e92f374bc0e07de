"""The three ways in which a member reaches the bot: a slash command, a control, and typed text."""

from dataclasses import replace
from functools import partial

from tests.support.monkey.forms import fill
from tests.support.monkey.secrets import on_screen
from tests.support.monkey.words import FORM_TEXTS

_ABOUT_NO_GAME = ("help", "roles", "stats", "privacy")
_NOTABLE = {"pictures refused": "but not the picture", "previews out of date": "moved on since that preview"}


async def slash(w, who, game, command, /, at=None, **options):
    """Usually in the game's town, and usually agreeing to any question that comes back. None leaves an option out."""
    places = [*[w.room(game)] * 8, w.server.lobby, None, w.room(game, "mafia")]
    places = [place for place in places if place is None or w.can_talk(who, place)]
    place = w.server.lobby if command == "host create" else at or w.rng.choice(places)
    options = {key: value for key, value in options.items() if value is not None}
    shown = {key: getattr(value, "name", value) for key, value in options.items()}
    w.report.note(f"{who.name} in {_named(place)}: /{command} {shown}")
    answer = await who.slash(place, command, **options)
    w.report.tried.add(command)
    if not _is_refusal(answer):
        w.report.accepted.add(command)
    is_about_the_game = game and place not in (None, w.server.lobby) and command not in _ABOUT_NO_GAME
    _take(w, who, answer, game.key if is_about_the_game else None)
    if answer.controls and not _is_a_page(answer) and w.chance(0.7):
        return await use(w, who, answer, first=True)
    return answer


async def use(w, who, message, first=False):
    """Uses the message's first control, or any. Gives the last answer."""
    control = message.controls[0] if first else w.rng.choice(message.controls)
    if "options" in control:
        return await operate(w, who, message, control, w.rng.choice(control["options"]))
    if "custom_id" not in control:
        return message
    answer = await operate(w, who, message, control)
    if answer.controls and not first and w.chance(0.7):
        return await use(w, who, answer, first="label" in answer.controls[0])
    return answer


async def operate(w, who, message, control, option=None):
    """Presses a button or picks an option, and fills in any form that opens."""
    typing = partial(fill, w, w.rng.choice(FORM_TEXTS))
    if option:
        w.report.note(f"{who.name} picks {option['label']} in {control['placeholder']}")
        # Two menus may have one placeholder, and two options one label.
        only = replace(message, controls=[control | {"options": [option]}])
        answer = await who.pick(only, control["placeholder"], option["label"], typing)
    else:
        w.report.note(f"{who.name} presses {control['label']} ({action_of(control)})")
        answer = await who.press(message, control["label"], typing)
    _take(w, who, answer, _game_of(control))
    return answer


async def say(w, who, place, text):
    w.report.note(f"{who.name} types in {_named(place)}: {text[:40]!r}")
    w.posts.append((who, await who.say(place, text)))


def action_of(control):
    """The start of its id. The rest has keys that the seed does not fix."""
    return control.get("custom_id", "").partition(":")[0]


def _game_of(control):
    return [*control.get("custom_id", "").split(":"), ""][1]


def _is_a_page(answer):
    return "Host's panel" in answer.title


def _take(w, who, answer, game_key):
    game_key = next(filter(None, map(_game_of, answer.controls)), game_key)
    w.told.append((who, on_screen(answer.text, (), answer.controls), game_key))
    if _is_a_page(answer):
        w.insiders[game_key].add(who.id)
    w.report.counts.update(what for what, words in _NOTABLE.items() if words in answer.text)
    w.report.counts["refused" if _is_refusal(answer) else "answered"] += 1
    w.report.trace("      -> " + answer.text[:110].replace("\n", " | "))
    if "went wrong" in answer.text or "could not save" in answer.text:
        w.report.found("answer: something went wrong")
    if answer.controls:
        w.answers.append((who, answer))


def _is_refusal(answer):
    return "🚫" in answer.text


def _named(place):
    return place.name if place else "DM"
