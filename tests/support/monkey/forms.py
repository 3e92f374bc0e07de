"""Filling in a form of any shape."""

from bot.demo.server import Member
from tests.support.closed import picture
from tests.support.monkey.words import FIELD_TEXTS, ODD_NAMES, TEXTS

_TEXT_INPUT, _FILE_UPLOAD = 4, 19
GOOD_PICTURES = [picture(size=(700, 20), kind=kind) for kind in ("PNG", "JPEG", "GIF", "WEBP")]
BAD_PICTURES = [
    ("notes.png", b"no picture"),
    ("empty.png", b""),
    ("cut.png", GOOD_PICTURES[0][1][:60]),
    picture(size=(8, 8), kind="BMP"),
    ("large.png", GOOD_PICTURES[0][1].ljust(10 * 2**20 + 1, b"\0")),
]


class Typist(Member):
    """Their `typing` may be a function, which gets the form's fields by label."""

    async def _filled(self, sender, result, typing):
        if result.modal and callable(typing):
            typing = typing({part["label"]: part["component"] for part in result.modal["components"]})
        return await super()._filled(sender, result, typing)


def fill(w, text, fields):
    """`text` is for a form with one box. In any other, an optional field is sometimes left as it opened."""
    if len(fields) == 1 and not fields.keys() & FIELD_TEXTS.keys():
        return text
    chosen = (label for label, field in fields.items() if field.get("required") or w.chance(0.8))
    return {label: _answer(w, label, fields[label]) for label in chosen}


def _answer(w, label, field):
    if field["type"] == _FILE_UPLOAD:
        return w.pick(*w.pick(GOOD_PICTURES, BAD_PICTURES))
    if field["type"] != _TEXT_INPUT:
        usual = [option for option in field["options"] if option["default"]]
        return w.pick(*(usual if w.chance(0.6) else field["options"]))["label"]
    if label in FIELD_TEXTS and w.chance(0.75):
        return w.pick(*FIELD_TEXTS[label])
    ping = f"@everyone <@{w.anyone().id}> <@&{w.manager_role.id}> {{player}}"
    texts = [*TEXTS, *ODD_NAMES[:5], ping, ping, " ", "{player}" * 400, "🙂" * 3000, *[""] * (not field["required"])]
    # Discord's form takes no more, and a short box no second line.
    text = w.pick(*texts)[: field["max_length"]]
    return text.replace("\n", " ") if field["style"] == 1 else text
