"""A short chaos run, and proof that its checks can fail."""

import pytest

from tests.support.chaos.game import ID
from tests.support.chaos.run import run


async def test_a_short_run_finds_nothing(tmp_path, new_database):
    report = await run(tmp_path, new_database(), seed=1, kills=6, show=lambda line: None)
    assert report.failures == []
    assert report.counts["kills"] >= 6
    assert report.counts["faults"] >= 30
    assert report.counts["inputs"] > 0


@pytest.fixture
async def played(game):
    await game.reach("day 1")
    ada, bruno, chloe = game.players[:3]
    await game.vote(ada, bruno)
    game.type_vote(chloe, bruno)
    game.ledger.say(bruno, ID, "chat", game.town, "Not me.", "Day 1")
    assert await game.findings() == []
    return game


async def test_the_checks_catch_planted_faults(played, bridge):
    game, seen = played, set()

    async def caught():
        """Only what is new since the last plant."""
        new = set(await game.findings()) - seen
        seen.update(new)
        return "\n".join(new)

    receipts = "SELECT id FROM outbox WHERE tag LIKE 'receipt%'"
    first, second = (game.posts(f"{name} votes")[0].id for name in ("Ada", "Chloe"))
    game.write(f"UPDATE outbox SET message_id = {first + second} - message_id WHERE id IN ({receipts})")
    assert "arrived out of order" in await caught()
    game.write(f"UPDATE outbox SET message_id = 1 WHERE message_id = {first}")
    assert "is marked as sent, and never arrived" in await caught()

    # The bot itself is made to send one again, with no way to know that it had.
    bridge.forget_nonces()
    game.write(
        f"UPDATE outbox SET status = 'pending', tried_at = NULL WHERE id IN ({receipts})",
        f"INSERT INTO lanes (key, game_id, due_at, leased_until) VALUES ('game:{ID}', {ID}, 0, 0)",
    )
    assert "arrived 2 times" in await caught()

    game.write("DELETE FROM commands WHERE kind = 'Vote'")
    lost_votes = await caught()
    assert "was acknowledged, and is lost" in lost_votes
    assert "was typed in time, and is lost" in lost_votes

    game.write("DELETE FROM posts WHERE text = 'Not me.'")
    assert "is neither stored nor removed" in await caught()

    game.write(
        "INSERT INTO events SELECT game_id, 1000, 1000, format, kind, data, at FROM events "
        "WHERE kind = 'PhaseBegan' ORDER BY sequence DESC LIMIT 1"
    )
    assert "Day 1 began 2 times" in await caught()

    # Changed behind the gateway's back, or the bot would repair it.
    mafia = bridge.backend.channels[bridge.channel(game.guild_id, "mafia-1")]
    mafia.overwrites[0].deny = 0
    assert "wrong access to mafia" in await caught()

    bridge.backend.create_channel(game.guild_id, "town-1")
    assert "extra ['town-1']" in await caught()
