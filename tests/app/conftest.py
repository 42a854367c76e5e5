import pytest
from playwright.sync_api import sync_playwright

from scripts.app import contents as app_contents
from scripts.app import site
from scripts.app.tools import missing_tool
from scripts.app.trial import hosting
from scripts.browser import chromium_path
from tests.app.device import Device


@pytest.fixture(scope="session")
def contents(require):
    require(missing_tool())
    return app_contents.gather()


@pytest.fixture(scope="session")
def files(contents):
    return site.lay_out(contents)


@pytest.fixture
def host(files):
    with hosting(files) as host:
        yield host


@pytest.fixture
def device(require, host, tmp_path):
    """Fails the test if a page throws an error, breaks its policy or asks another site."""
    require(None if chromium_path() else "Chromium")
    with sync_playwright() as playwright:
        device = Device(playwright, tmp_path / "profile", host)
        yield device
        device.close()
    assert [error for tab in device.tabs for error in tab.errors] == []
    assert [url for url in device.requests if host.address.split("/")[2] not in url] == []
