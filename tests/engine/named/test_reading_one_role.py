"""One role as it is typed: its words, its slips, how it reads back, and what a look-up finds."""

import pytest

from engine.named.catalogue import catalogue
from engine.named.lookup import Found, every_name, look_up
from engine.named.phrase import Part, Phrase, held, read_phrase
from engine.named.slips import is_slip_for
from engine.named.words import RoleError, Slip, Word, read_words

THIRD_PARTY = "say which third party it is, such as Serial Killer, Survivor or Jester"
ENABLER = "say what it enables, as in 'Cop Enabler'"
EMPTY_JACK = "list what a Jack of all Trades can do, as in 'Jack of all Trades (Cop, Doctor)'"


def refusal(text, read=read_phrase):
    with pytest.raises(RoleError) as caught:
        read(text)
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Third Party", [Word("third-party")]),
        ("Mafia-Aligned", [Word("side", "mafia"), Word("filler")]),
        ("Witches", [Word("role", "witch")]),
        ("Succubuses", [Word("role", "redirector")]),
        ("Desperadoes", [Word("role", "desperado")]),
        ("Neighbouriser", [Word("role", "neighborizer")]),
        ("Single-shot", [Word("modifier", "x-shot", 1)]),
        ("Night 1 2-shot", [Word("modifier", "night-x", 1), Word("modifier", "x-shot", 2)]),
    ],
)
def test_plurals_numbers_and_british_spellings_are_no_slips(text, words):
    assert read_words(text) == (words, [])


def test_a_word_knows_its_main_name():
    assert [word.name for word in read_words("sk two shot doc")[0]] == ["Serial Killer", "2-shot", "Doctor"]


@pytest.mark.parametrize(
    ("typed", "name", "is_slip"),
    [
        ("rsychologist", "psychologist", False),
        ("weka", "weak", False),
        ("ninaj", "ninja", True),
        ("ditactive", "detective", True),
        ("fallawer", "follower", False),
        ("followe", "follower", True),
        ("tracke", "tracker", False),
        ("doctr", "doctor", True),
        ("ninhja", "ninja", False),
        ("doktor", "doctor", True),
        ("follpwer", "follower", True),
        ("trackwr", "tracker", False),
        ("informer", "informed", False),
        ("followea", "follower", False),
        ("redirextor", "redirector", True),
        ("defective", "detective", False),
    ],
)
def test_the_longer_a_name_the_more_may_be_mistyped(typed, name, is_slip):
    assert is_slip_for(typed, name) is is_slip


@pytest.mark.parametrize("word", ["Farmer", "Farmers", "Tractor"])
def test_a_real_word_is_not_mended_into_a_role(word):
    assert refusal(word).startswith(f"'{word}' is no role, side or modifier that I know")


@pytest.mark.parametrize(
    ("text", "slips"),
    [
        ("Mafia Doktor", [("Doktor", "Doctor")]),
        ("Motion Detecter", [("Motion Detecter", "Motion Detector")]),
        ("Role Cop Doktor", [("Doktor", "Doctor")]),
        ("Doktor (Mafia)", [("Doktor", "Doctor")]),
        ("JOAT (Doktor, Neopolitan)", [("Doktor", "Doctor"), ("Neopolitan", "Neapolitan")]),
    ],
)
def test_each_slip_is_reported_and_nothing_else(text, slips):
    assert read_phrase(text).slips == tuple(Slip(*slip) for slip in slips)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Vanilla", "Town Vanilla"),
        ("Cult Leader", "Cult Leader"),
        ("Third Party Werewolf", "Werewolf"),
        ("Mafia Odd-Night", "Mafia Odd-Night Goon"),
        ("Macho Cop 1-shot", "Town Macho 1-shot Cop"),
        ("JOAT (Odd Cop, , Doc,)", "Town Jack of all Trades (Odd-Night Cop, Doctor)"),
        ("JOAT (Cop,,Doc)", "Town Jack of all Trades (Cop, Doctor)"),
        ("JOAT Novice (Cop)", "Town Novice Jack of all Trades (Cop)"),
        ("Odd-Night Goon Sheriff", "Mafia Cop Odd-Night Goon"),
        ("Odd-Night Goon Sheriff Doctor", "Mafia Cop Doctor Odd-Night Goon"),
        ("Odd-Night Goon Doctor", "Mafia Odd-Night Goon Doctor"),
        ("Miller Nurse (Backup Doctor)", "Town Miller Backup Doctor"),
        ("Macho (1-shot) Cop", "Town Macho 1-shot Cop"),
        ("Cop Enabler", "Town Cop Enabler"),
    ],
)
def test_a_role_reads_back_in_its_main_names(text, line):
    assert read_phrase(text).line == line


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("JOAT (Cop, 2-shot Doctor, Odd Vig)", ["1-shot Cop", "2-shot Doctor", "1-shot Odd-Night Vigilante"]),
        ("3-shot JOAT (Cop, Doctor)", ["3-shot Cop", "3-shot Doctor"]),
        ("1-shot Macho Cop", ["Macho", "1-shot Cop"]),
        ("Macho (1-shot) Cop", ["Macho", "1-shot Cop"]),
        ("1-shot Serial Killer Bulletproof", ["1-shot Goon", "Bulletproof"]),
        ("Novice Cop Enabler", ["Novice Cop Enabler"]),
    ],
)
def test_each_modifier_goes_to_the_role_that_it_limits(text, labels):
    assert [part.label for part in held(read_phrase(text).parts)] == labels


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "no role is named"),
        ("Aligned", "'Aligned' names no role"),
        ("Town Odd-Night", "'Odd-Night' needs a role after it"),
        ("Mafia Cop Doctor Weak", "'Weak' needs a role after it"),
        ("JOAT (Weak)", "'Weak' needs a role after it"),
        ("JOAT", EMPTY_JACK),
        ("JOAT (Cop, Mafia Doctor)", "'Mafia Doctor' cannot be one of a Jack of all Trades's roles"),
        ("JOAT (Macho)", "'Macho' cannot be one of a Jack of all Trades's roles"),
        ("Enabler", ENABLER),
        ("Macho Enabler", ENABLER),
        ("Cop Novice Enabler", ENABLER),
        ("Town Mafia Cop", "it names two sides, Town and Mafia"),
        ("Mafia Mason", "'Mason' is always Town"),
        ("Third Party Cop", THIRD_PARTY),
        ("Neutral Goon", THIRD_PARTY),
    ],
)
def test_what_is_no_role_is_refused_with_the_cause(text, cause):
    assert refusal(text) == cause


def test_a_role_has_300_characters_at_most():
    assert read_phrase("Cop".ljust(300)).line == "Town Cop"
    assert refusal("Cop".ljust(301)) == "a role may have 300 characters, and this has 301"


def test_a_player_has_12_roles_at_most():
    twelve = " ".join(f"Night {night} Cop" for night in range(1, 13))
    assert len(read_phrase(twelve).parts) == 12
    assert refusal(f"{twelve} Doctor") == "one player may have 12 roles at most"


def test_slips_are_mended_in_60_words_at_most():
    assert read_words("Doktor" + " Cop" * 59)[1] == [Slip("Doktor", "Doctor")]
    assert refusal("Doktor" + " Cop" * 60, read_words) == "a role may have 60 words at most"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("x shot", Found(Word("modifier", "x-shot"))),
        ("Night X", Found(Word("modifier", "night-x"))),
        ("2-shot", Found(Word("modifier", "x-shot", 2))),
        ("wolf", Found(Word("side", "werewolf"))),
        ("Doktor", Found(Word("role", "doctor"), (Slip("Doktor", "Doctor"),))),
        ("Vanilla", Found(Phrase("town", (), ()))),
        ("Mafia Doktor", Found(Phrase("mafia", (Part("doctor"),), ("Doctor",)), (Slip("Doktor", "Doctor"),))),
    ],
)
def test_a_look_up_finds_one_name_or_else_a_whole_role(text, found):
    assert look_up(text) == found


def test_a_look_up_refuses_what_a_list_would():
    assert refusal("Activated Cop", look_up) == "'Activated' does not fit Cop: it needs a trait, such as Bulletproof"
    assert look_up("Cop".ljust(300)) == Found(Word("role", "cop"))
    assert refusal("Cop".ljust(301), look_up) == "a role may have 300 characters, and this has 301"


def test_main_names_are_offered_before_the_others():
    known, names = catalogue(), every_name()
    main = len(known.roles) + len(known.modifiers) + len(known.sides)
    assert {"Cop", "X-shot", "Werewolf"} <= set(names[:main])
    assert {"Sheriff", "Odd", "Wolf", "Nurse"} <= set(names[main:])
