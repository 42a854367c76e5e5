import httpx
import pytest

from mautoma import Saves
from scripts.browser import chromium, chromium_path, serving
from tests.web.phone import Phone, new_page


@pytest.fixture
def saves(cli):
    return Saves(cli.saves)


@pytest.fixture
def address(saves):
    with serving(saves) as address:
        yield address


@pytest.fixture
def client(address):
    """It sends what the page's own forms do."""
    with httpx.Client(base_url=address, headers={"Origin": address}, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def browser(require):
    require(None if chromium_path() else "Chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_phone(browser):
    """Each fails the test if its page throws an error or breaks the security policy."""
    phones = []

    def new_phone(**settings):
        phones.append(Phone(new_page(browser, **settings)))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.page.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone(address, new_phone):
    return new_phone(base_url=address)


@pytest.fixture
def at(saves, phone):
    """Opens a game of Brass at a position."""

    def at(hand=None, **position):
        game = saves.new("brass", seed="1", name="g", hand=hand, position={"round": 2, **position})
        phone.open("/game/g")
        return game

    return at
