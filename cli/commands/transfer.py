"""`export` and `import`."""

import codecs
import shlex
from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal

import typer

from cli import options
from cli.language import _
from cli.output import write_bytes
from cli.run import Run
from cli.status import print_status
from events.refusal import Refused
from mautoma.engine.refusal import Cause
from mautoma.saves import archive
from mautoma.saves.files import replace_file
from mautoma.saves.save import Save

Format = Literal["jsonl", "md", "csv", "html", "script"]
_BY_SUFFIX: dict[str, Format] = {".md": "md", ".csv": "csv", ".html": "html", ".sh": "script"}
_WRITERS = {"md": "markdown", "csv": "sheet", "html": "page", "script": "script"}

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


def export(run: Run, chosen: FormatOption = None, output: OutputFile = None) -> None:
    """Write the game out.

    jsonl holds every branch and can be imported. md is the story, csv a row per event, html a page
    to step through, and script the shell commands that rebuild this branch.

    Example:
      mautoma GAME export -o game.jsonl
      mautoma GAME export --format html -o game.html
    """
    if run.as_json and output is None:
        raise typer.BadParameter("--json needs -o FILE, as the export would share its output.")
    save = run.open()
    form = chosen or _BY_SUFFIX.get(output.suffix.lower() if output else "", "jsonl")
    if form == "jsonl":
        data = archive.export(save.log)
    else:
        data = import_module(f"cli.exports.{_WRITERS[form]}").write(run, save).encode()
    if output is None:
        write_bytes(data)
        return
    if output.suffix.lower() == ".db" and output.exists():
        raise Refused(Cause.WOULD_REPLACE_SAVE, path=output)
    replace_file(output, codecs.BOM_UTF8 + data if form == "csv" else data)  # the mark is for Excel
    if run.as_json:
        run.report(path=str(output), format=form)
    else:
        run.out.say(_("Wrote {path}", path=output))


def import_game(
    run: Run,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A jsonl export.", readable=False)],
    name: options.Name = None,
) -> None:
    """Read a jsonl export as a new save, and make it current.

    Example:
      mautoma import game.jsonl --name from-a-friend
    """
    contents = archive.read(file)
    run.title = contents.header.game
    save = run.save = Save(archive.restore(run.folder, contents, name))
    run.folder.make_current(run.title, save.name)
    failure = contents.header.failure
    reproduce = shlex.join(["mautoma", *failure.command]) if failure else None
    if run.as_json:
        run.report(reproduce=reproduce)
        return
    run.out.say(_("Imported as {name}.", name=save.name), "bold")
    if reproduce:
        run.out.line(_("This is a bug file. What failed was: {command}", command=reproduce))
    print_status(run, save)
