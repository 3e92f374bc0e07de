"""One game with every kind of person in it, taken to any phase."""

from bot.demo.server import Member
from tests.support.party import FATES, Party, ban

SEATED = ("living", "dead", "silenced", "playing host", "dead host", "playing manager", "banned player", "newcomer")
KINDS = (
    *SEATED,
    *("replaced", "waiting", "spectator", "host", "banned host", "manager", "stranger", "outsider"),
)
PHASES = ("signup", "pregame", "day", "night", "paused", "over")


async def assemble(server, phase, *, hosted):
    """The party, and each kind of person that the phase can have. Unless it is `hosted`, every host plays."""
    await server.owner.slash(server.lobby, "host server", role=(creators := server.guild.create_role("creators")))
    cast = {kind: server.add_member(kind.title(), **_permissions(kind)) for kind in KINDS}
    server.backend.add_member_role(server.guild.id, cast["host"].id, creators.id)
    await server.env.settle()
    party = await Party.create(server, host=cast["host"], settings={"edits": "disqualify", "secrets": "channels"})
    for kind in ("playing host", "dead host", "banned host"):
        await party.tool("cohost", user=cast[kind])
    await party.join(*(cast[kind] for kind in (*SEATED[:-1], "replaced")), server.add_member("Ada"), cast["waiting"])
    party.players.pop()
    if phase != "signup":
        await _play_up_to(party, phase, cast)
    for kind in ("banned player", "banned host", "outsider"):
        await ban(server, cast[kind])
    if not hosted:
        await ban(server, cast.pop("host"))
    if phase in ("signup", "pregame"):
        absent = (
            "dead",
            "dead host",
            "silenced",
            *(("newcomer", "replaced", "spectator") if phase == "signup" else ()),
        )
        cast = {kind: member for kind, member in cast.items() if kind not in absent}
    return party, cast


def _permissions(kind):
    return {"manage_guild": True} if "manager" in kind else {}


async def _play_up_to(party, phase, cast: dict[str, Member]):
    await party.tool("start")
    await party.choose(FATES)
    await party.replace(cast["replaced"], cast["newcomer"])
    party.players[party.players.index(cast["replaced"])] = cast["newcomer"]
    fan = cast["spectator"]
    await fan.press(await fan.slash(party.server.lobby, "spectate"), "Spoil me")
    await party.host.press(party.host.reads(party.log)[-1], "Let them in")
    if phase == "pregame":
        return
    await party.wait_out()
    post = await cast["silenced"].say(party.town, "typo")
    for kind in ("dead", "dead host"):
        await party.confirmed("modkill", player=cast[kind].name)
    if phase == "night":
        await party.confirmed("advance")
    await cast["silenced"].actor.edit(post, "fixed")
    if phase == "paused":
        await party.tool("pause")
    if phase == "over":
        await party.confirmed("end")
        await party.server.wait(5)
