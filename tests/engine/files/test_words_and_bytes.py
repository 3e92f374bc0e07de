"""Decoding a file, and comparing and quoting its words."""

import pytest

from engine.files.decoding import EncodingError, decode
from engine.files.words import as_key, nearest, quotable, same_word

SHORT_FILES = [
    'title = "{}"',
    'setups_folder = "C:/Users/{}/setups"\n',
    "# {}\n",
    "# encoding: cp1252\n# {}\nkeep_days = 3\n",
    '{{"id": 1, "setup": "trio", "players": ["{}", "Bob", "Cy"]}}\n',
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_short_file_with_one_accented_name(encoding):
    names = ["José", "Zoë", "Søren", "Åsa", "François", "Müller", "João", "Šime", "Straße", "Ève", "O’Néil"]
    names += ["Ñandú", "ÉÈÊ", "€5", "™©®"]
    texts = [file.format(name) for file in SHORT_FILES for name in names]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_names_in_any_script(encoding):
    names = ["李明", "Дима", "🙂", "👩\u200d🌾", "Łukasz", "Nguyễn", "محمد", "★彡Ann彡★", "Zoe\u0308", "A\u200bnn"]
    texts = [file.format(name) for file in SHORT_FILES for name in names]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"\xef\xbb\xbfa = 1\r\nb = 2\rc = 3\n", "a = 1\nb = 2\nc = 3\n"),
        (b"\xef\xbb\xbfa = 1\n" * 2, "a = 1\n" * 2),
        (b"", ""),
    ],
)
def test_line_ends_and_byte_order_marks(data, text):
    assert decode(data) == text


@pytest.mark.parametrize("data", [bytes(range(256)), 'title = "あいう"\n\n\n'.encode("shift-jis") + b"\x81@"])
def test_other_bytes_are_refused(data):
    with pytest.raises(EncodingError, match="save it as UTF-8"):
        decode(data)


def test_a_key_has_no_case_accents_or_choice_of_separator():
    assert {as_key(word) for word in ("Rôle Cop", "ROLE_COP", " role  cop ", "role-cop")} == {"role-cop"}


@pytest.mark.parametrize(("word", "meant"), [("Ann", "Ann"), ("ann", None), ("BÖB", "Bob"), ("Cy", None)])
def test_a_word_stands_for_only_one_known_word(word, meant):
    assert same_word(word, iter(["Ann", "ANN", "Bob"])) == meant


@pytest.mark.parametrize(
    ("word", "known", "best"),
    [
        ("DOCTRO", ["cop", "Doctor"], "Doctor"),
        ("inv", ["in-a-van", "investigate"], "investigate"),
        ("inv", ["investigate", "inn"], "inn"),
    ],
)
def test_the_nearest_word_leans_to_one_that_three_letters_begin(word, known, best):
    assert nearest(word, known) == f". The nearest is '{best}'."


@pytest.mark.parametrize("known", [[], ["inform", "vine"], ["civilian", "mafia"]])
def test_no_word_is_offered_unless_it_is_near(known):
    assert nearest("in", known) == nearest("wolf", known) == ""


def test_a_quotation_is_short_and_printable():
    assert [quotable(word) for word in ("a" * 60, "a" * 61, "a\x1bb", 7)] == ["a" * 60, "a" * 60 + "…", "a?b", "7"]
