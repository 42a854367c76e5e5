import os

import pytest

from tests.harness import Cli

pytest.register_assert_rewrite("tests.table", "tests.web.tapper")


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch, tmp_path):
    """English, and no way to reach the developer's own saves."""
    for name in ("LANGUAGE", "LC_MESSAGES", "LANG", "NO_COLOR", "FORCE_COLOR", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each process compiles anew
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("MAUTOMA_SAVES", str(tmp_path / "saves"))


@pytest.fixture(scope="session")
def require():
    """Skips a test for want of a program, except in CI, which must have them all."""

    def require(missing):
        if missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {missing}")

    return require


@pytest.fixture
def cli(tmp_path):
    return Cli(tmp_path)


@pytest.fixture
def elsewhere(tmp_path):
    """A second machine."""
    (tmp_path / "elsewhere").mkdir()
    return Cli(tmp_path / "elsewhere")
