"""People on the simulated server. Each act happens at once, so any number can be in flight together."""

import asyncio

import discord
from simcord import interactions
from simcord.backend import errors, serializers

from tests.support.bridge.screen import Seen
from tests.support.bridge.waiting import PATIENCE

NotAllowed = errors.BackendError
"""What is raised when someone tries what Discord itself would stop."""
COMMAND, COMPONENT, FORM = 2, 3, 5
TEXT_INPUT, LABEL = 4, 18


class Ask:
    """One interaction. Awaiting it gives the bot's answer."""

    def __init__(self, record):
        self.record = record
        self.id = record.id
        self.answer: Seen | None = None
        self.answered = asyncio.Event()

    def __await__(self):
        yield from asyncio.wait_for(self.answered.wait(), PATIENCE).__await__()
        return self.answer


class User:
    """A channel is given by its id. None means their DM with the bot."""

    def __init__(self, bridge, guild_id, user):
        self._bridge = bridge
        self._backend = bridge.backend
        self.guild_id = guild_id
        self.id = user.id
        self.name = user.global_name

    @property
    def dm(self):
        return self._backend.get_dm_channel(self.id).id

    @property
    def is_member(self):
        return self.id in self._backend.guilds[self.guild_id].members

    def can(self, channel, permission):
        if not self.is_member:
            return False
        held = discord.Permissions(self._backend.compute_permissions(self.guild_id, self.id, channel))
        return held.view_channel and getattr(held, permission)

    def reads(self, channel=None):
        if channel is not None and not self.can(channel, "read_message_history"):
            return []
        return self._bridge.messages(channel or self.dm)

    def say(self, channel, text):
        """Returns the message's id."""
        return self._backend.create_message(self._writable(channel), self.id, text).id

    def edit(self, channel, message_id, text):
        self._backend.edit_message(channel or self.dm, message_id, {"content": text})

    def delete(self, channel, message_id):
        self._backend.delete_message(channel or self.dm, message_id)

    def leave(self):
        self._backend.remove_member(self.guild_id, self.id)

    def come_back(self):
        self._backend.add_member(self.guild_id, self.id, announce=True)

    def slash(self, channel, command, /, **options):
        name, *path = command.split()
        root = self._backend.find_command(name, None)
        leaf, nesting = interactions.walk_to_subcommand(root, path)
        types = {option["name"]: option["type"] for option in leaf.get("options", [])}
        given = [
            {"name": key, "type": types[key], "value": str(value.id) if isinstance(value, User) else value}
            for key, value in options.items()
        ]
        data = {"id": root["id"], "name": name, "type": 1, "options": interactions.nest_options(root, nesting, given)}
        if named := [self._backend.users[value.id] for value in options.values() if isinstance(value, User)]:
            data["resolved"] = {"users": {str(user.id): serializers.user_payload(user) for user in named}}
        if channel is not None and not self.can(channel, "use_application_commands"):
            raise errors.missing_permissions()
        return self._interact(COMMAND, self._writable(channel), data)

    def press(self, message, label):
        data = {"custom_id": message.buttons[label], "component_type": 2}
        return self._interact(COMPONENT, message.channel_id, data, message.id)

    def pick(self, message, placeholder, label):
        menu = message.menus[placeholder]
        value = next(option["value"] for option in menu["options"] if option["label"] == label)
        data = {"custom_id": menu["custom_id"], "component_type": 3, "values": [value]}
        return self._interact(COMPONENT, message.channel_id, data, message.id)

    def fill_in(self, ask, answers):
        """Submit the form that `ask` opened: the text of its first field, or by label each text or file's bytes."""
        form, files = ask.record.modal, {}
        answers = {form["components"][0]["label"]: answers} if isinstance(answers, str) else answers
        fields = [self._field(part["component"], answers.get(part["label"]), files) for part in form["components"]]
        rows = [{"type": LABEL, "component": field} for field in fields]
        data = {"custom_id": form["custom_id"], "components": rows, "resolved": {"attachments": files}}
        return self._interact(FORM, ask.record.channel_id, data, ask.record.source_message_id)

    def _field(self, field, answer, files):
        """Without an answer, it keeps what it opened with."""
        filled = {"type": field["type"], "custom_id": field["custom_id"]}
        if field["type"] == TEXT_INPUT:
            return filled | {"value": field.get("value", "") if answer is None else answer}
        if answer is None:
            return filled | {"values": [option["value"] for option in field.get("options", ()) if option["default"]]}
        file = self._bridge.upload(answer)
        files[file["id"]] = file
        return filled | {"values": [file["id"]]}

    def _writable(self, channel):
        if channel is not None and not self.can(channel, "send_messages"):
            raise errors.missing_permissions()
        return channel or self.dm

    def _interact(self, kind, channel_id, data, source=None):
        backend = self._backend
        guild_id = backend.get_channel(channel_id).guild_id
        if guild_id and not self.can(channel_id, "view_channel"):
            raise errors.missing_access()
        record, payload = interactions.base_payload(
            backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=self.id, data=data
        )
        record.initial_response_deadline = backend.iso_after(self._bridge.seconds_to_acknowledge)
        if source:
            record.source_message_id = source
            payload["message"] = serializers.message_payload(backend, backend.get_message(channel_id, source))
        self._bridge.asks[record.token] = ask = Ask(record)
        backend.emit("INTERACTION_CREATE", payload)
        return ask
