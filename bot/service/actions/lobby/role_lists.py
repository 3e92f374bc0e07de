"""Creating a game from a list of roles. The host confirms what was understood before anything is made."""

from dataclasses import replace
from functools import partial

from bot.render.catalogue import label, say
from bot.render.message import Button, Control, Message, note
from bot.render.public import own_setups, role_lists
from bot.render.text.markup import lines, paragraphs
from bot.render.text.quoting import quote
from bot.service.actions.lobby import creation
from bot.service.dispatch.prompts import PromptOption, prompt
from bot.service.dispatch.registry import free_action
from bot.service.dispatch.request import DeniedError, Reply, RequestContext, denied
from bot.service.settings import library
from bot.service.settings.paces import parse_pace
from engine.setup.from_list import Written, from_list
from engine.setup.loading import SetupError
from engine.setup.warnings import warnings

_OPEN, _PRACTICE, _CLOSED = "0", "1", "2"


def _checked(text: str, title: str, closed: bool, manual: bool) -> tuple[Written, list[str]] | SetupError:
    try:
        written = from_list(text, title, manual=manual)
    except SetupError as error:
        return error
    return written, warnings(written, closed=closed)


@free_action("list-roles")
def list_roles(
    request: RequestContext,
    roles: str | None,
    pace: str | None = None,
    practice: bool = False,
    setup: bool = False,
    closed: bool = False,
) -> Reply:
    """`/host create` without a setup, or wrongly with a `setup` as well."""
    if setup:
        raise denied("create-not-both")
    if closed and practice:
        raise denied("closed.no-practice")
    # In its stored form, a pace fits a button's id.
    value = _CLOSED if closed else _PRACTICE if practice else _OPEN
    value += "/".join(parse_pace(pace).values()) if pace else ""
    creation.require_room(request, creation.server_id(request))
    if roles is None:
        return note("create-how").with_buttons(_form_button(value))
    return _preview(request, value, roles)


@free_action("write-list", control=True)
def write_list(request: RequestContext, value: str, text: str) -> Reply:
    """`value` is one digit for the kind of game, and then any pace."""
    return _preview(request, value, text)


@free_action("keep-unknown")
def keep_unknown(request: RequestContext, value: str, text: str) -> Reply:
    return _preview(request, value, text, manual=True)


@free_action("create-listed")
def create_listed(request: RequestContext, source: str, pace: str, practice: bool, closed: bool = False) -> Reply:
    changed = creation.first_settings(request, pace, practice)
    return creation.open_game(request, source, changed, practice, closed=closed)


def _preview(request: RequestContext, value: str, text: str, *, manual: bool = False) -> Message:
    practice, closed, again = value[0] == _PRACTICE, value[0] == _CLOSED, _form_button(value)
    check = partial(request.compute, creation.server_id(request), _checked, text, say("list-title").plain, closed)
    if isinstance(checked := check(manual), SetupError):
        by_hand = checked if practice else check(True)
        refusal = own_setups.refused("list-refused", str(checked))
        # A form is gone once it is sent, and opens empty.
        typed = lines(say("list-refused.typed"), quote(text))
        if isinstance(by_hand, SetupError):
            more = "\n".join(line for line in str(by_hand).splitlines() if line not in str(checked))
            body = paragraphs(refusal.body, lines(say("list-refused.even-so"), quote(more)) if more else "", typed)
            raise DeniedError(replace(refusal, body=body).with_buttons(again))
        question = replace(refusal, body=paragraphs(refusal.body, say("list-refused.manual"), typed))
        keep = PromptOption(label("keep-unknown"), keep_unknown(value, text))
        return prompt(request, question, [keep], cancel=False).with_buttons(again)
    written, doubts = checked
    setup = library.load(written.source)
    about = say("list-preview.closed" if closed else "list-preview")
    question = Message(
        title=say("list-preview.title", players=setup.sizes[0]),
        body=paragraphs(role_lists.understood(setup, written.slips), role_lists.warnings_text(doubts), about),
    )
    create = PromptOption(label("create-listed"), create_listed(written.source, value[1:], practice, closed), "success")
    return prompt(request, question, [create]).with_buttons(again)


def _form_button(value: str) -> Button:
    return Button(label("write-list"), Control(write_list.name, value=value))
