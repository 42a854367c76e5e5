"""Running one command line. A refusal is one line, and a bug is one line and a file."""

from collections.abc import Sequence

import typer

from cli.terminal.app import root_command
from cli.terminal.bugs import report_bug
from cli.terminal.context import Context
from cli.terminal.replies import Failure, Refusal
from cli.terminal.reply import DONE, OUR_BUG, WRONG_USAGE, Reply
from cli.wording import language
from cli.wording.language import _
from events.refusal import Refused

INTERRUPTED = 130


def execute(arguments: Sequence[str], context: Context | None = None) -> int:
    """Parse, run and present a command. Gives its exit code."""
    context = context or Context(arguments)
    inherited = language.spoken() if context.request.inside_play else language.locale_language()
    with language.speaking(inherited):
        try:
            return _present(context, _run(context, arguments))
        except typer.TyperException as error:
            return _wrong_usage(context, error)
        except Refused as refusal:
            return _present(context, Refusal(refusal))
        except (typer.Abort, KeyboardInterrupt):
            return INTERRUPTED
        except OSError:  # such as a closed pipe or a full disk under the output: no bug of ours
            raise
        except SystemExit as stop:  # typer's way out of a closed pipe, and of shell completion
            if isinstance(stop.__context__, BrokenPipeError):
                return DONE
            raise
        except Exception as error:
            return _present(context, Failure("bug", report_bug(context, error), OUR_BUG))


def _run(context: Context, arguments: Sequence[str]) -> Reply | int:
    """typer gives an exit code in place of a reply when it has dealt with `--help` itself."""
    reply: Reply | int = root_command().main(
        arguments, "mautoma", standalone_mode=False, obj=context
    )
    return reply


def _present(context: Context, reply: Reply | int) -> int:
    if isinstance(reply, int):
        return reply
    context.presenter.finish(reply)
    return reply.exit_code


def _wrong_usage(context: Context, error: typer.TyperException) -> int:
    if error.format_message().startswith("Usage:"):  # a game's name and no command
        context.out.stream.write(error.format_message() + "\n")
        return WRONG_USAGE
    where = getattr(error, "ctx", None)
    hint = _("See: {command} --help", command=where.command_path if where else "mautoma")
    return _present(context, Failure("usage", f"{error.format_message()} {hint}", WRONG_USAGE))
