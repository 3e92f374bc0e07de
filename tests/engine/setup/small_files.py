"""Setup files of seven lines, to which a test adds its own from line 8."""

import pytest

from engine.setup.loading import SetupError, parse_setup

START = """\
name = "small"
title = "Small"
summary = ""
day.rule = "majority"
roles.townie = {{ is = "Townie" }}
roles.goon = {{ is = "Goon" }}
deals = [{{ players = {players}, roles = {{ {dealt} }}, one_of = [{one_of}], fill = "{fill}" }}]
"""


def file(*lines, players=(7,), dealt="goon = 1", one_of="", fill="townie"):
    return START.format(players=list(players), dealt=dealt, one_of=one_of, fill=fill) + "\n".join(lines) + "\n"


def small(*lines, **deal):
    return parse_setup(file(*lines, **deal))


def named(key, name, *keys):
    """The line for a named role."""
    return f"roles.{key} = {{ {', '.join([f'is = {name!r}', *keys])} }}"


def spelt(key, name, *keys, side="town"):
    """The line for a role that the file spells out."""
    return f"roles.{key} = {{ {', '.join([f'name = {name!r}', f'side = {side!r}', *keys])} }}"


def refusal(*lines, **deal):
    with pytest.raises(SetupError) as caught:
        small(*lines, **deal)
    return str(caught.value)
