"""A short chaos run, and proof that its checks can fail."""

import pytest

from tests.support.chaos.check_lateness import check_lateness
from tests.support.chaos.check_messages import check_messages
from tests.support.chaos.game import ID
from tests.support.chaos.ledger import Trouble, now
from tests.support.chaos.records import Records
from tests.support.chaos.run import run


async def test_a_short_run_finds_nothing(tmp_path, new_database):
    report = await run(tmp_path, new_database(), seed=1, kills=6, show=lambda line: None, judges_speed=False)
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


async def test_a_dropped_dm_is_excused_only_if_its_reader_left_while_it_waited(played):
    game = played
    leaver, stayer = game.players[:2]
    game.ledger.leave(leaver)
    await game.settle()
    game.ledger.come_back(leaver)
    await game.settle()
    (away,) = game.ledger.departures
    dms = "SELECT id FROM outbox WHERE user_id = ? ORDER BY id"
    ((theirs,), *_), ((others,), *_) = (game.bot.query(dms, player.id) for player in (leaver, stayer))

    def lost(queued_at):
        game.write(f"UPDATE outbox SET status = 'cancelled', queued_at = {queued_at} WHERE id IN ({theirs}, {others})")
        found = "\n".join(check_messages(game.ledger, Records(game.bot.url)))
        return {row_id for row_id in (theirs, others) if f"row {row_id} never arrived" in found}

    assert lost(away.began - 1000) == lost(away.ended) == {others}
    assert lost(away.began - 60_000) == lost(away.ended + 60_000) == {theirs, others}


async def test_the_checks_catch_what_is_late(played, bridge):
    game = played
    await game.advance()
    await game.settle()
    game.write(
        "UPDATE outbox SET queued_at = queued_at - 60000 WHERE tag LIKE 'receipt%'",
        "UPDATE events SET at = at - 3000 WHERE sequence = (SELECT max(sequence) FROM events)",
    )
    town = game.ledger.speakers[game.guild_id, "town-1"]
    town[:-1] = [(0, speakers) for _, speakers in town[:-1]]
    late = "\n".join(check_lateness(game.ledger, Records(game.bot.url)))
    assert "town was locked late for Night 1" in late
    receipts = game.bot.query("SELECT id FROM outbox WHERE tag LIKE 'receipt%'")
    assert receipts
    assert all(f"outbox row {row_id} arrived late" in late for (row_id,) in receipts)
    game.ledger.troubles.append(Trouble(0, now(), game.guild_id))
    assert list(check_lateness(game.ledger, Records(game.bot.url))) == []


async def test_the_checks_catch_a_vote_lost_in_the_last_second(played):
    game = played
    game.set_deadline(deadline := now() + 3000)
    vote = game.ledger.say(game.players[5], ID, "vote", game.town, "vote Ada", "Day 1", "Ada", deadline)
    await game.sees("Day 1 is over")
    assert "is lost" not in "\n".join(await game.findings())
    game.write(f"DELETE FROM commands WHERE input_id = {vote}")
    assert "was typed in time, and is lost" in "\n".join(await game.findings())
