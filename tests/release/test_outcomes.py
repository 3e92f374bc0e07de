"""The same commands give the same facts as in the release, except where one of its faults has been mended."""

import pytest

from bot.service import library
from tests.support.release.outcomes import Playing, read


def nobody_dies_by_the_team(facts, _):
    return not any(fact.startswith("Died(") and " team-kill " in fact for fact in facts)


def fewer_last_gasps(facts, released):
    def gasps(facts):
        return {fact for fact in facts if fact.startswith("Died(") and fact.endswith(" True)")}

    return gasps(facts) < gasps(released)


ONCE_MENDED = {"dead-carrier": nobody_dies_by_the_team, "telling-gasp": fewer_last_gasps}
TEXTS, GAMES, NIGHTS = read("setups"), read("games"), read("nights")
LIBRARY = sorted(TEXTS.keys() - {"every-role"})


def check(cases, name, texts):
    chosen = [(number, case) for number, case in enumerate(cases) if case["setup"] == name]
    assert chosen
    for number, case in chosen:
        game = Playing(case, texts)
        for place, (command, released) in enumerate(case["steps"], 1):
            facts = game.send(command)
            # A fault touches only a case's last step.
            if case["faults"] and place == len(case["steps"]):
                mended = [ONCE_MENDED[fault](facts, released) for fault in case["faults"]]
                assert facts == released or any(mended), story(number, case, place)
            else:
                assert facts == released, story(number, case, place)


def story(number, case, place):
    head = {key: value for key, value in case.items() if key != "steps"}
    return f"case {number}: {head}, after {[command for command, _ in case['steps'][:place]]}"


@pytest.mark.parametrize("name", LIBRARY)
def test_whole_games_on_the_released_file(name):
    check(GAMES, name, TEXTS)


@pytest.mark.parametrize("name", LIBRARY)
def test_whole_games_on_the_file_that_ships_now(name):
    check(GAMES, name, library.sources())


@pytest.mark.parametrize("name", TEXTS)
def test_random_nights(name):
    check(NIGHTS, name, TEXTS)


def test_each_fault_touches_some_nights_and_shows_in_them():
    for fault, is_mended in ONCE_MENDED.items():
        touched = [case["steps"][-1][1] for case in NIGHTS if fault in case["faults"]]
        assert len(touched) >= 10
        assert not any(is_mended(released, released) for released in touched)
