"""`lastgasp setups`, the operator's folder, and the other files that the command line reads."""

import json
import unicodedata
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.cli.common import InputError
from bot.cli.config import load_config
from bot.service.settings import library
from tests.support.own_setup import CAFE, cafe

ROOT = Path(__file__).parents[3]
NIGHT = {
    "id": 1,
    "setup": "cafe",
    "roles": {"Zoë": "detective", "Max": "goon", "Cal": "townie", "Cy": "townie"},
    "night": [{"by": "Zoë", "target": "Max"}, {"by": "Max", "target": "Cal"}],
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config.toml").write_text('setups_folder = "mine"')
    Path("mine").mkdir()
    Path("mine/Cafe.TOML").write_text(CAFE, encoding="utf-16")
    Path("mine/._Cafe.toml").write_bytes(b"\0\5\26\7")


def run(*args, stdin=None):
    return CliRunner().invoke(app, args, input=stdin, catch_exceptions=False)


def test_the_list_has_the_library_and_the_folder():
    names = {line.split()[0] for line in run("setups", "list").stdout.splitlines() if line.strip()}
    assert names >= {"cafe", *library.sources()}
    assert load_config(None).options.folder_setups == (CAFE,)


@pytest.mark.parametrize("word", ["cafe", "CAFE NOIR", "mine/Cafe.TOML"])
def test_show(word):
    assert "Détective" in run("setups", "show", word).stdout
    assert run("setups", "show", word, "--toml").stdout_bytes == CAFE.encode()


def test_an_unknown_setup_names_the_nearest():
    result = run("setups", "show", "coruption")
    assert result.exit_code == 1
    assert "The nearest is 'corruption'." in result.stderr


def test_check_goes_through_every_file():
    Path("bad.toml").write_text(cafe("title", "titel"), encoding="utf-8")
    Path("big.toml").write_text("#" * 100_001)
    result = run("setups", "check", "bad.toml", "big.toml", "gone.toml", "mine/Cafe.TOML")
    assert (result.exit_code, result.stdout) == (1, "Café Noir (cafe) is a valid setup for 4 to 6 players.\n")
    for cause in ("line 2: unknown key 'titel'", "big.toml is larger than", "cannot read gone.toml"):
        assert cause in result.stderr


@pytest.mark.parametrize("name", library.sources())
def test_the_library_passes_the_check_that_it_sets(name):
    others = [text for key, text in library.sources().items() if key != name]
    assert library.admit(library.source(name), others).name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [(CAFE, "line 1: name: 'cafe' is taken"), ("name =", "line 1: not valid TOML")],
    ids=["twin", "bad"],
)
def test_a_bad_file_in_the_folder_stops_the_start(text, cause):
    Path("mine/other.toml").write_text(text, encoding="utf-8")
    result = run("check")
    assert result.exit_code == 1
    assert f"other.toml is not a valid setup:\n{cause}" in result.stderr


def test_the_committed_schema_is_current():
    """To renew it: lastgasp setups schema > docs/setup.schema.json"""
    committed = json.loads((ROOT / "docs/setup.schema.json").read_bytes())
    assert committed == json.loads(run("setups", "schema").stdout)


def test_a_configuration_as_people_save_it():
    Path("config.toml").write_bytes("Keep-Days = 3\r\nMEMBERS_INTENT = False\r\nlog_level = “Debug”".encode("utf-16"))
    config = load_config(None)
    assert (config.keep_days, config.members_intent, config.log_level) == (3, False, "debug")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('\nlog_level = "wraning"', "line 2: log_level: 'wraning' .* The nearest is 'warning'"),
        ("\n\nkeep_days = 0", "line 3: keep_days: "),
        ("a." * 40_000 + "a = 1", "nested more than"),
        ('setups_folder = "nowhere"', "setups_folder: cannot read nowhere"),
    ],
    ids=["word", "number", "nested", "folder"],
)
def test_a_bad_configuration(text, cause):
    Path("config.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_config(None).folder_setups()


def test_a_position_in_any_case_and_form_with_a_setup_of_ones_own():
    loose = {
        "ID": 1,
        "Setup": "mine/Cafe.TOML",
        "ROLES": {unicodedata.normalize("NFD", "Zoë"): "Détective", "Max": "GOON", "Cal": "Townie", "Cy": "townie"},
        "Night": [{"By": "zoe", "Target": "MAX"}, {"by": "max", "target": "cal "}],
    }
    clean, other = run("resolve", stdin=f"{json.dumps(NIGHT)}\n{json.dumps(loose)}").stdout.splitlines()
    assert json.loads(clean)["results"] == {"Zoë": "Guilty"}
    assert other == clean


@pytest.mark.parametrize(
    "text",
    [json.dumps(NIGHT, indent=2), json.dumps([NIGHT]), f"```json\n# Night 1\n{json.dumps(NIGHT)}\n```"],
    ids=["indented", "list", "fenced"],
)
def test_positions_laid_out_in_other_ways(text):
    assert json.loads(run("resolve", stdin=text).stdout)["results"] == {"Zoë": "Guilty"}


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"dead": ["Mxa"]}, "line 2: 'Mxa' is not one of the players in 'roles'. The nearest is 'Max'."),
        ({"roles": {"Max": "gon"}}, "The nearest is 'goon'."),
        ({"id": json.loads("[" * 50 + "]" * 50)}, "line 2: nested more than 16 deep"),
        ({"id": "x" * 1_000_000}, "line 2: longer than 1,000,000 characters"),
    ],
    ids=["name", "role", "nested", "long"],
)
def test_a_bad_position(change, error):
    assert error in json.loads(run("resolve", stdin=f"\n{json.dumps(NIGHT | change)}").stdout)["error"]
