import hashlib
import hmac
import json

import pytest

from bot.service.records.record import DifferenceError, OtherVersionError, UnreadableError, verify
from bot.service.settings import library
from bot.storage import codec
from engine.commands import Conclude, Start
from engine.game import play
from engine.state import new_game
from tests.support.command_line import lastgasp
from tests.support.party import Party


def first(record, kind):
    return next(step for step in record["steps"] if step["command"]["type"] == kind)


def rehashed_seed(record):
    record.update(seed="00" * 32, seed_hash=hashlib.sha256(bytes(32)).hexdigest())


def wished(record):
    """A whole record, honest but for its first command."""
    state, record["steps"] = new_game(library.load(record["setup"]), 9, bytes.fromhex(record["seed"])), []
    for command in (Start((1, "goon")), Conclude()):
        ruling = play(state, command)
        state, steps = ruling.state, [codec.dump(value) for value in (command, *ruling.events)]
        tagged = [{"type": kind, **data} for kind, data in steps]
        record["steps"].append({"command": tagged[0], "events": tagged[1:]})


def other_role(record):
    roles = first(record, "Start")["events"][0]["roles"]
    roles[next(iter(roles))] = "doctor"


def other_order(record, also_its_event):
    step = first(record, "OrderKill")
    spared = {step["command"]["target"], *(seat for seat, role in enumerate(record["roles"]) if role == "goon")}
    dead = {
        event["flip"]["seat"]
        for past in record["steps"][: record["steps"].index(step)]
        for event in past["events"]
        if event["type"] == "Died"
    }
    step["command"]["target"] = min(set(range(9)) - spared - dead)
    if also_its_event:
        step["events"][0]["order"]["target"] = step["command"]["target"]


@pytest.mark.parametrize(
    ("tamper", "named"),
    [
        (lambda record: record.update(seed="00" * 32), "the seed does not have the hash"),
        (rehashed_seed, r"step 1 .*the role of \w+ is"),
        (other_role, r'step 1 .*the role of \w+ is "doctor" in the record, but the rules give "goon"'),
        (lambda record: record["roles"].reverse(), r"the summary: the role of \w+"),
        (lambda record: other_order(record, False), r"Night 1, OrderKill of \w+\): TeamOrdered.order.target"),
        (lambda record: other_order(record, True), r"Night 1, EndPhase\): NightEnded.deeds.\d.target"),
        (lambda record: record["outcome"].update(side="nobody"), 'the summary: outcome.side is "nobody"'),
        (lambda record: record["steps"][-1]["events"][-1]["outcome"].update(side="x"), "GameEnded.outcome.side"),
        (lambda record: record["steps"][-1]["events"].pop(), "GameEnded is null in the record"),
        (lambda record: record.update(outcome={}), "the summary: outcome.kind is null"),
        (lambda record: record["changes"].update(deals=[]), "it changes deals"),
        (wished, "chose its own card"),
        (lambda record: record["steps"].pop(), "stop before the game's end"),
        (lambda record: first(record, "Vote")["command"].update(seat=99), "refuse it, as NO_SUCH_SEAT"),
        (lambda record: first(record, "Vote")["command"].update(type="Bribe"), "not a command"),
    ],
)
def test_a_change_is_named(record, tamper, named):
    tamper(record)
    with pytest.raises(DifferenceError, match=named):
        verify(json.dumps(record))


def test_another_version_is_not_called_tampering(record):
    with pytest.raises(OtherVersionError):
        verify(json.dumps(record | {"rules_version": 999, "steps": "in some later form"}))


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}', "[" * 100_000], ids=len)
def test_a_file_that_is_no_record(text):
    with pytest.raises(UnreadableError):
        verify(text)


def test_exit_statuses(record, demo_record, tmp_path):
    file = tmp_path / "record.json"
    file.write_text(demo_record.replace("\n", "\r\n"), encoding="utf-16")
    assert lastgasp("verify", file, "--hash", record["seed_hash"]).returncode == 0
    wrong = lastgasp("verify", file, "--hash", "0" * 64)
    assert (wrong.returncode, "hash that was posted" in wrong.stderr) == (1, True)
    file.write_text(json.dumps(record | {"rules_version": 999}), encoding="utf-8")
    other = lastgasp("verify", file)
    assert (other.returncode, "another version" in other.stderr) == (3, True)


def test_the_deal_can_be_recomputed_from_the_manual_alone(record):
    def shuffled(label, seats):
        for block, place in enumerate(range(len(seats) - 1, 0, -1)):
            digest = hmac.digest(bytes.fromhex(record["seed"]), f"{label}:{block}".encode(), "sha256")
            other = int.from_bytes(digest, "big") % (place + 1)
            seats[place], seats[other] = seats[other], seats[place]
        return seats

    goons = shuffled("team", list(range(9)))[:2]
    rest = shuffled("rest", [seat for seat in range(9) if seat not in goons])
    assert [record["roles"][seat] for seat in goons] == ["goon"] * 2
    assert [record["roles"][seat] for seat in rest[4:]] == ["townie"] * 3
    assert record["roles"][rest[0]].endswith(("tracker", "townie"))


async def test_a_game_with_host_tools_and_changed_rules_verifies(server):
    party = await Party.on_day_one(server, "two-uc", settings={"day-rule": "majority", "botched-collides": "on"})
    editor, voter, *_ = party.plain
    for _ in range(2):
        await voter.slash(party.town, "vote", player=editor.name)
    await editor.actor.edit(await editor.say(party.town, "teh"), "the")
    await party.confirmed("advance")
    await party.confirmed("undo")
    await party.tool("pardon", player=editor.name)
    await party.confirmed("end", winner="Town")
    checked = verify((await party.closing_files())[2].decode())
    assert [step.command["type"] for step in checked.steps[-6:]] == [
        "Vote",
        "Suspend",
        "EndPhase",
        "Undo",
        "Pardon",
        "Conclude",
    ]


def test_every_reason_of_a_record_made_now_is_checked(demo_record):
    assert verify(demo_record).unchecked_reasons == []
