"""Questions with buttons, which change nothing until one is pressed."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from bot.render.catalogue import label
from bot.render.message import Button, Control, Message, Style
from bot.render.text.markup import shorten
from bot.service.dispatch.request import Intent, RequestContext, random_key
from bot.storage.tables import PromptRow

MOST_OPTIONS = 20


@dataclass(frozen=True, slots=True)
class PromptOption:
    label: str
    intent: Intent
    style: Style = "primary"


def prompt(request: RequestContext, question: Message, choices: Sequence[PromptOption], cancel: bool = True) -> Message:
    """Ask with buttons, and change nothing yet. Only the caller can answer, and only once."""
    key = keep_intents(request, [choice.intent for choice in choices])
    buttons = [
        Button(shorten(choice.label, 80), Control("answer", value=f"{key}.{place}"), choice.style)
        for place, choice in enumerate(choices)
    ]
    if cancel:
        buttons.append(Button(label("cancel"), Control("answer", value=f"{key}.")))
    return replace(question, buttons=(*buttons, *question.buttons))


def keep_intents(request: RequestContext, intents: Sequence[Intent]) -> str:
    """Stores them for the caller, for a week. Gives their key."""
    key, stored = random_key(), [asdict(intent) for intent in intents]
    request.store.add(PromptRow(key=key, user_id=request.caller.user_id, intents=stored, asked_at=request.now))
    return key


def confirm(request: RequestContext, question: Message, button: str, intent: Intent) -> Message:
    """Asks before something that cannot be taken back."""
    return prompt(request, question, [PromptOption(button, intent, "danger")])


def stored_intent(data: dict[str, Any]) -> Intent:
    return Intent(**{**data, "args": tuple(data["args"])})
