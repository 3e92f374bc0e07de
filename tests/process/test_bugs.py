"""A bug holds up as little as it can. A trigger in the database plays the bug."""

import pytest

from tests.support.bridge import until
from tests.support.chaos.ledger import now

pytestmark = pytest.mark.sqlite
MINUTE = 60_000


async def test_a_missed_message_that_trips_a_bug_does_not_hold_its_game(game, bot):
    await game.reach("day 1")
    await bot.kill()
    game.write("CREATE TRIGGER bug BEFORE INSERT ON posts WHEN new.text = 'Boom' BEGIN SELECT raise(ABORT, 'bug'); END")
    game.players[0].say(game.town, "Boom")
    game.type_vote(*game.players[:2])

    await bot.start()
    (logged,) = await game.findings()
    assert "An input from during an outage failed" in logged
    assert game.posts("Ada votes Bruno")


async def test_a_deadline_that_trips_a_bug_is_retried_ever_more_slowly(game, bot):
    await game.reach("day 1")
    game.write("CREATE TRIGGER bug BEFORE INSERT ON commands BEGIN SELECT raise(ABORT, 'bug'); END")
    for pause in (MINUTE, 2 * MINUTE, 4 * MINUTE):
        failed_after = now()
        game.set_deadline(0)
        (timer,) = await until(lambda: bot.query("SELECT due_at FROM timers WHERE kind = 'deadline' AND due_at > 2000"))
        assert timer["due_at"] >= failed_after + pause

    game.write("DROP TRIGGER bug")
    game.set_deadline(0)
    await game.sees("Night 1")
    assert game.phases() == ["pregame 0", "day 1", "night 1"]
