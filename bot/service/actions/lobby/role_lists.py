"""Creating a game from a list of roles. The host confirms what was understood before anything is made."""

from dataclasses import replace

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


def _checked(text: str, title: str) -> tuple[Written, list[str]] | SetupError:
    try:
        written = from_list(text, title)
    except SetupError as error:
        return error
    return written, warnings(written)


@free_action("list-roles")
def list_roles(
    request: RequestContext, roles: str | None, pace: str | None = None, practice: bool = False, setup: bool = False
) -> Reply:
    """`/host create` without a setup, or wrongly with a `setup` as well."""
    if setup:
        raise denied("create-not-both")
    # In its stored form, a pace fits a button's id.
    pace = "/".join(parse_pace(pace).values()) if pace else ""
    creation.require_room(request, creation.server_id(request))
    if roles is None:
        return note("create-how").with_buttons(_form_button(pace, practice))
    return _preview(request, roles, pace, practice)


@free_action("write-list", control=True)
def write_list(request: RequestContext, value: str, text: str) -> Reply:
    """`value` is 1 for a practice game or else 0, and then any pace."""
    return _preview(request, text, value[1:], value[0] == "1")


@free_action("create-listed")
def create_listed(request: RequestContext, source: str, pace: str, practice: bool) -> Reply:
    return creation.open_game(request, source, creation.first_settings(request, pace, practice), practice)


def _preview(request: RequestContext, text: str, pace: str, practice: bool) -> Message:
    checked = request.compute(creation.server_id(request), _checked, text, say("list-title").plain)
    again = _form_button(pace, practice)
    if isinstance(checked, SetupError):
        refusal = own_setups.refused("list-refused", str(checked))
        # A form is gone once it is sent, and opens empty.
        body = paragraphs(refusal.body, lines(say("list-refused.typed"), quote(text)))
        raise DeniedError(replace(refusal, body=body).with_buttons(again))
    written, doubts = checked
    setup = library.load(written.source)
    question = Message(
        title=say("list-preview.title", players=setup.sizes[0]),
        body=paragraphs(
            role_lists.understood(setup, written.slips), role_lists.warnings_text(doubts), say("list-preview")
        ),
    )
    create = PromptOption(label("create-listed"), create_listed(written.source, pace, practice), "success")
    return prompt(request, question, [create]).with_buttons(again)


def _form_button(pace: str, practice: bool) -> Button:
    return Button(label("write-list"), Control(write_list.name, value=f"{int(practice)}{pace}"))
