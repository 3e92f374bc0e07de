"""The release's records verify for good, and a changed fact in one is still caught."""

import json
import random
import re
from dataclasses import fields
from pkgutil import resolve_name

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.service.records import earlier_rules
from bot.service.records.record import DifferenceError, OtherVersionError, verify
from engine.game import RULES_VERSION
from tests.support.release.outcomes import PINS, read

RECORDS = read("records")
TOUCHED = {"dead-carrier": "a carrier who was shot", "telling-gasp": "a last gasp could give away"}
UNTOUCHED = sorted(RECORDS.keys() - TOUCHED.keys())


@pytest.fixture
def run_verify(tmp_path):
    def run(record):
        (file := tmp_path / "record.json").write_text(json.dumps(record), encoding="utf-8")
        result = CliRunner().invoke(app, ["verify", str(file)], catch_exceptions=False)
        return result.exit_code, result.output

    return run


def released(name):
    return json.loads(RECORDS[name])


def events(record, kind):
    return [event for step in record["steps"] for event in step["events"] if event["type"] == kind]


def leaves(value):
    for key, inner in list(value.items() if isinstance(value, dict) else enumerate(value)):
        yield from leaves(inner) if isinstance(inner, dict | list) else [(value, key)]


def altered(value):
    if isinstance(value, bool):
        return not value
    return f"Not {value}" if isinstance(value, str) else (value or 0) + 1


@pytest.mark.parametrize("name", UNTOUCHED)
def test_a_released_record_verifies(name, run_verify):
    status, output = run_verify(released(name))
    assert (status, "follow from the seed and the rules" in output) == (0, True), output
    assert ("Setup: as in the library" in output) == (name not in ("every-role", "near-miss"))


@pytest.mark.parametrize("name", TOUCHED)
def test_a_record_that_a_mended_fault_touches_is_another_versions(name, run_verify):
    status, output = run_verify(released(name))
    assert (status, TOUCHED[name] in output, "Night 1, EndPhase" in output) == (3, True, True), output


@pytest.mark.parametrize("name", TOUCHED)
def test_a_fault_does_not_excuse_an_earlier_step(name):
    record = released(name)
    events(record, "Voted")[0]["target"] += 1
    with pytest.raises(DifferenceError, match=r"Voted.target"):
        verify(json.dumps(record))


def test_a_last_gasp_does_not_excuse_the_rest_of_its_step():
    record = released("telling-gasp")
    events(record, "PhaseBegan")[-1]["phase"]["number"] += 1
    with pytest.raises(DifferenceError, match=r"PhaseBegan.phase.number"):
        verify(json.dumps(record))


def test_a_fault_excuses_nothing_in_a_record_of_the_mended_rules():
    record = released("dead-carrier") | {"rules_version": RULES_VERSION}
    events(record, "NightEnded")[0]["deeds"][0]["target"] += 1
    with pytest.raises(DifferenceError):
        verify(json.dumps(record))


def test_no_fault_excuses_any_fact_of_a_game_that_came_near_both():
    record = released("near-miss")
    facts = [place for step in record["steps"] for place in leaves(step["events"]) if place[1] != "reason"]
    assert len(facts) > 90
    for holder, key in facts:
        true, holder[key] = holder[key], altered(holder[key])
        with pytest.raises(DifferenceError):
            verify(json.dumps(record))
        holder[key] = true


@pytest.mark.parametrize("name", UNTOUCHED)
def test_a_changed_fact_is_caught(name):
    record = released(name)
    facts = [place for step in record["steps"] for place in leaves(step["events"]) if place[1] != "reason"]
    results = [place for place in facts if place[1] == "text"]
    for holder, key in [*random.Random(name).sample(facts, 2), *results[:2]]:
        true, holder[key] = holder[key], altered(holder[key])
        with pytest.raises(DifferenceError):
            verify(json.dumps(record))
        holder[key] = true


def test_other_wording_passes_but_is_not_shown_as_checked(run_verify):
    record = released("near-miss")
    reasons = [holder for holder, key in leaves(record) if key == "reason"]
    for holder in reasons:
        holder["reason"] = "the host cheated"
    status, output = run_verify(record)
    assert (status, "cheated" in output, "the deal and the facts of all" in output) == (0, False, True)
    assert "reasons was not checked" in output
    assert f"in {len(reasons)} of them, first at step" in output


def test_a_field_that_is_left_out_counts_as_its_default():
    record = released("near-miss")
    (order,) = events(record, "Ordered")
    del order["second"], order["drawn"]
    assert verify(json.dumps(record)).outcome["side"] == "town"
    del record["outcome"]["winners"]
    with pytest.raises(DifferenceError, match=r"outcome.winners"):
        verify(json.dumps(record))


def test_a_key_that_nothing_checks_is_refused_even_without_a_value():
    record = released("near-miss")
    events(record, "Died")[0]["the host cheated"] = None
    with pytest.raises(DifferenceError, match="the rules give nothing"):
        verify(json.dumps(record))


@pytest.mark.parametrize("key", ["format", "rules_version"])
@pytest.mark.parametrize("version", [0, 999])
def test_a_version_that_is_unknown_here(key, version):
    with pytest.raises(OtherVersionError):
        verify(json.dumps(released("trio") | {key: version}))


def test_verify_knows_the_fields_that_the_release_lacked():
    api = json.loads((PINS / "python-api.json").read_text(encoding="utf-8"))
    classes = {name: found for name, found in api.items() if re.fullmatch(r"engine\.(events|facts):[A-Z]\w+", name)}
    added = {
        field.name for name, had in classes.items() for field in fields(resolve_name(name)) if field.name not in had
    }
    assert earlier_rules.fields_since(1) == added
    # They go by name alone, so a released field of the same name would be excused too.
    assert added.isdisjoint(field for had in classes.values() for field in had)
