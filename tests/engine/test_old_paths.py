"""The table of moved modules. tests/release checks each released name through it."""

import subprocess
import sys
from importlib import import_module

import pytest

from engine.moved import MOVED
from engine.rules import deaths, winning


@pytest.mark.parametrize("old", [old for old, homes in MOVED.items() if len(homes) == 1])
def test_a_moved_module_is_the_same_object_by_both_paths(old):
    assert import_module(old) is import_module(MOVED[old][0])


def test_a_split_module_has_the_names_of_all_its_parts():
    old = import_module("engine.deaths")
    assert (old.bury, old.win) == (deaths.bury, winning.win)


def test_a_path_that_is_not_in_the_table_is_not_found():
    with pytest.raises(ModuleNotFoundError):
        import_module("engine.night_board")


@pytest.mark.parametrize("first", ["engine.abilities", "engine.positions", "engine.effects.kill"])
def test_a_module_can_be_the_first_import(first):
    assert subprocess.run([sys.executable, "-c", f"import {first}"], check=False).returncode == 0
