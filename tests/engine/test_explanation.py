import pytest

from bot.cli.positions.explanation import reasons
from bot.cli.positions.playing import Position, resolve_position
from bot.service.settings import library
from engine import events as ev
from engine.facts import Deed, Finding, Outcome, Verdict

ROLES = {"Uma": "uc", "Dan": "dumb-uc", "Edie": "medic", "Vic": "vigilante", "Max": "mafia", "Cal": "civilian"}


def answer(explain=True, **phase):
    position = Position(setup="two-uc", roles=ROLES, pregame={"option": "both-names"}, **phase)
    setup = library.load(library.source("two-uc"))
    return resolve_position(setup, position, explain=True) if explain else resolve_position(setup, position)


def test_a_night():
    orders = [("Uma", "Cal"), ("Dan", "Max"), ("Edie", "Cal"), ("Max", "Uma")]
    night = [{"by": by, "target": target} for by, target in orders]
    reversed_verdicts = "this investigator's verdicts are reversed."
    assert answer(night=night)["explain"] == [
        "Edie, protect Cal: It took effect.",
        "Uma, investigate Cal: INCONCLUSIVE. Medic protected the target.",
        f"Dan, investigate Max: INNOCENT (false). The target's side is Mafia, and {reversed_verdicts}",
        "Max, kill Uma: The target died.",
        "Uma died. They were killed by the Mafia.",
        "Vic holds 1 in stock. A death was shown as UC.",
    ]
    assert "explain" not in answer(explain=False, night=night)


def test_a_day_that_ends_the_game():
    assert answer(day=[{"by": "Cal", "vote": "Max"}])["explain"] == [
        "Max is lynched, because they have the most votes.",
        "Max died. They were lynched.",
        "The game ended (town). No Mafia are left alive.",
    ]


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (ev.DayEnded(Verdict("tie")), "Nobody is lynched, because players are tied on top."),
        (ev.GameEnded(Outcome("draw", "it was quiet")), "The game ended (draw). It was quiet."),
        (ev.NightEnded((Deed(0, "swap", 1, "done", second=2),)), "A, swap B and C: Done."),
        (ev.NightEnded((Deed(0, "kill", 1, "done", moved_to=2),)), "A, kill B, moved to C: Done."),
    ],
)
def test_other_lines(event, line):
    assert reasons([event], "ABC") == [line]


def test_a_night_follows_what_came_before_and_lists_names_without_regard_to_case():
    watched = Deed(0, "watch", 1, "they came", Finding(1, 1, "Visited by", 2, (3,)))
    assert reasons([ev.DayEnded(Verdict("no-votes")), ev.NightEnded((watched,))], ["Ann", "Bob", "Zed", "cy"]) == [
        "Nobody is lynched, because there are no votes.",
        "Ann, watch Bob: Visited by cy, Zed. They came.",
    ]
