"""The benchmarks' own workings. No test here judges a speed."""

import json

import pytest

from benchmarks import calls
from benchmarks.figures import Figure, percentile
from benchmarks.report import report
from benchmarks.world import bare_world, world_of


@pytest.mark.parametrize(("value", "status", "missed"), [(250, 0, []), (251, 1, ["slow"])])
def test_the_last_line_is_json_and_a_miss_is_the_exit_status(capsys, value, status, missed):
    figures = [Figure("fast", "Speed", 5, "at least", 5, "×"), Figure("slow", "Wait", value, "at most", 250, "ms")]
    assert report(figures) == status
    *table, last = capsys.readouterr().out.splitlines()
    assert json.loads(last)["missed"] == missed
    assert sum("MISSED" in line for line in table) == status


def test_a_percentile_is_one_of_the_values():
    assert [percentile(range(200, 0, -1), rank) for rank in (50, 99, 100)] == [100, 198, 200]


async def test_cloned_games_have_their_history_and_take_votes():
    async with world_of(games=3, history=4) as world:
        await world.voting.flat_out(world.towns, votes=6, at_once=3)
        assert world.bot.query("SELECT count(*) FROM events WHERE kind = 'Voted' GROUP BY game_id") == [(6,)] * 3
        assert [len(world.bridge.messages(town.channel)) for town in world.towns[1:]] == [2, 2]


async def test_a_vote_makes_as_many_calls_as_the_bare_command():
    made = []
    for opening in (world_of(games=1, history=1), bare_world(servers=1)):
        async with opening as world:
            before = world.bridge.rest.requests
            await world.voting.flat_out(world.towns, votes=5, at_once=1)
            made.append(world.bridge.rest.requests - before)
    assert made == [15, 15]


async def test_dusk_and_dawn_make_few_calls_and_an_idle_bot_none():
    other_calls, idle = await calls.dusk_and_dawn()
    assert (other_calls.value, other_calls.target, idle.value) == (2, 10, 0)
