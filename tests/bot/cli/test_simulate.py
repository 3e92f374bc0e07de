"""`lastgasp simulate`."""

import json
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from bot.cli.app import app
from tests.support.named import compiled
from tests.support.own_setup import CAFE


def simulate(*args, **options):
    return CliRunner(**options).invoke(app, ["simulate", *args], catch_exceptions=False)


def test_the_result_does_not_depend_on_the_cores():
    args = ["corruption", "--games", "240", "--seed", "3", "--policy", "informed", "--json"]
    command = [sys.executable, "-m", "bot", "simulate", *args, "--cores", "2"]
    spread = subprocess.run(command, capture_output=True, check=True, cwd=Path(__file__).parents[3])
    result = json.loads(spread.stdout)
    assert result == json.loads(simulate(*args, "--cores", "1").stdout)
    assert b"240/240" in spread.stderr
    assert (result["games"], result["players"], list(result["wins"])) == (240, 9, ["town", "mafia"])
    assert [part["games"] for part in result["by_choice"]] == [10] * 24
    assert sum(part["wins"]["town"] for part in result["by_choice"]) == result["wins"]["town"]


def test_the_powers_that_informed_ignores_are_named(tmp_path):
    (tmp_path / "a.toml").write_text(compiled("Cop; Mafia Framer; 3 Townies"), encoding="utf-8")
    args = [str(tmp_path / "a.toml"), "--games", "5", "--policy", "informed"]
    assert "does not choose to use: Framer." in simulate(*args).stdout
    assert json.loads(simulate(*args, "--json").stdout)["ignored"] == ["Framer"]


def test_a_file_is_charted_by_size(tmp_path):
    (tmp_path / "cafe.toml").write_text(CAFE, encoding="utf-8")
    shown = simulate(str(tmp_path / "cafe.toml"), "--games", "90", "--house-rule", "plain-kill").stdout
    assert [line.split()[:2] for line in shown.splitlines() if "|" in line] == [
        ["Town", "90"],
        ["Mafia", "90"],
        *([size, "30"] for size in "456"),
    ]
    assert "models of play, not people" in shown


def test_the_chart_where_there_are_no_block_characters():
    shown = simulate("two-uc", "--games", "4", "--players", "20", charset="cp1252").stdout
    assert "Both names" in shown
    assert shown.isascii()
    assert "?" not in shown


def test_a_size_that_the_setup_lacks():
    result = simulate("corruption", "--players", "10")
    assert (result.exit_code, result.stderr) == (1, "lastgasp: Corruption is for 9 players, not 10\n")
