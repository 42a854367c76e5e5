"""Makes the README's picture of the replay page. Needs Chromium."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.manual import ROOT, output_of


def chromium_path() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        replay = Path(scratch) / "replay.html"
        output_of(["import", str(ROOT / "saves" / "examples" / "brass.jsonl")], scratch)
        output_of(["brass", "export", "-o", str(replay)], scratch)
        browser = playwright.chromium.launch(executable_path=chromium_path())
        page = browser.new_page(viewport={"width": 1060, "height": 820})
        page.goto(f"{replay.as_uri()}#63")
        page.screenshot(path=ROOT / "docs" / "replay.png")


if __name__ == "__main__":
    main()
