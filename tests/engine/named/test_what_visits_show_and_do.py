"""The kind of visit that each role makes, and the finer points of questions, protections and deaths."""

import pytest

from engine import events as ev
from engine.commands import Act, OrderKill
from engine.effects.guard import Guard
from engine.effects.investigate import Investigate
from engine.effects.named.defences import Shield
from engine.effects.named.gamble import Gamble
from engine.effects.named.recruit import Recruit
from engine.effects.named.tell import Tell
from engine.facts import Reason
from tests.support.games import only
from tests.support.seated import seated
from tests.support.shapes import dead

GOON = 8


def finding(events):
    return next(it.finding for it in only(ev.Learned, events) if it.seat == 0)


@pytest.mark.parametrize(
    ("role", "second", "kind"),
    [
        ("Roleblocker", None, "Roleblock"),
        ("Jailkeeper", None, "Jailkeep"),
        ("Rolestopper", None, "Rolestop"),
        ("Redirector", 3, "Redirection"),
        ("Tracker", None, "Action Investigation"),
        ("Reporter", None, "Action Investigation"),
        ("Watcher", None, "Action Investigation"),
    ],
)
def test_what_a_follower_hears(role, second, kind):
    assert finding(seated(f"Follower, {role}").end_phase(Act(0, 1), Act(1, 2, second))).words == (kind,)


def test_the_kinds_of_visit_of_effects():
    effects = {
        "roleblock": Guard(kind="block", verb="block"),
        "jailkeep": Guard(kind="block", verb="jail", stops=("kill",)),
        "protection": Shield(kind="shield", verb="shield"),
        "action-investigation": Investigate(kind="investigate", verb="track", reads="visit"),
        "miscellaneous": Tell(kind="tell", verb="visit", brings="nothing"),
        "kill": Gamble(kind="gamble", verb="shoot"),
    }
    assert [effect.visit_kind for effect in effects.values()] == list(effects)
    assert [kind for kind, effect in effects.items() if effect.works_by_day] == ["kill"]


def test_which_guards_save_from_kills_and_how():
    setup = seated("Cop").state.setup
    guards = [
        Guard(kind="block", verb="block"),
        Guard(kind="block", verb="jail", stops=("kill",)),
        Guard(kind="protect", verb="heal", stops=("kill",)),
        Guard(kind="protect", verb="guard", dies_instead=True),
    ]
    assert [guard.saves_from_kills for guard in guards] == [False, True, True, True]
    assert [guard.defence(setup) for guard in guards] == [None, "shuts-in", "stops-all", "guards"]


@pytest.mark.parametrize(
    ("cast", "code"),
    [("Vanilla Cop, Townie", "vanilla"), ("Goon Cop, Townie", "not-goon"), ("Goon Cop, Werewolf", "goon")],
)
def test_questions_about_plain_players(cast, code):
    assert finding(seated(cast).end_phase(Act(0, 1))).code == code


def test_a_role_watcher_hears_roles_in_alphabetical_order_whatever_their_case():
    events = seated("Role Watcher, PT Cop, Psychologist").end_phase(Act(0, 3), Act(1, 3), Act(2, 3))
    assert finding(events).words == ("Psychologist", "PT Cop")


def test_a_godfather_misleads_a_seer():
    (deed,) = only(ev.NightEnded, seated("Seer, Werewolf Godfather").end_phase(Act(0, 1)))[0].deeds
    reason = Reason("seen-as", {"side": "Town", "role": "Werewolf Godfather", "bias": "sane"})
    assert (deed.reason, deed.finding.code, deed.false) == (reason, "not-werewolf", True)


def test_the_reasons_of_a_desperados_kill_and_of_a_teams():
    (shot,) = only(ev.Died, seated("Desperado", "day").do(Act(0, GOON)))
    (killed,) = only(ev.Died, seated("Cop").end_phase(OrderKill(GOON, 0)))
    assert shot.reason == Reason("shot", {"role": "Town Desperado", "victim": "target"})
    assert killed.reason == Reason("killed", {"team": "Mafia", "victim": "target"})


@pytest.mark.parametrize(("role", "deaths"), [("Doctor", []), ("Babysitter", [2])])
def test_doctor_stops_all_is_only_for_doctors(role, deaths):
    game = seated(f"{role}, Vigilante", changes={"night.doctor_stops_all": True})
    game.end_phase(Act(0, 2), Act(1, 2), OrderKill(GOON, 2))
    assert dead(game) == deaths


def test_a_doctor_is_shut_out_by_a_protection_that_stops_others():
    action = {"kind": "protect", "verb": "ward", "stops": ["protect"]}
    game = seated("Doctor, Townie", changes={"roles.seat-1": {"name": "Warden", "side": "town", "action": action}})
    deeds = only(ev.NightEnded, game.end_phase(Act(0, 2), Act(1, 2), OrderKill(GOON, 2)))[0].deeds
    assert [deed.reason for deed in deeds if deed.seat == 0] == [Reason("protection-shut-out", {"role": "Warden"})]
    assert dead(game) == [2]


def test_only_a_masonizer_risks_their_life():
    masonizer, neighborizer = (Recruit(kind="recruit", verb="recruit", group=it) for it in ("masons", None))
    assert ([weak.safe_on for weak in masonizer.modifiers()], neighborizer.modifiers()) == (["town"], ())


@pytest.mark.parametrize(
    ("cast", "orders", "deaths"),
    [
        ("Personal Bulletproof", [OrderKill(GOON, 0)], [0]),
        ("Visitor, Weak Visitor", [Act(0, 2), Act(1, GOON)], [1]),
        ("Bus Driver, Redirector, Vigilante", [Act(0, 4, 5), Act(1, 2, 4), Act(2, 3)], [5]),
        ("Redirector, Bus Driver, Vigilante", [Act(0, 2, 4), Act(1, 4, 5), Act(2, 3)], [5]),
    ],
)
def test_who_dies(cast, orders, deaths):
    game = seated(cast)
    game.end_phase(*orders)
    assert dead(game) == deaths


def test_a_vengeful_who_is_killed_at_night_takes_nobody():
    game = seated("Vengeful", "day")
    game.end_phase(Act(0, 1))
    game.end_phase(OrderKill(GOON, 0))
    assert dead(game) == [0]


def test_a_day_action_gets_past_an_ascetic_and_a_paranoid_gun_owner():
    game = seated("Day Cop, Ascetic PGO", "day")
    assert (finding(game.do(Act(0, 1))).code, dead(game)) == ("innocent", [])


def test_a_non_consecutive_ninja_is_seen_on_the_second_night():
    game = seated("Tracker, Non-Consecutive Ninja")
    first = game.end_phase(Act(0, 1), OrderKill(1, 2))
    game.end_phase()
    second = game.end_phase(Act(0, 1), OrderKill(1, 3))
    assert (finding(first).named, finding(second).named) == (None, 3)
