"""Setup files as people save them read the same as clean ones, and a fault names its line, cause and cure."""

import re
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.files.decoding import decode
from engine.setup.loading import SetupError, check_setup, parse_setup
from tests.support.own_setup import CAFE, cafe

SAME = {
    "bom": CAFE.encode("utf-8-sig"),
    "crlf": CAFE.replace("\n", "\r\n").encode(),
    "cr": CAFE.replace("\n", "\r").encode(),
    "utf-16": CAFE.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": CAFE.encode("utf-16-be"),
    "code-page": CAFE.encode("cp1252"),
    "nfd": unicodedata.normalize("NFD", CAFE).encode(),
    "keys": cafe(
        "[day]", "[DAY]", "self_votes = false", "Self-Votes = False", "[roles.goon]", '[Roles."GOON"]'
    ).encode(),
    "words": cafe(
        '"majority"', '"Majority"', 'side = "town"', 'side = "TOWN"', "last-standing", "Last Standing"
    ).encode(),
    "kind": cafe('kind = "investigate"', 'KIND = "Investigate"').encode(),
    "accented-keys": cafe("detective", "détective", '"cafe"', '"Café"').encode(),
    "curly-quotes": cafe('"Café Noir"', "“Café Noir”", '"Crook"', "‘Crook’").encode(),
    "odd-spaces": cafe(" = ", "\N{NO-BREAK SPACE}= ", '"Crook"', '" Crook "').encode(),
    "fenced": f"```toml\n{CAFE}```\n".encode(),
    "numbers": cafe("[5, 6]", '["5", 6.0]').encode(),
    "one-size": cafe("[4]", "4").encode(),
}


@pytest.mark.parametrize("name", SAME)
def test_it_reads_the_same(name):
    assert check_setup(decode(SAME[name])) == parse_setup(CAFE)


def test_text_keeps_its_case_and_what_looks_like_syntax():
    summary = "A “quoted” #1 [[[[[[[[[[[[[[[[[[ True ................. it's"
    assert parse_setup(cafe("One détective, one crook.", summary)).summary == summary


def test_a_house_rule_in_another_case():
    text = cafe("groups.mafia.kill.carried", "Groups.Mafia.Kill.Carried")
    assert parse_setup(text, ["Plain Kill"]).groups["mafia"].kill.carried is False


@pytest.mark.parametrize(
    ("old", "new", "start", "end"),
    [
        ("self_votes", "self_vtoes", "line 7: day: unknown key 'self_vtoes'", "The nearest is 'self_votes'."),
        ("title", "titel", "line 2: unknown key 'titel'", "The nearest is 'title'."),
        ('"majority"', '"majorty"', "line 6: day.rule: 'majorty' is not one of", "The nearest is 'majority'."),
        ('"parity"', '"party"', "line 11: sides.mafia.wins: 'party'", "The nearest is 'parity'."),
        ('kind = "investigate"', 'kind = "invest"', "line 22: roles.detective.action.kind", "is 'investigate'."),
        ('group = "mafia"', 'group = "mafai"', "line 34: roles.goon.group: 'mafai'", "The nearest is 'mafia'."),
        ("detective = 1", "detectiv = 1", "line 38: deals: 'detectiv'", "The nearest is 'detective'."),
        ("{ goon = 1 }", "{ gon = 1 }", "line 43: deals: 'gon'", "The nearest is 'goon'."),
        ('side = "mafia"', 'side = "maf"', "line 33: roles.goon", "The nearest is 'mafia'."),
        ("[5, 6]", "[5, 60]", "line 42: deals.1.players.1: ", "25"),
        ('name = "Regular"\n', "", "line 27: roles.townie.name: ", "this key is required"),
        ('"Regular"', '"  "', "line 28: roles.townie.name: ", "this text is empty"),
        ('"Regular"', '"\\u001b[2J"', "line 28: roles.townie.name: ", "control character"),
        ('"Regular"', "Regular", "line 28: not valid TOML", "a switch is true or false"),
        ('"Regular"', '"Regular', "line 28: not valid TOML", "never closed"),
        ("self_votes = false", 'self_votes = false\n"Self Votes" = true', "line 7: day.self_votes", "given twice"),
        ("kill.carried", "kill.caried", "line 48: house_rules.plain-kill.changes: ", "The nearest is 'carried'."),
        ("groups.mafia.kill.carried", "a." * 5000 + "a", "line 48: ", "nested more than 16 deep"),
    ],
    ids=lambda value: re.sub(r"\W", "_", value[:20]),
)
def test_a_fault_names_its_line_and_cause(old, new, start, end):
    with pytest.raises(SetupError) as caught:
        check_setup(cafe(old, new))
    assert str(caught.value).startswith(start)
    assert str(caught.value).endswith(end)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#" * 100_001, "larger than 100,000 bytes"),
        ("\na = " + "{a=" * 20_000, "line 2: nested more than 16 deep"),
        ("a." * 40_000 + "a = 1", "line 1: nested more than 16 deep"),
        ("[" + '"a".' * 20_000 + "a]", "line 1: nested more than 16 deep"),
        ("a = " + "9" * 50_000, "a number is too long"),
        ('"""\\' * 20_000, "not valid TOML"),
        ("".join(f"key{number} = 1\n" for number in range(500)), "and 490 more"),
        (CAFE + "".join(f'[roles.r{number}]\nname = "R"\nside = "town"\n' for number in range(58)), "the most is 60"),
        (cafe("changes = {", "changes = {" + "".join(f"k{number} = 1, " for number in range(5000))), "the most is 50"),
        (" \n", "the file is empty"),
    ],
    ids=[
        "large",
        "brackets",
        "dots",
        "header",
        "digits",
        "quotes",
        "many-faults",
        "many-roles",
        "many-changes",
        "empty",
    ],
)
def test_a_file_that_is_too_much(text, cause):
    with pytest.raises(SetupError, match=cause):
        check_setup(text)


@settings(max_examples=150, deadline=None)
@given(st.integers(0, len(CAFE)), st.integers(0, 12), st.text("[]{}\"'=.,#\n\\ a1“”é", max_size=4))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(place, cut, added):
    with suppress(SetupError):
        assert check_setup(CAFE[:place] + added + CAFE[place + cut :]).sizes
