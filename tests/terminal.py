"""A real pseudo-terminal of 80 columns."""

import os
import signal
import time

import pytest

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")


class Terminal:
    def __init__(self, cli, line, **env):
        program, *arguments = cli.command(line)
        self.child = pexpect.spawn(
            program,
            arguments,
            env=os.environ | {"TERM": "xterm"} | env,
            dimensions=(30, 80),
            # A shell's background job ignores Ctrl-C, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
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
