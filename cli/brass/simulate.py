"""`mautoma brass simulate`."""

from cli import options
from cli.brass.new import Hand, Map, OwnMat, chosen_options
from cli.commands import simulate as shared
from cli.run import Run
from events.brass.position import Position


def simulate(
    run: Run,
    games: shared.Games = 100,
    seed: options.Seed = None,
    jobs: shared.Jobs = 1,
    first: shared.First = 1,
    unchecked: shared.Unchecked = False,
    difficulty: options.Level = None,
    position: options.PositionFile = None,
    cards: options.Cards = None,
    map_name: Map = None,
    hand: Hand = None,
    mat: OwnMat = None,
) -> int:
    """Play whole games in memory against a random legal player.

    The games take each difficulty and map in turn, unless you name one.

    Example:
      mautoma brass simulate --games 12 --seed 1
    """
    typed = {"difficulty": difficulty, "cards": cards, "map": map_name, "hand": hand, "mat": mat}
    plan = shared.make_plan(run, seed, chosen_options(**typed), position, Position, unchecked)
    return shared.simulate(
        run, plan, range(first, first + games), jobs, typed | {"position": position}
    )
