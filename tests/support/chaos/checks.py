"""All the checks together."""

import asyncio
from contextlib import suppress

from tests.support.bridge import until
from tests.support.bridge.waiting import PATIENCE
from tests.support.chaos.check_channels import check_channels
from tests.support.chaos.check_hosting import check_hosting
from tests.support.chaos.check_inputs import check_inputs
from tests.support.chaos.check_lateness import check_lateness
from tests.support.chaos.check_messages import check_messages
from tests.support.chaos.check_phases import check_phases
from tests.support.chaos.ledger import now
from tests.support.chaos.records import Records

_WORK_LEFT = """
    SELECT (SELECT count(*) FROM lanes) + (SELECT count(*) FROM games WHERE behind_since > 0 OR away_since > 0)
               + (SELECT count(*) FROM timers WHERE kind = 'closing') AS jobs,
           (SELECT coalesce(min(heard_at), 0) FROM shards) AS beat,
           (SELECT count(*) FROM outbox) AS messages
"""


async def settle(bridge, bot):
    """Wait until the bot has taken in all that was sent to it, and has nothing left to do."""
    # Each shard's inputs are handled in order, so the answers to these come after all the others.
    places = [(owner, bridge.channel(owner.guild_id, "general")) for owner in bridge.owners[: bridge.shard_count]]
    places += [(bridge.owners[0], None)] if len(places) < bridge.shard_count else []
    async with asyncio.timeout(PATIENCE):
        while True:
            await until(lambda: bridge.gateway.connected)
            asks = [owner.slash(place, "setups") for owner, place in places]
            # A busy machine can miss the time allowed for acknowledging it.
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.gather(*(ask.answered.wait() for ask in asks)), 5)
                break
    asked_at = now()
    await until(lambda: (left := bot.query(_WORK_LEFT)[0])["jobs"] == 0 and left["beat"] > asked_at)


async def findings(bridge, bot, ledger, judges_speed=False):
    """Everything that is wrong, once the bot has settled. No test judges speed, since its machine may be busy."""
    while True:
        await settle(bridge, bot)
        records = Records(bot.url)
        # A timer may have fired since.
        if (left := bot.query(_WORK_LEFT)[0])["jobs"] == 0 and left["messages"] == len(records.outbox):
            break
    return [
        *check_inputs(ledger, records),
        *check_phases(ledger, records),
        *check_messages(ledger, records),
        *check_hosting(ledger, records),
        *check_channels(bridge, records),
        *(check_lateness(ledger, records) if judges_speed else ()),
        *(f"{game} was taken for a restored one" for game in records.games.values() if game.row.paused_at),
        *(f"Discord would reject {request}" for request in bridge.rest.rejected),
        *(f"the bot logged: {line}" for line in bot.output.splitlines() if " ERROR " in line or "Traceback" in line),
    ]
