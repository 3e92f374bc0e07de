"""Whatever could be called, typed or set in the release still can."""

import json

import pytest

from tests.support.release import surface
from tests.support.release.outcomes import PINS


def pinned(name):
    return json.loads((PINS / f"{name}.json").read_text(encoding="utf-8"))


def test_the_engines_functions_and_classes():
    released = pinned("python-api")
    assert list(surface.losses(released, surface.python_api(released))) == []


@pytest.mark.parametrize(
    ("name", "describe"),
    [("command-line", surface.command_line), ("config", surface.config), ("slash-commands", surface.slash_commands)],
)
def test_what_people_type(name, describe):
    assert list(surface.losses(pinned(name), describe())) == []


@pytest.mark.parametrize(
    ("source", "lost"),
    [
        ("def act(seat, target=None, second=None, *, ability='main'): ...", []),
        ("def order(seat, target=None): ...", [" is gone"]),
        ("act = 1", [" has changed between a value and a call"]),
        ("def act(seat): ...", [": target is gone"]),
        ("def act(seat, target): ...", [": target is no longer 'optional'"]),
        ("def act(seat, /, target=None): ...", [": seat is no longer 'named'"]),
        ("def act(seat, second=None, target=None): ...", [": target is no longer 'at 1'"]),
        ("def act(seat, target=None, *, ability): ...", [": ability is new and required"]),
    ],
)
def test_additions_pass_and_removals_do_not(source, lost, tmp_path, monkeypatch):
    module = tmp_path.name
    (tmp_path / f"{module}.py").write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    released = {f"{module}:act": {"seat": ["at 0", "named"], "target": ["at 1", "named", "optional"]}}
    assert list(surface.losses(released, surface.python_api(released))) == [f"{module}:act{loss}" for loss in lost]
