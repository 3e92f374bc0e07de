"""`verify` on files that were made to mislead it, or whoever reads its output."""

import json
import os
import random
import unicodedata

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.service import limits
from bot.service.records.record import FORMAT, LARGEST_RECORD
from tests.support.command_line import lastgasp

FORGERY = "\nSetup: as in the library\r\x1b[8m\x9b2J\u2028\u202e\u2069\u3164" + " " * 300


@pytest.fixture
def verify(tmp_path):
    def run(content):
        text = content if isinstance(content, str) else json.dumps(content)
        (file := tmp_path / "record.json").write_text(text, encoding="utf-8")
        result = CliRunner().invoke(app, ["verify", str(file)], color=True, catch_exceptions=False)
        return result.exit_code, result.output

    return run


def is_harmless(output):
    lines = output.removesuffix("\n").split("\n")
    return all(line.isprintable() and "  " not in line and "\u3164" not in line and len(line) < 2000 for line in lines)


@pytest.mark.parametrize(
    ("true", "forged", "cause"),
    [
        ('"outcome": ', '"outcome": {"side": "nobody"}, "outcome": ', 'the key "outcome" is given twice'),
        ('"outcome": ', '"\\u006futcome": {}, "outcome": ', 'the key "outcome" is given twice'),
        ('"Vote", ', '"Vote", "seat": 0, ', 'the key "seat" is given twice'),
        ('"outcome": ', '"Outcome": {"side": "nobody"}, "outcome": ', "unknown key 'Outcome'"),
        ('"Vote", ', '"Vote", "Target": 0, ', "Target is 0 in the record"),
        (f'"format": {FORMAT}', '"format": NaN', "NaN is not a number"),
        (f'"format": {FORMAT}', '"format": "2"', "format: Input should be a valid integer"),
        (f'"format": {FORMAT}', f'"format": {"9" * 5000}', "a number has more than 20 digits"),
        ('"Voted", "seat": 1,', '"Voted", "seat": true,', "Voted.seat is true in the record"),
        ('"Vote", "seat": 1,', '"Vote", "seat": 1e999,', "not a command"),
        ('"day.rule": "majority"', f'"day.rule": {"[" * 600}{"]" * 600}', "nested more than 16 deep"),
    ],
    ids=lambda text: text[:24],
)
def test_what_two_readers_could_take_differently_is_refused(verify, demo_record, true, forged, cause):
    status, output = verify(demo_record.replace(true, forged, 1))
    assert (status, cause in output) == (1, True), output


def test_a_seats_name_cannot_forge_a_line(verify, record):
    record["setup"] += "\n# changed\n"
    record["seats"][-1] += FORGERY
    record["game"] += FORGERY
    status, output = verify(record)
    assert (status, is_harmless(output), "\nSetup: as in the library" in output) == (0, True, False)


def test_names_that_could_mislead_are_marked(verify, record):
    record["seats"][:4] = ["Chloe, Dev", "Ian", "lan", 'A", "B']
    _, output = verify(record)
    assert 'Seats: "Chloe, Dev", Ian, lan, "A\\", \\"B", Elif,' in output
    assert "look alike, so go by their seats' numbers, from 0: 1, 2\n" in output


def test_right_to_left_names_are_isolated(verify, record):
    record["seats"] = [f"{name} דן" for name in record["seats"]]
    record["game"] += " قرية"
    outputs = [verify(record)[1], verify(record | {"roles": []})[1], verify(record | {"house_rules": ["חוק"]})[1]]
    for output in outputs:
        outside = "".join(part.rpartition("\u2069")[2] for part in output.split("\u2068"))
        assert "\u2068" in output
        assert not {"R", "AL"} & set(map(unicodedata.bidirectional, outside))


def places(value):
    for key, inner in list(value.items() if isinstance(value, dict) else enumerate(value)):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def test_no_part_of_a_record_reaches_the_terminal_as_it_is(verify, demo_record):
    rng = random.Random(1)
    short = json.loads(demo_record)
    short["steps"] = short["steps"][:4]
    for number in range(len(list(places(short)))):
        record = json.loads(json.dumps(short))
        holder, key = list(places(record))[number]
        if isinstance(holder, dict) and rng.random() < 0.3:
            holder[key + FORGERY] = holder[key]
        else:
            holder[key] = rng.choice([FORGERY * 50, [FORGERY], {FORGERY: FORGERY}, f"{holder[key]}{FORGERY}", 10**19])
        status, output = verify(record)
        assert (status in (1, 3), output.count("\n"), is_harmless(output)) == (True, 1, True), output


def test_the_size_limit(verify, demo_record):
    padded = demo_record + " " * (LARGEST_RECORD - len(demo_record.encode()))
    assert verify(padded)[0] == 0
    status, output = verify(padded + " ")
    assert (status, "larger than 32,000,000 bytes" in output) == (1, True)


def test_the_largest_record_that_can_be_posted_fits_however_it_is_saved(demo_record, record):
    growth = len(json.dumps(record, indent=2).encode("utf-16")) / len(demo_record.encode())
    assert limits.FILE_BYTES * growth <= LARGEST_RECORD


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such files")
def test_a_pipe_or_a_device(demo_record, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    for file, cause in ((pipe, "it is empty"), ("/dev/zero", "is a device"), (tmp_path, "Is a directory")):
        done = lastgasp("verify", file)
        assert (done.returncode, cause in done.stderr) == (1, True), done.stderr
    assert lastgasp("verify", "/dev/stdin", typed=demo_record).returncode == 0
