"""Playing a turn in Firefox or WebKit, on the server's page or in the app."""

ANY_BUTTON = "#go-on, #controls button[name=answer], #controls .choices [data-enter]:enabled"


def tap_each(browser, *selectors):
    for selector in selectors:
        browser.tap(selector)
        browser.wait_for("() => document.body.ariaBusy !== 'true'")


def has_had_a_turn(game):
    """Whether the Mautoma has finished a turn after one of the player's."""
    game.refresh()
    kinds = [step.kind for step in game.history()]
    return "player" in kinds and "automa" in kinds[kinds.index("player") :]
