import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.render.catalogue import say
from bot.render.message import BODY_LIMIT, Button, Control, Message, fit
from bot.render.text.markup import Md, escape
from bot.render.text.quoting import quote
from bot.units import span


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("**a**_b_ ~~c~~ ||d|| `e`", r"\*\*a\*\*\_b\_ \~\~c\~\~ \|\|d\|\| \`e\`"),
        ("[x](https://y.z)", r"\[x\](https\://y.z)"),
        ("<@1> <#2> <t:3:R>", r"\<@1> \<#2> \<t:3:R>"),
        ("# a\n -# b\n> c\n1. d", "\\# a\n \\-# b\n\\> c\n1\\. d"),
        ("a-b #1 2. x > y", "a-b #1 2. x > y"),
        ("tail\\", "tail\\\\"),
    ],
)
def test_escape(text, escaped):
    assert escape(text) == escaped


def test_fill_escapes_values_once_and_never_reads_braces_in_them():
    assert say("with-role", name="*{ $role }*", role=Md("**safe**")) == r"\*{ $role }\* (**safe**)"


def test_every_line_of_a_quote_is_marked():
    assert quote("one\n\ntwo\rthree\u2028four") == "> one\n> two\n> three\n> four"


def test_spans():
    assert [span(minutes * 60_000) for minutes in (90, 2880, 3600)] == ["1h 30m", "48h", "2d 12h"]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["*", "😀", "word ", "\n", "\\"]), st.integers(1, 3000)), max_size=6))
def test_a_long_quote_is_cut_to_fit_stays_quoted_and_loses_nothing(runs):
    body = quote("".join(piece * times for piece, times in runs))
    button = Button("Go", Control("go"))
    parts = fit(Message("hi", "title", body, buttons=(button,)))
    assert all(len(part.body.encode("utf-16-le")) // 2 <= BODY_LIMIT for part in parts)
    assert all(line.startswith("> ") for part in parts for line in part.body.splitlines())
    assert all(re.fullmatch(r"(?:\\.|[^\\*])*", part.body, re.DOTALL) for part in parts)
    assert re.sub(r"[>\s]", "", "".join(part.body for part in parts)) == re.sub(r"[>\s]", "", body)
    assert [part.buttons for part in parts] == [()] * (len(parts) - 1) + [(button,)]
