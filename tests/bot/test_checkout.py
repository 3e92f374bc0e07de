"""A checkout with Git for Windows' line-end setting."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="no git checkout")


def git(folder, *arguments):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    settings = ["-c", "core.autocrlf=true", "-c", "core.safecrlf=false", "-c", f"safe.directory={ROOT}"]
    command = ["git", *settings, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True).stdout.decode()


def changed_by_checkout(folder, without=None):
    """The project's files that differ after they are added to a new repository and checked out of it."""
    names = [name for name in git(ROOT, "ls-files", "-z").split("\0") if (ROOT / name).is_file() and name != without]
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, folder / name)
    git(folder, "init")
    git(folder, "add", "--force", ".")
    git(folder, "checkout-index", "--all", "--prefix=out/")
    return {name for name in names if (folder / "out" / name).read_bytes() != (ROOT / name).read_bytes()}


def test_every_file_keeps_its_bytes(tmp_path):
    assert changed_by_checkout(tmp_path) == set()


def test_without_the_attributes_scripts_and_setups_would_change(tmp_path):
    changed = changed_by_checkout(tmp_path, without=".gitattributes")
    assert {"scripts/start", "deploy/lastgasp-paced", "engine/setups/corruption.toml"} <= changed
