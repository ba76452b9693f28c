"""The package works away from its checkout. Run by `tox -e wheel`."""

import json
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def as_wheel(folder):
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--wheel-dir", folder, ROOT]
    subprocess.run(build, check=True)
    return next(folder.glob("perceptron_theorem-*.whl"))


def as_git_url(folder):
    shutil.copytree(ROOT / "perceptron", folder / "perceptron")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@localhost"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        subprocess.run(git + command, check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("packaged", [as_wheel, as_git_url])
def test_an_installed_copy_proves_iris(packaged, tmp_path):
    home = tmp_path / "home"
    venv.create(home, with_pip=True)
    subprocess.run(
        [home / "bin/pip", "install", "-q", packaged(tmp_path / "source")], check=True
    )
    answer = subprocess.check_output(
        [home / "bin/perceptron", "prove", "iris", "--json"], cwd=home
    )
    assert json.loads(answer).items() >= {"bound": 22133, "holds": True}.items()
    assert list(home.glob("lib/*/site-packages/perceptron/py.typed"))
