"""What each investigator hears. A is the investigator."""

import pytest

from engine import events as ev
from engine.facts import Deed, Feed, Finding, Reason
from tests.support import games as g
from tests.support.roles import night

SUSPECTS = ("townie", "goon", "miller", "godfather", "killer", "jester")
NO, YES = "Innocent", "Guilty"


@pytest.mark.parametrize(
    ("cop", "verdicts"),
    [
        ("cop", [NO, YES, YES, NO, YES, NO]),
        ("insane", [YES, NO, NO, YES, NO, YES]),
        ("naive", [NO] * 6),
        ("paranoid", [YES] * 6),
    ],
)
def test_each_sanity_on_each_suspect(cop, verdicts):
    assert [night(f"{cop} {suspect}", "A>B").heard["A"] for suspect in SUSPECTS] == verdicts


@pytest.mark.parametrize(
    ("cast", "reason", "false"),
    [
        ("cop goon", "The target's side is Mafia.", False),
        ("cop miller", "Miller is seen as a member of Mafia.", True),
        ("insane godfather", "Godfather is seen as a member of Town, and this investigator is insane.", False),
        ("naive goon", "The target's side is Mafia, and this investigator is naive.", True),
        ("paranoid goon", "The target's side is Mafia, and this investigator is paranoid.", False),
        ("neapolitan goon", "The target's role is Goon.", False),
    ],
)
def test_why_a_verdict_was_given_and_whether_it_was_false(cast, reason, false):
    (deed,) = night(cast, "A>B").deeds
    assert (g.said(deed.reason), deed.false) == (reason, false)


def test_sanity_applies_to_a_setups_own_words():
    words = {"town": "Good", "mafia": "Bad", "killer": "Mad", "jester": "Odd", "survivor": "Odd"}
    changes = {f"roles.{cop}.action.verdicts.{side}": word for cop in ("cop", "insane") for side, word in words.items()}
    assert night("cop insane killer", "A>C B>C", changes).heard == {"A": "Mad", "B": "Good"}
    assert night("cop insane jester", "A>C B>C", changes).heard == {"A": "Odd", "B": "Bad"}


@pytest.mark.parametrize("role", ["miller", "child", "mason", "macho", "vest", "godfather", "strongman", "ninja"])
def test_a_trait_is_not_vanilla(role):
    assert night(f"rolecop neapolitan {role}", "A>C B>C").heard == {"A": role.title(), "B": "Not a Vanilla Townie"}


@pytest.mark.parametrize(
    ("role", "role_cop", "neapolitan"),
    [
        ("townie", "Vanilla", "Vanilla Townie"),
        ("goon", "Vanilla", "Not a Vanilla Townie"),
        ("insane", "Insane", "Not a Vanilla Townie"),
        ("jester", "Jester", "Not a Vanilla Townie"),
    ],
)
def test_role_cop_and_neapolitan(role, role_cop, neapolitan):
    assert night(f"rolecop neapolitan {role}", "A>C B>C").heard == {"A": role_cop, "B": neapolitan}


def test_a_reader_of_cards_takes_a_hidden_miller_for_vanilla():
    assert night("rolecop miller", "A>B", {"roles.rolecop.action.reads": "card"}).heard == {"A": "Vanilla"}


@pytest.mark.parametrize(
    ("cast", "orders", "heard", "reason", "false"),
    [
        ("tracker goon", "A>B B!C", "Visited C", "The target made that visit.", False),
        ("tracker goon goon", "A>B C!D", "Visited No one", "The target made no visit.", False),
        ("tracker hooker", "A>B B>D B!C", "Visited C, D", "The target made that visit.", False),
        ("tracker hooker", "A>B B>C B!C", "Visited C", "The target made that visit.", False),
        ("tracker driver", "A>B B>DC", "Visited C, D", "The target made that visit.", False),
        ("tracker redirector", "A>B B>DC", "Visited D", "The target made that visit.", False),
        ("tracker ninja", "A>B B!C", "Visited No one", "A Ninja made a visit that is not seen.", True),
        ("tracker doctor blocker", "A>B B>D C>B", "Visited No one", "The target made no visit.", False),
        ("watcher", "A>B", "Visited by No one", "Nobody else visited the target.", False),
        ("watcher goon cop doctor", "A>E B!E C>E D>F", "Visited by B, C", "They visited the target.", False),
        ("watcher ninja", "A>C B!C", "Visited by No one", "A Ninja made a visit that is not seen.", True),
        ("watcher ninja doctor", "A>D B!D C>D", "Visited by C", "A Ninja made a visit that is not seen.", True),
        ("watcher blocker", "A>C B>A", "No Result", "Blocker kept the investigator from acting.", False),
    ],
)
def test_tracking_and_watching(cast, orders, heard, reason, false):
    dawn = night(cast, orders)
    deed = next(deed for deed in dawn.deeds if deed.seat == 0)
    assert (dawn.heard["A"], g.said(deed.reason), deed.false) == (heard, reason, false)


def test_a_watcher_may_watch_their_own_door():
    assert night("watcher cop", "A>A B>A", {"roles.watcher.action.self_target": True}).heard["A"] == "Visited by B"


def test_a_group_that_listens_in_hears_every_name():
    dawn = night("watcher cop doctor", "A>D B>D C>D", {"roles.watcher.action.feeds": "mafia"})
    assert g.only(ev.TeamLearned, dawn.events) == [ev.TeamLearned("mafia", Feed(1, 3, "Visited by", 1, (2,)))]


def test_a_friendly_neighbour_is_confirmed_to_the_target_alone():
    dawn = night("neighbour", "A>B")
    assert g.only(ev.Learned, dawn.events) == [ev.Learned(1, Finding(1, 0, "Town", greeting=True))]
    assert (dawn.heard, dawn.deeds) == ({"B": "A is Town"}, [Deed(0, "visit", 1, Reason("took-effect"))])


@pytest.mark.parametrize(
    ("cast", "orders", "heard"),
    [
        ("neighbour blocker", "A>C B>A", {}),
        ("neighbour jailer", "A>C B>C", {"C": "A is Town"}),
        ("neighbour goon", "A>C B!A", {"C": "A is Town"}),
        ("neighbour goon", "A>C B!C", {}),
        ("neighbour driver", "A>C B>CD", {"D": "A is Town"}),
    ],
)
def test_where_a_greeting_arrives(cast, orders, heard):
    assert night(cast, orders).heard == heard
