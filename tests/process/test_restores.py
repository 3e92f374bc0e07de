"""A game that is restored from a backup pauses, and counts nothing from the phases that it has lost."""

import asyncio
import shutil

import pytest

from bot.service.game.commands import CLOCK_SLACK

pytestmark = pytest.mark.sqlite


@pytest.fixture
def restore(game, bot, new_process):
    """Takes a backup, and returns the function that restores it."""

    async def back_up():
        assert await new_process().command("backup", "copy.db") == 0

        async def go_back():
            await game.settle()
            await bot.kill()
            # No real restore is so quick that what was lost falls within the allowance for clocks that differ.
            await asyncio.sleep(CLOCK_SLACK / 1000)
            for file in bot.folder.glob("lastgasp.db*"):
                file.unlink()
            shutil.copy(bot.folder / "copy.db", bot.database)
            await bot.start()
            await game.settle()

        return go_back

    return back_up


async def test_only_the_restored_days_own_votes_count(game, bot, restore):
    await game.reach("day 1")
    ada, bruno, *others = game.players
    post = ada.say(game.town, "Good morning.")
    await game.settle()
    go_back = await restore()
    game.type_vote(ada, bruno)
    await game.vote(bruno, ada)
    innocent = others[0].say(game.town, "Hello.")
    for _ in range(2):
        await game.advance()
    await game.settle()
    ada.edit(game.town, post, "Good evening.")
    others[0].edit(game.town, innocent, "vote Ada")
    for voter in others[:5]:
        game.type_vote(voter, others[-1])

    await go_back()
    assert (game.phases()[-1], len(game.events("Voted")), game.events("Died")) == ("day 1", 1, [])
    assert not ada.can(game.town, "send_messages")
    assert "no later phase counts" in game.host.reads()[-1].text
    assert len(game.posts("Ada edited")) == 1

    # Those posts are read again at the next start.
    await game.host.slash(None, "host resume")
    await bot.kill()
    await bot.start()
    await game.settle()
    assert (len(game.events("Voted")), game.stored("paused_at"), len(game.posts("restored from"))) == (1, None, 1)
    assert "✅" in (await game.vote(bruno, ada)).text


async def test_typed_votes_alone_do_not_hammer_where_a_command_was_lost(game, restore):
    await game.reach("day 1")
    go_back = await restore()
    ada, bruno, *others = game.players
    game.type_vote(ada, bruno)
    await game.settle()
    await ada.slash(game.town, "unvote")
    for voter in others[:4]:
        game.type_vote(voter, bruno)

    await go_back()
    assert (game.phases()[-1], game.events("Died")) == ("day 1", [])
    assert game.posts("have paused Day 1")


async def test_an_order_typed_in_a_later_night_does_not_count(game, restore):
    await game.reach("night 1")
    go_back = await restore()
    for _ in range(2):
        await game.advance()
    await game.settle()
    player, target = game.typed_order()
    player.say(None, target)

    await go_back()
    assert (game.phases()[-1], game.events("Ordered"), game.events("TeamOrdered")) == ("night 1", [], [])


async def test_a_sign_up_whose_game_was_dealt_gets_a_new_seed(game, bot, restore):
    await bot.start()
    await game.sign_up()
    await game.settle()
    go_back, seed = await restore(), game.stored("seed")
    await game.host.slash(game.town, "host start")

    await go_back()
    assert game.stored("seed") != seed
    assert "back at its sign-up" in game.host.reads()[-1].text


async def test_a_game_in_which_nothing_was_lost_goes_on(game, restore):
    await game.reach("day 1")
    await (await restore())()
    assert game.stored("paused_at") is None


async def test_a_night_pauses_though_its_lost_orders_left_no_post(game, restore):
    await game.reach("night 1")
    go_back = await restore()
    player, target = game.typed_order()
    player.say(None, target)

    await go_back()
    assert game.posts("have paused Night 1")
    assert len(game.events("Ordered") + game.events("TeamOrdered")) == 1


async def test_a_game_that_was_cleaned_up_meanwhile_reads_no_later_order(game, restore):
    await game.reach("night 1")
    go_back = await restore()
    player, target = game.typed_order()
    for tool in ("abort", "cleanup"):
        question = await game.host.slash(game.lobby, f"host {tool}")
        await game.host.press(question, next(iter(question.buttons)))
        await game.settle()
    player.say(None, target)

    await go_back()
    assert (game.events("Ordered"), game.events("TeamOrdered")) == ([], [])
    assert game.posts("back in Night 1, and paused")
