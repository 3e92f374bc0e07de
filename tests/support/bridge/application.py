"""The application's settings, as on Discord's developer portal, and the REST routes that show and change them."""

from discord import ApplicationFlags, Intents
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.demo.strictness import _replaces
from bot.discord_io.permissions import NEEDED

SWITCHES = ApplicationFlags(
    gateway_presence_limited=True, gateway_guild_members_limited=True, gateway_message_content_limited=True
).value
"""The only flags that an application can change for itself."""


class Application:
    """Gives a bridge an application that is set up well. From then on, the gateway's intents follow its flags."""

    def __init__(self, bridge):
        self._gateway = bridge.gateway
        bridge.backend.portal = self
        self.flags = ApplicationFlags(gateway_guild_members_limited=True, gateway_message_content_limited=True)
        link = {"scopes": ["applications.commands", "bot"], "permissions": str(NEEDED.value)}
        self.settings = {
            "bot_require_code_grant": False,
            "interactions_endpoint_url": None,
            "integration_types_config": {"0": {"oauth2_install_params": link}},
        }
        self.owner_has_2fa = True
        self.servers_requiring_2fa = set()
        self.review = None
        """For a bot that needs one, what becomes of a change of flags: `refused` or `ignored`."""

    @property
    def flags(self):
        return self._flags

    @flags.setter
    def flags(self, flags):
        self._flags, allowed = flags, Intents.default()
        allowed.presences = flags.gateway_presence or flags.gateway_presence_limited
        allowed.members = flags.gateway_guild_members or flags.gateway_guild_members_limited
        allowed.message_content = flags.gateway_message_content or flags.gateway_message_content_limited
        self._gateway.allowed_intents = allowed


def _amends(template):
    """simcord's routes serve the whole process, so a backend without an `Application` gets the original answer."""

    def install(amend):
        @_replaces("GET", template)
        def answer(request, original):
            portal = getattr(request.backend, "portal", None)
            return amend(portal, request.backend, original(request)) if portal else original(request)

    return install


@_amends("/users/@me")
def _user(portal, backend, user):
    return user | {"mfa_enabled": portal.owner_has_2fa}


@_amends("/oauth2/applications/@me")
def _settings(portal, backend, application):
    return application | portal.settings | {"flags": portal.flags.value}


@_amends("/users/@me/guilds")
def _servers(portal, backend, servers):
    """Only the fields that Discord gives here. Its permissions are the roles' own, with none implied."""
    listed = []
    for server in servers:
        guild, held = backend.get_guild(int(server["id"])), 0
        for role_id in (guild.id, *guild.members[backend.bot_user.id].role_ids):
            held |= guild.roles[role_id].permissions
        brief = {"id": server["id"], "name": server["name"], "icon": None, "banner": None, "features": []}
        listed.append(brief | {"owner": guild.owner_id == backend.bot_user.id, "permissions": str(held)})
    return listed


@_amends("/guilds/{guild_id}")
def _server(portal, backend, server):
    return server | {"mfa_level": int(int(server["id"]) in portal.servers_requiring_2fa)}


@router.route("GET", "/applications/@me")
def _application(request):
    return router.dispatch(request.backend, "GET", "/oauth2/applications/@me")


@router.route("PATCH", "/applications/@me")
def _edit_application(request):
    portal, asked = request.backend.portal, request.fields("flags")["flags"]
    # Discord does not document how it turns down a bot that needs review, so both ways are here.
    if portal.review == "refused":
        raise BackendError(403, 0, "403: Forbidden")
    if portal.review is None:
        portal.flags = ApplicationFlags._from_value(portal.flags.value & ~SWITCHES | asked & SWITCHES)
    return _application(request)
