"""A vote that may not be meant does not end the day, and one that may be is not ignored."""

import pytest

from bot.demo.script import NAMES
from tests.support.party import Party


@pytest.mark.parametrize(
    "text",
    [
        "If she lies again:\nvote: Iris",
        "Tomorrow:\n**vote: Iris**",
        "Do NOT type this:\n**vote: Iris**",
        "Bruno said this:\n**vote: Iris**",
        "I don't want to\nvote Iris",
        "vote: Iris\nif she lies",
        "My options:\n- vote Iris\n- wait",
    ],
)
async def test_a_vote_whose_sentence_runs_over_a_line_break_does_not_hammer(server, text):
    party = await Party.on_day_one(server)
    await party.vote(party.players[:4], "Iris")
    await party.players[4].say(party.town, text)
    assert party.phase == "day 1"


@pytest.mark.parametrize("name", ["Count", "Her", "Status"])
async def test_no_name_makes_a_bold_vote_on_it_vanish_in_silence(server, name):
    party = await Party.on_day_one(server, names=[name, *NAMES[1:]])
    seat = (await party.from_the_opening("Seats")).text.split("0. ")[1].split(",")[0]
    posts = len(party.posts())
    await party.players[1].say(party.town, f"**vote {seat}**")
    assert party.posts()[posts + 1 :]
