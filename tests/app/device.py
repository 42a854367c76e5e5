"""A phone on which the app is opened, closed and killed."""

from contextlib import suppress

from playwright.sync_api import Error

from scripts.app.trial import open_browser
from tests.web.phone import CONFIRM, Phone

PATIENCE = 60_000


class Tab(Phone):
    def __init__(self, context):
        super().__init__(context.new_page())
        self.page.set_default_timeout(PATIENCE)

    @property
    def head(self):
        """Differs after every change to the game."""
        return self.page.get_attribute("#app", "data-head")

    @property
    def python(self):
        """The worker, in which a test can make the browser misbehave."""
        return self.page.workers[-1]

    def wait(self, selector):
        self.page.wait_for_selector(selector)
        return self

    def wait_until(self, function, argument=None):
        self.page.wait_for_function(function, arg=argument, polling=50)

    def start(self, title, seed="1"):
        self.tap(f"a[href='#/new/{title}']")
        self.page.locator("input[name=seed]").evaluate("(e, seed) => e.value = seed", seed)
        self.tap("#start")
        return self

    def choose_loan(self):
        """In Brass, go as far as the button that takes a loan. Its sheet may be open still."""
        if not self.settle().count("dialog[open]"):
            self.tap("#verb-loan")
        while not self.count(CONFIRM):
            self.tap("dialog [data-pick]")

    def aim(self, selector, nth=0):
        self.wait_until("() => !document.body.inert")  # as it is while the app starts
        return super().aim(selector, nth)

    def touch(self, selector):
        """Tap, and wait for nothing."""
        self.page.touchscreen.tap(*self.aim(selector))

    def take_loan(self):
        before = self.head
        self.choose_loan()
        self.tap(CONFIRM)
        assert self.head != before

    def fail_to_take_loan(self):
        """Give the warning that comes instead."""
        self.choose_loan()
        self.touch(CONFIRM)
        return self.wait("#warning").text("#warning")

    def download(self, selector, folder):
        with self.page.expect_download() as started:
            self.touch(selector)
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def upload(self, path):
        """Choose a file in the device's own picker."""
        with self.page.expect_file_chooser() as opened:
            self.touch("label.upload")
        opened.value.set_files(path)

    def devtools(self, method, **parameters):
        return self.page.context.new_cdp_session(self.page).send(method, parameters)


class Device:
    def __init__(self, playwright, profile, host):
        self._playwright, self.profile, self.host = playwright, profile, host
        self.context, self.tabs, self.requests = None, [], []

    def tab(self, **settings):
        """A new tab, in a browser that is started with these settings if it is not running."""
        if self.context is None:
            self.context = open_browser(self._playwright, self.profile, **settings)
            self.context.on("request", lambda request: self.requests.append(request.url))
        self.tabs.append(Tab(self.context))
        return self.tabs[-1]

    def open(self, address="", **settings):
        """Open the app, and wait until it runs."""
        tab = self.tab(**settings).open(self.host.address + address)
        tab.wait("#app, #shell .refusal:visible")
        assert tab.text("#shell") == ""
        tab.page.wait_for_load_state("networkidle")
        return tab

    def close(self):
        if self.context:
            with suppress(Error):  # it may have been killed
                self.context.close()
        self.context = None

    def restart(self, address=""):
        self.close()
        return self.open(address)
