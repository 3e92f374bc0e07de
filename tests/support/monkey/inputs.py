"""The three ways in which a member reaches the bot: a slash command, a control, and typed text."""

from tests.support.monkey.words import FORM_TEXTS


async def slash(w, who, game, command, /, **options):
    """Usually in the game's town, and usually agreeing to any question that comes back. None leaves an option out."""
    places = [*[w.room(game)] * 8, w.server.lobby, None, w.room(game, "mafia")]
    places = [place for place in places if place is None or w.can_talk(who, place)]
    place = w.server.lobby if command == "host create" else w.rng.choice(places)
    options = {key: value for key, value in options.items() if value is not None}
    shown = {key: getattr(value, "name", value) for key, value in options.items()}
    w.report.note(f"{who.name} in {_named(place)}: /{command} {shown}")
    answer = await who.slash(place, command, **options)
    w.report.tried.add(command)
    if not _is_refusal(answer):
        w.report.accepted.add(command)
    _take(w, who, answer)
    if answer.controls and w.chance(0.7):
        await use(w, who, answer, first=True)


async def use(w, who, message, first=False):
    """Uses the message's first control, or any."""
    control = message.controls[0] if first else w.rng.choice(message.controls)
    if "options" in control:
        label = w.rng.choice(control["options"])["label"]
        w.report.note(f"{who.name} picks {label} in {control['placeholder']}")
        _take(w, who, await who.pick(message, control["placeholder"], label, w.rng.choice(FORM_TEXTS)))
    elif "custom_id" in control:
        w.report.note(f"{who.name} presses {control['label']} ({action_of(control)})")
        answer = await who.press(message, control["label"], w.rng.choice(FORM_TEXTS))
        _take(w, who, answer)
        if answer.controls and not first and w.chance(0.7):
            await use(w, who, answer, first="label" in answer.controls[0])


async def say(w, who, place, text):
    w.report.note(f"{who.name} types in {_named(place)}: {text[:40]!r}")
    w.posts.append((who, await who.say(place, text)))


def action_of(control):
    """The start of its id. The rest has keys that the seed does not fix."""
    return control.get("custom_id", "").partition(":")[0]


def _take(w, who, answer):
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
