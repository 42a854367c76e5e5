"""`new`: starting a game."""

import shlex

from cli.terminal import options
from cli.terminal.context import Context
from cli.terminal.reply import Reply, Report
from cli.terminal.status import print_status
from cli.terminal.steps import print_step
from cli.wording.language import _
from cli.wording.narration import story
from cli.wording.options import option_words
from mautoma import Session, games
from mautoma.engine.choices import Choices


class GameStarted(Reply):
    """`was_implied` is for a game that `next` or `play` had to start."""

    session: Session
    was_implied: bool = False

    def print(self, context: Context) -> None:
        session, out = self.session, context.out
        title = games.TITLES[session.title].printed
        out.say(
            _("New game of {title}, saved in {path}", title=title, path=session.path),
            "bold",
            hang=2,
        )
        typed = shlex.join(option_words(session.choices))
        out.say(
            _("Options: --seed {seed} {options}", seed=session.started.seed, options=typed), hang=2
        )
        print_step(out, next(story(session)))
        print_status(context, session)
        if self.was_implied:
            out.say(
                _("For other options, start again: mautoma {game} new --help", game=session.title)
            )

    def report(self, context: Context) -> Report:
        events = [row.event for row in self.session.rows()]
        return Report({"path": str(self.session.path)}, events)


def new(
    context: Context,
    choices: Choices,
    seed: options.Seed = None,
    position: options.PositionFile = None,
) -> Reply:
    """Start a game, and see how to lay out the table."""
    name = context.request.name
    session = context.saves.start(context.title, choices, seed=seed, name=name, position=position)
    return GameStarted(context.about(session))


def start_if_none(context: Context) -> GameStarted | None:
    """Start a game with the usual options, if the title has none."""
    saves, name = context.saves, context.request.name
    if saves.current_name(context.title) is not None or name in saves.names():
        return None
    session = saves.new(context.title, name=name, scripted=not context.may_prompt)
    return GameStarted(context.about(session), was_implied=True)
