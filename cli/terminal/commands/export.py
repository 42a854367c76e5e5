"""`export`."""

import codecs
from pathlib import Path
from typing import Annotated

import typer

from cli import exports
from cli.exports import Format
from cli.terminal.context import Context
from cli.terminal.output import write_bytes
from cli.terminal.reply import Reply, Report
from cli.wording.language import _
from events.refusal import Refused
from mautoma.engine.faults import Fault
from mautoma.saves.files import replace_file

FormatOption = Annotated[
    Format | None,
    typer.Option(
        "--format",
        case_sensitive=False,
        show_default=False,
        help="If absent: what the file's ending says, else jsonl.",
    ),
]
OutputFile = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", readable=False, help="Standard output if absent."
    ),
]


class Streamed(Reply):
    data: bytes

    def print(self, context: Context) -> None:
        write_bytes(self.data)


class Written(Reply):
    path: Path
    form: Format

    def print(self, context: Context) -> None:
        context.out.say(_("Wrote {path}", path=self.path))

    def report(self, context: Context) -> Report:
        return Report({"path": str(self.path), "format": self.form})


def export(context: Context, chosen: FormatOption = None, output: OutputFile = None) -> Reply:
    """Write the game out.

    jsonl holds every branch and can be imported. md is the story, csv a row per event, html a page
    to step through, and script the shell commands that rebuild this branch.

    Example:
      mautoma GAME export -o game.jsonl
      mautoma GAME export --format html -o game.html
    """
    if context.request.as_json and output is None:
        raise typer.BadParameter("--json needs -o FILE, as the export would share its output.")
    form = chosen or exports.ENDINGS.get(output.suffix.lower() if output else "", "jsonl")
    data = exports.render(context.open(), form, exports.Settings(context.request.peek)).encode()
    if output is None:
        return Streamed(data)
    if output.suffix.lower() == ".db" and output.exists():
        raise Refused(Fault.WOULD_REPLACE_SAVE, path=output)
    replace_file(output, codecs.BOM_UTF8 + data if form == "csv" else data)  # the mark is for Excel
    return Written(output, form)
