"""Running one command line. A refusal is one line, and a bug is one line and a file."""

from collections.abc import Sequence

import typer

from cli import language
from cli.app import root_command
from cli.language import _
from cli.refusals import code_of, explain
from cli.run import DONE, OUR_BUG, REFUSED, WRONG_USAGE, Run
from events.log import LogError
from mautoma.engine.advance import Progress
from mautoma.engine.refusal import Refused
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
    except (Refused, LogError) as error:
        return _fail(run, REFUSED, code_of(error), explain(run, error), _asked(run, error))
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except BrokenPipeError:
        raise
    except SystemExit as stop:  # typer's way out of a closed pipe, and of shell completion
        if isinstance(stop.__context__, BrokenPipeError):
            return DONE
        raise
    except Exception as error:
        from cli.bugs import report_bug

        return _fail(run, OUR_BUG, "bug", report_bug(run, error), Progress())
    return int(code or DONE)


def _asked(run: Run, error: Refused | LogError) -> Progress | None:
    """A refused answer leaves its question open."""
    if not (run.as_json and run.save):
        return None
    if isinstance(error, LogError):
        return Progress()
    return playing.open_step(run.save) or Progress(question=error.question)


def _fail(
    run: Run, exit_code: int, code: str, message: str, progress: Progress | None = None
) -> int:
    if run.as_json:
        run.report(progress=progress, error={"code": code, "message": message})
    elif run.err.is_terminal:
        run.err.say(message, "red")
    else:
        run.out.stream.flush()
        run.err.line(message)
    return exit_code
