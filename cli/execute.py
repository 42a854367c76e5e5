"""Running one command line. A refusal is one line, and a bug is one line and a file."""

from collections.abc import Sequence

import typer

from cli import language
from cli.app import root_command
from cli.language import _
from cli.refusals import code_of, explain, print_refusal
from cli.run import DONE, OUR_BUG, REFUSED, WRONG_USAGE, Run
from events.log import LogError
from events.refusal import Refused
from mautoma.engine.advance import Progress
from mautoma.saves import playing

INTERRUPTED = 130


def execute(run: Run, arguments: Sequence[str]) -> int:
    if not run.inside_play:
        language.speak(language.locale_language())
    try:
        code = root_command().main(arguments, "mautoma", standalone_mode=False, obj=run)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        if error.format_message().startswith("Usage:"):  # a game's name and no command
            run.out.stream.write(error.format_message() + "\n")
            return WRONG_USAGE
        hint = _("See: {command} --help", command=context.command_path if context else "mautoma")
        return _fail(run, WRONG_USAGE, "usage", f"{error.format_message()} {hint}")
    except Refused as error:
        return _refuse(run, error)
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except OSError:  # such as a closed pipe or a full disk under the output: no bug of ours
        raise
    except SystemExit as stop:  # typer's way out of a closed pipe, and of shell completion
        if isinstance(stop.__context__, BrokenPipeError):
            return DONE
        raise
    except Exception as error:
        from cli.bugs import report_bug

        return _fail(run, OUR_BUG, "bug", report_bug(run, error))
    return int(code or DONE)


def _refuse(run: Run, error: Refused) -> int:
    """A refused answer leaves its question open."""
    if not run.as_json:
        run.out.stream.flush()
        print_refusal(run.err, run, error)
        return REFUSED
    progress = Progress() if run.save else None
    if run.save and not isinstance(error, LogError):
        progress = playing.open_step(run.save) or Progress(
            question=getattr(error, "question", None)
        )
    run.report(progress=progress, error={"code": code_of(error), "message": explain(run, error)})
    return REFUSED


def _fail(run: Run, exit_code: int, code: str, message: str) -> int:
    if run.as_json:
        progress = Progress() if run.save else None  # the rules are not run again
        run.report(progress=progress, error={"code": code, "message": message})
    else:
        run.out.stream.flush()
        run.err.line(message, "red")
    return exit_code
