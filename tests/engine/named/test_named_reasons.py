"""The words in which `lastgasp resolve --explain` accounts for each outcome among named roles."""

import json

import pytest

from bot.cli.resolve import Finder, answer_line

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Max")
KILLED, SHOT = "They were killed by the Mafia.", "They were shot by Town Vigilante."


def order(text):
    """`Ann Bob` is Ann's action on Bob, `Ann Bob Cy` names two, and `Max kills Bob` is a team's kill."""
    match text.split():
        case [by, "kills", target]:
            return {"by": by, "target": target, "carrier": by}
        case [by, "votes", target]:
            return {"by": by, "vote": target}
        case [by, target, second]:
            return {"by": by, "target": target, "second": second}
        case words:
            return dict(zip(("by", "target"), words, strict=True))


def explain(cast, orders, phase="night", **more):
    """`cast` is the roles of Ann, Bob, Cy and so on. Max is a Goon, and the rest are Townies."""
    roles = dict.fromkeys(NAMES, "Townie") | {"Max": "Goon"} | dict(zip(NAMES, cast.split(", "), strict=False))
    position = {"setup": "normal", "roles": roles, phase: [order(text) for text in orders.split(", ")], **more}
    answer = answer_line(json.dumps(position), Finder(None), explain=True)
    assert answer.get("refused") == [], answer
    return answer["explain"]


@pytest.mark.parametrize(
    ("cast", "heard"),
    [
        ("Cop, Townie", "Innocent. The target's side is Town."),
        ("Cop, Goon", "Guilty. The target's side is Mafia."),
        ("Cop, Survivor", "Innocent. The target's side is Survivor."),
        ("Cop, Godfather", "Innocent (false). Mafia Godfather is seen as a member of Town."),
        ("Cop, Miller", "Guilty (false). Town Miller is seen as a member of Mafia."),
        ("Cop, Mafia Miller", "Guilty. The target's side is Mafia."),
        ("Cop, Town Godfather Miller", "Innocent. The target's side is Town."),
        ("Seer, Werewolf Doctor", "Werewolf. The target's role is Werewolf Doctor."),
        ("Seer, Godfather", "Not a Werewolf. The target's role is Mafia Godfather."),
        ("Seer, Werewolf Godfather", "Not a Werewolf (false). Werewolf Godfather is seen as a member of Town."),
        ("Role Cop, Goon", "Vanilla. The target has no power of their own."),
        ("Role Cop, 1-shot Vigilante", "1-shot Vigilante. That is the target's true role."),
        ("Vanilla Cop, Godfather", "Not Vanilla. The target's role is Mafia Godfather."),
        ("Neapolitan, Townie", "Vanilla Townie. The target's role is Vanilla Townie."),
        ("Neapolitan, Goon", "Not a Vanilla Townie. The target's role is Mafia Goon."),
        ("Goon Cop, Goon", "Goon. The target's role is Mafia Goon."),
        ("Gunsmith, Cop", "Gun. The target's role is Town Cop, which has a gun."),
        ("Gunsmith, Mafia Doctor", "No Gun. The target's role is Mafia Doctor, which has no gun."),
        ("Psychologist, Vigilante", "Unused Kill. The target's role is Town Vigilante."),
        ("PT Cop, Neighborizer", "In a Chat. The target's role is Town Neighborizer."),
        ("Cop, Ascetic", "No Result. It failed, because the target is Ascetic."),
        ("Loyal Cop, Goon", "No Result. It did not happen, because it is Loyal and would have landed on another side."),
        (
            "Disloyal Cop, Townie",
            "No Result. It did not happen, because it is Disloyal and would have landed on its owner's side.",
        ),
        ("Lazy Cop", "No Result. It did not happen, because it is Lazy and only one living player was not town."),
    ],
)
def test_what_an_investigator_hears_of_a_role_and_why(cast, heard):
    assert explain(cast, "Ann Bob") == [f"Ann, investigate Bob: {heard}"]


@pytest.mark.parametrize(
    ("cast", "orders", "heard"),
    [
        ("Cop, Townie, Framer", "Cy Bob", "Guilty (false). The target was framed."),
        ("Cop, Godfather, Framer", "Cy Bob", "Guilty. The target's side is Mafia."),
        ("Cop, Werewolf, Framer", "Cy Bob", "Guilty. The target's side is Werewolf."),
        ("Cop, Townie, Roleblocker", "Cy Ann", "No Result. Town Roleblocker kept the investigator from acting."),
        ("Cop, Townie, Alien", "Cy Bob", "No Result. It failed, because Town Alien kept all actions off the target."),
        ("Cop, Commuter", "Bob Bob", "No Result. It did not happen, because its target had left for the night."),
        ("Tracker, Townie, Visitor", "Cy Bob", "Visited No one. The target made no visit."),
        ("Tracker, Visitor", "Bob Cy", "Visited Cy. The target made that visit."),
        ("Tracker, Ninja", "Bob kills Cy", "Visited No one (false). A Ninja made a visit that is not seen."),
        (
            "Tracker, Ninja Visitor",
            "Bob kills Cy, Bob Di",
            "Visited Di (false). A Ninja made a visit that is not seen.",
        ),
        ("Tracker, Ninja Visitor", "Bob kills Cy, Bob Cy", "Visited Cy. The target made that visit."),
        ("Reporter, Visitor", "Bob Cy", "Visited Someone. The target made a visit."),
        ("Watcher, Visitor", "Bob Cy", "Visited by No one. Nobody else visited the target."),
        ("Watcher, Townie, Visitor", "Cy Bob", "Visited by Cy. They visited the target."),
        ("Watcher, Townie, Ninja", "Cy kills Bob", "Visited by No one (false). A Ninja made a visit that is not seen."),
        ("Follower, Doctor", "Bob Cy", "Performed Protection. That is what the night's visits show."),
        ("Follower, Ninja", "Bob kills Cy", "Performed Nothing (false). A Ninja made a visit that is not seen."),
        ("Voyeur, Townie, Cop", "Cy Bob", "Received Role Investigation. That is what the night's visits show."),
        ("Role Watcher, Townie, Cop", "Cy Bob", "Visited by Cop. That is what the night's visits show."),
        ("Motion Detector, Ninja", "Bob kills Cy", "No Motion (false). A Ninja made a visit that is not seen."),
    ],
)
def test_what_an_investigator_hears_on_a_busy_night_and_why(cast, orders, heard):
    lines = explain(cast, f"Ann Bob, {orders}")
    assert [line.partition(": ")[2] for line in lines if line.startswith("Ann,")] == [heard]


@pytest.mark.parametrize(
    ("cast", "heard"),
    [
        ("Cop, Townie, Goon, Bus Driver", "Guilty (false). The target's side is Mafia."),
        ("Cop, Goon, Goon, Bus Driver", "Guilty. The target's side is Mafia."),
        ("Cop, Godfather, Goon, Bus Driver", "Guilty. The target's side is Mafia."),
    ],
)
def test_a_moved_result_is_false_only_if_it_is_untrue_of_the_player_named(cast, heard):
    assert explain(cast, "Ann Bob, Di Bob Cy") == [
        "Di, swap Bob and Cy: It took effect.",
        f"Ann, investigate Bob, moved to Cy: {heard}",
    ]


@pytest.mark.parametrize(
    ("cast", "orders", "line"),
    [
        ("Fruit Vendor", "Ann Bob", "Ann, give fruit to Bob: It took effect."),
        ("Framer", "Ann Bob", "Ann, frame Bob: It took effect."),
        ("Friendly Neighbor", "Ann Bob", "Ann, greet Bob: It took effect."),
        ("Neighborizer", "Ann Max", "Ann, invite Max: It took effect."),
        ("Masonizer", "Ann Bob", "Ann, recruit Bob: It took effect."),
        ("Cult Leader", "Ann Bob", "Ann, recruit Bob: It took effect."),
        ("Cult Leader", "Ann Max", "Ann, recruit Max: The target cannot be recruited."),
        ("Cult Leader, Mason, Mason", "Ann Bob", "Ann, recruit Bob: The target cannot be recruited."),
        ("Cupid", "Ann Bob Cy", "Ann, match Bob and Cy: It took effect."),
        ("Commuter", "Ann Ann", "Ann, commute Ann: It took effect."),
        ("Activated Bulletproof", "Ann Ann", "Ann, activate Ann: It took effect."),
    ],
)
def test_a_lone_action(cast, orders, line):
    assert explain(cast, orders) == [line]


@pytest.mark.parametrize(
    ("role", "target", "outcome"),
    [
        ("Doctor", "Bob", "Town Doctor saved the target."),
        ("Jailkeeper", "Bob", "Town Jailkeeper saved the target."),
        ("Rolestopper", "Bob", "Town Rolestopper saved the target."),
        ("Bulletproof Bodyguard", "Bob", "Town Bulletproof Bodyguard took the kill and survived it."),
        ("Roleblocker", "Max", "It did not happen, because Town Roleblocker kept the killer from acting."),
    ],
)
def test_what_foiled_a_teams_kill(role, target, outcome):
    first, *rest = explain(role, f"Ann {target}, Max kills Bob")
    assert first.endswith(f" {target}: It took effect.")
    assert rest == [f"Max, kill Bob: {outcome}"]


@pytest.mark.parametrize(
    ("role", "target", "outcome"),
    [
        ("Doctor", "Bob", "The shot was spent, but Town Doctor saved the target."),
        ("Bulletproof Shield", "Cy", "The shot was spent, but Town Bulletproof Shield took the kill and survived it."),
        ("Roleblocker", "Cy", "It did not happen, because Town Roleblocker kept its owner from acting."),
    ],
)
def test_what_foiled_a_shot(role, target, outcome):
    assert explain(f"{role}, Townie, Vigilante", f"Ann {target}, Cy Bob")[1:] == [f"Cy, shoot Bob: {outcome}"]


def test_a_vest_stops_both_kinds_of_kill_and_spends_a_shot_on_each():
    assert explain("2-shot Bulletproof, Vigilante", "Bob Ann, Max kills Ann") == [
        "Max, kill Ann: Being Bulletproof saved the target.",
        "Bob, shoot Ann: The shot was spent, but being Bulletproof saved the target.",
        "Ann holds 1 in stock. A shot was spent.",
        "Ann holds 0 in stock. A shot was spent.",
    ]


def test_a_bodyguard_dies_of_the_kill_that_they_take():
    assert explain("Bodyguard", "Ann Bob, Max kills Bob")[1:] == [
        "Max, kill Bob: Town Bodyguard died in the target's place.",
        "Ann died. They were killed by the Mafia, in another's place.",
    ]
    assert explain("Bodyguard, Vigilante", "Ann Cy, Bob Cy")[1:] == [
        "Bob, shoot Cy: The shot was spent, but Town Bodyguard died in the target's place.",
        "Ann died. They were shot by Town Vigilante, in another's place.",
    ]


@pytest.mark.parametrize(
    ("cast", "orders", "outcome"),
    [
        ("Doctor, Townie, Strongman", "Ann Bob", "The target died, since nothing saves from a Strongman."),
        ("Doctor, Macho, Goon", "Ann Bob", "The target died, since a Macho player cannot be protected."),
        ("Doctor, Macho, Goon", "Ann Di", "The target died."),
    ],
)
def test_why_a_doctor_was_no_help(cast, orders, outcome):
    assert explain(cast, f"{orders}, Cy kills Bob")[1:] == [f"Cy, kill Bob: {outcome}", f"Bob died. {KILLED}"]


def test_a_player_who_is_killed_twice_dies_of_the_teams_kill():
    assert explain("Vigilante", "Ann Bob, Max kills Bob") == [
        "Max, kill Bob: The target died.",
        "Ann, shoot Bob: The target died.",
        f"Bob died. {KILLED}",
    ]


def test_a_commuter_carries_no_kill():
    assert explain("Mafia Commuter", "Ann Ann, Ann kills Bob")[1:] == [
        "Ann, kill Bob: It did not happen, because its owner had left for the night."
    ]


@pytest.mark.parametrize(
    ("cast", "orders", "deaths"),
    [
        ("Vigilante", "Ann Bob", [f"Bob died. {SHOT}"]),
        ("Visitor, PGO", "Ann Bob", ["Ann died. They were shot by Town Paranoid Gun Owner."]),
        ("Weak Visitor, Survivor", "Ann Bob", ["Ann died. They were Weak, and visited a member of Survivor."]),
        ("Babysitter", "Ann Bob, Max kills Ann", [f"Ann died. {KILLED}", "Bob died. Their Babysitter was killed."]),
        (
            "Hider",
            "Ann Bob, Max kills Bob",
            ["Ann died. They hid behind someone who was killed.", f"Bob died. {KILLED}"],
        ),
        (
            "Hunter",
            "Ann Bob, Max kills Ann",
            [f"Ann died. {KILLED}", "Bob died. They were the choice of Town Hunter, who died."],
        ),
        (
            "Cupid",
            "Ann Bob Cy, Max kills Bob",
            [f"Bob died. {KILLED}", "Cy died. They loved someone who died."],
        ),
        (
            "Vigilante, Traitor",
            "Ann Max",
            ["Bob died. They were a Traitor, and their whole team was dead.", f"Max died. {SHOT}"],
        ),
    ],
)
def test_why_each_player_died(cast, orders, deaths):
    assert [line for line in explain(cast, orders) if line.split()[1] == "died."] == deaths


def test_a_masonizer_dies_as_if_weak():
    assert explain("Masonizer", "Ann Max") == [
        "Ann, recruit Max: The target cannot be recruited.",
        "Ann died. They were Weak, and visited a member of Mafia.",
    ]


def test_a_desperado_kills_the_hostile_and_dies_on_anyone_else():
    assert explain("Desperado", "Ann Max", "day") == [
        "Ann, shoot Max: The target died.",
        "Max died. They were shot by Town Desperado.",
        "The game ended (town). No Mafia are left alive.",
    ]
    assert explain("Desperado", "Ann Bob", "day")[:2] == [
        "Ann, shoot Bob: The target is not hostile, so the shooter died instead.",
        "Ann died. They shot at a player who is not hostile.",
    ]


def test_a_lynched_vengeful_takes_their_choice():
    votes = ", ".join(f"{voter} votes Ann" for voter in NAMES[1:6])
    assert explain("Vengeful", f"Ann Bob, {votes}", "day") == [
        "Ann is lynched, because they have a majority.",
        "Ann died. They were lynched.",
        "Bob died. They were the choice of Town Vengeful, who died.",
    ]


def test_a_universal_backup_gets_the_shots_that_are_left():
    assert explain("2-shot Visitor, Universal Backup", "Ann Cy, Max kills Ann")[2:] == [
        "Ann holds 1 in stock. A shot was spent.",
        f"Ann died. {KILLED}",
        "Bob holds 1 in stock. It came with the role that they took over.",
    ]


@pytest.mark.parametrize(
    ("cast", "left", "orders", "ending"),
    [
        ("Townie", 2, "Max kills Ann", "(mafia). They equal the rest."),
        ("Townie, Goon", 3, "Max kills Ann", "(mafia). They outnumber the rest."),
        (
            "Vigilante, Survivor",
            2,
            "Max kills Ann, Ann Max",
            "(draw). Neither town nor any hostile side is left alive.",
        ),
        ("Vigilante", 1, "Max kills Ann, Ann Max", "(draw). Nobody is left alive."),
    ],
)
def test_why_the_game_ended(cast, left, orders, ending):
    assert explain(cast, orders, dead=NAMES[left:-1])[-1] == f"The game ended {ending}"
