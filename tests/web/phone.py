"""A phone, and a finger to tap it with."""

from scripts.browser import PHONE

CONFIRM = "dialog button[name=answer]"

# A test taps faster than a person, so the page's clock is put forward between its taps.
_CLOCK = "{ const now = performance.now.bind(performance); window.skipped = 0;"
_CLOCK += "performance.now = () => now() + window.skipped; }"
_AIM = """(element) => {
  window.skipped += 1000;
  const centre = () => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const isInReach = () => element.contains(document.elementFromPoint(...centre()));
  if (!isInReach()) element.scrollIntoView({ block: "center", inline: "center" });
  if (!isInReach()) throw new Error(`covered: ${element.outerHTML}`);
  window.isAnswered = !element.matches(
    "a[href]:not([download]), button:not([type=button]), [data-pick], [data-sheet]");
  window.watcher?.disconnect();
  window.watcher = new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    window.isAnswered ||= added.some((node) => node.matches?.("#app, dialog > *, .refusal"));
  });
  window.watcher.observe(document.body, { childList: true, subtree: true });
  return centre();
}"""
_ANSWERED = """() => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("the tap did nothing")), 20000);
  const look = () => (window.isAnswered ? resolve() : setTimeout(look, 2));
  look();
})"""
_FLAWS = """() => {
  const flaws = [];
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((e) => e.checkVisibility() && !e.closest(".unseen, .symbols, [hidden]"));
  if (document.documentElement.scrollWidth > innerWidth) flaws.push("wider than the screen");
  for (const e of shown("body *")) {
    if (![...e.childNodes].some((node) => node.nodeType === 3 && node.data.trim())) continue;
    const matrix = e.getScreenCTM?.();
    const scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
    const size = parseFloat(getComputedStyle(e).fontSize) * scale;
    if (size < 11.95) flaws.push(`${size} px: ${e.textContent}`);
  }
  for (const e of shown("a[href], button, summary, input")) {
    const box = (e.closest("label") ?? e).getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.9) flaws.push(`small: ${e.outerHTML}`);
    const name = e.ariaLabel || e.textContent.trim() || e.labels?.[0]?.textContent.trim();
    if (!name) flaws.push(`nameless: ${e.outerHTML}`);
  }
  return flaws;
}"""


class Phone:
    def __init__(self, browser, size=PHONE, **settings):
        viewport = dict(zip(("width", "height"), size, strict=True))
        settings = {"locale": "en-GB", "has_touch": True, "reduced_motion": "reduce", **settings}
        self.page = browser.new_context(viewport=viewport, **settings).new_page()
        self.page.add_init_script(_CLOCK)
        self.page.set_default_timeout(20_000)
        self.taps, self.errors = 0, []
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", self._note)

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def open(self, address):
        self.page.goto(address)
        return self

    def aim(self, selector, nth=0):
        """Scroll to an element if it is out of reach, and give its middle."""
        return self.page.locator(selector).nth(nth).evaluate(_AIM)

    def tap(self, selector, nth=0):
        """Touch it, and wait for whatever it fetches."""
        self.page.touchscreen.tap(*self.aim(selector, nth))
        self.page.evaluate(_ANSWERED)
        self.taps += 1

    def count(self, selector):
        return self.page.locator(selector).count()

    def text(self, selector):
        return " ".join(" ".join(self.page.locator(selector).all_inner_texts()).split())

    def flaws(self):
        """Text under 12 px, targets under 44 px or without a name, and sideways scrolling."""
        return self.page.evaluate(_FLAWS)


def spot(name):
    return f'.pan .target[aria-label^="{name}:"]'


def offer(text):
    return f'dialog [data-pick]:has-text("{text}")'
