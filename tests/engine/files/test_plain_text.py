"""No text of a setup keeps a code that steers a screen, and only a quotation keeps its line breaks."""

import tomllib
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.service.settings import library
from engine.files.plain_text import one_line, several_lines
from engine.setup.loading import check_setup, parse_setup, setup_schema
from tests.support.own_setup import CAFE, cafe

STEERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
QUOTED = ("flavour", "card_text", "rules_text")


@pytest.mark.parametrize(
    ("written", "tidy"),
    [
        ("By me\n\n📣 Ada", "By me 📣 Ada"),
        ("a\u2028b\u2029c\x85d\te\u2003\u2003f", "a b c d e f"),
        ("\u202eCo\u2066p\u200f \u061c", "Cop"),
        ("\x1b[8m", "[8m"),
        ("\u202e", "?"),
        (" \n", ""),
    ],
)
def test_what_is_tidied(written, tidy):
    assert one_line(written) == tidy


@pytest.mark.parametrize("text", ["Détective", "שוטר", "نیمه\u200cشب", "🕵\ufe0f\u200d♀\ufe0f Cop"])
def test_every_script_keeps_its_spelling(text):
    assert one_line(text) == text


def test_a_quotation_keeps_its_lines():
    assert several_lines("\n One\u202e  two\u2028three\n\nfour\n") == "One two\nthree\n\nfour"


@given(st.text(st.characters(categories=["Cc", "Cf", "Zs", "Zl", "Zp"]) | st.just("a")))
def test_no_code_or_break_is_left(text):
    tidy = one_line(text)
    assert [char for char in tidy if unicodedata.category(char) in ("Cc", "Zl", "Zp")] == []
    assert STEERING.isdisjoint(map(unicodedata.bidirectional, tidy))
    assert one_line(tidy) == tidy


def free_text_fields():
    """The name of every key whose value may be any text, so that a new one cannot be missed."""

    def is_free(schema):
        inner = [*schema.get("anyOf", ()), *schema.get("patternProperties", {}).values()]
        return any(map(is_free, inner)) or (
            schema.get("type") == "string" and not {"enum", "const", "pattern"} & {*schema}
        )

    schema = setup_schema()
    tables = (schema, *schema["$defs"].values())
    return {key for table in tables for key, field in table["properties"].items() if is_free(field)}


def texts(value, path=()):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from texts(inner, (*path, key)) if key != "changes" else ()
    elif isinstance(value, str):
        yield path, value


def test_every_text_of_a_setup_is_tidied():
    fields, tried = free_text_fields(), set()
    for name in ("two-uc", "corruption"):
        source = library.source(name)
        for path, _ in texts(parse_setup(source).model_dump()):
            is_text = path[-1] in fields or path[-2:-1] in (("verdicts",), ("fates",), ("card_text",))
            is_point = path[0] == "rules_text" and len(path) == 3
            if (
                not (is_text or is_point)
                or path == ("name",)
                or path[:2] == ("pregame", "roles")
                or {"verb", "knows"} & {*path}
            ):
                continue
            changed = parse_setup(source, changes={".".join(path): "a\u202e\nb"})
            is_quoted = path[-1] in QUOTED or (path[0] == "rules_text" and not is_point)
            assert dict(texts(changed.model_dump()))[path] == ("a\nb" if is_quoted else "a b"), path
            tried.update(path)
    verb = parse_setup(CAFE, changes={"roles.detective.action.verb": "a\u202e\nb"}).roles["detective"].action.verb
    informed = {"roles.goon.is": "Informed Goon", "roles.goon.knows": "a\u202e\nb"}
    knows = parse_setup(CAFE, changes=informed).roles["goon"].knows
    assert (verb, knows, fields - tried) == ("a b", "a b", {"verb", "knows", "is"})


def test_a_file_with_such_text_still_loads_and_so_does_its_house_rule():
    text = cafe("Regular", "\\u202e", "Crook", "Cr\\nook", '"groups.mafia.kill.carried" = false', 'title = "A\\nB"')
    assert tomllib.loads(text)["roles"]["goon"]["name"] == "Cr\nook"
    assert [role.name for role in check_setup(text).roles.values()] == ["Détective", "?", "Cr ook"]
    assert parse_setup(text, ["plain-kill"]).title == "A B"
