"""`play` and the prompts, through a real pseudo-terminal of 80 columns."""

import os
import time

import pytest

from tests.harness import of_type, tiletum_at

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")


class Terminal:
    def __init__(self, cli, line, **env):
        program, *arguments = cli.command(line)
        self.child = pexpect.spawn(
            program, arguments, env=os.environ | {"TERM": "xterm"} | env, dimensions=(30, 80)
        )
        self.child.delaybeforesend = None
        self.screen, self.raw = pyte.Screen(80, 30), b""
        self.screen.write_process_input = self.child.send
        self.stream = pyte.ByteStream(self.screen)

    def shows(self, text):
        give_up = time.monotonic() + 30
        while text not in "\n".join(self.screen.display):
            assert time.monotonic() < give_up, "\n".join(self.screen.display)
            try:
                data = self.child.read_nonblocking(4096, timeout=0.1)
            except pexpect.TIMEOUT:
                continue
            self.raw += data
            self.stream.feed(data)
        return self

    def type(self, keys):
        self.child.send(keys)
        return self

    def exit_code(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus


def said(cli, game):
    return [event["words"] for event in of_type(cli.events(game), "answered")]


@pytest.mark.parametrize("leave", ["\x03", "\x04", "quit\r"])
def test_play_completes_remembers_and_leaves_with_everything_saved(cli, leave):
    cli.new("brass")
    terminal = Terminal(cli, "brass play").shows(
        "round 1 of 10 · Mautoma 0 · You 0 · £30 · to move: You"
    )
    terminal.type("bu\tcot\tman\t").shows("> build cotton Manchester").type("\r")
    terminal.shows("round 2 of 10 · Mautoma").shows("£18 · to move")
    terminal.type("bord\r").shows("Did you mean board?").type("board\r").shows("(Yorkshire £)")
    terminal.type("loan 10\r").shows("£28 · to move").type("\x1b[A\r").shows(
        "round 3 of 10 · Mautoma"
    )
    assert terminal.type(leave).exit_code() == 0
    assert said(cli, "brass") == ["build cotton Manchester", "loan 10", "loan 10"]


def test_in_play_enter_plays_on_and_undo_works_by_its_name(cli):
    cli.start_at("tiletum", tiletum_at(action_deck=[3]))
    terminal = Terminal(cli, "tiletum play").shows("Mautoma 10 · Enter plays on")
    terminal.type("\r").shows("its king disc 5 on, to 5").shows("to move: You")
    terminal.type("9\r").shows("9 is not between 1 and 6")
    terminal.type("6 house par\t\r").shows("house in Paris").shows("turn 2 · Mautoma plays")
    terminal.type("undo\r").shows("Took back 2 steps")
    assert terminal.type("quit\r").exit_code() == 0
    assert said(cli, "tiletum") == []


@pytest.mark.parametrize("command", ["play", "next"])
def test_an_answer_at_a_stale_prompt_lands_nowhere(cli, command):
    cli.new("brass")
    terminal = Terminal(cli, f"brass {command}").shows("Your action").shows("> ")
    cli("brass next loan 10")
    terminal.type("loan 30\r").shows("moved on in another terminal").child.close()
    assert said(cli, "brass") == ["loan 10"]


@pytest.mark.parametrize("leave", ["\x03", "\x04", "quit\r"])
def test_a_prompt_explains_refuses_goes_back_and_saves_each_answer(cli, leave):
    cli("tiletum new --position", cli.write("p.json", tiletum_at(action_deck=[2])))
    terminal = Terminal(cli, "tiletum next").shows("route to Tiletum")
    terminal.type("?\r").shows("kept in your box file").type("atlantis\r").shows("is not a town")
    terminal.type("wien\r").shows("house space in Paris").type("back\r").shows("Took back: Wien")
    terminal.type("troyes\r").type("none\r").shows("house space in Troyes")
    time.sleep(0.3)  # until it reads again
    assert terminal.type(leave).exit_code() == 3
    assert said(cli, "tiletum") == ["Troyes", "none"]


def test_enter_never_puts_an_example_into_the_box(cli):
    terminal = Terminal(cli, "tiletum box --fill").shows("How many pillars")
    terminal.type("\r").shows("six contract spaces").type("1 1 2 2 3 3\r").shows("four fairs")
    terminal.type("quit\r").exit_code()
    assert cli.json("tiletum box")["box"] == {
        "contract_spaces": [1, 1, 2, 2, 3, 3],
    }


def test_the_box_can_be_filled_from_inside_play(cli):
    cli("tiletum new")
    terminal = Terminal(cli, "tiletum play").shows("Enter plays on").shows("Mautoma 10")
    terminal.type("box --fill\r").shows("How many pillars").type("3\r").shows("six contract spaces")
    terminal.type("quit\r").shows("Saved in").child.close()
    assert cli.json("tiletum box")["box"] == {"pillar_spaces": 3}


def test_replay_goes_by_key(cli):
    cli.new("brass")
    cli("brass next build cotton manch")
    terminal = Terminal(cli, "brass replay")
    for step, key in ((1, " "), (2, " "), (3, "b"), (2, "q")):
        terminal.shows(f"Step {step} of 4")
        terminal.child.waitnoecho()  # keys typed before the terminal is in raw mode are discarded
        terminal.type(key)
    assert terminal.exit_code() == 0


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_no_color(cli, env, coloured):
    cli.new("brass")
    assert (b"\x1b[" in Terminal(cli, "brass board", **env).shows("Your turn").raw) == coloured
