"""A whole game of each title: from a friend's link, by touch, offline, and back to the terminal."""

from urllib.parse import urlencode

import pytest

from tests.web.tapper import RandomPlayer

pytestmark = pytest.mark.long

ANSWERS_BEFORE_CLOSING = 15
LINKS = {
    "brass": {"seed": "our deal", "difficulty": "hard", "hand": "dealt", "map": "reduced"},
    "tiletum": {"seed": "città", "difficulty": "easy"},
}
NOTE_ANSWERS = """() => {
  window.answers = [];
  const note = ({ target, submitter }) => new FormData(target, submitter).getAll("answer");
  addEventListener("submit", (event) => answers.push(...note(event)), { capture: true });
}"""


def player_of(tab):
    """It does not wander, as each reload would start Python again."""
    tab.page.evaluate(NOTE_ANSWERS)
    return RandomPlayer(tab, wander=0)


def screen(tab):
    return tab.head, tab.text("header.bar"), tab.text(".latest"), tab.text("#controls")


def play_on_the_command_line(cli, title, answers):
    """Start the game that the link names, and give it the answers."""
    options = LINKS[title] | ({"ask": "outcomes"} if title == "tiletum" else {})
    reply = cli.json(f"{title} new", *(f"--{name}={value}" for name, value in options.items()))
    waiting = list(answers)
    while not reply["over"]:
        answer = [f"--answer={waiting.pop(0)}"] if reply["question"] else []
        reply = cli.json(f"{title} next", *answer)
    assert waiting == []


@pytest.mark.parametrize(("title", "locale"), [("brass", "en-GB"), ("tiletum", "it-IT")])
def test_a_whole_game_ends_as_on_the_command_line(device, host, cli, elsewhere, title, locale):
    tab = device.open(f"#/new/{title}?{urlencode(LINKS[title])}", locale=locale)
    host.is_online = False
    tab.tap("#start")
    player = player_of(tab)
    for _answer in range(ANSWERS_BEFORE_CLOSING):
        player.answer()
    answers, left = tab.page.evaluate("answers"), screen(tab)

    device.close()
    tab = device.open(locale=locale)  # at the start address, as from the home screen
    assert screen(tab) == left
    player_of(tab).play()
    answers += tab.page.evaluate("answers")

    play_on_the_command_line(cli, title, answers)
    game = cli.session(title)
    scores = [str(game.scores[seat]) for seat in game.state.seats_as_listed]
    assert tab.text("#final-score .total td").split() == scores

    assert tab.out_of_view("#back-up") == tab.flaws() == []
    elsewhere("import", tab.download("#back-up a", elsewhere.folder))
    elsewhere(f"{title} replay --verify")
    assert elsewhere.json(f"{title} score") == cli.json(f"{title} score")
    assert elsewhere.position(title) == cli.position(title)
