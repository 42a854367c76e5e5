"""The tree of commands. A command is imported, and its options built, only when it runs."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_command

from cli import options
from cli.run import Run
from mautoma import __version__, games

GENERAL = {
    "games": "cli.commands.games:list_games",
    "use": "cli.commands.games:use",
    "import": "cli.commands.transfer:import_game",
    "stats": "cli.commands.stats:stats",
}
OF_EVERY_GAME = {
    "next": "cli.commands.next:next_turn",
    "play": "cli.commands.play:play",
    "board": "cli.commands.views:board",
    "deck": "cli.commands.views:deck",
    "score": "cli.commands.views:score",
    "odds": "cli.commands.views:odds",
    "why": "cli.commands.why:why",
    "log": "cli.commands.replay:log",
    "fix": "cli.commands.fix:fix",
    "undo": "cli.commands.undo:undo",
    "redo": "cli.commands.undo:redo",
    "branch": "cli.commands.branch:branch",
    "switch": "cli.commands.branch:switch",
    "replay": "cli.commands.replay:replay",
    "export": "cli.commands.transfer:export",
}
_PLAIN: dict[str, Any] = {"rich_markup_mode": None, "pretty_exceptions_enable": False}
_CONTEXT = {"help_option_names": ["--help", "-h"], "token_normalize_func": str.lower}


class _Lazy(Mapping[str, Any]):
    def __init__(self, makers: Mapping[str, Callable[[], Any]]) -> None:
        self._makers = {name: cache(make) for name, make in makers.items()}

    def __getitem__(self, name: str) -> Any:
        return self._makers[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


def commands_of(title: str) -> dict[str, str]:
    own: dict[str, str] = import_module(f"cli.{title}").COMMANDS
    return {"new": own["new"], **OF_EVERY_GAME, **own}


@cache
def root_command() -> Any:
    app = typer.Typer(context_settings=_CONTEXT, **_PLAIN)
    app.callback(invoke_without_command=True)(_root)
    root: Any = get_command(app)
    makers = {title: partial(_game_group, title) for title in games.TITLES}
    makers |= {name: partial(_command, name, where, "") for name, where in GENERAL.items()}
    root.commands = _Lazy(makers)
    return root


def _root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    as_json: options.Json = False,
    saves: options.Saves = None,
    lang: options.Lang = None,
) -> None:
    """Runs Mauro Gibertoni's Mautoma, the solo opponent for Tiletum and Brass: Lancashire.

    With no command, shows the game in progress.

    \b
    Example:
      mautoma tiletum new --box practice
      mautoma tiletum play
    """
    run: Run = context.obj
    options.apply(run, as_json=as_json, saves=saves, lang=lang)
    if version:
        run.report(version=__version__) if run.as_json else run.out.line(f"mautoma {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from cli.commands.games import home

        home(run)


def _game_group(title: str) -> Any:
    group: Any = TyperGroup(
        name=title,
        help=f"Play {games.TITLES[title]}.\n\n\b\nExample:\n  mautoma {title} next",
        no_args_is_help=True,
        rich_markup_mode=None,
    )
    makers = {n: partial(_command, n, where, title) for n, where in commands_of(title).items()}
    group.commands = _Lazy(makers)
    return group


def _command(name: str, where: str, title: str) -> Any:
    """A function of `(run, its own options…)`, with the options that every command has."""
    module, _, function_name = where.partition(":")
    function = getattr(import_module(module), function_name)
    own = list(inspect.signature(function).parameters.values())[1:]
    shared = options.shared(of_a_game=bool(title))
    shared = [option for option in shared if option.name not in {p.name for p in own}]

    def callback(context: typer.Context, **values: Any) -> Any:
        run: Run = context.obj
        run.title = title
        options.apply(run, **{option.name: values.pop(option.name) for option in shared})
        return function(run, **values)

    first = next(iter(inspect.signature(callback).parameters.values()))
    parameters = [first, *(p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *shared))]
    callback.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    callback.__annotations__ = {p.name: p.annotation for p in parameters}
    takes_words = any(parameter.name == "words" for parameter in own)
    app = typer.Typer(add_completion=False, **_PLAIN)
    app.command(
        name,
        help=_help(function, title),
        context_settings={"ignore_unknown_options": takes_words},  # so that -3 is a word
    )(callback)
    return get_command(app)


def _help(function: Callable[..., Any], title: str) -> str:
    """In a docstring, GAME stands for the game, and a line marked `[brass]` is for that game."""
    lines = (inspect.getdoc(function) or "").replace("Example:", "\b\nExample:").split("\n")
    others = tuple(f"[{other}]" for other in games.TITLES if other != title)
    kept = (
        line.replace(f"[{title}] ", "") for line in lines if not line.strip().startswith(others)
    )
    return "\n".join(kept).replace("GAME", title)
